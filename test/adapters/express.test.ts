import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import mongoSanitize from 'express-mongo-sanitize';
import { percentU } from 'percent-u/express';
import { percentU as hookServer } from 'percent-u/node';
import supertest from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { listen } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import { releases, require } from '../support/releases.js';
import { conformance, echo, shape } from './conformance.js';
import { senderTo } from './plain-app.js';
import { headFor } from './rollout-conformance.js';

const serve = async (app) => senderTo(await listen(createServer(app)));
const show = (req, res) =>
  res.json({ url: req.url, originalUrl: req.originalUrl, query: req.query });
const shapeError = (error, _req, res, _next) =>
  res.status(error.status ?? 500).end(JSON.stringify(shape(error)));

describe.each(releases('express-4-oldest', 'express-4', 'express-5-oldest', 'express'))(
  'Express %s',
  (_, express) => {
    conformance('percent-u/express', {
      usesErrorHandler: 'next(error)',
      async serve(options) {
        const answer = async (req, res) => {
          const { status, headers } = headFor(req.headers);
          res.status(status).set(headers);
          res.json(echo(req, { title: req.params?.title, q: req.query.q, body: await text(req) }));
        };
        const app = express().use(percentU(options));
        app.put('/wiki/:title', answer);
        return serve(app.use(answer).use(shapeError));
      },
    });

    test('answers 400 and hands the app garbage without it', async () => {
      const send = await serve(express().get('/wiki/:title', show).use(shapeError));
      expect((await send('/wiki/%u65E5')).status).toBe(400);
      expect((await send('/wiki/a?q=%u65E5')).json.query).toEqual({ q: '%u65E5' });
    });

    test("with no error handler, a refusal gets Express's own page", async () => {
      const app = express().set('env', 'test').use(percentU());
      await supertest(app)
        .get('/%u002F')
        .expect(400)
        .expect(/would gain a slash/);
    });

    const ADMIN = encodeURI('/管理');
    const deny = (_req, res) => res.sendStatus(401);
    const GUARDS = {
      'a mount': (app) => app.use(ADMIN, deny),
      'req.path': (app) =>
        app.use((req, res, next) => (req.path.startsWith(ADMIN) ? deny(req, res) : next())),
      'req.originalUrl': (app) =>
        app.use((req, res, next) => (req.originalUrl.startsWith(ADMIN) ? deny(req, res) : next())),
    };
    /** The first is rewritten in place, and all others are redirected. */
    const POSITIONS = {
      'on the app': (app) => app.use(percentU()),
      'in a Router': (app) => app.use(express.Router().use(percentU())),
      'in a sub-application': (app) => app.use(express().use(percentU())),
      'on a route': (app) => app.all(/./, percentU()),
      'inside a function': (app, middleware = percentU()) =>
        app.use((...args) => middleware(...args)),
      'after another percent-u': (app) => app.use(percentU({ mode: 'report' }), percentU()),
    };

    describe.each(Object.entries(POSITIONS))('%s', (position, add) => {
      async function follow(app, target) {
        const send = await serve(add(app).use(show));
        const first = await send(target);
        expect(first.status === 307).toBe(position !== 'on the app');
        return first.status === 307 ? send(first.headers.location) : first;
      }

      test.each(Object.entries(GUARDS))(
        'an earlier guard by %s is not passed',
        async (_, guard) => {
          expect((await follow(guard(express()), '/%u7BA1%u7406/x')).status).toBe(401);
        },
      );

      test("an earlier middleware's changes to req.query stay", async () => {
        const app = express()
          .set('query parser', 'extended')
          .use((req, _res, next) => {
            Object.defineProperty(req, 'query', {
              value: { ...req.query, tenant: 'own' },
              writable: true,
            });
            next();
          });
        const { json } = await follow(
          app.use(mongoSanitize()),
          '/?tenant=other&pw[$ne]=1&x=%u65E5',
        );
        expect(json.query).toEqual({ tenant: 'own', pw: {}, x: '日' });
      });
    });

    test('after a route with a parameter, it still rewrites, redirects and falls back', async () => {
      const app = express().set('env', 'test').get('/:title', show);
      const send = await serve(app.use(percentU({ mode: (_, req) => req.get('mode') })));
      const ask = (mode) => send('/%u65E5', { headers: { mode } });
      expect((await ask('rewrite')).json.url).toBe('/%E6%97%A5');
      for (const mode of ['redirect', 'fallback']) {
        expect(await ask(mode)).toMatchObject({ status: 301, headers: { location: '/%E6%97%A5' } });
      }
    });

    test('under a path, it redirects to the whole URL, which overrides match, and acts nowhere else', async () => {
      const options = { overrides: [{ path: '/fr', charset: 'latin1' }] };
      const send = await serve(express().use('/fr', percentU(options)).use(show));
      expect(await send('/fr/caf%E9')).toMatchObject({
        status: 307,
        headers: { location: '/fr/caf%C3%A9' },
      });
      expect((await send('/?%u65E5')).json.url).toBe('/?%u65E5');
    });

    test("a mode function gets Express's request, and onLegacy what earlier middleware added", async () => {
      const seen = [];
      const mode = (_, req) =>
        seen.push([req.path, req.originalUrl, req.query.a, req.hostname]) && 'rewrite';
      const onLegacy = ({ request }) => seen.push(request.log);
      const app = express().use((req, _res, next) =>
        setImmediate(() => Object.assign(req, { log: 'log' }) && next()),
      );
      const send = await serve(app.use(percentU({ mode, onLegacy })).use(show));
      expect((await send('/p?a=%u65E5', { headers: { host: 'a.test' } })).json.query).toEqual({
        a: '日',
      });
      expect(seen).toEqual([['/p', '/p?a=%u65E5', '%u65E5', 'a.test'], 'log']);
    });

    test('onLegacy is called even if an earlier middleware answers', async () => {
      const onLegacy = vi.fn();
      await (await serve(express().use(show).use(percentU({ onLegacy }))))('/%u65E5');
      await vi.waitFor(() => expect(onLegacy).toHaveBeenCalledOnce());
    });

    test('a cookie parser that comes earlier reads the repaired cookie', async () => {
      const app = express()
        .use((req, res) => res.send(req.headers.cookie))
        .use(percentU({ cookies: true }));
      expect((await (await serve(app))('/', { headers: { cookie: 'a=%u65E5' } })).body).toBe(
        'a=%E6%97%A5',
      );
    });

    test('a query that the host has parsed before the app is redirected', async () => {
      const app = express().use(percentU()).use(show);
      const send = await serve((req, res) =>
        app(Object.assign(req, { query: { a: '%u65E5' } }), res),
      );
      expect((await send('/?a=%u65E5')).headers.location).toBe('/?a=%E6%97%A5');
    });

    test('express.static serves the file, and redirects a folder to its repaired name', async () => {
      const folder = scratchFolder();
      mkdirSync(join(folder, '日'));
      writeFileSync(join(folder, '日/本.txt'), 'found');
      const send = await serve(express().use(percentU()).use(express.static(folder)));
      expect((await send('/%u65E5/%u672C.txt')).body).toBe('found');
      expect((await send('/%u65E5')).headers.location).toBe('/%E6%97%A5/');
    });

    test.each([
      ['extended', { a: { b: '日' } }],
      ['simple', { 'a[b]': '日' }],
      [(raw) => ({ raw }), { raw: 'a[b]=%E6%97%A5' }],
      [false, {}],
    ])('req.query comes from the query parser %o', async (parser, query) => {
      const send = await serve(express().set('query parser', parser).use(percentU()).use(show));
      expect((await send('/?a[b]=%u65E5#top')).json.query).toEqual(query);
    });

    test('a literal route is written encoded', async () => {
      const app = express().use(percentU());
      app
        .get('/日', (_req, res) => res.send('raw'))
        .get('/%E6%97%A5', (_req, res) => res.send('encoded'));
      await supertest(app).get('/%u65E5').expect(200, 'encoded');
    });

    test('an absolute target is routed, and redirected without its host', async () => {
      const app = express().use(percentU({ mode: (_, req) => req.headers.mode }));
      const send = await serve(app.get('/:title', (req, res) => res.send(req.params.title)));
      const ask = (mode) => send('http://other.test/%u65E5', { headers: { mode } });
      expect((await ask('rewrite')).body).toBe('日');
      expect((await ask('redirect')).headers.location).toBe('/%E6%97%A5');
    });

    test.each([
      ['ESM', percentU],
      ['CommonJS', require('../../dist/express.cjs').percentU],
    ])('behind percent-u/node, the %s build repairs nothing twice', async (_, middleware) => {
      const options = { doubleEncoded: true, hiddenAscii: 'rewrite', onLegacy: vi.fn() };
      const app = express()
        .use(middleware(options))
        .use((req, res) => res.json(echo(req, {})));
      const send = senderTo(await listen(hookServer(createServer(app), options)));
      expect((await send('/?q=%u0025u0041')).json).toMatchObject({
        url: '/?q=%25u0041',
        report: { original: '/?q=%u0025u0041' },
      });
      expect(options.onLegacy).toHaveBeenCalledOnce();
    });

    test('says so when it is passed uncalled', async () => {
      const send = await serve(express().use(percentU).use(shapeError));
      expect((await send('/')).json.detail).toContain('write app.use(percentU())');
    });
  },
);
