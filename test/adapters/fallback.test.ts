/** The many ways in which an app on Node can send the error that a redirect replaces. */

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { openSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import http2 from 'node:http2';
import { connect } from 'node:net';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import fastifyCompress from '@fastify/compress';
import fastifyCors from '@fastify/cors';
import fastifyStatic from '@fastify/static';
import compression from 'compression';
import { percentU as middleware } from 'percent-u/express';
import { percentU as plugin } from 'percent-u/fastify';
import { percentU as hook } from 'percent-u/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOST, listen, send, WEBSOCKET_HEADERS } from '../support/http.js';
import { sendHttp2 } from '../support/http2.js';
import { scratchFolder } from '../support/programs.js';
import { releases, require } from '../support/releases.js';

const [OLD, NEW] = ['/wiki/%u65E5', '/wiki/%E6%97%A5'];
const REDIRECT = { status: 301, headers: { location: NEW }, body: '' };
const PAGE = 'Not found. '.repeat(20_000);
const FILE = fileURLToPath(import.meta.url);

function watching() {
  const actions = [];
  return { actions, options: { mode: 'fallback', onLegacy: ({ action }) => actions.push(action) } };
}

function* endless() {
  for (;;) yield PAGE;
}

describe.each([
  ['HTTP/1', http.createServer, send],
  ['HTTP/2', http2.createServer, sendHttp2],
  [
    'HTTP/2 with a stream listener too',
    (app) => http2.createServer(app).on('stream', () => {}),
    sendHttp2,
  ],
])('on %s', (_, createServer, sendTo) => {
  async function serve(app) {
    const { actions, options } = watching();
    const port = await listen(hook(createServer(app), options));
    return { actions, ask: (request) => sendTo(port, OLD, request) };
  }
  const notFound = (response) => Object.assign(response, { statusCode: 404 });

  test.each(
    Object.entries({
      'end() alone': (response, done) => notFound(response).end(PAGE, done),
      'a length': (response, done) =>
        response.writeHead(404, { 'Content-Length': PAGE.length }).end(PAGE, 'utf8', done),
      'flushHeaders()': (response, done) => {
        notFound(response).flushHeaders();
        response.end(done);
      },
      'a write that it waits for': (response, done) =>
        notFound(response).write(PAGE, () => response.end(PAGE, done)),
      'a pipeline': (response, done) =>
        pipeline(Readable.from([PAGE, PAGE, PAGE]), notFound(response)).then(done),
    }),
  )('an app that uses %s is replaced, and sees its page end well', async (_, answer) => {
    const done = vi.fn();
    const { ask, actions } = await serve((_request, response) => answer(response, done));
    expect(await ask()).toMatchObject(REDIRECT);
    await vi.waitFor(() => expect(done).toHaveBeenCalledOnce());
    expect(actions).toEqual(['redirect']);
  });

  test('an error page that never ends does not hold the redirect back', async () => {
    const { ask } = await serve((_request, response) =>
      Readable.from(endless()).pipe(notFound(response)),
    );
    expect(await ask()).toMatchObject(REDIRECT);
  });

  test.each([
    ['an object', { 'Set-Cookie': ['a=1', 'b=2'], 'Cache-Control': 'max-age=9' }],
    ['a list', ['Set-Cookie', 'a=1', 'Cache-Control', 'max-age=9', 'set-cookie', 'b=2']],
  ])('of headers in %s, the cookies stay and the caching goes', async (_, given) => {
    const { ask } = await serve((_request, response) => {
      response.setHeader('Expires', '0');
      response.setHeader('X-Request-Id', '7');
      response.writeHead(404, given).end();
    });
    const { headers } = await ask();
    expect(headers).toMatchObject({
      'set-cookie': ['a=1', 'b=2'],
      'cache-control': 'no-store',
      'x-request-id': '7',
    });
    expect(headers.expires).toBeUndefined();
  });

  test('a page that works arrives whole', async () => {
    const { ask, actions } = await serve((_request, response) =>
      pipeline(Readable.from([PAGE, PAGE]), response),
    );
    expect([(await ask()).body === PAGE + PAGE, actions]).toEqual([true, ['pass']]);
  });
});

test.each([
  ['HTTP/1', http.createServer, send],
  ['HTTP/2', http2.createServer, sendHttp2],
])('on %s, a logger sees the 301 even if the app sets its status again', async (_, create, ask) => {
  const logged = [];
  const app = (_request, response) => {
    response.on('finish', () => logged.push(response.statusCode)).writeHead(404);
    response.statusCode = 404;
    response.end();
  };
  await ask(await listen(hook(create(app), watching().options)), OLD);
  await vi.waitFor(() => expect(logged).toEqual([301]));
});

test('the connection stays usable after a replaced answer', async () => {
  const app = (_request, response) => response.writeHead(404, 'Gone Fishing').end('missing');
  const socket = connect(await listen(hook(http.createServer(app), watching().options)), HOST);
  socket.write(`GET ${OLD} HTTP/1.1\r\nHost: a\r\n\r\n`);
  socket.write(`GET ${NEW} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`);
  expect((await text(socket)).match(/HTTP\/1.1 .*|missing/g)).toEqual([
    'HTTP/1.1 301 Moved Permanently',
    'HTTP/1.1 404 Gone Fishing',
    'missing',
  ]);
});

test('a client that leaves before the answer counts as a pass', async () => {
  const { actions, options } = watching();
  const server = hook(http.createServer(), options);
  const socket = connect(await listen(server), HOST);
  socket.write(`GET ${OLD} HTTP/1.1\r\nHost: a\r\n\r\n`);
  await once(server, 'request');
  socket.destroy();
  await vi.waitFor(() => expect(actions).toEqual(['pass']));
});

test('an upgrade goes to the app as it came', async () => {
  const { actions, options } = watching();
  const server = http.createServer().on('upgrade', ({ url }, socket) => {
    socket.end(`HTTP/1.1 404 Not Found\r\n\r\n${url}`);
  });
  const response = await send(await listen(hook(server, options)), OLD, {
    headers: WEBSOCKET_HEADERS,
  });
  expect([response.status, response.body, actions]).toEqual([404, OLD, ['pass']]);
});

test("a clean request's response is not touched", async () => {
  const app = (_request, response) => response.end(String(Object.hasOwn(response, 'writeHead')));
  const port = await listen(hook(http.createServer(app), watching().options));
  expect([(await send(port, NEW)).body, (await send(port, OLD)).body]).toEqual(['false', 'true']);
});

test.each(
  Object.entries({
    respondWithFile: (stream) => stream.respondWithFile(FILE, { ':status': 404 }),
    respondWithFD: (stream) => stream.respondWithFD(openSync(FILE), { ':status': 404 }),
    'a missing file': (stream) =>
      stream.respondWithFile(`${FILE}.none`, undefined, {
        onError: () => stream.respond({ ':status': 404 }, { endStream: true }),
      }),
  }),
)("an HTTP/2 stream's %s is replaced", async (_, answer) => {
  const { actions, options } = watching();
  const port = await listen(hook(http2.createServer().on('stream', answer), options));
  expect(await sendHttp2(port, OLD)).toMatchObject(REDIRECT);
  expect(actions).toEqual(['redirect']);
});

test("an HTTP/2 stream's file that is found is sent", async () => {
  const { actions, options } = watching();
  const server = http2.createServer().on('stream', (stream) => stream.respondWithFile(FILE));
  const { status, body } = await sendHttp2(await listen(hook(server, options)), OLD);
  expect([status, body.slice(0, 12), actions]).toEqual([200, '/** The many', ['pass']]);
});

describe.each(releases('express-4-oldest', 'express-4', 'express'))('Express %s', (_, express) => {
  const serve = (...handlers) =>
    listen(http.createServer(express().set('env', 'test').use(handlers)));

  test("the router's own 400 and 404 are replaced, and the repaired link works", async () => {
    const router = express.Router().get('/wiki/:title', (req, res) => res.send(req.params.title));
    const port = await serve(middleware({ mode: 'fallback' }), router);
    expect(await send(port, OLD)).toMatchObject(REDIRECT);
    expect((await send(port, NEW)).body).toBe('日');
    expect((await send(port, '/none?%u65E5')).headers.location).toBe('/none?%E6%97%A5');
  });

  test.each([
    ['pipe()', (source, res) => source.pipe(res)],
    ['pipeline()', (source, res, next) => pipeline(source, res).catch(next)],
    [
      'write(), and then fails',
      async (source, res, next) => {
        for await (const chunk of source) res.write(chunk);
        next(new Error('late'));
      },
    ],
  ])(
    'a slow 404 that uses %s does not break the next request on its connection',
    async (_, sendPage) => {
      const slow = new PassThrough();
      const router = express.Router().get('/page', (req, res, next) => {
        if (req.url.includes('%u')) return void sendPage(slow, res.status(404), next);
        // The error page goes on while the connection is in use again.
        slow.end('more');
        setTimeout(() => res.send('found'), 50);
      });
      slow.write('start');
      const port = await serve(middleware({ mode: 'fallback' }), router);
      const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
      onTestFinished(() => agent.destroy());
      const ask = async (path) => {
        const request = http.get({ host: HOST, port, path, agent });
        const [response] = await once(request, 'response');
        return { body: await text(response), location: response.headers.location };
      };
      expect((await ask((await ask('/page?%u65E5')).location)).body).toBe('found');
    },
  );

  test.each(['ahead', 'behind'])('with compression %s, the redirect has no body', async (where) => {
    const both = [compression(), middleware({ mode: 'fallback' })];
    const port = await serve(...(where === 'ahead' ? both : both.reverse()), (_req, res) =>
      res.status(404).send(PAGE),
    );
    const response = await send(port, OLD, { headers: { 'accept-encoding': 'gzip' } });
    expect(response).toMatchObject(REDIRECT);
    expect(response.headers['content-encoding']).toBeUndefined();
  });
});

describe.each(releases('fastify-4-oldest', 'fastify-4', 'fastify'))('Fastify %s', (_, fastify) => {
  async function portOf(app) {
    onTestFinished(() => app.close());
    app.get('/wiki/:title', async ({ params }) => params.title);
    await app.listen({ port: 0, host: HOST });
    return app.server.address().port;
  }

  test.each([
    [{}, send],
    [{ http2: true }, sendHttp2],
    [{ rewriteUrl: ({ url }) => url.replace('/none', '/nothing') }, send],
  ])("with %o, the router's own 400 and 404 are replaced", async (settings, sendTo) => {
    const { actions, options } = watching();
    const port = await portOf(fastify(settings).register(plugin, options));
    expect(await sendTo(port, OLD)).toMatchObject(REDIRECT);
    expect((await sendTo(port, NEW)).body).toBe('日');
    expect((await sendTo(port, '/none/%u65E5')).headers.location).toBe('/none/%E6%97%A5');
    expect((await sendTo(port, '/none?%u65E5')).headers.location).toBe('/none?%E6%97%A5');
    expect(actions).toEqual(Array(3).fill('redirect'));
  });

  test("the app's frameworkErrors keeps its say on a path that cannot be decoded", async () => {
    const { actions, options } = watching();
    const frameworkErrors = (_error, request, reply) => reply.code(200).send(request.url);
    const port = await portOf(fastify({ frameworkErrors }).register(plugin, options));
    expect([(await send(port, OLD)).body, actions]).toEqual([OLD, ['pass']]);
  });

  test("the redirect for such a path goes through the app's hooks", async () => {
    const app = fastify().addHook(
      'onRequest',
      async (_request, reply) => void reply.header('x-early', '1'),
    );
    app
      .register(plugin, watching().options)
      .addHook('onSend', async (_request, reply) => void reply.header('x-late', '1'));
    expect((await send(await portOf(app), OLD)).headers).toMatchObject({
      location: NEW,
      'x-early': '1',
      'x-late': '1',
      'cache-control': 'no-store',
    });
  });

  test('an answer from an earlier hook counts as a pass', async () => {
    const { actions, options } = watching();
    const app = fastify().addHook('onRequest', (_request, reply) => void reply.code(401).send());
    const port = await portOf(app.register(plugin, options));
    expect((await send(port, '/wiki/a?%u65E5')).status).toBe(401);
    await vi.waitFor(() => expect(actions).toEqual(['pass']));
  });

  test('inject() gets the redirect too', async () => {
    const app = fastify().register(plugin, watching().options);
    for (const url of [OLD, '/wiki?%u65E5']) {
      const { statusCode, headers, body } = await app.inject(url);
      expect([statusCode, headers.location, body]).toEqual([
        301,
        url.replace('%u65E5', '%E6%97%A5'),
        '',
      ]);
    }
  });
});

test("Fastify's log has the redirect's status, once for each request", async () => {
  const lines = [];
  const logger = { stream: { write: (line) => lines.push(JSON.parse(line)) } };
  const app = require('fastify')({ logger }).register(plugin, watching().options);
  onTestFinished(() => app.close());
  await app.listen({ port: 0, host: HOST });
  for (const url of [OLD, '/none?%u65E5']) await send(app.server.address().port, url);
  await vi.waitFor(() =>
    expect(lines.flatMap(({ res }) => res?.statusCode ?? [])).toEqual([301, 301]),
  );
  expect(lines.flatMap(({ req }) => req?.url ?? [])).toEqual([OLD, '/none?%u65E5']);
});

test.each(['before', 'after'])(
  '@fastify/cors, registered %s the plugin, has its say on redirects',
  async (when) => {
    const app = require('fastify')();
    const plugins = [
      [fastifyCors, { origin: true }],
      [plugin, { mode: (_, { headers }) => headers.mode }],
    ];
    for (const one of when === 'before' ? plugins : plugins.reverse()) app.register(...one);
    for (const mode of ['fallback', 'redirect']) {
      const { statusCode, headers } = await app.inject({
        url: OLD,
        headers: { mode, origin: 'https://a.test' },
      });
      expect([statusCode, headers['access-control-allow-origin']]).toEqual([301, 'https://a.test']);
    }
  },
);

test('a large error page from @fastify/static and @fastify/compress raises no warning', async () => {
  const root = scratchFolder();
  writeFileSync(join(root, '404.html'), randomBytes(2 ** 21).toString('hex'));
  const onWarning = vi.fn();
  process.on('warning', onWarning);
  const app = require('fastify')().register(plugin, watching().options);
  onTestFinished(() => process.off('warning', onWarning) && app.close());
  await app.register(fastifyCompress).register(fastifyStatic, { root });
  app.setNotFoundHandler((_request, reply) => reply.code(404).sendFile('404.html'));
  await app.listen({ port: 0, host: HOST });
  for (const encoding of ['gzip', 'br', 'identity']) {
    const headers = { 'accept-encoding': encoding };
    expect((await send(app.server.address().port, '/none?%u65E5', { headers })).status).toBe(301);
  }
  expect(onWarning.mock.calls).toEqual([]);
});
