import { charset, detect } from '@percent-u/charsets';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FormBody, handOver } from '../src/for-adapters.js';
import { planOf, planRequest, policyOf } from './support/requests.js';

const FORM = 'application/x-www-form-urlencoded';
const MIB = 2 ** 20;

afterEach(() => vi.restoreAllMocks());

describe('forms', () => {
  function expectForm(options, headers, method = 'POST') {
    const request = { method, headers: { 'content-type': FORM, ...headers } };
    return planOf('/a', { forms: true, ...options }, request).decideForm;
  }

  const decide = (options, text, headers) =>
    expectForm(options, headers)(Buffer.from(text, 'latin1'));

  function outcome(options, text, headers) {
    const { action, body, error } = decide(options, text, headers);
    return body ? Buffer.from(body).toString('latin1') : (error?.code ?? action);
  }

  const labelled = (label) => ({ 'content-type': `${FORM}; charset=${label}` });

  const BODIES = ['a=%u65E5\xFF', 'a=%u003C', 'a=%uD83D', 'a=%%E9', 'a=b'];
  const [DAY, REFUSED] = ['a=%E6%97%A5\xFF', 'legacy-encoding'];

  // biome-ignore format: a table
  test.each([
    [{},                         [DAY,     REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'redirect' },       [DAY,     REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ hiddenAscii: 'rewrite' }, [DAY,     'a=%3C', 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'reject' },         [REFUSED, REFUSED, 'lone-surrogate', 'pass', 'pass']],
    [{ mode: 'report' },         ['pass',  'pass',  'pass',           'pass', 'pass']],
    [{ mode: () => 'fallback' }, ['pass',  'pass',  'pass',           'pass', 'pass']],
    [{ maxLength: 7 },           ['pass',  'pass',  'pass',           'pass', 'pass']],
  ])('%j gives %j', (options, expected) => {
    const all = { strayPercent: true, loneSurrogate: 'reject', ...options };
    expect(BODIES.map((body) => outcome(all, body))).toEqual(expected);
  });

  test('a mode function that fails costs the request a 500', () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { action, error } = expectForm({ mode: () => 'none' })(Buffer.from('%u65E5'));
    expect([action, error.message]).toEqual([
      'reject',
      'The server could not decide how to read this request.',
    ]);
  });

  test.each([
    [{ 'content-type': `${FORM.toUpperCase()} ; a=b`, 'content-encoding': 'Identity' }, true],
    [{ 'transfer-encoding': 'Chunked' }, true],
    [{ 'content-length': String(MIB) }, true],
    [{ 'content-length': String(MIB + 1) }, false],
    [{ 'content-length': '0' }, false],
    [{ 'content-length': '0', ...labelled('gbk') }, true],
    [{ 'transfer-encoding': 'chunked, gzip' }, false],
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
    ['', '; charset=utf-8', 'Мир'],
    [';', '; charset=utf-8', 'Мир'],
    ['; v=";charset=gbk"', '; v=";charset=gbk"; charset=utf-8', 'Мир'],
    [
      ' ;  v = "a;charset=gbk"; charset = koi8-r',
      ' ;  v = "a;charset=gbk"; charset = utf-8',
      'лХП',
    ],
  ])('the parameters %j become %j', (before, after, text) => {
    const headers = { 'content-type': FORM + before, 'content-length': '9' };
    const decision = decide({ charset: charset('windows-1251') }, '%CC%E8%F0', headers);
    expect([String(Buffer.from(decision.body)), decision.headers]).toEqual([
      encodeURI(text),
      { 'content-type': FORM + after, 'content-length': '18' },
    ]);
  });

  test.each([
    [{ mode: 'reject' }, /^The form has %uHHHH.* encodeURIComponent/],
    [{}, /^The form has escapes that hide ASCII.* encodeURIComponent/],
  ])('with %j, a refusal says what would help', (options, advice) => {
    const { action, error } = decide(options, 'a=%u003C');
    expect([action, error.message]).toEqual(['reject', expect.stringMatching(advice)]);
  });

  test("a form that the options refuse is refused with the core's own error", () => {
    expect(decide({ loneSurrogate: 'reject' }, 'a=%uD83D')).toMatchObject({
      action: 'reject',
      error: { code: 'lone-surrogate' },
    });
  });

  test('the body of a CONNECT is a tunnel, and is never read', () => {
    expect(expectForm({}, {}, 'CONNECT')).toBeUndefined();
  });

  test('a repair removes the digests of the old body, and adds no length', () => {
    const digests = ['content-md5', 'content-digest', 'repr-digest', 'digest'];
    for (const name of digests) {
      expect(decide({}, 'a=%u65E5', { [name]: 'x' }).headers).toStrictEqual({
        ...labelled('utf-8'),
        [name]: undefined,
      });
    }
  });

  describe('the fields that name a charset', () => {
    const [OLD, NEW] = ['utf8=%26%2310003%3B', 'utf8=%E2%9C%93'];
    const OTHERS = `x${OLD}&${OLD}x&x_charset_=gbk&_charset_=a%20b&_charset_=`;

    test.each([
      [`${OLD}&a=%u65E5`, `${NEW}&a=%E6%97%A5`],
      [`a=%u65E5&${OLD.toLowerCase()}`, `a=%E6%97%A5&${NEW}`],
      ['_charset_=Shift_JIS&a=%u65E5', '_charset_=utf-8&a=%E6%97%A5'],
      ['a=%u65E5&_charset_=utf-8x', 'a=%E6%97%A5&_charset_=utf-8'],
      ['_charset_=UTF-8&a=%u65E5&_charset_=utf8', '_charset_=UTF-8&a=%E6%97%A5&_charset_=utf8'],
      [`${OTHERS}&a=%u65E5`, `${OTHERS}&a=%E6%97%A5`],
      [`${OLD}&_charset_=gbk&a=%E9`, 'pass'],
    ])('%s becomes %s', (body, expected) => {
      expect(outcome({}, body)).toBe(expected);
    });

    test('stay if ignoreParams lists them', () => {
      const fields = `${OLD}&_charset_=gbk`;
      const options = { ignoreParams: ['utf8', '_charset_'] };
      expect(outcome(options, `${fields}&a=%u65E5`)).toBe(`${fields}&a=%E6%97%A5`);
    });

    test('keep the whole form as it came if part of it cannot be converted', () => {
      const [onLegacy, mixed] = [vi.fn(), 'a=%93%8C&b=%u65E5'];
      expect(outcome({ onLegacy }, `_charset_=sjis&${mixed}`)).toBe('pass');
      expect(onLegacy.mock.lastCall[0].report.findings).toEqual(['unknown-charset']);
      expect(outcome({}, mixed)).toBe('a=%93%8C&b=%E6%97%A5');
    });
  });

  describe('one that is all ASCII under a legacy label', () => {
    const tables = { charset: charset('shift_jis') };

    test.each(['a=b+c', 'a=%7E%20', ''])(
      '%j keeps its bytes and digest, and says utf-8',
      (body) => {
        const onLegacy = vi.fn();
        const headers = { ...labelled('SJIS'), 'content-md5': 'x', 'content-length': '9' };
        const decision = decide({ ...tables, onLegacy }, body, headers);
        expect(String(Buffer.from(decision.body))).toBe(body);
        expect(decision.headers).toStrictEqual(labelled('utf-8'));
        expect(onLegacy.mock.lastCall[0]).toMatchObject({
          action: 'rewrite',
          report: { source: 'form', findings: ['legacy-charset'], charsets: ['shift_jis'] },
        });
      },
    );

    test.each([
      [{}, 'latin1', 'a=b'],
      [{ ...tables, mode: 'reject' }, 'shift_jis', 'a=b'],
      [{ ...tables, mode: 'report' }, 'shift_jis', 'a=b'],
      [tables, 'ISO-8859-1', 'a=%26%239786%3B'],
      [tables, 'utf-16', 'a=b'],
      [tables, 'UTF-8', 'a=b'],
      [tables, 'euc-jp', 'a=%c3%a9'],
      [tables, 'euc-jp', 'a=\xC3\xA9'],
    ])('with %o, the label %s stays on %s', (options, label, body) => {
      expect(outcome(options, body, labelled(label))).toBe('pass');
    });

    test.each(['iso-8859-15', 'csisolatin1'])('%s is such a label', (label) => {
      expect(outcome(tables, 'a=b', labelled(label))).toBe('a=b');
    });
  });

  describe.each([56 * 1024, 100 * 1024, MIB])("at a parser's limit of %i bytes", (limit) => {
    const padded = (text, size) => `${text}&p=`.padEnd(size, 'x');
    const start = (text) => text.slice(0, text.indexOf('&p='));

    test.each([
      [limit - 3, 'a=%u65E5&b=%C3%A9', 'a=%E6%97%A5&b=%C3%A9'],
      [limit - 2, 'a=%u65E5&b=%C3%A9', 'a=\xE6\x97\xA5&b=%C3%A9'],
      [limit, 'a=%u65E5%26%u65E5', 'a=\xE6\x97\xA5%26\xE6\x97\xA5'],
      [limit - 1, 'a=%u65E5%+%+', 'a=\xE6\x97\xA5%25+%25+'],
      [limit, 'a=%u65E5%+%+&b=%C3%A9', 'a=%E6%97%A5%25+%25+&b=%C3%A9'],
      [limit, 'a=%u65E5%+%+', 'a=%E6%97%A5%25+%25+'],
    ])('%i bytes that start with %s become %s', (size, text, expected) => {
      expect(start(outcome({}, padded(text, size)))).toBe(expected);
    });
  });

  test('no character of a form near a limit is left half raw and half escaped', () => {
    for (const count of [1364, 1365, 2731]) {
      const text = `é${'日'.repeat(count)}😀é`;
      const old = `a=${escape(text)}&p=`.padEnd(56 * 1024, 'x');
      const [field] = String(Buffer.from(decide({}, old).body)).split('&');
      expect(field === `a=${text}`).toBe(true);
    }
  });

  test('is repaired by one adapter at most', () => {
    const request = { headers: { 'content-type': FORM } };
    const meet = (mode) => planRequest(policyOf({ forms: true, mode }), request, '/').decideForm;
    const body = Buffer.from('%u65E5');
    expect(['report', 'rewrite'].map((mode) => meet(mode)(body).action)).toEqual([
      'pass',
      'rewrite',
    ]);
    expect(meet('rewrite')).toBeUndefined();
  });

  test('one that is too large is reported once, even through a copy of the request', () => {
    const onLegacy = vi.fn();
    const policy = policyOf({ forms: true, mode: 'reject', onLegacy });
    const [request, copy] = [1, 2].map(() => ({ headers: { 'content-type': FORM } }));
    expect(planRequest(policy, request, '/a').decideForm(undefined)).toEqual({ action: 'pass' });
    handOver(request, copy);
    expect(planRequest(policy, copy, '/a').decideForm).toBeUndefined();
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
  const planFor = (cookie, options) =>
    planOf('/', { cookies: true, ...options }, { headers: { cookie } });

  const HEADER = 'a = "%u65E5" ;b=%u003C; %u65E5; c=%E9; d=%20';

  test.each([
    [{}, 'a = "%E6%97%A5" ;b=%u003C; %u65E5; c=%C3%A9; d=%20'],
    [{ mode: 'redirect', cookies: ['c'] }, 'a = "%u65E5" ;b=%u003C; %u65E5; c=%C3%A9; d=%20'],
    [{ hiddenAscii: 'rewrite' }, 'a = "%E6%97%A5" ;b=%3C; %u65E5; c=%C3%A9; d=%20'],
    [{ mode: 'reject' }, undefined],
    [{ mode: 'report' }, undefined],
    [{ mode: () => 'fallback' }, undefined],
  ])('%j gives %s', (options, expected) => {
    expect(planFor(HEADER, options).cookie).toBe(expected);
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
    const { cookie = header, events } = planFor(header, options);
    expect([cookie, events[0]?.action]).toEqual([expected, action]);
  });

  test('a value that is also its name is repaired where it stands', () => {
    expect(planFor('%u65E5=%u65E5').cookie).toBe('%u65E5=%E6%97%A5');
  });

  test('a mode function that fails leaves the cookies as they came, and warns once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect(planFor('a=%u65E5; b=%u65E5', { mode: () => 'none' }).cookie).toBeUndefined();
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('the cookie was left as it came'), expect.any(TypeError)],
    ]);
  });

  test('all of a hundred are repaired, and only the first 16 are reported', () => {
    const header = (value) => Array.from({ length: 100 }, (_, at) => `c${at}=${value}`).join('; ');
    const { cookie, events } = planFor(header('%u65E5'));
    expect([cookie, events.length, events.at(-1).cookie]).toEqual([header('%E6%97%A5'), 16, 'c15']);
  });

  test('leave no mark on the request if none has a finding', () => {
    expect(Object.getOwnPropertySymbols(planFor('a=%20').request)).toEqual([]);
  });

  test('are decided once by each adapter, and repaired by one at most', () => {
    const request = { percentU: { original: '/old' }, headers: { cookie: 'a=%u65E5' } };
    const events = [];
    const onLegacy = ({ action, report }) => events.push({ action, ...report });
    const [reporter, first, second] = ['report', 'rewrite', 'rewrite'].map((mode) =>
      policyOf({ cookies: true, mode, onLegacy }),
    );
    for (const policy of [reporter, reporter, first, second]) planRequest(policy, request, '/new');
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

describe('a request with a cookie and a form', () => {
  const BOTH = { forms: true, cookies: true };
  const headers = { cookie: 'a=%u65E5', 'content-type': FORM };

  test('has its URL, its cookies and its form decided in that order', () => {
    const { decideForm, events } = planOf('/%u65E5', BOTH, { headers });
    decideForm(Buffer.from('%u65E5'));
    const common = { action: 'rewrite', original: '/%u65E5', url: '/%E6%97%A5' };
    expect(events).toMatchObject([
      common,
      { ...common, source: 'cookie' },
      { ...common, source: 'form' },
    ]);
  });

  test('has one bound on guesses for its URL, its cookies and its form together', () => {
    const pairs = (count) => Array.from({ length: count }, (_, at) => `a${at}=%ED%CF%D3%CB%D7%C1`);
    const options = { ...BOTH, charset: detect(['koi8-r', 'windows-1251']) };
    const countIn = (text) => text.split(encodeURI('Москва')).length - 1;
    const guessesWith = (cookies) => {
      const request = { headers: { ...headers, cookie: pairs(cookies).join('; ') } };
      const { rewrite, cookie, decideForm } = planOf(`/?${pairs(4).join('&')}`, options, request);
      const { body = '' } = decideForm(Buffer.from(pairs(50).join('&')));
      return [rewrite.url, cookie, String(Buffer.from(body))].map(countIn);
    };
    const total = (counts) => counts.reduce((sum, count) => sum + count);
    expect(guessesWith(5).slice(0, 2)).toEqual([4, 5]);
    expect(total(guessesWith(5))).toBeLessThanOrEqual(24);
    expect(guessesWith(100)).toEqual([4, 20, 0]);
  });

  test.each(['redirect', 'reject'])('goes no further than a URL that gets a %s', (mode) => {
    const { action, events } = planOf('/%u65E5', { ...BOTH, mode }, { headers });
    expect([action, events.length]).toEqual([mode, 1]);
  });

  test.each([{}, { forms: false, cookies: false }, { cookies: [] }, { ...BOTH, mode: 'fallback' }])(
    'has neither read with %j',
    (options) => {
      for (const url of ['/', '/%u65E5']) {
        const { cookie, decideForm, events } = planOf(url, options, { headers });
        expect([cookie, decideForm, events.filter(({ source }) => source)]).toEqual([
          undefined,
          undefined,
          [],
        ]);
      }
    },
  );

  test.each([
    [{}, headers],
    [{ cookies: [] }, headers],
    [BOTH, {}],
    [BOTH, { cookie: 'a=b', 'content-type': 'text/plain' }],
  ])('with %j, %j is clean traffic and gets no plan', (options, headers) => {
    expect(planRequest(policyOf(options), { headers }, '/')).toBeUndefined();
  });
});
