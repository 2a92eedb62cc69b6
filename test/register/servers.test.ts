import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import { connect } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { HOST, WEBSOCKET_HEADERS } from '../support/http.js';
import { sendHttp2 } from '../support/http2.js';
import { makeCertificate } from '../support/tls.js';
import { ECHO, LISTEN, NEW, OLD, run, serve } from './support.js';

test('without the preload, the app gets the old URL', async () => {
  const ask = await serve({ 'app.mjs': ECHO }, { NODE_OPTIONS: '' });
  expect((await ask(OLD)).body).toBe(OLD);
});

describe.each(['--import', '--require'])('%s percent-u/register', (flag) => {
  const env = { NODE_OPTIONS: `${flag} percent-u/register` };

  test('repairs requests and upgrades, and leaves good URLs alone', async () => {
    const ask = await serve({ 'app.mjs': ECHO }, env);
    expect((await ask(OLD)).body).toBe(NEW);
    expect((await ask(OLD, { headers: WEBSOCKET_HEADERS })).headers['x-url']).toBe(NEW);
    expect((await ask('/a%2Fb?c=%25u65E5')).body).toBe('/a%2Fb?c=%25u65E5');
    expect((await ask('/..%u002Fsecret')).json.code).toBe('ambiguous-path');
  });

  test('prints nothing, and keeps no process alive', async () => {
    const app = `${ECHO.replace(LISTEN, '')} server.listen(0, '${HOST}', () => server.close());`;
    const exit = await run({ 'app.mjs': app }, env).exited;
    expect(exit).toEqual({ status: 0, signal: null, stdout: '', stderr: '' });
  });

  test('gives way to percentU(server), before or after listen()', async () => {
    const hook = `(await import('percent-u/node')).percentU(server, {
      mode: (_report, req) => (req.url.startsWith('/signed/') ? 'report' : 'reject'),
    });`;
    const app = ECHO.replace(LISTEN, '');
    const late = LISTEN.replace('() =>', `async () => { ${hook}`).replace(/\);$/, '});');
    for (const source of [app + hook + LISTEN, app + late]) {
      const ask = await serve({ 'app.mjs': source }, env);
      expect((await ask(OLD)).json.code).toBe('legacy-encoding');
      expect((await ask('/signed/%u65E5')).body).toBe('/signed/%u65E5');
      expect(ask.output.stderr).toBe('');
    }
  });
});

test.each([
  ['node:https', 'createServer'],
  ['node:http2', 'createSecureServer'],
])('a server from %s, %s()', async (module, create) => {
  const tls = await makeCertificate();
  const ask = await serve({
    'app.mjs': `
      import { ${create} } from '${module}';
      const options = { ...${JSON.stringify(tls)}, allowHTTP1: true };
      const server = ${create}(options, (req, res) => res.end(req.url));
      ${LISTEN}`,
  });
  const socket = connect({ host: HOST, port: ask.port, ca: tls.cert });
  expect((await ask(OLD, { socket })).body).toBe(NEW);
});

test.each([
  ['request', '(req, res) => res.end(req.url)'],
  ['stream', `(stream, headers) => { stream.respond(); stream.end(headers[':path']); }`],
])('an HTTP/2 server with a %s listener', async (event, listener) => {
  const { port } = await serve({
    'app.mjs': `
      import { createServer } from 'node:http2';
      const server = createServer().on('${event}', ${listener});
      ${LISTEN}`,
  });
  expect((await sendHttp2(port, OLD)).body).toBe(NEW);
});

test('a server of another protocol keeps its own events', async () => {
  const { port } = await serve({
    'app.mjs': `
      import { createServer } from 'node:net';
      const server = createServer((socket) => server.emit('request', { url: '${OLD}' }, socket));
      server.on('request', ({ url }, socket) => socket.end(url));
      ${LISTEN}`,
  });
  expect(await text(connectTcp(port, HOST))).toBe(OLD);
});

test('a server that listens again is not hooked again', async () => {
  const app = `
    import { createServer } from 'node:http';
    const server = createServer();
    const emitters = new Set();
    const listen = (then) => server.listen(0, '${HOST}', () => {
      emitters.add(server.emit);
      server.close(then);
    });
    listen(() => listen(() => console.log(emitters.size, emitters.has(createServer().emit))));`;
  const NODE_OPTIONS = '--require percent-u/register --import percent-u/register';
  const { stdout, stderr } = await run({ 'app.mjs': app }, { NODE_OPTIONS, NO_COLOR: '1' }).exited;
  expect([stdout, stderr]).toEqual(['1 false\n', '']);
});

test('an adapter inside the app warns once', async () => {
  const ask = await serve({
    'app.mjs': `
      import { createServer } from 'node:http';
      import express from '${import.meta.resolve('express')}';
      import { percentU } from 'percent-u/express';
      const app = express().use(percentU({ mode: 'reject' }), (req, res) => res.end(req.url));
      const server = createServer(app);
      ${LISTEN}`,
  });
  for (const target of [OLD, `${OLD}/%u65E5`]) await ask(target);
  ask.child.kill();
  expect((await ask.exited).stderr).toMatch(/^percent-u: percent-u.register handles .*Remove.*\n$/);
});

test('the workers of a cluster', async () => {
  const ask = await serve({
    'app.mjs': `
      import cluster from 'node:cluster';
      if (cluster.isPrimary) cluster.fork();
      else await import('./echo.mjs');`,
    'echo.mjs': ECHO,
  });
  expect((await ask(OLD)).body).toBe(NEW);
});
