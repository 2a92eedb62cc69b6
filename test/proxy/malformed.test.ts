import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { HOST } from '../support/http.js';
import { ADMIN, closed, dial, echo, jsonOf, message, proxyTo, until } from './support.js';

const POST = ['POST / HTTP/1.1', 'Host: a'];
const CHUNKED = [...POST, 'Transfer-Encoding: chunked'];
const statusesOf = (answers) => answers.match(/(?<=HTTP\/1.1 )\d+/g);

test('what is malformed, or could be read in two ways, is refused, logged and counted', async () => {
  const handler = vi.fn(echo);
  const proxy = await proxyTo(handler, ADMIN, { NODE_OPTIONS: '--insecure-http-parser' });
  const cases = [
    [400, 'GET / HTTP/1.1'],
    [400, 'GET / HTTP/1.1', 'Host: a', 'HOST: b'],
    [400, 'GET / HTTP/1.1', 'Host: a/b@c'],
    [400, 'GET * HTTP/1.1', 'Host: a'],
    [400, 'GET ftp://a/ HTTP/1.1', 'Host: a'],
    [400, 'GET http://me@a/ HTTP/1.1', 'Host: a'],
    [400, 'GET http:///a HTTP/1.1', 'Host: a'],
    [400, 'GET /caf\x7f HTTP/1.1', 'Host: a'],
    [400, 'GET /a\tb HTTP/1.1', 'Host: a'],
    [400, 'GET /a\fb HTTP/1.1', 'Host: a'],
    [400, 'BREW / HTTP/1.1', 'Host: a'],
    [400, '\x16\x03\x01'],
    [400, ...POST, 'Content-Length: 3', 'Transfer-Encoding: chunked'],
    [400, ...POST, 'Content-Length: 3', 'Content-Length: 4'],
    [400, ...POST, 'Transfer-Encoding : chunked'],
    [400, 'POST / HTTP/1.0', 'Connection: keep-alive', 'Transfer-Encoding: chunked'],
    [431, ...POST, `X-Large: ${'a'.repeat(1 << 20)}`],
    [417, ...POST, 'Expect: coffee'],
    [501, ...POST, 'Transfer-Encoding: gzip, chunked'],
    [501, ...POST, 'Transfer-Encoding: gzip'],
    [501, `CONNECT ${HOST}:${proxy.port} HTTP/1.1`, 'Host: a'],
  ];
  for (const [index, [status, ...head]] of cases.entries()) {
    const name = head.join().slice(0, 99);
    const body = head.join().includes('chunked') ? '1\r\na\r\n0\r\n\r\n' : '';
    const answer = await dial(proxy.port, message(head, body) + message(POST)).ended;
    const code = [417, 501].includes(status) ? 'unsupported-request' : 'malformed-request';
    expect(answer.match(/^HTTP\/1.1 \d+/gm), name).toEqual([`HTTP/1.1 ${status}`]);
    expect(answer, name).toContain('content-type: application/problem+json');
    expect(jsonOf(answer), name).toMatchObject({ status, code });
    const entry = (await proxy.logged(index + 1))[index];
    expect(entry, name).toMatchObject({ client: HOST, status, code, cause: expect.any(String) });
  }
  expect(handler).not.toHaveBeenCalled();
  const { body } = await proxy.admin('/metrics');
  expect(body.match(/(?<=^percent_u_).* [1-9]\d*$/gm)).toEqual([
    'requests_total{status="4xx"} 18',
    'requests_total{status="5xx"} 3',
    'refusals_total{code="malformed-request"} 17',
    'refusals_total{code="unsupported-request"} 4',
  ]);
});

test('the log has the target of a request that was not parsed, without its secrets', async () => {
  const proxy = await proxyTo(echo);
  const answer = await dial(proxy.port, message(['HEAD http://me:secret@a/\xe9?q=secret HTTP/1.1']))
    .ended;
  expect(answer).toMatch(/^HTTP\/1.1 400 .*\r\n\r\n$/s);
  expect(await proxy.logged(1)).toMatchObject([{ method: 'HEAD', url: '/\xe9?q=' }]);
});

test('requests before a malformed one get their own responses first', async () => {
  const proxy = await proxyTo(echo);
  const good = message(['GET /good HTTP/1.1', 'Host: a']);
  for (const bad of [message(['BREW / HTTP/1.1']), message(CHUNKED, 'not a size\r\n')]) {
    expect(statusesOf(await dial(proxy.port, good + good + bad).ended)).toEqual([
      '200',
      '200',
      '400',
    ]);
  }
  expect((await proxy.logged(2)).map(({ url }) => url)).toEqual([undefined, '/']);
});

test('a body that turns malformed never reaches the upstream as a whole one', async () => {
  const proxy = await proxyTo();
  async function breakUpload(before) {
    const client = dial(proxy.port, message(CHUNKED, '1\r\na\r\n'));
    const [incoming, response] = await once(proxy.upstream, 'request');
    await before(client, response);
    client.socket.write('not a size\r\n');
    await closed(incoming.resume().socket);
    expect(incoming.complete).toBe(false);
    return client.ended;
  }

  expect(jsonOf(await breakUpload(() => {})).code).toBe('malformed-request');
  const cut = await breakUpload((client, response) => {
    response.write('half');
    return until(() => expect(client.received).toContain('half'));
  });
  expect(cut).toMatch(/^HTTP\/1.1 200 .*half\r\n$/s);
  expect(await proxy.logged(2)).toMatchObject([
    { status: 400, code: 'malformed-request' },
    { status: 200, code: 'malformed-request' },
  ]);
});
