import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { percentU } from 'percent-u/fastify';
import { percentU as hookServer } from 'percent-u/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOST, WEBSOCKET_HEADERS } from '../support/http.js';
import { sendHttp2 } from '../support/http2.js';
import { releases, require } from '../support/releases.js';
import { conformance, echo, shape } from './conformance.js';
import { senderTo } from './plain-app.js';
import { headFor } from './rollout-conformance.js';

async function portOf(app, host = HOST) {
  onTestFinished(() => app.close());
  await app.listen({ port: 0, host });
  return app.server.address().port;
}

const serve = async (app) => senderTo(await portOf(app));
const show = async ({ params, query }) => ({ ...params, ...query });
const byHeader = { mode: (_, raw) => raw.headers.mode ?? 'rewrite' };
const asking = (mode) => ({ headers: { mode } });

const ALIASES = ['fastify-4-oldest', 'fastify-4', 'fastify-5-oldest', 'fastify'];

describe.each(releases(...ALIASES).map((release, index) => [...release, ALIASES[index]]))(
  'Fastify %s',
  (_, fastify, alias) => {
    conformance('percent-u/fastify', {
      usesErrorHandler: 'done(error)',
      refusesUndecodablePaths: 'the router decodes every path',
      async serve(options) {
        const app = fastify({ bodyLimit: 2 ** 22 }).register(percentU, options);
        app.addContentTypeParser('*', { parseAs: 'string' }, async (_request, body) => body);
        app.setErrorHandler((error, _request, reply) =>
          reply.code(error.status ?? 500).send(shape(error)),
        );
        const answer = async (request, reply) => {
          const { status, headers } = headFor(request.headers);
          reply.code(status).headers(headers);
          return echo(request, {
            title: request.params.title,
            q: request.query.q,
            body: request.body,
          });
        };
        return serve(app.put('/wiki/:title', answer).all('/*', answer));
      },
    });

    test('answers 400 and hands the app garbage without it', async () => {
      const send = await serve(fastify().get('/:title', show));
      expect((await send('/%u65E5')).status).toBe(400);
      expect((await send('/a?q=%u65E5')).json.q).toBe('%u65E5');
    });

    test('covers routes and children from before it was registered, and 404s', async () => {
      const app = fastify().register(async (child) => child.get('/child/:title', show));
      const send = await serve(app.get('/root/:title', show).register(percentU, byHeader));
      for (const url of ['/child/%u65E5', '/root/%u65E5'])
        expect((await send(url)).json.title).toBe('日');
      expect((await send('/none/%u65E5')).status).toBe(404);
      for (const url of ['/child/%u65E5', '/root/%u65E5', '/none/%u65E5']) {
        expect((await send(url, asking('redirect'))).status).toBe(301);
        expect((await send(url, asking('reject'))).json).toMatchObject({
          statusCode: 400,
          code: 'legacy-encoding',
        });
      }
    });

    test("answers go through the logger, onSend and the route's own error handler", async () => {
      const lines = [];
      const app = fastify({
        logger: { stream: { write: (line) => lines.push(JSON.parse(line)) } },
      });
      app.register(percentU, byHeader).addHook('onSend', async (request, reply) => {
        reply.header('x-url', request.url);
      });
      const handler = vi.fn();
      const errorHandler = (_error, _request, reply) => reply.code(422).send();
      const send = await serve(app.get('/wiki/:title', { errorHandler }, handler));
      for (const [mode, status] of Object.entries({ redirect: 301, reject: 422 })) {
        expect(await send('/wiki/%u65E5', asking(mode))).toMatchObject({
          status,
          headers: { 'x-url': '/wiki/%u65E5' },
        });
      }
      await vi.waitFor(() =>
        expect(lines.flatMap(({ res }) => res?.statusCode ?? [])).toEqual([301, 422]),
      );
      expect(lines.filter(({ req }) => req)).toHaveLength(2);
      expect(handler).not.toHaveBeenCalled();
    });

    test.each([
      ['/wiki/%u65E5', 'redirect', 301],
      ['/none/%u65E5', 'redirect', 301],
      ['/wiki/..%u002F', 'rewrite', 400],
      ['/none/..%u002F', 'rewrite', 400],
    ])('nothing but the router sees a stand-in for %s', async (url, mode, status) => {
      const seen = [];
      const note = (request) => seen.push(`${request.method} ${request.url}`);
      const write = (line) => JSON.parse(line).req && note(JSON.parse(line).req);
      const app = fastify({ logger: { stream: { write } }, genReqId: (raw) => String(note(raw)) });
      app.addHook('onRequest', async (request) => void note(request));
      const send = await serve(app.register(percentU, byHeader).get('/wiki/:title', show));
      for (const headers of [{ mode }, { mode, 'accept-version': '1.0.0' }]) {
        const response = await send(url, { headers });
        expect([response.status, response.body.includes('FST_ERR')]).toEqual([status, false]);
        expect(seen.splice(0)).toEqual(Array(3).fill(`GET ${url}`));
      }
    });

    test('a redirect or a refusal repairs what the client asked for, not what rewriteUrl made', async () => {
      const app = fastify({ rewriteUrl: ({ url }) => `/wiki${url}` }).register(percentU, byHeader);
      const send = await serve(
        app.get('/wiki/:title', async ({ params, percentU }) => [params.title, percentU.original]),
      );
      expect((await send('/%u65E5')).json).toEqual(['日', '/%u65E5']);
      expect((await send('/%u65E5', asking('redirect'))).headers.location).toBe('/%E6%97%A5');
      expect(await send('/%u0061')).toMatchObject({ status: 307, headers: { location: '/%61' } });
    });

    test.each([
      ['url', {}, ({ url }) => url],
      ['originalUrl', {}, ({ originalUrl, raw }) => originalUrl ?? raw.originalUrl ?? raw.url],
      [
        'originalUrl after rewriteUrl',
        { rewriteUrl: ({ url }) => url },
        ({ raw }) => raw.originalUrl,
      ],
    ])('a guard that tests %s sees the repair', async (_, settings, urlOf) => {
      const app = fastify(settings).addHook('onRequest', async (request, reply) => {
        if (urlOf(request).startsWith(encodeURI('/管理'))) return reply.code(401).send();
      });
      const send = await serve(app.register(percentU).get('/*', show));
      expect([(await send('/%u7BA1%u7406/x')).status, (await send('/%u65E5')).status]).toEqual([
        401, 200,
      ]);
    });

    test('rewriteUrl judges the repair too, and its rules for an old spelling still count', async () => {
      const rewriteUrl = ({ url }) =>
        url.replace(encodeURI('/管理'), '/login').replace('/%u65E5', '/day');
      const send = await serve(fastify({ rewriteUrl }).register(percentU).get('/:title', show));
      expect((await send('/%u7BA1%u7406')).json).toEqual({ title: 'login' });
      expect((await send('/%u65E5?q=%u672C')).json).toEqual({ title: 'day', q: '本' });
    });

    test('a legacy URL that rewriteUrl brings in is repaired, and never redirected', async () => {
      const app = fastify({ rewriteUrl: ({ headers }) => headers['x-url'] ?? '/' });
      const send = await serve(app.register(percentU, { mode: 'redirect' }).get('/:title', show));
      expect((await send('/', { headers: { 'x-url': '/%u65E5' } })).json).toEqual({ title: '日' });
      expect((await send('/', { headers: { 'x-url': '/%u65E5', via: '1.1 a' } })).status).toBe(200);
      expect((await send('/', { headers: { 'x-url': '/%u0061' } })).status).toBe(400);
    });

    test('where the router starts the query at a semicolon, so does the repair', async () => {
      const on = { useSemicolonDelimiter: true };
      const app = fastify(alias === 'fastify' ? { routerOptions: on } : on);
      app.register(percentU, { ...byHeader, ignoreParams: ['sig'] });
      const send = await serve(app.get('/:title', show));
      const url = '/%u672C;q=%u65E5%uD83D&sig=%u65E5';
      expect((await send(url)).json).toEqual({ title: '本', q: '日\uFFFD', sig: '%u65E5' });
      expect((await send(url, asking('redirect'))).headers.location).toBe(
        '/%E6%9C%AC;q=%E6%97%A5%EF%BF%BD&sig=%u65E5',
      );
      expect((await send('/a?q=;%u65E5')).json.q).toBe(';日');
    });

    test('by default, a semicolon is part of the path from Fastify 5 on', async () => {
      const send = await serve(fastify().register(percentU).get('/:title', show));
      expect((await send('/a;q=%uD83D')).status).toBe(alias.startsWith('fastify-4') ? 200 : 400);
    });

    test('refuses to be registered in a child, where it could not guard the other routes', async () => {
      const app = fastify().register(async (child) => child.register(percentU, { mode: 'reject' }));
      await expect(app.ready()).rejects.toThrow('register it on the root Fastify instance');
    });

    test('can be registered by a plugin that is not encapsulated', async () => {
      const setUp = Object.assign(async (app) => app.register(percentU), {
        [Symbol.for('skip-override')]: true,
      });
      const app = fastify().register(setUp).get('/:title', show);
      expect((await app.inject('/%u65E5')).json()).toEqual({ title: '日' });
    });

    test("takes register's own options for what they are", async () => {
      const app = fastify().register(percentU, { logLevel: 'warn' }).get('/:title', show);
      expect((await app.inject('/%u65E5')).json()).toEqual({ title: '日' });
      await expect(fastify().register(percentU, { prefix: '/old' }).ready()).rejects.toThrow(
        '"prefix"',
      );
    });

    test('says so when it is registered twice', async () => {
      await expect(fastify().register(percentU).register(percentU).ready()).rejects.toThrow(
        'already registered',
      );
    });

    test("leaves the app's own constraints and rewriteUrl working", async () => {
      const app = fastify({ rewriteUrl: ({ url }) => url.replace('/v1', '') }).register(percentU);
      app.get('/:title', { constraints: { host: 'a.test' } }, async () => ({
        title: 'constrained',
      }));
      const send = await serve(app.get('/:title', show));
      expect((await send('/v1/%u65E5')).json.title).toBe('日');
      expect((await send('/v1/%u65E5', { headers: { host: 'a.test' } })).json.title).toBe(
        'constrained',
      );
    });

    test('works on HTTP/2', async () => {
      const port = await portOf(
        fastify({ http2: true }).register(percentU, byHeader).get('/:title', show),
      );
      expect((await sendHttp2(port, '/%u65E5?q=%u672C')).json).toEqual({ title: '日', q: '本' });
      expect((await sendHttp2(port, '/%u65E5', asking('redirect'))).headers.location).toBe(
        '/%E6%97%A5',
      );
    });

    test('keeps the original in the report, and changes nothing after #', async () => {
      const app = fastify().register(percentU);
      const send = await serve(
        app.get('/:title', async ({ url, percentU }) => [url, percentU.original]),
      );
      expect((await send('/%u65E5#q=%u672C')).json).toEqual([
        '/%E6%97%A5#q=%u672C',
        '/%u65E5#q=%u672C',
      ]);
    });

    test('an absolute target is routed, and redirected without its host', async () => {
      const send = await serve(fastify().register(percentU, byHeader).get('/:title', show));
      expect((await send('http://other.test/%u65E5')).json.title).toBe('日');
      expect((await send('http://other.test/%u65E5', asking('redirect'))).headers.location).toBe(
        '/%E6%97%A5',
      );
    });

    test('behind percent-u/node, the first report stays', async () => {
      const app = fastify().register(percentU, { doubleEncoded: true });
      hookServer(app.server);
      const send = await serve(app.get('/', async ({ url, percentU }) => [url, percentU.findings]));
      expect((await send('/?%u65E5&%25u672C')).json).toEqual([
        '/?%E6%97%A5&%25u672C',
        ['percent-u'],
      ]);
    });

    test.each([
      [
        'reads the URL first',
        (router, req) => [req.url, router.constrainer.deriveConstraints(req)],
      ],
      ['asks no strategy', (_router, req) => [req.url]],
    ])('fails at start-up if the router %s', async (_, read) => {
      const { prototype } = createRequire(require.resolve(alias))('find-my-way');
      const lookup = vi.spyOn(prototype, 'lookup').mockImplementation(function (req) {
        this.find(req.method, ...read(this, req));
      });
      onTestFinished(() => lookup.mockRestore());
      await expect(fastify().register(percentU).ready()).rejects.toThrow(
        'reads the URL before it can be repaired',
      );
    });
  },
);

test('Fastify 4.1, whose router has that other order, is turned away', async () => {
  const app = require('fastify-too-old')().register(percentU);
  await expect(app.ready()).rejects.toThrow(/percent-u.*4\.2\.0/);
});

describe("with the rest of Fastify's world", () => {
  const newApp = (options) => require('fastify')(options).register(percentU, byHeader);

  test('the second server for localhost', async () => {
    const dns = require('node:dns');
    const addresses = [HOST, '127.0.0.2'].map((address) => ({ address, family: 4 }));
    const { lookup } = dns;
    const spy = vi.spyOn(dns, 'lookup').mockImplementation((host, options, done) => {
      if (host !== 'localhost') return lookup(host, options, done);
      return options.all ? done(null, addresses) : (done ?? options)(null, HOST, 4);
    });
    onTestFinished(() => spy.mockRestore());
    const port = await portOf(newApp().get('/:title', show), 'localhost');
    const socket = require('node:net').connect(port, '127.0.0.2');
    expect((await senderTo(port)('/%u65E5', { socket })).json.title).toBe('日');
  });

  test('an asynchronous constraint strategy, which the start-up probe never reaches', async () => {
    const deriveConstraint = vi.fn((_req, _context, done) => setImmediate(done, null, 'a'));
    const strategy = { name: 'tenant', storage: () => new Map(), deriveConstraint };
    const app = newApp({ routerOptions: { constraints: { tenant: strategy } } });
    const send = await serve(app.get('/:title', { constraints: { tenant: 'a' } }, show));
    expect((await send('/%u65E5')).json.title).toBe('日');
    expect(deriveConstraint).toHaveBeenCalledOnce();
    expect((await send('/%u65E5', asking('redirect'))).status).toBe(301);
  });

  test("a strategy of the app's own sees no stand-in", async () => {
    const seen = [];
    const deriveConstraint = ({ url }) => seen.push(url) && 'a';
    const app = await newApp();
    app.addConstraintStrategy({ name: 'tenant', storage: () => new Map(), deriveConstraint });
    const send = await serve(app.get('/:title', { constraints: { tenant: 'a' } }, show));
    expect((await send('/%u65E5', asking('redirect'))).status).toBe(301);
    expect(seen).toEqual(['/%u65E5']);
  });

  test.each([{ routerOptions: { compile: true } }, { http2: true }])(
    'a redirect with %j',
    async (options) => {
      const port = await portOf(newApp(options).get('/wiki/:title', show));
      const send = options.http2 ? sendHttp2.bind(null, port) : senderTo(port);
      for (const url of ['/wiki/%u65E5', '/none/%u65E5']) {
        expect((await send(url, asking('redirect'))).status).toBe(301);
      }
    },
  );

  test('comes ahead of @fastify/middie, even if that was registered first', async () => {
    const app = await require('fastify')().register(require('@fastify/middie'));
    app.use((req, res) => res.end(req.url));
    app.register(async (child) => child.get('/child/:title', show));
    const send = await serve(app.register(percentU, byHeader).get('/root/:title', show));
    for (const base of ['/root', '/child', '/none']) {
      expect((await send(`${base}/%u65E5`)).body).toBe(`${base}/%E6%97%A5`);
      expect((await send(`${base}/%u65E5`, asking('redirect'))).status).toBe(301);
      expect((await send(`${base}/..%u002F`)).json.code).toBe('ambiguous-path');
      expect((await send(`${base}/a?%u65E5`, asking('reject'))).json.code).toBe('legacy-encoding');
    }
  });

  test('@fastify/websocket', async () => {
    const app = await newApp().register(require('@fastify/websocket'));
    const opened = vi.fn();
    const send = await serve(
      app.get('/:title', { websocket: true }, (_socket, { params }) => opened(params.title)),
    );
    const upgrade = (mode) => send('/%u65E5', { headers: { ...WEBSOCKET_HEADERS, mode } });
    expect([(await upgrade('rewrite')).status, (await upgrade('reject')).status]).toEqual([
      101, 400,
    ]);
    expect(opened.mock.calls).toEqual([['日']]);
    const connections = promisify(app.server.getConnections.bind(app.server));
    await vi.waitFor(async () => expect(await connections()).toBe(0), { timeout: 10_000 });
  });

  test('@fastify/middie, which overwrites originalUrl', async () => {
    const app = await newApp().register(require('@fastify/middie'));
    app.use((_req, _res, next) => next());
    app.get('/:title', async ({ params, percentU }) => [params.title, percentU.original]);
    expect((await app.inject('/%u65E5')).json()).toEqual(['日', '/%u65E5']);
  });

  test('inject with a query object, and @fastify/aws-lambda, need doubleEncoded', async () => {
    const event = {
      version: '2.0',
      rawPath: '/%u65E5',
      rawQueryString: 'q=%u672C',
      queryStringParameters: { q: '%u672C' },
      requestContext: { http: { method: 'GET' } },
    };
    for (const [doubleEncoded, q] of [
      [false, '%u672C'],
      [true, '本'],
    ]) {
      const app = require('fastify')().register(percentU, {
        doubleEncoded,
        hiddenAscii: 'rewrite',
      });
      const lambda = require('@fastify/aws-lambda')(app.get('/:title', show));
      expect(JSON.parse((await lambda(event, {})).body)).toEqual({ title: '日', q });
      expect((await app.inject({ url: '/%u65E5', query: { q: '%u672C' } })).json()).toEqual({
        title: '日',
        q,
      });
    }
  });
});
