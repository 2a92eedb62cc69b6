/** With no flag, behind a real nginx and a real HAProxy on the same machine. */

import { connect } from 'node:net';
import express from 'express';
import { expect, test } from 'vitest';
import { haproxy, startHaproxy } from '../examples/edge-servers.js';
import { HOST, send } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { proxyTo } from './support.js';

/** A loopback address that the app does not trust. */
const VISITOR = '127.0.0.7';

const app = express()
  .set('trust proxy', HOST)
  .use(({ ip, secure, headers }, response) => response.json({ ip, secure, headers }));

async function visit(port, headers) {
  const socket = connect({ host: HOST, port, localAddress: VISITOR });
  return (await send(port, '/', { socket, headers })).json;
}

test.skipIf(!nginx)('behind nginx, the app sees the visitor and the scheme', async () => {
  const [proxy, port, otherPort] = [await proxyTo(app), await reservePort(), await reservePort()];
  const server = (listened, headers) => `server {
    listen ${HOST}:${listened};
    ${headers.map((header) => `proxy_set_header ${header};`).join('\n')}
    location / { proxy_pass http://${HOST}:${proxy.port}; }
  }`;
  await startNginx(
    port,
    server(otherPort, ['X-Real-IP $remote_addr']) +
      server(port, ['X-Forwarded-For $proxy_add_x_forwarded_for', 'X-Forwarded-Proto https']),
  );
  for (const headers of [{}, { 'x-forwarded-for': HOST }]) {
    expect(await visit(port, headers)).toMatchObject({ ip: VISITOR, secure: true });
  }
  const { headers } = await visit(otherPort);
  expect([headers['x-real-ip'], headers['x-forwarded-for']]).toEqual([VISITOR, undefined]);
});

test.skipIf(!haproxy)('behind HAProxy, which adds a line of its own, it does too', async () => {
  const [proxy, port] = [await proxyTo(app), await reservePort()];
  await startHaproxy(
    port,
    `listen site
      mode http
      bind ${HOST}:${port}
      option forwardfor
      http-request set-header X-Forwarded-Proto https
      server proxy ${HOST}:${proxy.port}\n`,
  );
  for (const headers of [{}, { 'x-forwarded-for': HOST }]) {
    expect(await visit(port, headers)).toMatchObject({ ip: VISITOR, secure: true });
  }
});
