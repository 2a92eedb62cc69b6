import { join } from 'node:path';
import serverlessExpress from '@codegenie/serverless-express';
import express from 'express';
import fc from 'fast-check';
import { Hono } from 'hono';
import { handle } from 'hono/aws-lambda';
import { inspectUrl } from 'percent-u';
import { charset } from 'percent-u/charsets';
import { percentU } from 'percent-u/lambda';
import serverlessHttp from 'serverless-http';
import { describe, expect, test, vi } from 'vitest';
import { runSnippet, snippet } from '../docs/snippets.js';
import { ROOT, start } from '../support/programs.js';
import { EVENTS } from './events.js';

const { functionUrl, httpApi, restApi, loadBalancer, multiValueLoadBalancer } = EVENTS;
const SOURCES = Object.keys(EVENTS);
const KEEPS_QUERY = ['functionUrl', 'httpApi', 'loadBalancer', 'multiValueLoadBalancer'];
const KEEPS_PATH = ['functionUrl', 'restApi', 'loadBalancer', 'multiValueLoadBalancer'];

const OLD = '/wiki/%u65E5%u672C';
const NEW = '/wiki/%E6%97%A5%E6%9C%AC';

/** The event that the handler gets, or the answer that is given in its place. */
const outcomeOf = (event, options) => percentU(async (given) => given, options)(event);

/** Each request with what the route should read from it, as far as the source keeps the text. */
const CASES = [
  ...SOURCES.map((source) => [source, `${OLD}?q=%C3%A9%2B`, { title: '日本', q: 'é+' }]),
  ...KEEPS_PATH.map((source) => [source, '/wiki/caf%E9', { title: 'café' }]),
  ...KEEPS_QUERY.flatMap((source) => [
    [source, '/wiki/a?q=caf%E9%u2615', { title: 'a', q: 'café☕' }],
    [source, '/wiki/a?q=caf%E9', { title: 'a', q: 'café' }],
  ]),
  ...SOURCES.map((source) => [source, '/wiki/a?q=%25u65E5', { title: 'a', q: '%u65E5' }]),
];
const CASE_EVENTS = CASES.map(([source, target]) => EVENTS[source](target));
const EXPECTED = CASES.map(([, , expected]) => expected);

test('the recipe under AWS Lambda, with Fastify', async () => {
  const calls = `for (const event of ${JSON.stringify(CASE_EVENTS)}) {
    console.log((await handler(event, {})).body);
  }`;
  const { stdout, stderr } = await runSnippet(snippet('AWS Lambda') + calls).exited;
  expect(stderr).toBe('');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(EXPECTED);
});

const expressApp = express().get('/wiki/:title', (req, res) =>
  res.json({ ...req.params, ...req.query }),
);
const honoApp = new Hono().get('/wiki/:title', (c) =>
  c.json({ ...c.req.param(), ...c.req.query() }),
);

test.each([
  ['serverless-http', serverlessHttp(expressApp)],
  ['@codegenie/serverless-express', serverlessExpress({ app: expressApp })],
  ['Hono', handle(honoApp)],
])('around %s', async (_name, inner) => {
  const handler = percentU(inner, { charset: 'windows-1252' });
  const results = [];
  for (const event of structuredClone(CASE_EVENTS)) {
    results.push(JSON.parse((await handler(event, {})).body));
  }
  expect(results).toEqual(EXPECTED);
});

describe.each(SOURCES)('%s', (source) => {
  const eventFor = EVENTS[source];
  const headerOf = (result, name) => result.headers?.[name] ?? result.multiValueHeaders[name][0];

  test('a good URL reaches the handler as the same object', async () => {
    const event = eventFor(`${NEW}/100%25?a=%25u65E5&a=1+1%2C&b=100%25&c`);
    expect(await outcomeOf(event)).toBe(event);
    expect(await outcomeOf(event, { charset: 'windows-1252' })).toBe(event);
    expect(await outcomeOf(event, { strayPercent: true, mode: 'redirect' })).toBe(event);
  });

  test('the event is copied, and keeps all that needs no repair', async () => {
    const event = eventFor(`${OLD}/a%3Fb%23%20%C3%A9?a=1+2&a=%26`);
    const before = structuredClone(event);
    const repaired = await outcomeOf(event);
    expect(event).toEqual(before);
    const field = 'rawPath' in event ? 'rawPath' : 'path';
    const path = event[field].replace(OLD, NEW);
    expect(JSON.parse(JSON.stringify(repaired))).toEqual({
      ...before,
      [field]: path,
      ...(event.pathParameters && { pathParameters: { proxy: path.slice(1) } }),
      percentU: expect.objectContaining({ findings: ['percent-u'] }),
    });
  });

  test('redirects', async () => {
    const options = { mode: 'redirect', redirectPrefix: '/prod' };
    const result = await outcomeOf(eventFor(`${OLD}?a=%26%C3%A9`), options);
    expect(result.statusCode).toBe(301);
    expect(headerOf(result, 'location')).toBe(`/prod${NEW}?a=%26%C3%A9`);
    expect((await outcomeOf(eventFor(OLD, { method: 'POST' }), options)).statusCode).toBe(308);
  });

  test('hidden ASCII is redirected, so that a filter in front sees it', async () => {
    const result = await outcomeOf(eventFor('/%u0061dmin'));
    expect([result.statusCode, headerOf(result, 'location')]).toEqual([307, '/%61dmin']);
  });

  test('refuses, with no body for HEAD', async () => {
    const result = await outcomeOf(eventFor('/..%u002Fsecret'));
    expect([result.statusCode, JSON.parse(result.body).code]).toEqual([400, 'ambiguous-path']);
    expect(headerOf(result, 'content-type')).toBe('application/problem+json');
    expect((await outcomeOf(eventFor('/..%u002Fsecret', { method: 'HEAD' }))).body).toBe('');
  });

  test('a CORS preflight is rewritten, not redirected', async () => {
    const request = { method: 'OPTIONS', headers: { 'Access-Control-Request-Method': 'PUT' } };
    const event = await outcomeOf(eventFor(OLD, request), { mode: 'redirect' });
    expect(event.rawPath ?? event.path).toBe(NEW);
  });

  test('report mode changes nothing, and tells onLegacy', async () => {
    const onLegacy = vi.fn();
    const event = eventFor(OLD);
    const given = await outcomeOf(event, { mode: 'report', onLegacy });
    expect(given).toMatchObject({ ...event, percentU: { original: OLD, url: NEW } });
    expect(onLegacy.mock.calls).toMatchObject([[{ action: 'pass', request: event }]]);
  });
});

describe.each(SOURCES)('%s in fallback mode', (source) => {
  const event = EVENTS[source](OLD);
  const resultOf = (handler, ...rest) => percentU(handler, { mode: 'fallback' })(event, ...rest);
  const notFound = {
    statusCode: 404,
    headers: { 'Cache-Control': 'max-age=99', 'Content-Type': 'text/html', Vary: 'Origin' },
    ...(event.rawPath ? { cookies: ['a=1'] } : { multiValueHeaders: { 'Set-Cookie': ['a=1'] } }),
    body: 'PGgxPg==',
    isBase64Encoded: true,
  };

  test("the redirect has the error's cookies where its source reads them", async () => {
    const headers = {
      vary: 'Origin',
      'cache-control': 'no-store',
      location: NEW,
      'content-length': '0',
    };
    const withCookie = { ...headers, 'set-cookie': 'a=1' };
    const lists = Object.entries(withCookie).map(([name, value]) => [name, [value]]);
    const statusDescription = '301 Moved Permanently';
    const fields = {
      functionUrl: { headers, cookies: ['a=1'] },
      httpApi: { headers, cookies: ['a=1'] },
      loadBalancer: { statusDescription, headers: withCookie },
      multiValueLoadBalancer: { statusDescription, multiValueHeaders: Object.fromEntries(lists) },
    }[source] ?? { headers, multiValueHeaders: { 'set-cookie': ['a=1'] } };
    expect(await resultOf(async () => notFound)).toEqual({
      statusCode: 301,
      body: '',
      isBase64Encoded: false,
      ...fields,
    });
  });

  test('any other result or failure is passed on as it is', async () => {
    for (const result of [{ ...notFound, statusCode: 403 }, { title: 'a' }, 'text', undefined]) {
      expect(await resultOf(async () => result)).toBe(result);
    }
    await expect(resultOf(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  });

  test('a handler may answer through the callback or a thenable, or fail to decode the path', async () => {
    const withCallback = (_event, _context, callback) =>
      void setImmediate(callback, null, notFound);
    const decoding = async ({ rawPath, path }) => decodeURIComponent(rawPath ?? path);
    // biome-ignore lint/suspicious/noThenProperty: as a promise library's own class has
    const thenable = () => ({ then: (resolve) => resolve(notFound) });
    for (const handler of [withCallback, thenable, decoding]) {
      expect((await resultOf(handler, {}, () => {})).statusCode).toBe(301);
    }
  });
});

describe('what AWS has decoded', () => {
  test.each(['httpApi', 'httpApiFormat1'])('%s: a % in the path was a %25', async (source) => {
    const options = { charset: 'windows-1252', mode: 'redirect' };
    for (const path of ['/sale/50%25de-rabais', '/%25E9', '/a%252Fb', '/%25C3%25A9']) {
      const event = EVENTS[source](path);
      expect(await outcomeOf(event, options)).toBe(event);
      const { headers } = await outcomeOf(EVENTS[source](`${path}-%u65E5`), options);
      expect(headers.location).toBe(`${path}-%E6%97%A5`);
    }
  });

  test.each([
    ['restApi', `${OLD}?q=caf%E9`],
    ['restApi', `${OLD}?caf%E9=1`],
    ['httpApiFormat1', `${OLD}?q=%93%FA`],
    ['httpApi', `${OLD}/caf%E9`],
  ])('%s: %s has lost bytes, so it is never redirected', async (source, target) => {
    const event = EVENTS[source](target);
    const given = await outcomeOf(event, { mode: 'redirect' });
    expect(given.rawPath ?? given.path).toContain(NEW);
    expect(given.queryStringParameters).toBe(event.queryStringParameters);
    const notFound = { statusCode: 404 };
    expect(await percentU(async () => notFound, { mode: 'fallback' })(event)).toBe(notFound);
  });

  test.each(['q=%u65E5', 'q=a+b', 'q=100%'])(
    'the spelling of %s is unknown, so its redirect is temporary',
    async (query) => {
      const statusOf = async (eventFor, options) =>
        (await percentU(async () => ({ statusCode: 404 }), options)(eventFor(`${OLD}?${query}`)))
          .statusCode;
      for (const mode of ['redirect', 'fallback']) {
        expect(await statusOf(restApi, { mode })).toBe(307);
        expect(await statusOf(restApi, { mode, redirectStatus: 308 })).toBe(307);
        expect(await statusOf(httpApi, { mode })).toBe(301);
      }
    },
  );
});

test('an answer has the fields that its source takes, and no others', async () => {
  const fields = async (eventFor) =>
    Object.keys(await outcomeOf(eventFor(OLD), { mode: 'reject' }));
  const common = ['statusCode', 'body', 'isBase64Encoded'];
  for (const eventFor of [functionUrl, restApi]) {
    expect(await fields(eventFor)).toEqual([...common, 'headers']);
  }
  expect(await fields(loadBalancer)).toEqual([...common, 'statusDescription', 'headers']);
  expect(await fields(multiValueLoadBalancer)).toEqual([
    ...common,
    'statusDescription',
    'multiValueHeaders',
  ]);
  const answer = percentU(() => {}, { mode: 'redirect' })(loadBalancer(OLD));
  await expect(answer).resolves.toMatchObject({ statusDescription: '301 Moved Permanently' });
});

test.each(KEEPS_QUERY)(
  '%s: a repaired event equals the event of the repaired URL',
  async (source) => {
    const piece = fc.constantFrom(
      'a',
      '__proto__',
      '%u65E5',
      '%E6%97%A5',
      '%93%FA',
      '%2C',
      '%',
      '?',
    );
    const text = fc.array(piece, { maxLength: 2 }).map((pieces) => pieces.join(''));
    const name = fc.constantFrom('a', 'b', '__proto__', 'constructor', '%u672C', '?');
    const query = fc.array(fc.tuple(name, text), { minLength: 1, maxLength: 4 });
    const options = { charset: charset('shift_jis') };
    const fieldsOf = ({ percentU: _report, ...fields }) => JSON.stringify(fields);
    await fc.assert(
      fc.asyncProperty(query, async (pairs) => {
        const target = `/?${pairs.map((pair) => pair.join('=')).join('&')}&z=%u65E5`;
        const repaired = await outcomeOf(EVENTS[source](target), options);
        expect(fieldsOf(repaired)).toBe(fieldsOf(EVENTS[source](inspectUrl(target, options).url)));
      }),
      { seed: 1, numRuns: 200 },
    );
  },
);

test.each(KEEPS_PATH)('%s: a stray % in the path is repaired', async (source) => {
  const event = await outcomeOf(EVENTS[source]('/100%'), { strayPercent: true });
  expect(event.rawPath ?? event.path).toBe('/100%25');
});

test('a name that was sent in both spellings keeps all its values', async () => {
  const target = '/?%u65E5=1&%E6%97%A5=2';
  expect((await outcomeOf(httpApi(target))).queryStringParameters).toEqual({ 日: '1,2' });
  expect((await outcomeOf(multiValueLoadBalancer(target))).multiValueQueryStringParameters).toEqual(
    {
      '%E6%97%A5': ['1', '2'],
    },
  );
});

test('a decoded query is repaired only with doubleEncoded', async () => {
  const event = restApi('/?q=%u65E5&q=%u672C&r=a%26b');
  expect(await outcomeOf(event)).toBe(event);
  const { statusCode, headers } = await outcomeOf(event, { doubleEncoded: true });
  expect([statusCode, headers.location]).toEqual([307, '/?q=%E6%97%A5&q=%E6%9C%AC&r=a%26b']);
  expect(await outcomeOf(event, { doubleEncoded: true, hiddenAscii: 'rewrite' })).toMatchObject({
    queryStringParameters: { q: '本', r: 'a&b' },
    multiValueQueryStringParameters: { q: ['日', '本'], r: ['a&b'] },
  });
});

test.each([[null], [undefined], ['text'], [{ Records: [] }], [{ path: OLD }]])(
  'the event %j is passed on, with the further arguments',
  (event) => {
    const handler = percentU((...given) => given);
    expect(handler(event, 'context')).toEqual([event, 'context']);
    // Lambda takes a third declared parameter to mean that the handler uses a callback.
    expect(handler.length).toBeLessThan(3);
  },
);

test('what it cannot do is refused by name', () => {
  const streaming = Object.assign(() => {}, {
    [Symbol.for('aws.lambda.runtime.handler.streaming')]: 'response',
  });
  expect(() => percentU({})).toThrow(/takes a Lambda handler/);
  expect(() => percentU(streaming)).toThrow(/streams its response/);
  expect(() => percentU(() => {}, { forms: true })).toThrow(/option forms is not supported/);
  expect(() => percentU(() => {}, { overrides: [{ path: '/a', cookies: ['city'] }] })).toThrow(
    /option cookies is not supported/,
  );
  expect(() => percentU(() => {}, { mode: 'nope' })).toThrow(/option "?mode/);
});

test("a wrapped handler has AWS's handler types", async () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node';
  const args = ['node_modules/typescript/bin/tsc', ...flags.split(' '), 'lambda/typed-handlers.ts'];
  const { status, stdout } = await start(process.execPath, args, { cwd: join(ROOT, 'test') })
    .exited;
  expect([status, stdout]).toEqual([0, '']);
});
