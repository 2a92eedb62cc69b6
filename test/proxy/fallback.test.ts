/** Fallback mode and overrides. The rules are in the conformance suite. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WEBSOCKET_HEADERS } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import {
  ADMIN,
  closed,
  dial,
  echo,
  holdRequest,
  inProcess,
  LEGACY,
  message,
  proxyTo,
  REPAIRED,
} from './support.js';

const FALLBACK = ['--mode', 'fallback'];

function site(request, response) {
  if (request.url.includes('works')) return echo(request, response);
  if (request.url.includes('dies')) return response.destroy();
  const headers = { 'Cache-Control': 'max-age=99', 'Set-Cookie': ['a=1', 'b=2'] };
  response.writeHead(404, 'Gone Fishing', headers).end('x'.repeat(300_000));
}

test('the log and the metrics say what the client got', async () => {
  const proxy = await proxyTo(site, [...FALLBACK, ...ADMIN]);
  const { json } = await proxy.send(`${LEGACY}/works`);
  expect([json.url, json.headers['x-percent-u-original']]).toEqual([`${LEGACY}/works`, undefined]);
  expect(await proxy.send(LEGACY)).toMatchObject({
    status: 301,
    headers: { location: REPAIRED, 'set-cookie': ['a=1', 'b=2'], 'cache-control': 'no-store' },
    body: '',
  });
  for (const target of ['/%u002F', `${LEGACY}/dies`]) await proxy.send(target);

  const entries = await proxy.logged(4);
  expect(entries.map(({ action, status, code }) => [action, status, code])).toEqual([
    ['pass', 200, undefined],
    ['redirect', 301, undefined],
    ['pass', 404, undefined],
    ['pass', 502, undefined],
  ]);
  const { body } = await proxy.admin('/metrics');
  expect(body.match(/(?<=^percent_u_)(?:actions|refusals).* [1-9]\d*$/gm)).toEqual([
    'actions_total{action="pass"} 3',
    'actions_total{action="redirect"} 1',
  ]);
});

test('both connections are fit for the next request', async () => {
  const proxy = await inProcess(site, { mode: 'fallback' });
  const get = (target, ...more) => message([`GET ${target} HTTP/1.1`, 'Host: a', ...more]);
  const requests = get(LEGACY) + get(LEGACY) + get('/works', 'Connection: close');
  const answers = await dial(proxy.port, requests).ended;
  expect(answers.match(/HTTP\/1\.1 .*/g)).toEqual([
    'HTTP/1.1 301 Moved Permanently',
    'HTTP/1.1 301 Moved Permanently',
    'HTTP/1.1 200 OK',
  ]);
  expect(answers).not.toContain('xxx');
});

test('the redirect that is logged is sent, though the error page dies or never ends', async () => {
  const proxy = await proxyTo(undefined, FALLBACK);
  for (const dies of [true, false]) {
    const { answer, response } = await holdRequest(proxy, { path: LEGACY });
    const cutOff = closed(response);
    response.writeHead(404).write('x', () => dies && response.destroy());
    expect((await answer).statusCode).toBe(301);
    await cutOff;
  }
  const entry = { action: 'redirect', status: 301 };
  expect(await proxy.logged(2)).toMatchObject([entry, entry]);
});

test('a client that leaves, or opens a WebSocket, is logged as passed', async () => {
  const proxy = await proxyTo(undefined, FALLBACK);
  (await holdRequest(proxy, { path: LEGACY })).client.destroy();
  proxy.upstream.on('upgrade', (_, socket) =>
    socket.end(message(['HTTP/1.1 101 OK', 'Connection: Upgrade', 'Upgrade: websocket'])),
  );
  await proxy.logged(1);
  await proxy.send(LEGACY, { headers: WEBSOCKET_HEADERS });
  expect((await proxy.logged(2)).map(({ action, status }) => [action, status])).toEqual([
    ['pass', undefined],
    ['pass', 101],
  ]);
});

test('a file chooses by host and path, and the host of an absolute target wins', async () => {
  const file = join(scratchFolder(), 'percent-u.json');
  const overrides = [
    { path: '/files', mode: 'fallback' },
    { host: 'ru.site.test', charset: 'windows-1251' },
  ];
  writeFileSync(file, JSON.stringify({ charset: 'windows-1252', overrides }));
  const proxy = await proxyTo(site, ['--config', file]);
  const [target, headers] = ['/works?%CC%E8%F0', { host: 'ru.site.test' }];
  expect(decodeURI((await proxy.send(target, { headers })).json.url)).toBe('/works?Мир');
  const absolute = await proxy.send(`http://site.test${target}`, { headers });
  expect(decodeURI(absolute.json.url)).toBe('/works?Ìèð');
  expect((await proxy.send(`/files${target}`)).json.url).toBe(`/files${target}`);
  expect((await proxy.send('/files/%FF', { headers })).headers.location).toBe('/files/%D1%8F');
});
