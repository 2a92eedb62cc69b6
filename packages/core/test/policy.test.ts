import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  answerTo,
  createPolicy,
  decideInbound,
  factsOfMessage,
  handOver,
  repairDerived,
} from '../src/internal.js';

const PLAIN = '/%u65E5';
const HIDDEN = '/%u0061';
const REFUSED = '/%u002F';
const UNREADABLE = '/%%E9';

const PREFLIGHT = { method: 'OPTIONS', headers: { 'access-control-request-method': 'PUT' } };

function decide(url, options, { method = 'GET', headers = {}, ...facts } = {}) {
  const policy = createPolicy({ strayPercent: true, ...options });
  const request = { method, headers };
  return policy.decide(policy.inspect(url), request, { ...factsOfMessage(request), ...facts });
}

const outcome = ({ action, status, error }) => error?.code ?? status ?? action;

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
])('%o for %o gives %j', (options, request, expected) => {
  const outcomes = [PLAIN, HIDDEN, REFUSED, UNREADABLE].map((url) => outcome(decide(url, options, request)));
  expect(outcomes).toEqual([...expected, 'pass']);
});

test('clean URLs are told apart by one scan', () => {
  const scan = (options) => ['/a', '/%20', PLAIN].map(createPolicy(options).mayHaveFindings);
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
  const report = { original: '/%E9', url: '/%C3%A9', findings: ['guessed-charset'] };
  const policy = createPolicy({ mode: 'redirect', ...options });
  expect(policy.decide(report, {}, { method: 'GET' }).status).toBe(status);
});

test.each([
  ['/fr/caf%E9?a=%E8&b', '/fr/caf%C3%A9?a=%C3%A8&b'],
  ['/caf%E9?a=%E8&b', '/caf%C3%A9?a=%C3%A8&b'],
  ['http://a.test/app/caf%E9?c&a=%E8#%E9', 'http://a.test/app/caf%C3%A9?c&a=%C3%A8#%E9'],
  ['/other', '/other'],
  ['/%u65E5', '/%E6%97%A5'],
  ['/?%20', '/?%20'],
])("%s, made from the client's URL, is repaired by that URL's overrides", (derived, expected) => {
  const policy = createPolicy({ overrides: [{ path: '/fr', charset: 'latin1' }] });
  expect(repairDerived(policy, policy.inspect('/fr/caf%E9?a=%E8&b'), derived)).toBe(expected);
});

describe('answers', () => {
  test.each([
    [301, 'Moved Permanently'],
    [302, 'Found'],
    [307, 'Temporary Redirect'],
    [308, 'Permanent Redirect'],
  ])('a %i has no body', (status, statusText) => {
    expect(answerTo(decide(PLAIN, { mode: 'redirect', redirectStatus: status }))).toEqual({
      status,
      statusText,
      headers: { location: '/%E6%97%A5', 'content-length': '0' },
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
        /^The URL has %uHHHH escapes.* mode 'rewrite' or 'redirect'\.$/,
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
      `It must return "rewrite", "redirect", "reject" or "report" synchronously; got ${shown}`,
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
      detail: 'percent-u: the mode function failed',
    });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('mode function failed'), cause]]);
  });

  test('onLegacy is told at once, and without it nothing is printed', async () => {
    const warn = vi.spyOn(console, 'warn');
    const onLegacy = vi.fn();
    const { report } = decide(HIDDEN, { onLegacy });
    const request = { method: 'GET', headers: {} };
    expect(onLegacy.mock.calls).toEqual([[{ report, action: 'redirect', request }]]);
    await decide(HIDDEN, {});
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([thrower(secret), () => Promise.reject(secret)])(
    'a failing onLegacy only warns',
    async (onLegacy) => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      expect(decide(PLAIN, { onLegacy }).action).toBe('rewrite');
      await vi.waitFor(() =>
        expect(warn.mock.calls).toEqual([
          ['percent-u: onLegacy failed, and the request went on:', secret],
        ]),
      );
    },
  );
});

describe('a request that meets several adapters', () => {
  const newRequest = () => ({ method: 'GET', headers: {} });
  const meet = (policy, url, request) => decideInbound(policy, url, request, factsOfMessage);

  test('is left unmarked if it is clean', () => {
    const [request, copy] = [newRequest(), newRequest()];
    expect(meet(createPolicy(), '/100%users', request)).toBeUndefined();
    handOver(request, copy);
    expect([request, copy]).toStrictEqual([newRequest(), newRequest()]);
  });

  test('is repaired once, even as a copy', () => {
    const [request, copy] = [newRequest(), newRequest()];
    const { report } = meet(createPolicy(), '/%u65E5/%25u65E5', request);
    handOver(request, copy);
    expect(meet(createPolicy({ doubleEncoded: true }), report.url, copy)).toBeUndefined();
    expect(copy.percentU).toBe(report);
  });

  test('is marked under a key that another copy of the package can find', () => {
    const request = newRequest();
    meet(createPolicy(), PLAIN, request);
    expect(Object.getOwnPropertySymbols(request)).toEqual([Symbol.for('percent-u.decisions')]);
  });

  test('is decided once by each, and keeps the first report', () => {
    const request = newRequest();
    const reporter = createPolicy({ mode: 'report' });
    const { report } = meet(reporter, PLAIN, request);
    expect(meet(reporter, PLAIN, request)).toBeUndefined();
    expect(meet(createPolicy({ mode: 'reject' }), PLAIN, request).action).toBe('reject');
    expect(request.percentU).toBe(report);
  });
});
