import { charset, detect } from '@percent-u/charsets';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createPolicy, FormBody, handOver, hasDecisions } from '../src/internal.js';

const FORM = 'application/x-www-form-urlencoded';
const MIB = 2 ** 20;

afterEach(() => vi.restoreAllMocks());

describe('forms', () => {
  function expectForm(options, headers, request = {}) {
    const all = { 'content-type': FORM, ...headers };
    return createPolicy({ forms: true, ...options }).expectForm((name) => all[name], '/a', request);
  }

  function outcome(options, text, headers) {
    const { action, body, error } = expectForm(options, headers)(Buffer.from(text, 'latin1'));
    return body ? Buffer.from(body).toString('latin1') : (error?.code ?? action);
  }

  const BODIES = ['a=%u65E5\xFF', 'a=%u003C', 'a=%uD83D', 'a=%%E9', 'a=b'];
  const [DAY, REFUSED] = ['a=%E6%97%A5\xFF', 'legacy-encoding'];

  // biome-ignore format: a table
  test.each([
    [{},                         [DAY,     REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'redirect' },       [DAY,     REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ hiddenAscii: 'rewrite' }, [DAY,     'a=%3C', 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'reject' },         [REFUSED, REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'report' },         ['pass',  'pass',  'pass',           'pass', 'pass']],
    [{ maxLength: 7 },           ['pass',  'pass',  'pass',           'pass', 'pass']],
  ])('%j gives %j', (options, expected) => {
    const all = { strayPercent: true, loneSurrogate: 'reject', ...options };
    expect(BODIES.map((body) => outcome(all, body))).toEqual(expected);
  });

  test('a mode function that fails costs the request a 500', () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { action, error } = expectForm({ mode: () => 'none' })(Buffer.from('%u65E5'));
    expect([action, error.message]).toEqual(['reject', 'percent-u: the mode function failed']);
  });

  test.each([
    [{ 'content-type': `${FORM.toUpperCase()} ; a=b`, 'content-encoding': 'Identity' }, true],
    [{ 'transfer-encoding': 'Chunked' }, true],
    [{ 'content-length': String(MIB) }, true],
    [{ 'content-length': String(MIB + 1) }, false],
    [{ 'content-length': '0' }, false],
    [{ 'content-type': undefined }, false],
    [{ 'content-type': `text/plain; a=${FORM}` }, false],
    [{ 'content-type': `${FORM}x` }, false],
    [{ 'content-encoding': 'identity, br' }, false],
    [{ 'content-encoding': 'br, identity' }, false],
    [{ 'transfer-encoding': 'gzip, chunked' }, false],
  ])('with %j, whether the body is read is %s', (headers, isRead) => {
    expect(expectForm({}, headers) !== undefined).toBe(isRead);
  });

  test.each([
    [';a="\\";charset=gbk";CHARSET = "koi8-r"', ';a="\\";charset=gbk";CHARSET = utf-8', 'лХП'],
    ['; a=b; charset=koi8-r; charset=gbk', '; a=b; charset=utf-8; charset=utf-8', 'лХП'],
    ['; charset=""', '; charset=utf-8', 'Мир'],
    ['', '', 'Мир'],
  ])('the parameters %j become %j', (before, after, text) => {
    const headers = { 'content-type': FORM + before, 'content-length': '9' };
    const decide = expectForm({ charset: charset('windows-1251') }, headers);
    const decision = decide(Buffer.from('%CC%E8%F0'));
    expect([String(Buffer.from(decision.body)), decision.headers]).toEqual([
      encodeURI(text),
      { 'content-type': FORM + after, 'content-length': '18' },
    ]);
  });

  test('one that is too large is reported once, even through a copy of the request', () => {
    const onLegacy = vi.fn();
    const policy = createPolicy({ forms: true, mode: 'reject', onLegacy });
    const headerOf = (name) => ({ 'content-type': FORM })[name];
    const [request, copy] = [{}, {}];
    expect(policy.expectForm(headerOf, '/a', request)(undefined)).toEqual({ action: 'pass' });
    expect(hasDecisions(copy)).toBe(false);
    handOver(request, copy);
    expect([hasDecisions(copy), policy.expectForm(headerOf, '/a', copy)]).toEqual([
      true,
      undefined,
    ]);
    const error = { code: 'too-long', message: expect.stringContaining('1 MiB') };
    expect(onLegacy.mock.calls).toMatchObject([[{ report: { url: '/a', findings: [], error } }]]);
  });

  test.each([
    [MIB, 0],
    [MIB + 1, 1],
  ])('one that declares %i bytes is reported %i times before it is read', (length, times) => {
    const onLegacy = vi.fn();
    expectForm({ onLegacy }, { 'content-length': String(length) });
    expect(onLegacy).toHaveBeenCalledTimes(times);
  });

  test('a label does not make a body with no escape need repair', () => {
    const headers = { 'content-type': `${FORM}; charset=iso-8859-1` };
    expect(outcome({}, 'a=Jos%E9&b=100%users', headers)).toBe('pass');
  });

  test('a body is collected up to 1 MiB, and never in a larger buffer', () => {
    const body = new FormBody();
    const chunks = [1, 2, 1, 600_000, 1, MIB - 600_005].map((size, at) =>
      Buffer.alloc(size, at + 1),
    );
    expect(chunks.every((chunk) => body.add(chunk))).toBe(true);
    expect(body.add(Uint8Array.of(0))).toBe(false);
    expect([Buffer.concat(chunks).equals(body.bytes), body.bytes.buffer.byteLength]).toEqual([
      true,
      MIB,
    ]);
  });
});

describe('cookies', () => {
  const HEADER = 'a = "%u65E5" ;b=%u003C; %u65E5; c=%E9; d=%20';

  test.each([
    [{}, 'a = "%E6%97%A5" ;b=%u003C; %u65E5; c=%C3%A9; d=%20'],
    [{ mode: 'redirect', cookies: ['c'] }, 'a = "%u65E5" ;b=%u003C; %u65E5; c=%C3%A9; d=%20'],
    [{ hiddenAscii: 'rewrite' }, 'a = "%E6%97%A5" ;b=%3C; %u65E5; c=%C3%A9; d=%20'],
    [{ mode: 'reject' }, HEADER],
    [{ mode: 'report' }, HEADER],
  ])('%j gives %s', (options, expected) => {
    const { repairCookies } = createPolicy({ cookies: true, ...options });
    expect(repairCookies(HEADER, '/', {})).toBe(expected);
  });

  test.each([
    [{}, 'a=100%', 'a=100%', undefined],
    [{ strayPercent: true }, 'a=100%', 'a=100%25', 'rewrite'],
    [{ dropTruncated: true }, 'a= "%u65E5%u6" ', 'a= "%E6%97%A5" ', 'rewrite'],
    [{ dropTruncated: true }, 'a="%u65E5%u6', 'a="%E6%97%A5', 'rewrite'],
    [{ dropTruncated: true }, 'a=%u65E5%u6"', 'a=%E6%97%A5%25u6"', 'rewrite'],
    [{ charset: detect(['koi8-r']) }, 'a=%9F%03%E1%00', 'a=%9F%03%E1%00', 'pass'],
    [{ charset: detect(['koi8-r']) }, 'a=%E9%u65E5', 'a=%C3%A9%E6%97%A5', 'rewrite'],
    [
      { charset: detect(['koi8-r']) },
      'a=%ED%CF%D3%CB%D7%C1',
      `a=${encodeURI('Москва')}`,
      'rewrite',
    ],
  ])('with %j, %s becomes %s', (options, header, expected, action) => {
    const onLegacy = vi.fn();
    const { repairCookies } = createPolicy({ cookies: true, onLegacy, ...options });
    expect([repairCookies(header, '/', {}), onLegacy.mock.lastCall?.[0].action]).toEqual([
      expected,
      action,
    ]);
  });

  test('a mode function that fails leaves the cookie as it came, and warns of that', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { repairCookies } = createPolicy({ cookies: true, mode: () => 'none' });
    expect(repairCookies('a=%u65E5', '/', {})).toBe('a=%u65E5');
    expect(warn.mock.lastCall[0]).toContain('the cookie was left as it came');
  });

  test('are decided once by each adapter, and repaired by one at most', () => {
    const [request, events] = [{ percentU: { original: '/old' } }, []];
    const onLegacy = ({ action, report }) => events.push({ action, ...report });
    const [reporter, first, second] = ['report', 'rewrite', 'rewrite'].map((mode) =>
      createPolicy({ cookies: true, mode, onLegacy }),
    );
    for (const policy of [reporter, reporter, first, second]) {
      policy.repairCookies('a=%u65E5', '/new', request);
    }
    const report = {
      source: 'cookie',
      cookie: 'a',
      original: '/old',
      url: '/new',
      findings: ['percent-u'],
    };
    expect(events).toEqual(['pass', 'rewrite'].map((action) => ({ action, ...report })));
  });
});

test.each([{}, { forms: false, cookies: false }, { cookies: [] }])(
  '%j turns both off',
  (options) => {
    const { expectForm, repairCookies } = createPolicy(options);
    expect([expectForm, repairCookies]).toEqual([undefined, undefined]);
  },
);
