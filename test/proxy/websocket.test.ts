import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { HOST, WEBSOCKET_HEADERS } from '../support/http.js';
import {
  closed,
  dial,
  echo,
  inProcess,
  jsonOf,
  LEGACY,
  message,
  proxyTo,
  REPAIRED,
  until,
} from './support.js';

const HANDSHAKE = message([
  'GET / HTTP/1.1',
  'Host: a',
  ...Object.entries(WEBSOCKET_HEADERS).map((pair) => pair.join(': ')),
]);
const SWITCH = message([
  'HTTP/1.1 101 Switching Protocols',
  'Connection: Upgrade',
  'Upgrade: websocket',
]);

test('a WebSocket is repaired, carries messages both ways, and is logged', async () => {
  const proxy = await proxyTo(echo, ['--original-header']);
  const server = new WebSocketServer({ server: proxy.upstream });
  const client = new WebSocket(`ws://${HOST}:${proxy.port}${LEGACY}`, 'chat');
  const [[peer, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  expect(request).toMatchObject({ url: REPAIRED, headers: { 'x-percent-u-original': LEGACY } });
  expect(client.protocol).toBe('chat');

  const sent = Buffer.alloc(4 << 20, 'percent-u');
  peer.on('message', (data) => peer.send(data));
  client.send(sent);
  expect(sent.equals((await once(client, 'message'))[0])).toBe(true);

  peer.close(4000);
  expect((await once(client, 'close'))[0]).toBe(4000);
  expect(await proxy.logged(1)).toMatchObject([{ status: 101, action: 'rewrite' }]);
});

test('a handshake that is declined, redirected or refused gets its real answer', async () => {
  const page = 'no'.repeat(1 << 20);
  const proxy = await inProcess((_, response) =>
    response.writeHead(401, { 'www-authenticate': 'Basic' }).end(page),
  );
  const shake = (target) => proxy.send(target, { headers: WEBSOCKET_HEADERS });
  const declined = await shake('/');
  expect(declined).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Basic' } });
  expect(declined.body).toHaveLength(page.length);
  expect((await shake('/%u0061')).status).toBe(307);
  expect((await shake('/%u002F')).json.code).toBe('ambiguous-path');

  const answers = await dial(proxy.port, HANDSHAKE + message(['GET / HTTP/1.1', 'Host: a'])).ended;
  expect(answers.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 401']);
});

test('bytes that come with either head are kept, and either side ends the tunnel', async () => {
  const proxy = await inProcess(echo);
  for (const leave of ['end', 'resetAndDestroy']) {
    for (const side of ['client', 'upstream']) {
      const client = dial(proxy.port, `${HANDSHAKE}ping`);
      const [, peer] = await once(proxy.upstream, 'upgrade');
      peer.on('error', () => {}).on('end', () => peer.end());
      peer.write(`${SWITCH}hello`);
      expect(String(await once(peer, 'data'))).toBe('ping');
      await until(() => expect(client.received).toBe(`${SWITCH}hello`));

      (side === 'client' ? client.socket : peer)[leave]();
      await Promise.all([client.ended, closed(peer)]);
    }
  }
});

test('a handshake that is abandoned or out of turn ends only its own connection', async () => {
  const proxy = await inProcess(echo);
  for (const leave of ['end', 'resetAndDestroy']) {
    const client = dial(proxy.port, HANDSHAKE);
    const [, peer] = await once(proxy.upstream, 'upgrade');
    client.socket[leave]();
    await once(peer.resume(), 'end');
  }
  expect(await dial(proxy.port, message(['GET / HTTP/1.1', 'Host: a']) + HANDSHAKE).ended).toBe('');
  expect((await proxy.send('/')).status).toBe(200);
});

// Node 26 would hand such a request over with a stream of its own in place of the socket.
test('a handshake with a body is an ordinary request, and a CONNECT with one is refused', async () => {
  const proxy = await inProcess(echo);
  const upgrade = ['Host: a', 'Connection: Upgrade, close', 'Upgrade: websocket'];
  for (const [framing, body] of [
    ['Content-Length: 5', 'hello'],
    ['Transfer-Encoding: chunked', '5\r\nhello\r\n0\r\n\r\n'],
  ]) {
    const client = dial(proxy.port, message([`GET ${LEGACY} HTTP/1.1`, ...upgrade, framing]));
    await proxy.send('*', { method: 'OPTIONS' });
    client.socket.write(body);
    const seen = jsonOf(await client.ended);
    expect([seen.url, seen.body, seen.headers.upgrade]).toEqual([REPAIRED, 'hello', undefined]);

    const connect = dial(proxy.port, message([`CONNECT ${HOST}:1 HTTP/1.1`, 'Host: a', framing]));
    expect(jsonOf(await connect.ended).status).toBe(501);
  }
});
