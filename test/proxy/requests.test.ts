import { once } from 'node:events';
import { expect, test } from 'vitest';
import { HOST } from '../support/http.js';
import {
  dial,
  echo,
  exchange,
  inProcess,
  jsonOf,
  LEGACY,
  message,
  REPAIRED,
  until,
} from './support.js';

const CHUNKS = '2\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n';

test('a target that needs no repair arrives byte for byte, with its Host', async () => {
  const proxy = await inProcess(echo);
  for (const target of [
    '//other.test/x',
    '/a/../b/./c//',
    "/it's?q='a'",
    '/caf%e9?%ff=%zz',
    '/100%',
    '/\\other.test',
    '/@other.test?',
    '/a|b{c}^`"<>#d',
  ]) {
    const { json } = await proxy.send(target, { headers: { host: 'Site.test:81' } });
    expect(json).toMatchObject({ url: target, headers: { host: 'Site.test:81' } });
  }
});

test('an absolute target goes to the upstream, with its authority as Host', async () => {
  const proxy = await inProcess(echo);
  expect((await proxy.send(`http://site.test:81${LEGACY}`)).json).toMatchObject({
    url: REPAIRED,
    headers: { host: 'site.test:81', 'x-forwarded-host': 'site.test:81' },
  });
  expect((await proxy.send('HTTPS://site.test?q')).json.url).toBe('/?q');
});

test('headers keep their order, spelling and bytes, but for the hop-by-hop ones', async () => {
  const { port } = await inProcess(echo);
  const kept = ['X-b: 1', 'x-A: caf\xe9', 'X-b: 2', 'X-Empty: ', 'Content-Disposition: caf\xe9'];
  const dropped = [
    'Connection: X-Secret, host, content-length',
    'Connection: x-forwarded-for',
    'X-Secret: 1',
    'Keep-Alive: timeout=5',
    'Proxy-Connection: keep-alive',
    'Proxy-Authorization: Basic AAAA',
    'TE: trailers',
    'Upgrade: other',
  ];
  const head = ['POST / HTTP/1.1', 'Host: site.test', ...dropped, ...kept, 'Content-Length: 2'];
  const answer = Buffer.from(await exchange(port, head, 'hi'), 'latin1').toString();
  const { rawHeaders, body } = jsonOf(answer);
  expect(body).toBe('hi');
  expect(rawHeaders).toEqual(
    [
      'Host: site.test',
      ...kept,
      `X-Forwarded-For: ${HOST}`,
      'X-Forwarded-Proto: http',
      'X-Forwarded-Host: site.test',
      'Content-Length: 2',
      'Connection: keep-alive',
    ].flatMap((line) => line.split(': ')),
  );
});

test('a body arrives with any method, sized or chunked, and beside an offer of h2c', async () => {
  const { port } = await inProcess(echo);
  const h2c = ['Connection: Upgrade, HTTP2-Settings', 'Upgrade: h2c', 'HTTP2-Settings: AAMAAABk'];
  const many = Array.from({ length: 2100 }, (_, index) => `X-${index}: 1`);
  for (const method of ['POST', 'GET', 'DELETE']) {
    for (const extra of [[], h2c, many]) {
      for (const [framing, body] of [
        ['Content-Length: 5', 'hello'],
        ['Transfer-Encoding: chunked', CHUNKS],
      ]) {
        const head = [`${method} / HTTP/1.1`, 'Host: a', ...extra, framing];
        const seen = jsonOf(await exchange(port, head, body));
        expect(seen).toMatchObject({ method, body: 'hello' });
        expect(seen.rawHeaders.join()).not.toMatch(/h2c|HTTP2/);
      }
    }
  }
  expect(await exchange(port, ['GET / HTTP/1.1', 'Host: a', ...h2c])).toMatch(/^HTTP\/1.1 200/);
});

test('it answers 100-continue itself, unless the request is refused', async () => {
  const { port } = await inProcess(echo);
  const rest = ['Host: a', 'Expect: 100-continue', 'Content-Length: 5', 'Connection: close'];
  const client = dial(port, message([`PUT ${LEGACY} HTTP/1.1`, ...rest]));
  await until(() => expect(client.received).toBe('HTTP/1.1 100 Continue\r\n\r\n'));
  client.socket.write('hello');
  const seen = jsonOf(await client.ended);
  expect(seen).toMatchObject({ url: REPAIRED, body: 'hello' });
  expect(seen.headers).not.toHaveProperty('expect');

  const refused = await dial(port, message(['PUT /%u002F HTTP/1.1', ...rest])).ended;
  expect(refused).toMatch(/^HTTP\/1.1 400/);
});

test('it answers OPTIONS * itself, and gives a POST with no body a length', async () => {
  const proxy = await inProcess(echo);
  expect(await proxy.send('*', { method: 'OPTIONS' })).toMatchObject({ status: 200, body: '' });
  const { headers } = jsonOf(await exchange(proxy.port, ['POST / HTTP/1.1', 'Host: a']));
  expect([headers['content-length'], headers['transfer-encoding']]).toEqual(['0', undefined]);
});

test('an HTTP/1.0 client needs no Host, and gets no chunks', async () => {
  const { port } = await inProcess((_, response) => response.write('a', () => response.end('b')));
  const answer = await dial(port, message(['GET / HTTP/1.0', 'TE: chunked'])).ended;
  expect(answer).toMatch(/^HTTP\/1.1 200 OK\r\n.*\r\n\r\nab$/s);
});

test('pipelined requests are answered in order, and too many end the connection', async () => {
  const proxy = await inProcess((request, response) => {
    if (request.url !== '/held') response.end(`<${request.url}>`);
  });
  const get = (target, ...rest) => message([`GET ${target} HTTP/1.1`, 'Host: a', ...rest]);
  const all = get('/1') + get('/%u0061') + get(LEGACY) + get('/4', 'Connection: close');
  const answers = await dial(proxy.port, all).ended;
  expect(answers.match(/<.*?>|1.1 307/g)).toEqual(['</1>', '1.1 307', `<${REPAIRED}>`, '</4>']);

  const greedy = dial(proxy.port, get('/held'));
  await once(proxy.upstream, 'request');
  greedy.socket.write(get('/').repeat(300));
  expect(await greedy.ended).toBe('');
});
