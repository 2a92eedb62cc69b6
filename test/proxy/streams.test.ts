import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import {
  closed,
  countBytes,
  dial,
  FLOOD_LIMIT,
  holdRequest,
  inProcess,
  message,
  proxyTo,
  until,
  writeUntilBlocked,
} from './support.js';

const startUpload = (proxy) => holdRequest(proxy, { method: 'PUT' }, (client) => client.write('a'));

test('server-sent events flow at once, and outlast the timeouts while idle', async () => {
  const proxy = await proxyTo(undefined, ['--client-timeout', '1', '--keep-alive-timeout', '0.1']);
  const { answer, response } = await holdRequest(proxy);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  const events = (await answer).setEncoding('utf8');
  expect(events.headers['content-type']).toBe('text/event-stream');

  // A connection that fell silent later has been closed by the longer of the two timeouts.
  await dial(proxy.port, 'GET').ended;
  response.write('data: 1\n\n');
  expect(await once(events, 'data')).toEqual(['data: 1\n\n']);
  response.end();
});

test('a slow reader holds back the other side, both ways, and gets every byte', async () => {
  const { client, answer, incoming, response } = await startUpload(await inProcess());

  const uploaded = await writeUntilBlocked(client);
  expect(uploaded).toBeLessThan(FLOOD_LIMIT);
  client.end();
  expect(await countBytes(incoming)).toBe(uploaded + 1);

  const downloaded = await writeUntilBlocked(response);
  expect(downloaded).toBeLessThan(FLOOD_LIMIT);
  response.end();
  expect(await countBytes(await answer)).toBe(downloaded);
});

test('an answer is whole though the upstream closes right behind it', async () => {
  const size = 40_000;
  const bytes = message(['HTTP/1.1 200 OK', `Content-Length: ${size}`], 'a'.repeat(size));
  const upstream = createServer((socket) => socket.once('data', () => socket.end(bytes)));
  const proxy = await inProcess(upstream);
  expect((await proxy.send('/')).body).toHaveLength(size);
});

test("a client that leaves, at any stage, closes the upstream's connection", async () => {
  const proxy = await proxyTo();
  const waiting = await holdRequest(proxy);
  const uploading = await startUpload(proxy);
  const downloading = await holdRequest(proxy);
  await writeUntilBlocked(downloading.response);

  for (const { client, incoming } of [waiting, uploading, downloading]) {
    client.destroy();
    await closed(incoming.resume().socket);
  }
  expect(uploading.incoming.complete).toBe(false);
  expect(proxy.output.stdout).toBe('');
});

test('an upstream that dies mid-answer cuts that answer only', async () => {
  const proxy = await inProcess();
  const [dying, healthy] = [await holdRequest(proxy), await holdRequest(proxy)];
  dying.response.write('half');
  const half = await dying.answer;
  dying.response.destroy();
  await expect(countBytes(half)).rejects.toThrow('aborted');

  healthy.response.end('whole');
  expect(await countBytes(await healthy.answer)).toBe(5);

  const old = dial(proxy.port, message(['GET / HTTP/1.0']));
  const [, response] = await once(proxy.upstream, 'request');
  response.write('half');
  await until(() => expect(old.received).toContain('half'));
  response.destroy();
  await old.ended;
  expect(old.error?.code).toBe('ECONNRESET');
});
