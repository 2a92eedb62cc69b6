/** Upstreams that reset the connection or send `100 Continue` unasked, over TCP and over TLS. */

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { TLSSocket } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { HOST, listen } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import { makeCertificate } from '../support/tls.js';
import { closed, dial, inProcess, message, startProxy, until } from './support.js';

const CONTINUE = message(['HTTP/1.1 100 Continue', 'Server: Microsoft-IIS/5.0']);
const sized = (body, status = '200 OK') =>
  message([`HTTP/1.1 ${status}`, `Content-Length: ${body.length}`], body);

/** A reset discards what has not been sent. On loopback, a small write is sent once it is taken. */
const sendNow = (socket, bytes) => new Promise((resolve) => socket.write(bytes, resolve));

describe.each(['http', 'https'])('an %s upstream', (scheme) => {
  /** `upstream` emits 'head' for each request, with the socket and a function that resets it. */
  async function setUp(flags = []) {
    const certificate = scheme === 'https' ? await makeCertificate() : undefined;
    const upstream = createServer({ noDelay: true }, (tcp) => {
      const socket = certificate ? new TLSSocket(tcp, { isServer: true, ...certificate }) : tcp;
      socket.on('error', () => socket.destroy());
      socket.on('data', (bytes) => {
        if (bytes.includes(' HTTP/1.1\r\n'))
          upstream.emit('head', socket, () => tcp.resetAndDestroy());
      });
    });
    if (certificate) {
      flags.push('--upstream-ca', join(scratchFolder(), 'ca.pem'));
      writeFileSync(flags.at(-1), certificate.cert);
    }
    const proxy = await startProxy(`${scheme}://${HOST}:${await listen(upstream)}`, flags);
    return { proxy, upstream };
  }

  test('a reset cuts a response with no length, and a close or a length completes it', async () => {
    const { proxy, upstream } = await setUp();
    const unsized = message(['HTTP/1.0 200 OK'], 'half');

    const client = request({ host: HOST, port: proxy.port, agent: false }).end();
    const [socket, reset] = await once(upstream, 'head');
    socket.write(unsized);
    const [answer] = await once(client, 'response');
    reset();
    await expect(text(answer)).rejects.toThrow('aborted');

    /** The proxy is stopped meanwhile, so that it finds the bytes and the reset together. */
    async function resetBehind(bytes, send = sendNow) {
      const sent = proxy.send('/').catch((error) => error);
      const [socket, reset] = await once(upstream, 'head');
      proxy.child.kill('SIGSTOP');
      await send(socket, bytes);
      reset();
      await once(socket, 'close');
      proxy.child.kill('SIGCONT');
      return sent;
    }
    expect(await resetBehind(unsized)).toBeInstanceOf(Error);
    expect((await resetBehind(sized('a'.repeat(20_000)))).body).toHaveLength(20_000);

    const sendAndEnd = (socket, bytes) => new Promise((resolve) => socket.end(bytes, resolve));
    expect((await resetBehind(unsized, sendAndEnd)).body).toBe('half');

    upstream.once('head', (socket) => socket.end(unsized));
    expect((await proxy.send('/')).body).toBe('half');
    const entry = { status: 200, upstreamError: 'broken', cause: expect.stringContaining('RESET') };
    expect(await proxy.logged(2)).toMatchObject([entry, entry]);
  });

  test('an unasked 100 Continue is dropped, on a connection in use too, but not from a body', async () => {
    const { proxy, upstream } = await setUp(['--upstream-keep-alive', '60']);
    const sockets = new Set();
    upstream.on('head', (socket) => {
      sockets.add(socket);
      socket.write(CONTINUE + CONTINUE + sized(CONTINUE));
    });
    for (const method of ['POST', 'POST', 'PUT', 'POST']) {
      const answer = await proxy.send('/', { method, body: 'a=1' });
      expect(answer).toMatchObject({ status: 200, body: CONTINUE });
    }
    expect(sockets.size).toBe(1);
  });

  test('a 413 and a reset during an upload reach a client that is still sending', async () => {
    const { proxy, upstream } = await setUp();
    upstream.on('head', async (socket, reset) => {
      // The proxy is stopped in the middle of the upload, so that its next write meets the reset.
      proxy.child.kill('SIGSTOP');
      await sendNow(socket, sized('too large', '413 Large'));
      reset();
      proxy.child.kill('SIGCONT');
    });
    const body = Buffer.alloc(16 << 20);
    for (const connection of ['keep-alive', 'close', 'keep-alive', 'close']) {
      const head = ['PUT / HTTP/1.1', 'Host: a', `Connection: ${connection}`];
      // Like many clients, this one reads nothing until it has sent everything.
      const client = dial(proxy.port, message([...head, `Content-Length: ${body.length}`]));
      client.socket.pause().write(body, () => client.socket.resume());
      await until(() => expect(client.received).toMatch(/\r\n\r\n./s));
      expect(client.received).toMatch(/^HTTP\/1.1 413 .*too large$/s);
      expect(client.error).toBeUndefined();
    }
  });
});

test('a connection is used again, unless the upstream may be closing it', async () => {
  const upstream = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    socket.on('data', (bytes) => bytes.includes(' HTTP/1.1\r\n') && upstream.emit('head', socket));
  });
  const proxy = await inProcess(upstream, {}, { upstreamKeepAlive: 60_000 });
  async function socketAfter(answer, body) {
    const sent = proxy.send('/', { method: body ? 'POST' : 'GET', body });
    const [socket] = await once(upstream, 'head');
    socket.write(answer);
    expect((await sent).body).toBe('text');
    return socket;
  }
  const announcing = (seconds) => sized('text', `200 OK\r\nKeep-Alive: timeout=${seconds}`);
  for (const [answer, body, isReused] of [
    [sized('text', '413 Large'), 'a=1', false],
    [sized('text', '401 Unauthorized'), 'a=1', false],
    [sized('text', '414 Long'), undefined, false],
    [announcing(1), undefined, false],
    [`${sized('text')}surplus`, undefined, false],
    [announcing(60), undefined, true],
    [sized('text', '404 Not Found'), undefined, true],
    [sized('text'), 'a=1', true],
  ]) {
    const first = await socketAfter(answer, body);
    expect((await socketAfter(sized('text'))) === first, answer).toBe(isReused);
  }

  const idle = await socketAfter(sized('text'));
  idle.write(sized('unasked'));
  await closed(idle);
});

test('--connect-timeout covers the TLS handshake', async () => {
  const silent = await listen(createServer((socket) => socket.on('error', () => {})));
  const proxy = await startProxy(`https://${HOST}:${silent}`, ['--connect-timeout', '0.1']);
  expect(await proxy.send('/')).toMatchObject({ status: 504, json: { code: 'upstream-timeout' } });
});
