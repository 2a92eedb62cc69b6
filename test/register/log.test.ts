/** `PERCENT_U_LOG`, and the other ways to see what the preload does. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { echo, proxyTo } from '../proxy/support.js';
import { HOST, WEBSOCKET_HEADERS } from '../support/http.js';
import { sendHttp2 } from '../support/http2.js';
import { COMMAND, scratchFolder, start } from '../support/programs.js';
import { ECHO, LISTEN, NEW, OLD, serve } from './support.js';

const LEGACY_LOG = { PERCENT_U_LOG: 'legacy' };

async function logged(app, count) {
  await app.printed(new RegExp(`(?:\\{.*\\n){${count}}`));
  return app.output.stdout.match(/^\{.*/gm).map((line) => JSON.parse(line));
}

test.each([{}, { PERCENT_U_LOG_QUERY_VALUES: 'true' }, { PERCENT_U_LOG: 'all' }])(
  "with %j, the lines are the proxy's",
  async (more) => {
    const env = { ...LEGACY_LOG, PERCENT_U_FORMS: 'true', PERCENT_U_COOKIE: 'city', ...more };
    const [ask, proxy] = [await serve({ 'app.mjs': ECHO }, env), await proxyTo(echo, [], env)];
    const host = 'site.test';
    const type = 'application/x-www-form-urlencoded';
    const headers = { host, cookie: 'city=%u65E5hidden', 'content-type': type };
    for (const send of [ask, proxy.send]) {
      for (const target of ['/clean', `${OLD}?token=secret`, '/%u0061', '/%u002F']) {
        await send(target, { headers: { host } });
      }
      await send('/', { method: 'POST', headers, body: 'a=%u003Chidden' });
    }
    const count = more.PERCENT_U_LOG ? 5 : 4;
    const timeless = (entries) => entries.map((entry) => ({ ...entry, time: 0, durationMs: 0 }));
    expect(timeless(await logged(ask, count))).toEqual(timeless(await proxy.logged(count)));
    expect(ask.output.stdout).not.toContain('hidden"');
    expect(ask.output.stdout.includes('secret')).toBe('PERCENT_U_LOG_QUERY_VALUES' in more);
  },
);

test("scan reads the lines among the app's own", async () => {
  const ask = await serve({ 'app.mjs': ECHO }, LEGACY_LOG);
  for (const target of [OLD, OLD, '/%u002F']) await ask(target);
  await logged(ask, 3);
  const log = join(scratchFolder(), 'app.log');
  writeFileSync(log, ask.output.stdout);
  const { stdout } = await start(process.execPath, [COMMAND, 'scan', '--json', log]).exited;
  expect(JSON.parse(stdout)).toMatchObject({ legacy: 3, repaired: 2, refused: 1 });
});

test.each([
  ['requests', `createServer((req, res) => res.end(req.url))`],
  [
    'streams',
    `createServer().on('stream', (stream, headers) => { stream.respond(); stream.end(headers[':path']); })`,
  ],
])('an HTTP/2 server that takes %s logs each one once', async (_, create) => {
  const app = `import { createServer } from 'node:http2'; const server = ${create}; ${LISTEN}`;
  const ask = await serve({ 'app.mjs': app }, LEGACY_LOG);
  expect((await sendHttp2(ask.port, OLD)).body).toBe(NEW);
  await logged(ask, 1);
  await sendHttp2(ask.port, '/%u0061');
  expect(await logged(ask, 2)).toMatchObject([
    { client: HOST, host: `${HOST}:${ask.port}`, url: OLD, repaired: NEW, status: 200 },
    { action: 'redirect', status: 307 },
  ]);
});

test('an upgrade is logged, with no status', async () => {
  const ask = await serve({ 'app.mjs': ECHO }, LEGACY_LOG);
  await ask(OLD, { headers: WEBSOCKET_HEADERS });
  const [{ url, action, status }] = await logged(ask, 1);
  expect([url, action, status]).toEqual([OLD, 'rewrite', undefined]);
});

const SITE = `
  import { subscribe } from 'node:diagnostics_channel';
  import { createServer } from 'node:http';
  subscribe('percent-u:legacy', ({ action }) => console.error('heard', action));
  const server = createServer((req, res) => {
    res.writeHead(req.url.includes('works') ? 200 : 404).end(req.url);
    // Too late to be sent. Next.js does this.
    res.statusCode = 500;
  });
  ${LISTEN}
`;

test('in fallback mode, the log and the channel say what the client got', async () => {
  const ask = await serve({ 'app.mjs': SITE }, { ...LEGACY_LOG, PERCENT_U_MODE: 'fallback' });
  expect((await ask(`${OLD}/works`)).body).toBe(`${OLD}/works`);
  expect((await ask(OLD)).headers.location).toBe(NEW);
  expect(await logged(ask, 2)).toMatchObject([
    { action: 'pass', status: 200 },
    { action: 'redirect', status: 301 },
  ]);
  await ask.printed(/heard pass\nheard redirect\n/);
});

test('a head that was prepared but never sent has no status', async () => {
  const app = `import { createServer } from 'node:http';
    const server = createServer((req, res) => res.writeHead(200).destroy()); ${LISTEN}`;
  const ask = await serve({ 'app.mjs': app }, LEGACY_LOG);
  await expect(ask(OLD)).rejects.toThrow();
  expect((await logged(ask, 1))[0]).not.toHaveProperty('status');
});

test('a file chooses by host and path, and the channel needs no log', async () => {
  const overrides = [
    { path: '/wiki', mode: 'fallback' },
    { host: 'ru.site.test', charset: 'windows-1251' },
  ];
  const env = { PERCENT_U_CONFIG: 'settings.json', PERCENT_U_SKIP_PATH: '/hooks' };
  const ask = await serve({ 'app.mjs': SITE, 'settings.json': { overrides } }, env);
  expect((await ask('/%FF', { headers: { host: 'ru.site.test' } })).body).toBe('/%D1%8F');
  expect((await ask(OLD)).status).toBe(301);
  expect((await ask('/hooks/%u65E5')).body).toBe('/hooks/%u65E5');
  await ask.printed(/heard rewrite\nheard redirect\nheard pass\n/);
  expect(ask.output.stdout).not.toContain('{');
});

test('the client does not choose how much is logged of its cookies', async () => {
  const ask = await serve({ 'app.mjs': ECHO }, { ...LEGACY_LOG, PERCENT_U_COOKIE: 'a' });
  await ask('/', { headers: { cookie: 'a=%u00E9; '.repeat(500) } });
  expect((await logged(ask, 1))[0].cookies).toHaveLength(16);
});

test('the app goes on when the reader of the log has left', async () => {
  const ask = await serve({ 'app.mjs': ECHO }, LEGACY_LOG);
  ask.child.stdout.destroy();
  for (let count = 0; count < 5; count++) expect((await ask(OLD)).body).toBe(NEW);
});
