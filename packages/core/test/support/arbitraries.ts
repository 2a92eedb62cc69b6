import fc from 'fast-check';

/** Picked so that a few of them side by side reach every rule, and the borders between rules. */
const TOKENS = [
  ...['/', '/', '?', '&', '&', '=', '=', '#', '+', '.', '..', '\\', ';', '//', ':', '@', ' ', '\t'],
  ...['a', 'z', 'A', 'e', 'u', '0', '5', '25', '41', 'id', 'u0041', 'u65E5', 'é', '日', '\uD83D'],
  ...['%', '%', '%2', '%u', '%u6', '%u65E', '%U65E5', '%uG000', '%%af', '%25', '%2525', '%25u65E5'],
  ...['%20', '%2F', '%2f', '%5C', '%2E', '%2e', '%3B', '%00', '%1F', '%7F', '%41', '%2B', '%69d'],
  ...['%u65E5', '%u672c', '%u0416', '%u00e9', '%u0080', '%u07FF', '%u0800', '%uFFFF', '%uFF0F'],
  ...['%u002F', '%u005C', '%u002E', '%u003B', '%u0025', '%u0026', '%u0000', '%u007F', '%u0061'],
  ...['%uD83D', '%uDE00', '%uD83D%uDE00', '%ud800%udc00', '%uDBFF%uDFFF', '%uD7FF', '%uE000'],
  ...['%E9', '%e4', '%A0', '%9F', '%80', '%FF', '%FF%FE', '%ff%fea%00', '%3D%D8', '%00%DE', '%C3'],
  ...['%C3%A9', '%e6%97%a5', '%F0%9F%98%80', '%ED%A0%80', '%C0%AF', '%E0%80%80', '%F4%90%80%80'],
  ...['%93%FA', '%95%5C', '%83', '%D6%D0', '%810%810', '%841%A47', '%8F%B0%A1', '%88b', '%B1'],
];

/** What most real legacy URLs are made of. */
const COMMON_TOKENS = [
  ...['/', '?', '&', '=', '+', 'a', '.', '..', '0', '%20', '%2E', '%E9', '%A0', 'é'],
  ...['%u65E5', '%u65E5', '%u00e9', '%u0416', '%uD83D%uDE00', '%u0159', 'e%F2', 'F%C9%AE'],
];

/** Paths, names and labels that the options below match, and text that the detector is sure of. */
const MATCHING_TOKENS = [
  ...['/ru', '/RU/', '/rules', '/%u65E5', '/%E6%97%A5', '?', '&', '&', '&q=', '&id=', '&%u0071='],
  ...['&%E9=', '&%u65E5=', '&ie=sjis', '&ie=GBK', '&ie=cp949', '&ie=utf-8', '&ie=utf-16', '&ie=x'],
  ...[
    '&%u0069e=%u0067bk',
    '&ie=gbk%u0020%',
    '%93%8C%8B%9E%93s',
    '%CC%EE%F1%EA%E2%E0',
    '%D6%D0%CE%C4',
  ],
  ...['%E6%98%A5', '%E9%9B', '%F0%9F', '%E', '%', '%u65E5', '%25u65E5', '+'],
];

/** The kinds of `garbled`, what only looks like them, and what is evidence for the third. */
const GARBLED_TOKENS = [
  ...['/', '/', '?', '&q=', '&ie=GBK&', '=', '+', 'a', 'E', '.', '..', '%', '%E6', '%E6%97', '%C3'],
  ...['%25C3%25BC', '%25e6%2597%25a5', '%2525C3%2525BC', '%25C3', '%25BC', '%2520', '%25', '25'],
  ...['%252F', '%252E', '%255C', '%2500', '%2F', '%3D', '%22', 'tel%3A', '%253A%252F%252F'],
  ...['%C3%83%C2%A9', '%c3%a6%e2%80%94%c2%a5', '%C3%A6%C2%97%C2%A5', '%C3%83%C6%92%C3%82%C2%A9'],
  ...['%C3%83', '%C2%A9', '%C3%89%C2%AE', '%C3%82%C2%85', '%u00C3%u00A9', '%25C3%2583%25C2%25A9'],
  ...['%D0%A1%CB%B5', '%D1%A7%D0%A3', '%D0%B4%D0%B0', '%D0%A1', '%cb%b5', '%C3%A9', '%C3%A8'],
  ...['%C2%B0', '%C7%AA', '%C7%B4', '%E4%B8%AD', '%B1%B1%BE%A9', '%25D0%25A1%25CB%25B5', '%u65E5'],
];

const digits = (count) =>
  fc.nat(16 ** count - 1).map((value) => value.toString(16).padStart(count, '0'));

const anyToken = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...TOKENS) },
  digits(2).map((byte) => `%${byte}`),
  digits(4).map((unit) => `%u${unit.toUpperCase()}`),
);

const commonToken = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...COMMON_TOKENS) },
  anyToken,
);

const matchingToken = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...MATCHING_TOKENS) },
  anyToken,
);

const garbledToken = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...GARBLED_TOKENS) },
  matchingToken,
);

const textOf = (token, maxLength = 10) =>
  fc.array(token, { maxLength }).map((tokens) => tokens.join(''));

const start = fc.constantFrom(
  ...[
    '/',
    '/',
    '/',
    '/?q=',
    '/?q=',
    '/%u65E5?',
    '/%u65E5/',
    '/?a=%u65E5&id=',
    '',
    '*',
    '//',
    '/\\',
  ],
  ...['/ru/', '/ru?q=', '/?ie=sjis&q=', 'http://example.test/ru'],
  ...['http://example.test', 'http://%u65E5.test/', 'wsj://launch?', 'javascript:'],
);

const text = fc.oneof(
  ...[anyToken, anyToken, commonToken, matchingToken].map((token) => textOf(token)),
);

const joined = (...pieces) => fc.tuple(...pieces).map((texts) => texts.join(''));

const garbledText = textOf(garbledToken, 5);

const url = joined(start, fc.oneof({ weight: 6, arbitrary: text }, garbledText));

const sometimes = (...values) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));

const PART_OPTIONS = {
  charset: sometimes(
    ...['windows-1252', 'windows-1252', 'shift_jis', 'shift_jis', 'gbk', 'gb18030', 'big5'],
    ...['euc-kr', 'euc-jp', 'windows-1253', 'windows-1258', 'koi8-r', 'utf-8'],
    ['shift_jis', 'euc-jp'],
    ['windows-1252', 'shift_jis', 'gbk', 'windows-1251'],
  ),
  strayPercent: sometimes(true, true, false),
  loneSurrogate: sometimes('reject', 'replace'),
  plus: sometimes('keep', 'literal', 'space'),
  doubleEncoded: sometimes(true, true, false),
  dropTruncated: sometimes(true, true, false),
  garbled: sometimes(true, true, false),
};

const URL_OPTIONS = {
  ignoreParams: sometimes([], ['id'], ['é', '日', ''], ['ie']),
  charsetParams: sometimes([], ['ie'], ['ie'], ['id', 'ie']),
  maxLength: sometimes(24, 1000, Infinity),
};

const path = fc.constantFrom('/', '/ru', '/Ru/', '/ru/ru', '/日', '/a');
const param = fc.constantFrom('q', 'q', 'id', 'ie', 'é', '日', '');
const override = fc.oneof(
  fc.record({ path, ...PART_OPTIONS, ...URL_OPTIONS }),
  fc.record({ path: fc.option(path, { nil: undefined, freq: 2 }), param, ...PART_OPTIONS }),
);

/** `charsetParams` needs a charset from the tables, so this entry, which matches nothing, has one. */
const TABLES = { path: '/unused', charset: 'koi8-u' };

/** With each `charset` as a label, or as a list of labels to detect among. */
export const options = fc
  .record({
    ...PART_OPTIONS,
    ...URL_OPTIONS,
    overrides: fc.option(fc.array(override, { maxLength: 3 }), { nil: undefined, freq: 2 }),
  })
  .map((options) => {
    const { overrides = [] } = options;
    const declares = [options, ...overrides].some(({ charsetParams }) => charsetParams?.length);
    return declares ? { ...options, overrides: [...overrides, TABLES] } : options;
  });

/** Old spellings of `日`, which the overrides below match only once it is repaired. */
const OLD_SPELLINGS = ['%u65E5', '%25u65E5', '%93%FA', '%25E6%2597%25A5', '%C3%A6%C2%97%C2%A5'];

/** What the options of such an override refuse, or repair further. */
const PAYLOADS = [
  ...['%25u002E%25u002E', '%25u002F', '%25uD83D', '%uD83D', '%252F%25C3%25BC', '%D6%D0', '100%'],
  ...['a+b', '%C3%83%C2%A9', '%E6%97%A5%E6'],
];

/** A repair that changes which override matches. */
const rematching = fc
  .record({
    old: fc.constantFrom(...OLD_SPELLINGS),
    payload: fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...PAYLOADS) }, text),
    byPath: fc.boolean(),
    outer: fc.record(PART_OPTIONS),
    inner: fc.record(PART_OPTIONS),
  })
  .map(({ old, payload, byPath, outer, inner }) => [
    byPath ? `/${old}/${payload}/x` : `/?${old}=${payload}`,
    { ...outer, overrides: [{ ...(byPath ? { path: '/日' } : { param: '日' }), ...inner }] },
  ]);

const garbled = fc
  .tuple(joined(start, garbledText), options)
  .map(([url, options]) => [url, { ...options, garbled: true }]);

/** A URL, and the options to repair it with. */
export const input = fc.oneof(
  { weight: 7, arbitrary: fc.tuple(url, options) },
  { weight: 2, arbitrary: garbled },
  rematching,
);

export const scalarText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.nat(0xff).map((code) => String.fromCharCode(code)),
  ),
});

export const SEEDED = { seed: 3987, numRuns: 4000 };
