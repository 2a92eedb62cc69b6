/** Runs the docs' program for each stack, and holds the claimed versions to those that ran. */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { MIB, posting } from '../adapters/content-conformance.js';
import { plainApp } from '../adapters/plain-app.js';
import { HOST, listen, WEBSOCKET_HEADERS } from '../support/http.js';
import { findProgram } from '../support/programs.js';
import { NODE_MAJOR, versionOf } from '../support/releases.js';
import { RECIPES, recipeFor } from './recipe-programs.js';
import { SNIPPETS, serveSnippet, snippet, tableRows } from './snippets.js';

const LEGACY = '/wiki/%u65E5%u672C?q=%uD83D%uDE00';
const REPAIRED = '/wiki/%E6%97%A5%E6%9C%AC?q=%F0%9F%98%80';

/** The rows of a table, with the text of each one's link and what follows it as two cells. */
const linkedRows = (page, head) =>
  tableRows(page, head).map(([first, ...rest]) => [
    .../^\[(.*)\]\(.*\) ?(.*)/.exec(first).slice(1),
    ...rest,
  ]);

const ONE_LINERS = linkedRows('README.md', '| You have |');

function expectClaimed(stack, version) {
  const [, claim] = RECIPES.find(([name]) => name === stack);
  expect(claim.split(', ')).toContain(/\d+\.\d+/.exec(version)[0]);
}

async function expectRepairs(send) {
  expect((await send(LEGACY)).json).toMatchObject({ title: '日本', q: '😀' });
  expect((await send(REPAIRED)).json).toMatchObject({ title: '日本', q: '😀' });
  expect(await send('/wiki/%u0061')).toMatchObject({
    status: 307,
    headers: { location: '/wiki/%61' },
  });
  expect(await send('/wiki/%u002F')).toMatchObject({
    status: 400,
    body: expect.stringContaining('would gain a slash'),
  });
}

async function startUpstream() {
  const server = createServer(plainApp);
  new WebSocketServer({ server }).on('connection', (socket, { url }) => {
    socket.on('message', (message) => socket.send(`${message} ${url}`));
  });
  return listen(server);
}

async function askWebSocket(port, target, headers) {
  const socket = new WebSocket(`ws://${HOST}:${port}${target}`, { headers });
  socket.on('open', () => socket.send('at'));
  const [answer] = await once(socket, 'message');
  socket.terminate();
  return String(answer);
}

describe("the README's one line", () => {
  const route = '/wiki/:title';
  const programs = {
    Express: (line) => `import express from 'express'; const app = express(); ${line};
      app.get('${route}', (req, res) => res.json({ ...req.params, ...req.query })).listen(3000);`,
    Fastify: (line) => `import fastify from 'fastify'; const app = fastify(); ${line};
      app.get('${route}', (req) => ({ ...req.params, ...req.query })).listen({ port: 3000 });`,
    'node:http, https, http2': (line) => `import express from 'express';
      const server = express().get('${route}', (req, res) => res.json({ ...req.params, ...req.query }))
        .listen(3000); ${line};`,
    undici: (line) => `import { createServer } from 'node:http'; import { Pool } from 'undici';
      const pool = new Pool('http://127.0.0.1:4000'); const dispatcher = ${line};
      createServer(async ({ url: path, method }, res) => {
        const { statusCode, headers, body } = await dispatcher.request({ path, method });
        body.pipe(res.writeHead(statusCode, headers));
      }).listen(3000);`,
    'Hono, Bun, Deno': (
      line,
    ) => `import { serve } from '@hono/node-server'; import { Hono } from 'hono';
      const app = new Hono().get('${route}', (c) => c.json({ ...c.req.param(), ...c.req.query() }));
      serve({ fetch: ${line}, port: 3000 });`,
  };

  test.each(Object.keys(programs))('for %s', async (stack) => {
    const [, , entry, line] = ONE_LINERS.find(([name]) => name === stack);
    const program = `import { percentU } from '${entry}'; ${programs[stack](line)}`;
    await expectRepairs(await serveSnippet(program, { upstream: await startUpstream() }));
  });

  test.each(['Express', 'Fastify', 'undici'])(
    'claims %s from the oldest release tested',
    (stack) => {
      const [, claim] = ONE_LINERS.find(([name]) => name === stack);
      for (const range of claim.split(', ')) {
        const [major, minor = 0] = range.match(/\d+/g);
        expect(versionOf(`${stack.toLowerCase()}-${major}-oldest`)).toBe(`${major}.${minor}.0`);
      }
    },
  );
});

test.each(['Express', 'Fastify'])('%s', async (heading) => {
  await expectRepairs(await serveSnippet(snippet(heading)));
});

test.each(['module', 'commonjs'])("the README's first lines, as %s", async (type) => {
  const [imports, requires] = SNIPPETS.filter(({ heading }) => heading === 'percent-u')
    .filter(({ language }) => language === 'js')
    .map(({ code }) => code);
  const lines = type === 'module' ? imports : requires + imports.replace(/^import .*/gm, '');
  const route = "app.get('/wiki/:title', (req, res) => res.json({ ...req.params, ...req.query }))";
  const runtime = [process.execPath, `--input-type=${type}`, '--eval'];
  await expectRepairs(await serveSnippet(`${lines} ${route}.listen(3000);`, { runtime }));
});

const NEST_APP = { './app.module.js': './docs/nest-app.js' };

const fromNode22 = (...aliases) => (NODE_MAJOR >= 22 ? aliases : []);

// The oldest and the newest release of each minor that docs/node.md lists.
const HONO = ['hono-4-oldest', 'hono', ...fromNode22('hono-5-oldest', 'hono-5')];
const PROXIES = {
  'http-proxy': ['http-proxy-oldest', 'http-proxy'],
  'http-proxy-middleware': [
    'http-proxy-middleware-2-oldest',
    'http-proxy-middleware-2',
    'http-proxy-middleware-3-oldest',
    'http-proxy-middleware',
    ...fromNode22('http-proxy-middleware-4-oldest', 'http-proxy-middleware-4'),
  ],
  '@fastify/http-proxy': ['fastify-http-proxy-oldest', '@fastify/http-proxy'],
};

test.each([
  ['Koa', 'koa', {}],
  ['NestJS on Express', '@nestjs/core', NEST_APP],
  ['NestJS on Fastify', '@nestjs/core', NEST_APP],
  ...HONO.map((hono) => ['Hono', hono, { hono }]),
])('%s, with %s', async (stack, alias, swap) => {
  expectClaimed(stack, versionOf(alias));
  await expectRepairs(await serveSnippet(recipeFor(stack), { swap }));
});

test.each(['NestJS on Express', 'NestJS on Fastify'])(
  '%s keeps the status of too-long',
  async (stack) => {
    const code = recipeFor(stack)
      .replace('use(percentU())', 'use(percentU({ maxLength: 9 }))')
      .replace('register(percentU)', 'register(percentU, { maxLength: 9 })');
    const send = await serveSnippet(code, { swap: NEST_APP });
    expect((await send(LEGACY)).status).toBe(414);
  },
);

test.each(['NestJS on Express', 'NestJS on Fastify'])(
  "%s redirects and refuses before the app's middleware",
  async (stack) => {
    const code = recipeFor(stack)
      .replace('use(percentU())', "use(percentU({ mode: 'redirect' }))")
      .replace('register(percentU)', "register(percentU, { mode: 'redirect' })")
      .replace('await app.listen', "app.use((req, res) => res.end('log in: ' + req.url)); $&");
    const send = await serveSnippet(code, { swap: NEST_APP });
    expect((await send(REPAIRED)).body).toBe(`log in: ${REPAIRED}`);
    expect(await send(LEGACY)).toMatchObject({ status: 301, headers: { location: REPAIRED } });
    expect((await send('/wiki/..%u002Fa')).body).toContain('would gain a slash');
  },
);

test.each(
  Object.entries(PROXIES).flatMap(([stack, aliases]) => aliases.map((alias) => [stack, alias])),
)('%s, with %s, proxies requests, bodies and WebSockets', async (stack, alias) => {
  expectClaimed(stack, versionOf(alias));
  const options = { upstream: await startUpstream(), swap: { [stack]: alias } };
  const send = await serveSnippet(recipeFor(stack), options);
  expect(await askWebSocket(send.port, LEGACY)).toBe(`at ${REPAIRED}`);
  expect((await send('/%u002F', { headers: WEBSOCKET_HEADERS })).status).toBe(400);
  await expectRepairs(send);

  // http-proxy skips its proxyReq event under Expect, so a repair made there would be missed.
  const expectation = stack.startsWith('@fastify') ? {} : { expect: '100-continue' };
  const headers = { 'content-type': 'text/plain', ...expectation };
  const posted = await send(LEGACY, { method: 'POST', headers, body: 'kept' });
  expect(posted.json).toMatchObject({ url: REPAIRED, body: 'kept' });
});

describe.each([
  {
    stack: 'Bun',
    args: ['--no-install', '--eval'],
    server: `Bun.serve({
      port: 3000,
      fetch: (request, server) => wrapped(request, server, server.requestIP(request).address),
      websocket: { message: (socket, message) => socket.send(message + ' ' + socket.data) },
    });
    const upgrade = (request, server, path) => void server.upgrade(request, { data: path });`,
  },
  {
    stack: 'Deno',
    args: ['eval', '--no-lock', '--no-config', '--node-modules-dir=manual'],
    server: `Deno.serve({ port: 3000 }, (request, info) => wrapped(request, info, info.remoteAddr.hostname));
    function upgrade(request, _info, path) {
      const { socket, response } = Deno.upgradeWebSocket(request);
      socket.onmessage = ({ data }) => socket.send(data + ' ' + path);
      return response;
    }`,
  },
])('$stack', ({ stack, args, server }) => {
  const name = stack.toLowerCase();
  const program = findProgram(name, `npm install --global ${name}`);
  const options = { runtime: [program, ...args], env: { DENO_NO_UPDATE_CHECK: '1' } };

  test.skipIf(!program)('runs the recipe', async () => {
    if (process.env.CI) expectClaimed(stack, execFileSync(program, ['--version']));
    await expectRepairs(await serveSnippet(recipeFor(stack), options));
  });

  test.skipIf(!program)('keeps the method, headers, body, arguments and upgrades', async () => {
    const code = `import { percentU } from 'percent-u/fetch';
      const wrapped = percentU(async (request, context, address) => {
        const { method, headers, url } = request;
        const path = url.slice(url.indexOf('/wiki'));
        if (headers.has('upgrade')) return upgrade(request, context, path);
        return Response.json([path, method, headers.get('x-kept'), await request.text(), address]);
      });
      ${server}`;
    const send = await serveSnippet(code, options);
    const put = await send(LEGACY, { method: 'PUT', headers: { 'x-kept': '1' }, body: 'kept' });
    expect(put.json).toEqual([REPAIRED, 'PUT', '1', 'kept', HOST]);
    expect(await askWebSocket(send.port, LEGACY)).toBe(`at ${REPAIRED}`);
  });

  test.skipIf(!program)('repairs forms and cookies', async () => {
    const code = `import { percentU } from 'percent-u/fetch';
      const wrapped = percentU(async (request, context) => {
        const { headers, url } = request;
        if (headers.has('upgrade')) return upgrade(request, context, headers.get('cookie'));
        return Response.json([url.slice(url.indexOf('/wiki')), headers.get('cookie'), await request.text()]);
      }, { forms: true, cookies: true });
      ${server}`;
    const send = await serveSnippet(code, options);
    const [cookie, repaired] = ['a=%u65E5', 'a=%E6%97%A5'];
    const large = `${cookie}${'x'.repeat(MIB)}`;
    for (const [body, expected] of [
      [cookie, repaired],
      [[...cookie], repaired],
      ['a=b', 'a=b'],
      [[large], large],
    ]) {
      const { json } = await send(LEGACY, posting(body, { cookie }));
      expect([json[0], json[1], json[2] === expected]).toEqual([REPAIRED, repaired, true]);
    }
    expect((await send(REPAIRED, { headers: { cookie } })).json).toEqual([REPAIRED, repaired, '']);
    expect(await askWebSocket(send.port, LEGACY, { cookie })).toBe(`at ${repaired}`);
  });
});

describe('where the hook must be', () => {
  test('percent-u/express serves http-proxy-middleware 2, which reads originalUrl, but no upgrade', async () => {
    const code = `import express from 'express';
      import { createProxyMiddleware } from 'http-proxy-middleware-2';
      import { percentU } from 'percent-u/express';
      const proxy = createProxyMiddleware({ target: 'http://127.0.0.1:4000' });
      express().use(percentU()).use('/wiki', proxy).listen(3000).on('upgrade', proxy.upgrade);`;
    const send = await serveSnippet(code, { upstream: await startUpstream() });
    expect((await send(LEGACY)).json.url).toBe(REPAIRED);
    expect(await askWebSocket(send.port, LEGACY)).toBe(`at ${LEGACY}`);
  });

  test('under @fastify/reply-from, the interceptor repairs and refuses queries, and sees no path', async () => {
    const code = `import from from '@fastify/reply-from'; import fastify from 'fastify';
      import { percentU } from 'percent-u/undici'; import { Agent } from 'undici';
      const undici = new Agent().compose(percentU({ loneSurrogate: 'reject' }));
      fastify().register(from, { base: 'http://127.0.0.1:4000', undici })
        .get('/*', (_, reply) => reply.from()).listen({ port: 3000 });`;
    const send = await serveSnippet(code, { upstream: await startUpstream() });
    expect((await send('/?q=%u65E5')).json.q).toBe('日');
    expect((await send('/?q=%uD83D')).json).toMatchObject({ status: 400, code: 'lone-surrogate' });
    expect((await send(LEGACY)).json.code).toBe('FST_ERR_BAD_URL');
  });
});
