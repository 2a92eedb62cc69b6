/** Request lines with bytes beyond ASCII, which Node's parser refuses and other servers serve. */

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { connect as connectTls } from 'node:tls';
import { expect, test, vi } from 'vitest';
import { HOST } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import { makeCertificate } from '../support/tls.js';
import { ADMIN, dial, echo, inProcess, jsonOf, message, proxyTo, until } from './support.js';

const TOKYO = Buffer.from('東京').toString('latin1');
const RAW = `/search.php?q=${TOKYO}&n=%41`;
const ENCODED = '/search.php?q=%E6%9D%B1%E4%BA%AC&n=%41';
const HEAD = message([`GET ${RAW} HTTP/1.1`, 'Host: site.test']);

const statusesOf = (answers) => answers.match(/(?<=HTTP\/1.1 )\d+/g);
const locationIn = (answers) => /^location: (.*)\r$/m.exec(answers)?.[1];

test.each(['rewrite', 'redirect', 'reject', 'report'])(
  '%s: raw UTF-8 gets a 307 to its page, whatever the method',
  async (mode) => {
    const proxy = await inProcess(echo, { mode });
    for (const request of [{}, { method: 'HEAD' }, { method: 'POST', body: 'a'.repeat(1 << 20) }]) {
      const { status, headers, body } = await proxy.send(RAW, request);
      expect([status, headers.location, body]).toEqual([307, ENCODED, '']);
    }
    expect((await proxy.send(ENCODED)).json.url).toBe(ENCODED);
  },
);

test('raw bytes in a legacy charset are repaired after the redirect', async () => {
  const proxy = await proxyTo(echo, ['--charset', 'shift_jis']);
  const { headers } = await proxy.send('/\x93\xfa\x96{/\x95\\?q=\x85\xa0');
  expect(headers.location).toBe('/%93%FA%96{/%95%5C?q=%85%A0');
  expect((await proxy.send(headers.location.split('?')[0])).json.url).toBe(encodeURI('/日本/表'));
});

test('the redirect takes the prefix, and never leaves the site', async () => {
  const proxy = await inProcess(echo);
  for (const start of ['//', '/\\', '///', 'http://', 'http://a//']) {
    const { status, headers } = await proxy.send(`${start}other.test/${TOKYO}`);
    expect([status, new URL(headers.location, 'http://site.test').host]).toEqual([
      307,
      'site.test',
    ]);
  }
  const prefixed = await inProcess(echo, { redirectPrefix: '/app' });
  expect((await prefixed.send(RAW)).headers.location).toBe(`/app${ENCODED}`);
});

test('it follows other requests on a connection, after their responses', async () => {
  const proxy = await inProcess(echo);
  const get = message(['GET /first HTTP/1.1', 'Host: a']);
  const post = message(['POST / HTTP/1.1', 'Host: a', 'Content-Length: 11'], 'GET /body?\xe9');
  for (const before of [get, post]) {
    const pipelined = await dial(proxy.port, before + HEAD).ended;
    const reused = dial(proxy.port, before);
    await until(() => expect(reused.received).toContain('"body"'));
    reused.socket.write(HEAD, 'latin1');
    for (const answers of [pipelined, await reused.ended]) {
      expect([statusesOf(answers), locationIn(answers)]).toEqual([['200', '307'], ENCODED]);
    }
  }
});

test('the head may be cut anywhere', async () => {
  const proxy = await inProcess(echo);
  async function sendInPieces(pieces) {
    const client = dial(proxy.port);
    await once(client.socket.setNoDelay(), 'connect');
    for (const piece of pieces) {
      client.socket.write(piece, 'latin1');
      // By the time that it has served a later connection, the proxy has read this piece.
      await proxy.send('*', { method: 'OPTIONS' });
    }
    return locationIn(await client.ended);
  }
  expect(await sendInPieces([...HEAD])).toBe(ENCODED);
  for (let at = 1; at < HEAD.length; at++) {
    expect(await sendInPieces([HEAD.slice(0, at), HEAD.slice(at)]), `at ${at}`).toBe(ENCODED);
  }
});

test('it works over TLS', async () => {
  const [{ cert, key }, file] = [await makeCertificate(), join(scratchFolder(), 'tls.pem')];
  writeFileSync(file, `${cert}\n${key}`);
  const { port } = await proxyTo(echo, ['--tls-cert', file, '--tls-key', file]);
  const socket = connectTls({ host: HOST, port, ca: cert });
  for (const piece of [HEAD.slice(0, 9), HEAD.slice(9)]) {
    await new Promise((resolve) => socket.write(piece, 'latin1', resolve));
  }
  expect(locationIn(await text(socket))).toBe(ENCODED);
});

test('a head that is wrong in another way, too large or unfinished is still refused', async () => {
  const handler = vi.fn(echo);
  const proxy = await inProcess(handler);
  for (const [status, line] of [
    [400, `GET /${TOKYO}\x7f HTTP/1.1`],
    [400, `GET /${TOKYO}\rSet-Cookie:a HTTP/1.1`],
    [400, `GET /${TOKYO} a HTTP/1.1`],
    [400, `GET ${TOKYO} HTTP/1.1`],
    [400, `GET http://${TOKYO}/ HTTP/1.1`],
    [400, `GET /${TOKYO} HTTP/2.0`],
    [431, `GET /${TOKYO.repeat(50_000)} HTTP/1.1`],
  ]) {
    const answer = await dial(proxy.port, message([line, 'Host: a'])).ended;
    expect(jsonOf(answer), line.slice(0, 40)).toMatchObject({ status, code: 'malformed-request' });
  }
  const left = dial(proxy.port, `GET /${TOKYO}`);
  left.socket.end();
  expect(await left.ended).not.toContain('307');
  expect(handler).not.toHaveBeenCalled();
});

test('a client that drips such a head is held to --client-timeout', async () => {
  const proxy = await proxyTo(echo, ['--client-timeout', '1']);
  const client = dial(proxy.port, `GET /${TOKYO}`);
  const drip = setInterval(() => client.socket.writable && client.socket.write('a'), 100);
  expect(statusesOf(await client.ended.finally(() => clearInterval(drip)))).toEqual(['408']);
});

test('it is logged without its query values, and counted', async () => {
  const proxy = await proxyTo(echo, ADMIN);
  await dial(proxy.port, HEAD.replace('search', TOKYO)).ended;
  expect(await proxy.logged(1)).toEqual([
    {
      time: expect.any(String),
      client: HOST,
      host: 'site.test',
      method: 'GET',
      url: '/%E6%9D%B1%E4%BA%AC.php?q=&n=',
      status: 307,
      durationMs: 0,
      action: 'redirect',
      rawBytes: true,
    },
  ]);
  expect((await proxy.admin('/metrics')).body).toContain('actions_total{action="redirect"} 1\n');
});
