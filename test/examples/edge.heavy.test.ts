/** Starts nginx and HAProxy from the files in examples/edge, with only their ports changed. */

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { logOf, prove } from '../cli/redirects-support.js';
import { fileOf, run } from '../cli/support.js';
import { snippet } from '../docs/snippets.js';
import { echo, runProxy } from '../proxy/support.js';
import { HOST, listen, send } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { ROOT, scratchFolder } from '../support/programs.js';
import { SAMPLE_SITE } from '../support/sample-site.js';
import { haproxy, phpFpm, startHaproxy, startPhpFpm } from './edge-servers.js';

const FOLDER = join(ROOT, 'examples/edge');

/** Also starts each `percent-u proxy` line in the file's comments, and logs all that they get. */
async function serve(name, startServer, { flags = [], edit = (text) => text } = {}) {
  const reached = [];
  const app = createServer({ maxHeaderSize: 1 << 16 }, echo);
  app.on('request', ({ url }) => reached.push(url));
  new WebSocketServer({ server: app }).on('connection', (socket, { url }) =>
    socket.on('message', (text) => socket.send(`${text} ${url}`)),
  );
  const ports = { 3000: await listen(app) };
  for (const port of [8080, 8081, 9]) ports[port] = await reservePort();
  const file = edit(readFileSync(join(FOLDER, name), 'utf8'));
  const config = file.replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => ports[port] ?? port);

  const proxies = config.match(/(?<=^# +percent-u proxy ).*/gm).map((line) => {
    const args = line.split(' ').map((arg) => (arg.endsWith('.json') ? join(FOLDER, arg) : arg));
    return runProxy([...args, '--log', 'all', ...flags]);
  });
  await Promise.all(proxies.map((proxy) => proxy.printed(/listening/)));
  await startServer(ports[8080], config);

  const visit = (target, options) => send(ports[8080], target, options);
  return {
    port: ports[8080],
    reached,
    send: visit,
    /** As a browser would. */
    async follow(target, options) {
      const response = await visit(target, options);
      return response.headers.location ? visit(response.headers.location, options) : response;
    },
    /** Stops the proxies, and returns how many requests they had. */
    async countProxied() {
      for (const { child } of proxies) child.kill('SIGTERM');
      const results = await Promise.all(proxies.map(({ exited }) => exited));
      return results.flatMap(({ stdout }) => stdout.match(/\n/g) ?? []).length;
    },
  };
}

/** nginx.conf with the locations of the edge page, in front of this `index.php` and one file. */
async function servePhp(script, flags = []) {
  const [root, port] = [scratchFolder(), await reservePort()];
  writeFileSync(join(root, 'index.php'), script);
  writeFileSync(Buffer.from(join(root, '\x93\xFA.txt'), 'latin1'), 'a file');
  await startPhpFpm(port);
  const locations = snippet('The proxy behind nginx', 'nginx')
    .replace('/var/www/html', root)
    .replace(/unix:.*sock/, `${HOST}:${port}`);
  const edit = (text) => text.replace(/location \/ \{.*?location @app \{.*?\}/s, () => locations);
  return serve('nginx.conf', startNginx, { edit, flags: ['--charset', 'shift_jis', ...flags] });
}

describe.each([
  ['haproxy.cfg', haproxy, startHaproxy],
  ['nginx.conf', nginx, startNginx],
])('%s', (name, program, startServer) => {
  const check = test.skipIf(!program);

  check('repairs 69 of the 70 old links of the sample site, and gets none wrong', async () => {
    const site = await serve(name, startServer);
    const missed = [];
    for (const { url, text } of SAMPLE_SITE) {
      const seen = (await site.follow(url)).json.url;
      if (decodeURIComponent(seen) !== text) missed.push([url, seen]);
    }
    // These GBK bytes are valid UTF-8 too, which is never changed.
    expect(missed).toEqual([['/zh/tag/%D1%A7%D0%A3', '/zh/tag/%D1%A7%D0%A3']]);
    expect(SAMPLE_SITE.filter(({ kind }) => kind !== 'clean')).toHaveLength(70);
    expect(await site.countProxied()).toBe(69);
  });

  check('sends clean URLs straight to the app, as they came', async () => {
    const site = await serve(name, startServer);
    const edges = encodeURIComponent('\x7F\x80\u07FF\u0800\uD7FF\uE000\uFFFF\u{10000}\u{10FFFF}');
    const long = '%E6%97%A5'.repeat(800);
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
    const long = '%E6%97%A5'.repeat(800);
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
      const { url } = (await site.follow(start + '%u65E5'.repeat(800))).json;
      expect(url).toBe(start.replace('u00', '') + '%E6%97%A5'.repeat(800));
    }
    for (const method of ['GET', 'GET', 'POST']) {
      expect((await site.send('/token/%FF%FE', { method })).json.url).toBe('/token/%FF%FE');
    }
  });

  check('repairs the query of a POST, and keeps its body', async () => {
    const site = await serve(name, startServer);
    const { json } = await site.follow('/?q=%uD83D%uDE00', { method: 'POST', body: 'kept' });
    expect(json).toMatchObject({ method: 'POST', url: '/?q=%F0%9F%98%80', body: 'kept' });
  });

  check('carries WebSockets', async () => {
    const site = await serve(name, startServer);
    const old = '/chat?name=%u65E5';
    for (const [target, seen] of [
      ['/chat', '/chat'],
      [old, name === 'nginx.conf' ? old : '/chat?name=%E6%97%A5'],
    ]) {
      const socket = new WebSocket(`ws://${HOST}:${site.port}${target}`);
      await once(socket, 'open');
      socket.send('hello');
      expect(String(await once(socket, 'message').then(([text]) => text))).toBe(`hello ${seen}`);
      socket.terminate();
    }
  });
});

test.skipIf(!haproxy)(
  'haproxy.cfg lets no client forge the headers that the app trusts',
  async () => {
    const site = await serve('haproxy.cfg', startHaproxy);
    const names = ['X-Percent-U-Original', 'X-Forwarded-For'].flatMap((name) =>
      ['-', '_', '.'].map((mark) => name.replaceAll('-', mark)),
    );
    const headers = Object.fromEntries(names.map((name) => [name, 'forged']));

    const repaired = await site.send('/?q=%u65E5', { headers });
    expect(repaired.json.headers['x-forwarded-for']).toBe(HOST);
    const clean = await site.send('/', { headers });
    expect(clean.json.headers['x-forwarded-for']).toBe(HOST);
    expect(repaired.body + clean.body).not.toContain('forged');
  },
);

test.skipIf(!haproxy)('haproxy.cfg lets no old spelling past a deny rule', async () => {
  const rule = `http-request deny if { path_beg -i '${encodeURI('/ja/管理')}' }`;
  const edit = (text) => text.replace('default_backend app', `$&\n  ${rule}`);
  const site = await serve('haproxy.cfg', startHaproxy, { edit });
  for (const target of [encodeURI('/ja/管理/x'), '/ja/%u7BA1%u7406/x', '/ja/%8A%C7%97%9D/x']) {
    expect((await site.follow(target)).status, target).toBe(403);
  }
  expect(site.reached).toEqual([]);
  expect((await site.send('/?q=%u7BA1')).json.url).toBe(encodeURI('/?q=管'));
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
  });

  test('passes on what has no repair, with its body, and everything while percent-u is down', async () => {
    const site = await serve('nginx.conf', startNginx);
    const post = { method: 'POST', body: 'kept' };
    for (const url of ['/a//%2e%2f%FF%FD?b', '/?q=%FF%FD']) {
      expect((await site.send(url, post)).json).toMatchObject({ ...post, url });
    }
    await site.countProxied();
    expect((await site.send('/ja/%93%FA', post)).json).toMatchObject({
      ...post,
      url: '/ja/%93%FA',
    });
    expect((await site.send('/%u65E5')).status).toBe(400);
  });

  test('works together with a map', async () => {
    const log = logOf(['/%u65E5', '/caf%C3%83%C2%A9']);
    const map = fileOf(run(['redirects', log, '--garbled', '--format', 'nginx']).stdout);
    const lines = snippet('A map in nginx', 'nginx');
    const edit = (text) =>
      `${text.replace('location /admin', (next) => lines + next)}include ${map};`;
    const site = await serve('nginx.conf', startNginx, { edit });
    expect((await site.follow('/%u65E5')).json.url).toBe('/%E6%97%A5');
    expect((await site.follow('/caf%C3%83%C2%A9')).json.url).toBe('/caf%C3%A9');
    expect((await site.follow('/%u672C')).json.url).toBe('/%E6%9C%AC');
    expect(await site.countProxied()).toBe(1);
  });

  test.skipIf(!phpFpm)(
    'redirects --site gets the same results from a PHP wiki behind it',
    async () => {
      // htmlspecialchars() gives an empty string for bytes that are not UTF-8.
      const script = `<?php
      $title = htmlspecialchars($_GET['title'] ?? '') ?: 'Front page';
      if (!in_array($title, ['Front page', '東京', 'Москва'])) http_response_code(404);
      echo "<title>$title</title>", microtime();`;
      const log = ['%93%8C%8B%9E', '%CC%EE%F1%EA%E2%E0', '%u6771%u4EAC', '%92n%90%7D'];
      for (const mode of ['redirect', 'report']) {
        const site = await servePhp(script, ['--mode', mode]);
        const { results } = await prove(
          log.map((title) => `/index.php?title=${title}`),
          site.port,
        );
        expect(Object.values(results)).toEqual([
          'found /index.php?title=東京',
          'found /index.php?title=Москва',
          'repaired /index.php?title=東京',
          'gone null',
        ]);
      }
    },
  );

  test.skipIf(!phpFpm)("works in front of PHP-FPM, with the edge page's locations", async () => {
    const script = `<?php echo json_encode([
      'url' => $_SERVER['REQUEST_URI'], 'info' => $_SERVER['PATH_INFO'] ?? '', 'q' => $_GET['q'] ?? '',
      'body' => file_get_contents('php://input'),
    ], JSON_INVALID_UTF8_SUBSTITUTE);`;
    const site = await servePhp(script);
    const missed = [];
    for (const { url, text } of SAMPLE_SITE) {
      if (decodeURIComponent((await site.follow(url)).json.url) !== text) missed.push(url);
    }
    expect(missed).toEqual(['/zh/tag/%D1%A7%D0%A3']);
    for (const old of ['%93%FA', '%u65E5']) {
      const { json } = await site.follow(`/index.php/${old}?q=${old}`);
      expect(json).toMatchObject({ info: '/日', q: '日' });
    }
    const post = { method: 'POST', body: 'kept' };
    expect((await site.follow('/find?q=%u65E5', post)).json).toMatchObject({
      q: '日',
      body: 'kept',
    });
    expect((await site.send('/t/%FF%FD', post)).json).toMatchObject({
      url: '/t/%FF%FD',
      body: 'kept',
    });
    expect((await site.send('/%93%FA.txt')).body).toBe('a file');
    expect((await site.send('/missing.php')).status).toBe(404);
  });

  test('changes nothing with --mode report', async () => {
    const site = await serve('nginx.conf', startNginx, { flags: ['--mode', 'report'] });
    for (const url of ['/ja/%93%FA', '/?q=%u65E5'])
      expect((await site.send(url)).json.url).toBe(url);
    expect((await site.send('/%u65E5')).status).toBe(400);
  });
});
