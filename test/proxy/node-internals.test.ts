/**
 * The undocumented behaviour of Node that the proxy relies on, where Node has no documented way. If
 * one of these fails on a new release, the file that it names must change.
 */

import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { listen, send, WEBSOCKET_HEADERS } from '../support/http.js';
import { dial, message } from './support.js';

test("linger.ts: after the last response, a socket's destroy waits for 'finish'", async () => {
  const server = createServer((request, response) => {
    response.on('finish', () => server.emit('seen', request.socket.listeners('finish'))).end();
  });
  const connected = once(server, 'connection');
  dial(await listen(server), message(['GET / HTTP/1.1', 'Host: a', 'Connection: close']));
  const [[listeners], [socket]] = await Promise.all([once(server, 'seen'), connected]);
  expect(listeners).toContain(socket.destroy);
});

test('connection.ts: shouldKeepAlive closes the connection', async () => {
  const server = createServer((_, response) => {
    response.shouldKeepAlive = false;
    response.end();
  });
  const { ended } = dial(await listen(server), message(['GET / HTTP/1.1', 'Host: a']));
  expect(await ended).toContain('Connection: close');
});

test('connection.ts: useChunkedEncodingByDefault turns chunks off', async () => {
  const server = createServer((_, response) => {
    response.useChunkedEncodingByDefault = false;
    response.writeHead(200).end('a');
  });
  const { ended } = dial(await listen(server), message(['GET / HTTP/1.0', 'TE: chunked']));
  expect(await ended).toMatch(/\r\n\r\na$/);
});

test("request.ts: a request's upgrade property decides which event it gets", async () => {
  class NeverUpgrades extends IncomingMessage {
    get upgrade() {
      return false;
    }
    set upgrade(_) {}
  }
  const server = createServer({ IncomingMessage: NeverUpgrades }, (_, response) =>
    response.end('request'),
  );
  server.on('upgrade', (_, socket) => socket.destroy());
  const { body } = await send(await listen(server), '/', { headers: WEBSOCKET_HEADERS });
  expect(body).toBe('request');
});

test("handshake.ts: assignSocket makes a response for an upgrade's socket, once", async () => {
  let second: unknown;
  const server = createServer().on('upgrade', (request, socket) => {
    const response = new ServerResponse(request);
    response.assignSocket(socket);
    try {
      new ServerResponse(request).assignSocket(socket);
    } catch (error) {
      second = error;
    }
    response.end('declined');
  });
  const { body } = await send(await listen(server), '/', { headers: WEBSOCKET_HEADERS });
  expect(body).toBe('declined');
  expect(second).toBeInstanceOf(Error);
});
