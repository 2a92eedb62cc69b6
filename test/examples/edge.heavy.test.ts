/** Starts nginx and HAProxy from the files in examples/edge, with only their ports changed. */

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { echo, runProxy } from '../proxy/support.js';
import { HOST, listen, send } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { ROOT } from '../support/programs.js';
import { haproxy, startHaproxy } from './edge-servers.js';

const FOLDER = join(ROOT, 'examples/edge');
const SITE = readFileSync(join(ROOT, 'test/samples/site.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Also starts each `percent-u proxy` line in the file's comments, and logs all that they get. */
async function serve(name, startServer, { flags = [], edit = (text) => text } = {}) {
  const reached = [];
  const app = createServer({ maxHeaderSize: 1 << 16 }, echo);
  app.on('request', ({ url }) => reached.push(url));
  const ports = { 3000: await listen(app) };
  for (const port of [8080, 8081, 8082, 9]) ports[port] = await reservePort();
  const file = edit(readFileSync(join(FOLDER, name), 'utf8'));
  const config = file.replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => ports[port]);

  const proxies = config.match(/(?<=^# +percent-u proxy ).*/gm).map((line) => {
    const args = line.split(' ').map((arg) => (arg.endsWith('.json') ? join(FOLDER, arg) : arg));
    return runProxy([...args, '--log', 'all', ...flags]);
  });
  await Promise.all(proxies.map((proxy) => proxy.printed(/listening/)));
  await startServer(ports[8080], config);

  const visit = (target, options) => send(ports[8080], target, options);
  return {
    reached,
    send: visit,
    /** As a browser would. */
    async follow(target) {
      const response = await visit(target);
      return response.headers.location ? visit(response.headers.location) : response;
    },
    /** Stops the proxies, and returns how many requests they had. */
    async countProxied() {
      for (const { child } of proxies) child.kill('SIGTERM');
      const results = await Promise.all(proxies.map(({ exited }) => exited));
      return results.flatMap(({ stdout }) => stdout.match(/\n/g) ?? []).length;
    },
  };
}

describe.each([
  ['haproxy.cfg', haproxy, startHaproxy],
  ['nginx.conf', nginx, startNginx],
])('%s', (name, program, startServer) => {
  const check = test.skipIf(!program);

  check('repairs 69 of the 70 old links of the sample site, and gets none wrong', async () => {
    const site = await serve(name, startServer);
    const missed = [];
    for (const { url, text } of SITE) {
      const seen = (await site.follow(url)).json.url;
      if (decodeURIComponent(seen) !== text) missed.push([url, seen]);
    }
    // These GBK bytes are valid UTF-8 too, which is never changed.
    expect(missed).toEqual([['/zh/tag/%D1%A7%D0%A3', '/zh/tag/%D1%A7%D0%A3']]);
    expect(SITE.filter(({ kind }) => kind !== 'clean')).toHaveLength(70);
    expect(await site.countProxied()).toBe(69);
  });

  check('sends clean URLs straight to the app, as they came', async () => {
    const site = await serve(name, startServer);
    const edges = encodeURIComponent('\x7F\x80\u07FF\u0800\uD7FF\uE000\uFFFF\u{10000}\u{10FFFF}');
    const long = '%E6%97%A5'.repeat(880);
    for (const url of [
      '/',
      '/a//%2e%2fb?c=100%25',
      `/${edges}?${edges.toLowerCase()}`,
      `/${long}`,
    ]) {
      expect((await site.send(url)).json.url).toBe(url);
    }
    expect(await site.countProxied()).toBe(0);
  });

  check('finds whatever is not UTF-8, and what the other options repair', async () => {
    const site = await serve(name, startServer, { flags: ['--stray-percent', '--double-encoded'] });
    const almostUtf8 = ['%C0%AF', '%E0%9F%BF', '%ED%A0%BF', '%F4%A0%BF%BF', '%E6%A5', '%C3%A9%A9'];
    for (const bytes of almostUtf8) {
      const { url } = (await site.follow(`/fr/?q=${bytes}`)).json;
      expect(decodeURIComponent(url)).toBe(`/fr/?q=${unescape(bytes).replace('\x9F', 'Ÿ')}`);
    }
    const long = '%E6%97%A5'.repeat(880);
    for (const [target, url] of [
      ['/100%', '/100%25'],
      ['/?q=5%4', '/?q=5%254'],
      ['/%25u65E5', '/%E6%97%A5'],
      ['/?q=%25u65E5', '/?q=%E6%97%A5'],
      [`/?a=${long}&q=%u65E5`, `/?a=${long}&q=%E6%97%A5`],
    ]) {
      expect((await site.follow(target)).json.url).toBe(url);
    }
  });

  check('repairs long links, and passes on a path that has no repair', async () => {
    const site = await serve(name, startServer);
    for (const start of ['/', '/?q=', '/?a=%u0061&q=']) {
      const { url } = (await site.follow(start + '%u65E5'.repeat(880))).json;
      expect(url).toBe(start.replace('u00', '') + '%E6%97%A5'.repeat(880));
    }
    for (const method of ['GET', 'GET', 'POST']) {
      expect((await site.send('/token/%FF%FE', { method })).json.url).toBe('/token/%FF%FE');
    }
  });

  check('keeps a body, and lets no client forge the headers that the app trusts', async () => {
    const site = await serve(name, startServer);
    const names = ['X-Percent-U-Original', 'X-Forwarded-For'].flatMap((name) =>
      ['-', '_', '.'].map((mark) => name.replaceAll('-', mark)),
    );
    const headers = Object.fromEntries(names.map((name) => [name, 'forged']));
    const request = { method: 'POST', body: 'kept', headers };

    const repaired = await site.send('/?q=%uD83D%uDE00', request);
    expect(repaired.json).toMatchObject({
      url: '/?q=%F0%9F%98%80',
      body: 'kept',
      headers: { 'x-percent-u-original': '/?q=%uD83D%uDE00', 'x-forwarded-for': HOST },
    });
    const clean = await site.send('/', request);
    expect(clean.json.headers['x-forwarded-for']).toBe(HOST);
    expect(repaired.body + clean.body).not.toContain('forged');
  });
});

describe.skipIf(!nginx)('nginx.conf', () => {
  test('redirects GET and HEAD on its own origin, without asking the app', async () => {
    const site = await serve('nginx.conf', startNginx);
    for (const method of ['GET', 'HEAD']) {
      for (const [target, location] of [
        ['/%u65E5?q=%u672C', '/%E6%97%A5?q=%E6%9C%AC'],
        ['/ja/%93%FA?q=%96%7B', '/ja/%E6%97%A5?q=%E6%9C%AC'],
        ['//other.test/%u65E5', '/.//other.test/%E6%97%A5'],
      ]) {
        const response = await site.send(target, { method });
        expect(response).toMatchObject({ status: 301, headers: { location } });
      }
    }
    expect(site.reached).toEqual([]);
  });

  test('lets nothing past its location rules, and keeps other bad requests bad', async () => {
    const edit = (text) => text.replace('location /admin', 'location /ru/да { deny all; }\n$&');
    const site = await serve('nginx.conf', startNginx, { edit });
    for (const target of ['/%u0061dmin', '/admin/%u65E5', '/admin?q=%u65E5', '/ru/%E4%E0?q=%E4']) {
      expect((await site.follow(target)).status, target).toBe(403);
    }
    for (const target of ['/admin/%zz', '/admin/%zz#%u65E5', '/..%u002Fadmin', '/%uD83D']) {
      expect((await site.send(target)).status, target).toBe(400);
    }
    expect((await site.send('/%u65E5', { method: 'POST', body: 'x' })).status).toBe(400);
    expect(site.reached).toEqual([]);
    const posted = await site.send('/ru/%E4%E0?q=%E4', { method: 'POST', body: 'x' });
    expect(posted.json.url).toBe('/ru/%E4%E0?q=%E4');
  });

  test('changes nothing when both processes run with --mode report', async () => {
    const site = await serve('nginx.conf', startNginx, { flags: ['--mode', 'report'] });
    for (const url of ['/ja/%93%FA', '/?q=%u65E5'])
      expect((await site.send(url)).json.url).toBe(url);
    expect((await site.send('/%u65E5')).status).toBe(400);
  });
});
