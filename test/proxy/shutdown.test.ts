import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { HOST } from '../support/http.js';
import { reservePort } from '../support/ports.js';
import {
  ADMIN,
  countBytes,
  dial,
  holdRequest,
  message,
  proxyTo,
  until,
  writeUntilBlocked,
} from './support.js';

const PATIENT = ['--shutdown-timeout', '600'];
const KEEP_ALIVE = { headers: { connection: 'keep-alive' } };

test('SIGTERM fails readiness, drains and exits 0', async () => {
  const address = ['--listen', `${HOST}:${await reservePort()}`];
  const proxy = await proxyTo(undefined, [...address, ...ADMIN, ...PATIENT, '--log', 'all']);
  const unused = dial(proxy.port);
  const idle = dial(proxy.port, message(['OPTIONS * HTTP/1.1', 'Host: a']));
  await until(() => expect(idle.received).toContain('keep-alive'));
  const waiting = await holdRequest(proxy, KEEP_ALIVE);
  const downloading = await holdRequest(proxy, KEEP_ALIVE);
  const size = await writeUntilBlocked(downloading.response);
  downloading.response.end();

  proxy.child.kill('SIGTERM');
  await Promise.all([unused.ended, idle.ended, proxy.printed(/draining/)]);
  expect((await proxy.admin('/readyz')).status).toBe(503);
  expect((await proxy.admin('/healthz')).status).toBe(200);
  await expect(proxy.send('/')).rejects.toThrow('ECONNREFUSED');

  expect(await countBytes(await downloading.answer)).toBe(size);
  waiting.response.end('late');
  expect(await waiting.answer).toMatchObject({ statusCode: 200, headers: { connection: 'close' } });
  expect((await proxy.exited).status).toBe(0);
  expect(await proxy.logged(3)).toHaveLength(3);
});

test('an open WebSocket or request is cut at --shutdown-timeout', async () => {
  const proxy = await proxyTo(undefined, ['--shutdown-timeout', '0.1', '--log', 'all']);
  new WebSocketServer({ server: proxy.upstream });
  const client = new WebSocket(`ws://${HOST}:${proxy.port}`);
  await once(client, 'open');
  const { answer } = await holdRequest(proxy);

  proxy.child.kill('SIGTERM');
  await once(client, 'close');
  expect((await answer).code).toBe('ECONNRESET');
  expect((await proxy.exited).status).toBe(0);
  expect(await proxy.logged(2)).toHaveLength(2);
});

test('a second signal cuts the drain short', async () => {
  const proxy = await proxyTo(undefined, PATIENT);
  await holdRequest(proxy);
  proxy.child.kill('SIGINT');
  await proxy.printed(/draining/);
  proxy.child.kill('SIGINT');
  expect((await proxy.exited).status).toBe(0);
});
