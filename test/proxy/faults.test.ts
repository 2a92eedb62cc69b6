import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOST } from '../support/http.js';
import { reservePort } from '../support/ports.js';
import {
  closed,
  countBytes,
  dial,
  echo,
  holdRequest,
  inProcess,
  message,
  proxyTo,
  startProxy,
  writeUntilBlocked,
} from './support.js';

test('an upstream that is down gives 502, until it is back', async () => {
  const port = await reservePort();
  const proxy = await startProxy(port);
  for (const options of [{}, { method: 'POST', body: 'a'.repeat(1 << 20) }]) {
    const answer = await proxy.send('/', options);
    expect(answer).toMatchObject({
      status: 502,
      headers: { 'content-type': 'application/problem+json' },
      json: { title: 'Bad Gateway', status: 502, code: 'upstream-unreachable' },
    });
    expect(answer.body).not.toContain(HOST);
  }
  const [entry] = await proxy.logged(1);
  expect(entry).toMatchObject({ status: 502, upstreamError: 'unreachable' });
  expect(entry.cause).toContain('ECONNREFUSED');

  const upstream = createServer(echo).listen(port, HOST);
  onTestFinished(() => void upstream.close());
  await once(upstream, 'listening');
  expect((await proxy.send('/')).status).toBe(200);
});

test('an upstream that is slow to read, to answer or to go on is cut off', async () => {
  const flags = ['--upstream-timeout', '1', '--upstream-body-timeout', '0.1'];
  const proxy = await proxyTo((request, response) => {
    if (request.url === '/half') response.write('half');
  }, flags);
  const timedOut = { status: 504, json: { code: 'upstream-timeout' } };
  await Promise.all([
    expect(proxy.send('/')).resolves.toMatchObject(timedOut),
    expect(proxy.send('/', { method: 'PUT', body: Buffer.alloc(32 << 20) })).resolves.toMatchObject(
      timedOut,
    ),
    expect(proxy.send('/half')).rejects.toThrow('aborted'),
  ]);
});

test("a slow client does not use up the upstream's timeouts", async () => {
  const flags = ['--upstream-timeout', '2', '--upstream-body-timeout', '2'];
  const size = 32 << 20;
  const proxy = await proxyTo((request, response) => {
    if (request.url !== '/silent')
      request.resume().on('end', () => response.end(Buffer.alloc(size)));
  }, flags);
  const upload = await holdRequest(proxy, { method: 'PUT' }, (client) => client.write('a'));
  const download = await (await holdRequest(proxy)).answer;
  // Both have stalled for longer than a request that began later and has timed out.
  expect((await proxy.send('/silent')).status).toBe(504);
  upload.client.end();
  expect([await countBytes(download), await countBytes(await upload.answer)]).toEqual([size, size]);
});

test('a request that meets a closing connection is never sent again', async () => {
  const handler = vi.fn((request, response) =>
    request.url === '/reset' ? request.socket.destroy() : response.end(),
  );
  const proxy = await inProcess(handler);
  for (const [target, status] of Object.entries({ '/a': 200, '/reset': 502, '/b': 200 })) {
    expect((await proxy.send(target)).status).toBe(status);
  }
  expect(handler).toHaveBeenCalledTimes(3);
});

test("it gives up an idle upstream connection itself, and keeps a client's for 75 s", async () => {
  const proxy = await proxyTo(undefined, ['--upstream-keep-alive', '0.1']);
  proxy.upstream.keepAliveTimeout = 0;
  const held = await holdRequest(proxy, { headers: { connection: 'keep-alive' } });
  const givenUp = closed(held.incoming.socket);
  held.response.end();
  expect((await held.answer).headers['keep-alive']).toBe('timeout=75');
  await givenUp;
});

test('--client-timeout ends a stalled head, upload or download', async () => {
  const proxy = await proxyTo(undefined, ['--client-timeout', '1']);
  const head = dial(proxy.port, 'GET / HTTP/1.1\r\nHo');
  const upload = dial(proxy.port, message(['PUT / HTTP/1.1', 'Host: a', 'Content-Length: 9'], 'a'));
  await once(proxy.upstream, 'request');
  const download = await holdRequest(proxy);
  const downloadCut = closed(download.incoming.socket);
  await writeUntilBlocked(download.response);

  expect(await head.ended).toMatch(/^(?:HTTP\/1.1 408|$)/);
  expect(await upload.ended).toBe('');
  await downloadCut;
});

test('headers that trickle in past --client-timeout get a 408, which is logged', async () => {
  const proxy = await proxyTo(undefined, ['--client-timeout', '1']);
  const client = dial(proxy.port, 'GET / HTTP/1.1\r\nX-Slow: ');
  const trickle = setInterval(() => client.socket.write('a'), 20);
  const response = await client.ended.finally(() => clearInterval(trickle));
  expect(response).toMatch(/^HTTP\/1.1 408 .*"code":"request-timeout"/s);
  expect(await proxy.logged(1)).toMatchObject([{ status: 408, code: 'request-timeout' }]);
});
