import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool } from '../src/pool.js';

test('a whole response survives a reset that comes while its reader is paused', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const upstream = new URL(`http://127.0.0.1:${server.address().port}`);
  const outgoing = request({ agent: new Pool({ upstream }) }).on('error', () => {});
  outgoing.end();

  const [peer] = await once(server, 'connection');
  peer.write('HTTP/1.1 200 OK\r\nContent-Length: 70003\r\n\r\n');
  const [incoming] = await once(outgoing, 'response');
  const { socket } = incoming;
  // The first part fills the response's buffer, so that the second waits in the socket's.
  peer.write('a'.repeat(70_000));
  await vi.waitUntil(() => socket.bytesRead > 70_000 && socket.isPaused(), 30_000);
  peer.write('end');
  await vi.waitUntil(() => socket.bytesRead === peer.bytesWritten, 30_000);
  peer.resetAndDestroy();
  await once(socket, 'error');
  expect(await text(incoming)).toHaveLength(70_003);
});
