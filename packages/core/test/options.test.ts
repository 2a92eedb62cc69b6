import { charset, detect } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { createPolicy } from '../src/for-adapters.js';
import * as core from '../src/index.js';

const { createNormalizer, decodeComponent, inspectUrl, normalizeQuery, normalizeUrl } = core;

const CHARSET_HINT =
  '"windows-1252", "latin1", "iso-8859-1" or charset(label) from percent-u/charsets';
const IMPORT = (name) => `after import { ${name} } from 'percent-u/charsets'`;
const COOKIES_HINT = 'true, false or an array of cookie names';
const PREFIX_HINT = 'a percent-encoded path that starts with one slash, such as "/app"';

const WRONG_REPAIR_OPTIONS = [
  [
    'charset',
    'shift_jis',
    `${CHARSET_HINT}; got "shift_jis". Write charset: charset('shift_jis'), ${IMPORT('charset')}`,
  ],
  ['charset', 'Auto', `${CHARSET_HINT}; got "Auto". Write charset: detect(), ${IMPORT('detect')}`],
  [
    'charset',
    ['sjis', 'euc-jp'],
    `${CHARSET_HINT}; got an array. Write charset: detect(['sjis', 'euc-jp']), ${IMPORT('detect')}`,
  ],
  ['charset', {}, `${CHARSET_HINT}; got an object`],
  ['charset', null, `${CHARSET_HINT}; got null`],
  ['strayPercent', 'true', 'true or false; got "true"'],
  ['loneSurrogate', 'drop', '"reject" or "replace"; got "drop"'],
  ['plus', true, '"keep", "literal" or "space"; got true'],
  ['doubleEncoded', 1, 'true or false; got 1'],
  ['dropTruncated', () => true, 'true or false; got a function'],
  ['overrides', {}, 'an array of entries such as { path: "/ru", charset }; got an object'],
  ['ignoreParams', 'id', 'an array of strings; got "id"'],
  ['ignoreParams', ['id', 1], 'an array of strings; got an array'],
  ...[0, -1, 1.5, Number.NaN].map((n) => [
    'maxLength',
    n,
    `a positive integer or Infinity; got ${n}`,
  ]),
];

const WRONG_ADAPTER_OPTIONS = [
  [
    'mode',
    'fix',
    '"rewrite", "redirect", "reject", "report", "fallback" or "auto", or a function that returns one; got "fix"',
  ],
  ['redirectStatus', 303, '301, 302, 307 or 308; got 303'],
  ['hiddenAscii', 'reject', '"redirect" or "rewrite"; got "reject"'],
  ['cookies', 'city', `${COOKIES_HINT}; got "city"`],
  ...[['a', 'b c'], ['a=b'], ['a;'], [''], [1]].map((names) => [
    'cookies',
    names,
    `${COOKIES_HINT}; got an array`,
  ]),
  ['onLegacy', 'log', 'a function; got "log"'],
  ['redirectPrefix', '/%2', `${PREFIX_HINT}; got "/%2"`],
  ['redirectPrefix', ['/a'], `${PREFIX_HINT}; got an array`],
  ...['app', '//other.test', 'https://other.test', '/a?b', '/a#b', '/a b', '/100%', '/%u65E5'].map(
    (prefix) => ['redirectPrefix', prefix, `${PREFIX_HINT}; got "${prefix}"`],
  ),
  ['redirectPrefix', '/\\other.test', `${PREFIX_HINT}; got "/\\u005cother.test"`],
];

const typeError = (message) => new TypeError(`percent-u: ${message}`);

test.each(WRONG_REPAIR_OPTIONS)(
  '%s: %o is a TypeError, even for a clean URL',
  (name, value, rest) => {
    const expected = typeError(`option ${name} takes ${rest}`);
    expect(() => createNormalizer({ [name]: value })).toThrow(expected);
    expect(() => createPolicy({ [name]: value })).toThrow(expected);
    for (const read of [normalizeUrl, inspectUrl, normalizeQuery, decodeComponent]) {
      expect(() => read('/', { [name]: value })).toThrow(expected);
    }
  },
);

test.each(WRONG_ADAPTER_OPTIONS)('%s: %o is a TypeError', (name, value, rest) => {
  expect(() => createPolicy({ [name]: value })).toThrow(typeError(`option ${name} takes ${rest}`));
});

test.each(['onLegacy', 'toString'])('the unknown key %s is named, with the known ones', (name) => {
  expect(() => createNormalizer({ [name]: undefined })).toThrow(
    `percent-u: unknown option "${name}"; the options are charset, strayPercent, loneSurrogate, `,
  );
});

test.each([
  [null, 'null'],
  ['redirect', '"redirect"'],
  [[], 'an array'],
])('%o is no set of options', (options, shown) => {
  expect(() => createPolicy(options)).toThrow(typeError(`options must be an object, not ${shown}`));
});

test.each([
  { maxLength: 1 },
  { maxLength: Infinity },
  { cookies: ['city', 'ASP.NET_SessionId', 'a[b]'] },
  ...['', '/', '/app/v1', '/caf%C3%a9'].map((redirectPrefix) => ({ redirectPrefix })),
])('%o is accepted', (options) => {
  expect(() => createNormalizer(options)).not.toThrow();
});

test.each([
  [{ pluss: 1 }, ['pluss']],
  [{ overrides: [{ path: '/' }, { path: '/', plus: 1 }] }, ['overrides', 1, 'plus']],
  [{ overrides: [{ param: 'q', maxLength: 1 }] }, ['overrides', 0, 'maxLength']],
  [{ overrides: [{}] }, ['overrides', 0]],
  [{ charsetParams: ['ie'] }, ['charsetParams']],
])('the error for %j says where a configuration file has the fault', (options, keyPath) => {
  expect(() => createNormalizer(options)).toThrow(expect.objectContaining({ keyPath }));
});

test('options may be inherited, or getters', () => {
  class Options {
    get plus() {
      return 'literal';
    }
  }
  for (const options of [new Options(), Object.create({ plus: 'literal' })]) {
    expect(normalizeQuery('q=%u65E5+', options)).toBe('q=%E6%97%A5%2B');
  }
});

test('a query that is refused throws, and a report with no refusal has no error', () => {
  expect(() => normalizeQuery('q=%u65E5', { maxLength: 7 })).toThrow(
    expect.objectContaining({ code: 'too-long' }),
  );
  expect(inspectUrl('/%u65E5')).not.toHaveProperty('error');
});

test('undefined and false mean the default', () => {
  const off = { strayPercent: false, doubleEncoded: false, dropTruncated: false };
  const unset = Object.fromEntries(WRONG_REPAIR_OPTIONS.map(([name]) => [name, undefined]));
  for (const options of [off, unset]) {
    expect(normalizeUrl('/%25u65E5+?q=%u65E5+%', options)).toBe('/%25u65E5+?q=%E6%97%A5+%25');
  }
});

test('options are copied, so that a later change has no effect', () => {
  const options = { ignoreParams: ['id'], charsetParams: ['ie'], charset: charset('utf-8') };
  const normalizer = createNormalizer(options);
  options.ignoreParams.pop();
  options.charsetParams.pop();
  expect(normalizer.normalizeQuery('ie=latin1&q=%E9&id=%E9')).toBe('ie=utf-8&q=%C3%A9&id=%E9');
});

test('what is not a string is never coerced', () => {
  const bound = createNormalizer();
  for (const plain of [normalizeUrl, inspectUrl, normalizeQuery, decodeComponent]) {
    for (const read of [plain, bound[plain.name]]) {
      expect(() => read(['%u'])).toThrow(typeError('expected a string, not an array'));
    }
  }
});

test('the lists for metric labels are complete and cannot be changed', () => {
  const { ACTIONS, ERROR_CODES, FINDINGS } = core;
  expect(ACTIONS).toEqual(['pass', 'rewrite', 'redirect', 'reject']);
  expect(ERROR_CODES).toEqual(['too-long', 'ambiguous-path', 'lone-surrogate', 'legacy-encoding']);
  const overrides = [
    { param: 'ru', charset: detect(['windows-1251', 'koi8-r']) },
    { param: 'zh', charset: charset('gbk') },
  ];
  const options = { doubleEncoded: true, dropTruncated: true, garbled: true, overrides };
  const everything =
    '/?ru=%CC%EE%F1%EA%E2%E0&a=%FF%FEa%00&b=%92&d=%25C3%2583%25C2%25A9&zh=%D0%A1%CB%B5&c=%E9%uD83D%%25u65E5%u6';
  expect(FINDINGS).toEqual(inspectUrl(everything, options).findings);
  expect([ACTIONS, ERROR_CODES, FINDINGS].every(Object.isFrozen)).toBe(true);
});
