import { charset, detect } from '@percent-u/charsets';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { answerTo, handOver } from '../src/for-adapters.js';
import { gistOf, planOf, planRequest, policyOf } from './support/requests.js';

const PLAIN = '/%u65E5';
const HIDDEN = '/%u0061';
const REFUSED = '/%u002F';
const UNREADABLE = '/%%E9';
const QUERY = '/?%u65E5';

const PREFLIGHT = { method: 'OPTIONS', headers: { 'access-control-request-method': 'PUT' } };

const PROXIED = { headers: { 'x-forwarded-for': '192.0.2.1' } };
const PROXIED_PREFLIGHT = { ...PREFLIGHT, headers: { ...PREFLIGHT.headers, via: '1.1 a' } };

const decide = (url, options, request) => planOf(url, { strayPercent: true, ...options }, request);

afterEach(() => vi.restoreAllMocks());

// biome-ignore format: a table
test.each([
  // options                                      request                     PLAIN              HIDDEN             REFUSED
  [{},                                            {},                        ['rewrite',         307,               'ambiguous-path']],
  [{ redirectStatus: 302 },                       { method: 'POST' },        ['rewrite',         307,               'ambiguous-path']],
  [{ hiddenAscii: 'redirect' },                   {},                        ['rewrite',         307,               'ambiguous-path']],
  [{ hiddenAscii: 'rewrite' },                    {},                        ['rewrite',         'rewrite',         'ambiguous-path']],
  [{ mode: 'redirect' },                          {},                        [301,               301,               'ambiguous-path']],
  [{ mode: 'redirect' },                          { method: 'HEAD' },        [301,               301,               'ambiguous-path']],
  [{ mode: 'redirect' },                          { method: 'OPTIONS' },     [308,               308,               'ambiguous-path']],
  [{ mode: 'redirect' },              { ...PREFLIGHT, method: 'POST' },      [308,               308,               'ambiguous-path']],
  [{ mode: 'redirect', redirectStatus: 302 },     { method: 'POST' },        [302,               302,               'ambiguous-path']],
  [{ mode: 'reject' },                            {},                        ['legacy-encoding', 'legacy-encoding', 'ambiguous-path']],
  [{ mode: 'report' },                            {},                        ['pass',            'pass',            'pass']],
  [{ mode: () => 'report' },                      {},                        ['pass',            'pass',            'pass']],
  [{},                                            PREFLIGHT,                 ['rewrite',         'pass',            'pass']],
  [{ hiddenAscii: 'rewrite' },                    PREFLIGHT,                 ['rewrite',         'rewrite',         'pass']],
  [{ mode: 'redirect', hiddenAscii: 'rewrite' },  PREFLIGHT,                 ['rewrite',         'pass',            'pass']],
  [{ mode: 'reject' },                            PREFLIGHT,                 ['pass',            'pass',            'pass']],
  [{ mode: 'redirect' },                          { cannotRedirect: true },  ['rewrite',         'legacy-encoding', 'ambiguous-path']],
  [{},                                            PROXIED,                   [307,               307,               'ambiguous-path']],
  [{ hiddenAscii: 'rewrite' },                    PROXIED,                   ['rewrite',         'rewrite',         'ambiguous-path']],
  [{ mode: 'redirect' },                          PROXIED,                   [301,               301,               'ambiguous-path']],
  [{ mode: 'auto' },                              PROXIED,                   [307,               307,               'ambiguous-path']],
  [{ mode: 'fallback' },                          PROXIED,                   ['watch',           'watch',           'pass']],
  [{},                                            PROXIED_PREFLIGHT,         ['pass',            'pass',            'pass']],
  [{},                              { ...PROXIED, cannotRedirect: true },    ['legacy-encoding', 'legacy-encoding', 'ambiguous-path']],
  [{ hiddenAscii: 'rewrite' },                    { isLate: true },          [307,               307,               'ambiguous-path']],
  [{},                            { ...PREFLIGHT, isLate: true },            ['pass',            'pass',            'pass']],
  [{ mode: 'auto' },                              {},                        ['rewrite',         307,               'ambiguous-path']],
  [{ mode: 'fallback' },                          {},                        ['watch',           'watch',           'pass']],
  [{ mode: () => 'fallback' },                    { method: 'HEAD' },        ['watch',           'watch',           'pass']],
  [{ mode: 'fallback' },                          { method: 'POST' },        ['pass',            'pass',            'pass']],
  [{ mode: 'fallback' },                          PREFLIGHT,                 ['pass',            'pass',            'pass']],
  [{ mode: 'fallback' },                          { cannotRedirect: true },  ['pass',            'pass',            'pass']],
])('%o for %o gives %j', (options, request, expected) => {
  const outcomes = [PLAIN, HIDDEN, REFUSED, UNREADABLE].map((url) => gistOf(decide(url, options, request)));
  expect(outcomes).toEqual([...expected, 'pass']);
});

test.each(['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'])(
  'with %s, even empty, an old path is redirected and an old query is rewritten',
  (name) => {
    const gists = [PLAIN, QUERY].map((url) => gistOf(decide(url, {}, { headers: { [name]: '' } })));
    expect(gists).toEqual([307, 'rewrite']);
  },
);

describe('auto mode', () => {
  const options = {
    mode: 'auto',
    charset: charset('windows-1251'),
    garbled: true,
    ignoreParams: ['sig'],
  };
  const DAY = '%E6%97%A5';

  // biome-ignore format: a table
  test.each([
    // request                  the app gets                 after a 404
    ['/?q=%u65E5&sig=%u65E5',   `/?q=${DAY}&sig=%u65E5`,     undefined],
    ['/?q=%CC%E8%F0',           undefined,                   encodeURI('/?q=Мир')],
    ['/caf%C3%83%C2%A9',        undefined,                   '/caf%C3%A9'],
    ['/?q=%25u65E5',            undefined,                   `/?q=${DAY}`],
    ['/%CC%E8%F0?q=%u65E5',     `/%CC%E8%F0?q=${DAY}`,       encodeURI('/Мир?q=日')],
    ['/?a=Jos%E9&b=%u65E5',     `/?a=Jos%C3%A9&b=${DAY}`,    encodeURI('/?a=Josй&b=日')],
  ])('%s is routed as %s, and falls back to %s', (url, routed, location) => {
    const failed = planOf(url, options);
    expect([failed.rewrite?.url, failed.fallback?.(404).headers.location]).toEqual([routed, location]);
    expect(failed.events).toMatchObject([{ action: location ? 'redirect' : 'rewrite', url: location ?? routed }]);

    const served = planOf(url, options);
    expect(served.fallback?.(200)).toBeUndefined();
    expect(served.events).toMatchObject([{ action: routed ? 'rewrite' : 'pass' }]);
  });

  test.each([
    ['/%CC%E8%F0?q=%u0061', 'redirect'],
    [`/%u65E5?${'%CC%E8%F0'.repeat(600)}`, 'rewrite'],
  ])('an answer that needs no fallback, or has no room for one, is final: %#', (url, action) => {
    const { events, fallback } = planOf(url, options);
    expect([events, fallback]).toMatchObject([[{ action }], undefined]);
  });

  test('a POST gets what the default options repair, and no redirect', () => {
    expect(gistOf(planOf('/%CC%E8%F0?q=%u65E5', options, { method: 'POST' }))).toBe('rewrite');
  });

  test('so do its cookies and its form', () => {
    const headers = {
      cookie: 'a=%u65E5; b=%CC%E8%F0',
      'content-type': 'application/x-www-form-urlencoded',
    };
    const plan = () =>
      planOf('/', { ...options, cookies: true, forms: true }, { headers: { ...headers } });
    const bodyAfter = (body) =>
      String(Buffer.from(plan().decideForm(Buffer.from(body)).body ?? body));
    expect(plan().cookie).toBe(`a=${DAY}; b=%CC%E8%F0`);
    expect(bodyAfter('a=%u65E5&b=%CC%E8%F0')).toBe(`a=${DAY}&b=%CC%E8%F0`);
    expect(bodyAfter('b=%CC%E8%F0')).toBe('b=%CC%E8%F0');
  });
});

// biome-ignore format: a table
test.each([
  // request             in a path           in a query
  ['/a;q=%uD83D',        'lone-surrogate',   '/a;q=%EF%BF%BD'],
  ['/a;q=%u65E5?b',      '/a;q=%E6%97%A5?b', '/a;q=%E6%97%A5?b'],
  ['/a?/..;%uD83D',      '/a?/..;%EF%BF%BD', '/a?/..;%EF%BF%BD'],
  ['/ab/..;%uD83D',      'ambiguous-path',   'ambiguous-path'],
])('what follows the semicolon of %s is read as the router reads it', (url, ...expected) => {
  const outcomes = [false, true].map((splitsAtSemicolon) => {
    const { error, rewrite } = planOf(url, {}, { adapter: { splitsAtSemicolon } });
    return error?.code ?? rewrite.url;
  });
  expect(outcomes).toEqual(expected);
});

test('a preflight that cannot be refused is still reported', () => {
  expect(planOf(REFUSED, {}, PREFLIGHT).events).toMatchObject([{ action: 'pass', url: REFUSED }]);
});

test('clean URLs are told apart by one scan', () => {
  const scan = (options) =>
    ['/a', '/%E9', PLAIN].map((url) => policyOf(options).mayNeedRepair({}, url));
  expect(scan()).toEqual([false, false, true]);
  expect(scan({ charset: 'latin1' })).toEqual([false, true, true]);
});

test.each([
  ['/%u65E5?q=%u672C#top', '', '/%E6%97%A5?q=%E6%9C%AC'],
  ['http://other.test/%u65E5', '', '/%E6%97%A5'],
  ['http://other.test?%u65E5', '', '/?%E6%97%A5'],
  ['http://other.test//x.test/%u65E5', '', '/.//x.test/%E6%97%A5'],
  ['//other.test/%u65E5', '', '/.//other.test/%E6%97%A5'],
  ['//other.test/%u65E5', '/', '/.//other.test/%E6%97%A5'],
  ['/\\other.test/%u65E5?\\', '', '/%5Cother.test/%E6%97%A5?\\'],
  ['/\t/other.test/%u65E5 \r\n\x7F', '', '/%09/other.test/%E6%97%A5%20%0D%0A%7F'],
  ['javascript:%u65E5', '', '/javascript:%E6%97%A5'],
  ['/\xC3\xA9\xFF/%u65E5', '', '/%C3%A9%FF/%E6%97%A5'],
  ['/é 😀\uD83D/%u65E5', '', '/%C3%A9%20%F0%9F%98%80%EF%BF%BD/%E6%97%A5'],
  ['/%u65E5', '/my-app/caf%C3%A9', '/my-app/caf%C3%A9/%E6%97%A5'],
  ['/%u65E5', '/app//', '/app/%E6%97%A5'],
])('the Location for %j under %j is %s', (url, redirectPrefix, location) => {
  expect(decide(url, { mode: 'redirect', redirectPrefix }).location).toBe(location);
});

test.each([
  [{}, 307],
  [{ redirectStatus: 301 }, 301],
])('with %j, a guessed charset is redirected with %i', (options, status) => {
  const charset = detect(['shift_jis', 'euc-jp']);
  expect(planOf('/%93%8C%8B%9E%93s', { mode: 'redirect', charset, ...options }).status).toBe(
    status,
  );
});

describe('answers', () => {
  test.each([
    [301, 'Moved Permanently', 'private, max-age=3600'],
    [302, 'Found', undefined],
    [307, 'Temporary Redirect', undefined],
    [308, 'Permanent Redirect', 'private, max-age=3600'],
  ])('a %i has no body, and is kept for an hour at most', (status, statusText, caching) => {
    expect(answerTo(decide(PLAIN, { mode: 'redirect', redirectStatus: status }))).toEqual({
      status,
      statusText,
      headers: { location: '/%E6%97%A5', 'cache-control': caching, 'content-length': '0' },
      body: '',
    });
  });

  test('a refusal is a problem in ASCII, with no markup', () => {
    const { status, headers, body } = answerTo(decide('/%u65E5?<é>', { mode: 'reject' }));
    expect(JSON.parse(body)).toEqual({
      title: 'Bad Request',
      status,
      code: 'legacy-encoding',
      detail: expect.stringMatching(
        /^The URL has %uHHHH escapes.* encodeURIComponent\(\) writes it\.$/,
      ),
      repaired: '/%E6%97%A5?<é>',
    });
    expect(body).toContain('?\\u003c\\u00e9\\u003e');
    expect(headers).toEqual({
      'content-type': 'application/problem+json',
      'x-content-type-options': 'nosniff',
      'content-length': String(Buffer.byteLength(body)),
    });
  });

  test.each([
    ['/%uD83D', {}],
    [PLAIN, { maxLength: 1 }],
    [PLAIN, { mode: 'reject' }],
    [REFUSED, {}],
  ])('the refusal of %s under %j names no option, even in its stack', (url, options) => {
    const { stack } = decide(url, options).error;
    expect(stack).not.toMatch(/loneSurrogate|maxLength|hiddenAscii|\bmode\b/);
  });

  test('too-long is a 414', () => {
    const answer = answerTo(decide(PLAIN, { maxLength: 1 }));
    expect(answer).toMatchObject({ status: 414, statusText: 'URI Too Long' });
  });
});

describe("the app's callbacks", () => {
  const secret = Object.assign(new Error('secret'), { status: 403 });
  const thrower = (value) => () => {
    throw value;
  };
  const wrongReturn = (shown) =>
    new TypeError(
      `It must return "rewrite", "redirect", "reject", "report", "fallback" or "auto" synchronously; got ${shown}`,
    );

  test.each([
    ['throws', thrower(secret), secret],
    ['throws nothing', thrower(undefined), undefined],
    ['returns no mode', () => 'pass', wrongReturn('"pass"')],
    ['is async and rejects', async () => thrower(secret)(), wrongReturn('an object')],
  ])('a mode function that %s gives a 500 that shows nothing', (_, mode, cause) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const decision = decide(PLAIN, { mode });
    expect(decision.action).toBe('reject');
    expect(decision.error.cause).toEqual(cause);
    expect(JSON.parse(answerTo(decision).body)).toEqual({
      title: 'Internal Server Error',
      status: 500,
      detail: 'The server could not decide how to read this request.',
    });
    expect(warn.mock.calls).toEqual([
      ['percent-u: the mode function failed, so the request gets a 500:', cause],
    ]);
  });

  test('onLegacy is told at once, and without it nothing is printed', async () => {
    const warn = vi.spyOn(console, 'warn');
    const onLegacy = vi.fn();
    const { report, request } = decide(HIDDEN, { onLegacy });
    expect(onLegacy.mock.calls).toEqual([[{ report, action: 'redirect', request }]]);
    await decide(HIDDEN, { onLegacy: undefined });
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('a channel whose hasSubscribers is %s gets %i events', (hasSubscribers, count) => {
    const channel = { hasSubscribers, publish: vi.fn() };
    const { report, request } = decide(HIDDEN, { onLegacy: undefined }, { adapter: { channel } });
    const event = { report, action: 'redirect', request };
    expect(channel.publish.mock.calls).toEqual(Array(count).fill([event]));
  });

  test.each([thrower(secret), () => Promise.reject(secret)])(
    'a failing onLegacy only warns',
    async (onLegacy) => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      expect(gistOf(decide(PLAIN, { onLegacy }))).toBe('rewrite');
      await vi.waitFor(() =>
        expect(warn.mock.calls).toEqual([
          ['percent-u: onLegacy failed, and the request went on:', secret],
        ]),
      );
    },
  );
});

test('options that are changed after start-up change nothing', () => {
  const options = { redirectPrefix: '/app' };
  const policy = policyOf(options);
  options.redirectPrefix = '//other.test';
  expect(planRequest(policy, {}, HIDDEN).location).toBe('/app/%61');
});

describe('a request that meets several adapters', () => {
  test('is left unmarked if it is clean', () => {
    const [request, copy] = [{}, {}];
    expect(planRequest(policyOf(), request, '/100%users')?.rewrite).toBeUndefined();
    handOver(request, copy);
    expect([request, copy]).toStrictEqual([{}, {}]);
  });

  test('is repaired once, even as a copy', () => {
    const [request, copy] = [{}, {}];
    const { rewrite } = planRequest(policyOf(), request, '/%u65E5/%25u65E5');
    handOver(request, copy);
    expect(gistOf(planRequest(policyOf({ doubleEncoded: true }), copy, rewrite.url))).toBe('pass');
    expect(copy.percentU).toEqual(rewrite);
  });

  test('is marked under a key that another copy of the package can find', () => {
    const { request } = planOf(PLAIN);
    expect(Object.getOwnPropertySymbols(request)).toEqual([Symbol.for('percent-u.record')]);
  });

  test('is decided once by each, and keeps the first report', () => {
    const [request, onLegacy] = [{}, vi.fn()];
    const [first, second] = [1, 2].map(() => policyOf({ mode: 'report', onLegacy }));
    for (const policy of [first, second, first, second]) planRequest(policy, request, PLAIN);
    expect(onLegacy).toHaveBeenCalledTimes(2);
    expect(planRequest(policyOf({ mode: 'reject' }), request, PLAIN).action).toBe('reject');
    expect(request.percentU).toBe(onLegacy.mock.calls[0][0].report);
  });
});
