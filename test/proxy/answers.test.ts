import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dial, exchange, inProcess, message, proxyToBytes } from './support.js';

const get = (port, target, version = '1.1') =>
  exchange(port, [`GET ${target} HTTP/${version}`, 'Host: a']);
const DATE = 'Date: Thu, 01 Jan 2026 00:00:00 GMT';
const utf8 = (text) => Buffer.from(text).toString('latin1');

test('an answer keeps its bytes, but for the hop-by-hop headers', async () => {
  const body = gzipSync('hello').toString('latin1');
  const status = `HTTP/1.1 302 ${utf8('Trouvé')}`;
  const length = `Content-Length: ${body.length}`;
  const kept = [
    DATE,
    'Location: /elsewhere',
    'Set-Cookie: a=1',
    'x-odd-CASE: caf\xe9',
    'X-Empty: ',
    'Set-Cookie: b=2',
    'Content-Encoding: gzip',
    `Content-Disposition: attachment; filename="${utf8('日本')}.txt"`,
    `X-Large: ${'a'.repeat(100_000)}`,
  ];
  const hops = [
    'X-Hop: 1',
    'Connection: x-hop',
    'Keep-Alive: timeout=9',
    'Trailer: X',
    'Upgrade: h2',
  ];
  const { port } = await proxyToBytes({
    '/': message([status, length, ...hops, ...kept], body),
    '/bell': message(['HTTP/1.1 200 O\x07K', 'Content-Length: 0']),
    '/unsized': message(['HTTP/1.0 200 Tr\xe8s bien', DATE, 'X-Name: caf\xe9'], 'all'),
  });
  expect(await get(port, '/')).toBe(message([status, ...kept, length, 'Connection: close'], body));
  expect(await get(port, '/unsized', '1.0')).toBe(
    message(['HTTP/1.1 200 Tr\xe8s bien', DATE, 'X-Name: caf\xe9', 'Connection: close'], 'all'),
  );
  expect(await get(port, '/bell')).toMatch(/^HTTP\/1.1 200 O K\r\n/);
});

test('HEAD, 204 and 304 have no body, and leave the connection fit for use', async () => {
  const { port } = await inProcess(({ url }, response) => {
    response.writeHead(Number(url.slice(1)), url === '/204' ? {} : { 'content-length': 5 });
    response.end('hello');
  });
  const lines = ['HEAD /200', 'GET /204', 'GET /304'].map((line) => `${line} HTTP/1.1`);
  const last = message(['GET /200 HTTP/1.1', 'Host: a', 'Connection: close']);
  const all = lines.map((line) => message([line, 'Host: a'])).join('') + last;
  expect((await dial(port, all).ended).match(/HTTP\/1.1 \d+|Length: 5|hello/g).join()).toBe(
    'HTTP/1.1 200,Length: 5,HTTP/1.1 204,HTTP/1.1 304,Length: 5,HTTP/1.1 200,Length: 5,hello',
  );
});

test('a 103 is relayed, but not to an HTTP/1.0 client', async () => {
  const hints = message(['HTTP/1.1 103 Early Hints', 'Link: </a.css>; rel=preload']);
  const final = ['HTTP/1.1 200 OK', DATE, 'Content-Length: 2'];
  const { port } = await proxyToBytes({ '/': hints + message(final, 'ok') });
  const relayed = message([...final, 'Connection: close'], 'ok');
  expect(await get(port, '/')).toBe(hints + relayed);
  expect(await get(port, '/', '1.0')).toBe(relayed);
});

test('an answer that is not valid HTTP is a 502', async () => {
  const ok = 'HTTP/1.1 200 OK';
  const answers = {
    '/nothing': '',
    '/text': 'hello\r\n\r\n',
    '/two-lengths': message([ok, 'Content-Length: 1', 'Content-Length: 2'], 'ab'),
    '/two-framings': message([ok, 'Content-Length: 1', 'Transfer-Encoding: chunked'], '0\r\n\r\n'),
    '/coded': message([ok, 'Transfer-Encoding: gzip, chunked'], '0\r\n\r\n'),
    '/control': message([ok, 'X-Bell: \x07']),
    '/huge': message([ok, `X-Large: ${'a'.repeat(200_000)}`]),
    '/only-100': message(['HTTP/1.1 100 Continue']),
    '/huge-100': `HTTP/1.1 100 Continue\r\nX-Large: ${'a'.repeat(200_000)}`,
    '/low-status': message(['HTTP/1.1 099 Low', 'Content-Length: 0']),
    '/bare-101': message(['HTTP/1.1 101 Switching']),
    '/switch': message(['HTTP/1.1 101 Switching', 'Connection: upgrade', 'Upgrade: h2c']),
  };
  const proxy = await proxyToBytes(answers);
  for (const target of Object.keys(answers)) {
    expect(await proxy.send(target), target).toMatchObject({
      status: 502,
      json: { code: 'upstream-broken' },
    });
  }
});
