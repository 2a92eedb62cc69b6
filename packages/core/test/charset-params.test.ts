import { charset } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { createNormalizer, inspectUrl, normalizeQuery, normalizeUrl } from '../src/index.js';
import { defineCharset, sourceOf } from '../src/text/charset.js';
import { formReport } from './support/requests.js';

const SJIS = '%93%8C%8B%9E';
const TOKYO = encodeURIComponent('東京');
const CP1251 = '%CC%EE%F1%EA%E2%E0';
const MOSCOW = encodeURIComponent('Москва');

const OPTIONS = {
  charset: charset('windows-1251'),
  charsetParams: ['ie', '_charset_'],
  overrides: [{ param: 'wd', charset: charset('gbk') }],
};

test.each([
  ['wins over charset', `/?ie=sjis&q=${SJIS}`, `/?ie=utf-8&q=${TOKYO}`],
  ['wins over overrides', `/?ie=sjis&wd=${SJIS}`, `/?ie=utf-8&wd=${TOKYO}`],
  ['may come last', `/?q=${SJIS}&a&_charset_=Shift_JIS#b`, `/?q=${TOKYO}&a&_charset_=utf-8#b`],
  ['may be encoded', `/?%69e=shift%5Fjis&q=${SJIS}`, `/?%69e=utf-8&q=${TOKYO}`],
  ['may be a Windows name', `/?ie=CP932&q=${SJIS}`, `/?ie=utf-8&q=${TOKYO}`],
  ['covers names', `/?ie=sjis&${SJIS}=1`, `/?ie=utf-8&${TOKYO}=1`],
  ['does not cover the path', `/${CP1251}?ie=sjis&q=a`, `/${MOSCOW}?ie=sjis&q=a`],
  ['changes when escapes are converted', '/?ie=sjis&q=%u6771%u4EAC', `/?ie=utf-8&q=${TOKYO}`],
  ['stays on a query that is UTF-8', `/?ie=sjis&q=${TOKYO}`, `/?ie=sjis&q=${TOKYO}`],
  ['stays where the bytes are invalid in it', '/?ie=sjis&q=%93', '/?ie=sjis&q=%93'],
  ['is ignored if unknown', `/?ie=klingon&q=${CP1251}`, `/?ie=klingon&q=${MOSCOW}`],
  ['is ignored if empty', `/?ie=&ie&q=${CP1251}`, `/?ie=&ie&q=${MOSCOW}`],
  [
    'is ignored if overlong',
    `/?ie=${'x'.repeat(241)}&q=${CP1251}`,
    `/?ie=${'x'.repeat(241)}&q=${MOSCOW}`,
  ],
  ['may have an escape in its name', '/?i%u0065=sjis&q=%u6771%u4EAC', `/?i%65=utf-8&q=${TOKYO}`],
  ['is ignored if unusable', `/?ie=utf-16&q=${CP1251}`, `/?ie=utf-16&q=${MOSCOW}`],
  ['is ignored in the fragment', `/?q=${CP1251}#&ie=sjis`, `/?q=${MOSCOW}#&ie=sjis`],
  ['of UTF-8 keeps other bytes as they are', `/?ie=UTF8&q=${SJIS}`, `/?ie=UTF8&q=${SJIS}`],
  [
    'counts if it is the first usable one, and all become true',
    `/?ie=x&ie=sjis&_charset_=gbk&ie=UTF8&q=${SJIS}`,
    `/?ie=x&ie=utf-8&_charset_=utf-8&ie=UTF8&q=${TOKYO}`,
  ],
])('a label %s', (_, url, repaired) => {
  expect(normalizeUrl(url, OPTIONS)).toBe(repaired);
});

test('the report names the declared charset by its canonical name', () => {
  expect(inspectUrl(`/?ie=sjis&q=${SJIS}`, OPTIONS)).toMatchObject({
    findings: ['legacy-charset'],
    charsets: ['shift_jis'],
  });
});

test('a bare query can declare its charset too', () => {
  expect(normalizeQuery(`q=${SJIS}#&ie=sjis`, OPTIONS)).toBe(`q=${TOKYO}#&ie=utf-8`);
});

test('a parameter that is also ignored declares nothing', () => {
  const options = { ...OPTIONS, ignoreParams: ['ie'] };
  expect(normalizeUrl(`/?ie=sjis&q=${CP1251}`, options)).toBe(`/?ie=sjis&q=${MOSCOW}`);
});

test('the option needs a charset from the tables, wherever that is set', () => {
  for (const options of [{}, { charset: 'windows-1252' }]) {
    expect(() => createNormalizer({ ...options, charsetParams: ['ie'] })).toThrow(
      /^percent-u: option charsetParams needs the tables of 'percent-u\/charsets'.*charset\('utf-8'\)/,
    );
  }
  const options = { charsetParams: ['ie'], overrides: OPTIONS.overrides };
  expect(normalizeUrl(`/?ie=sjis&q=${SJIS}`, options)).toBe(`/?ie=utf-8&q=${TOKYO}`);
  expect(normalizeUrl('/caf%E9', { charsetParams: [] })).toBe('/caf%E9');
});

describe("the label in a form's Content-Type", () => {
  test.each([
    ['a=Jos%E9&b=%u65E5', 'ISO-8859-1', {}, 'a=Jos%C3%A9&b=%E6%97%A5'],
    [`q=${SJIS}`, 'sjis', OPTIONS, `q=${TOKYO}`],
    [`q=${CP1251}`, 'UTF-8', OPTIONS, `q=${MOSCOW}`],
    [`q=${CP1251}`, undefined, OPTIONS, `q=${MOSCOW}`],
  ])('%s in %s is converted', (body, label, options, repaired) => {
    expect(formReport(body, label, options).url).toBe(repaired);
  });

  test.each([
    [`a=${SJIS}&b=%u65E5`, 'shift_jis'],
    ['a=Jos\xE9&b=%u65E5', 'iso-8859-1'],
  ])('%s in %s stays whole, since a part of it cannot be converted', (body, label) => {
    expect(formReport(body, label, {})).toMatchObject({ url: body, findings: ['unknown-charset'] });
  });
});

test('only the parameters in charsetParams declare a charset', () => {
  const { url } = inspectUrl(`/?id=sjis&q=${CP1251}`, OPTIONS);
  expect(url).toBe(`/?id=sjis&q=${MOSCOW}`);
});

test("a form's label alone asks for no repair", () => {
  expect(formReport('a=caf%E9&b=100%users', 'windows-1252')).toBeUndefined();
  expect(formReport('a=caf%E9&b=%u2615', 'windows-1252').url).toBe('a=caf%C3%A9&b=%E2%98%95');
});

test('a name in UTF-16 is compared as text', () => {
  const ignoring = { ignoreParams: ['q'] };
  expect(normalizeQuery('%FF%FEq%00=%u65E5&r=%u65E5', ignoring)).toBe(
    '%FF%FEq%00=%u65E5&r=%E6%97%A5',
  );
});

test('with only the tables, as in a file with no charset, undeclared bytes are no finding', () => {
  const tables = defineCharset({ lookUp: sourceOf(OPTIONS.charset).lookUp });
  const options = { charset: tables, charsetParams: ['ie'] };
  expect(inspectUrl(`/?q=${SJIS}`, options)).toBeUndefined();
  expect(normalizeUrl(`/?ie=sjis&q=${SJIS}`, options)).toBe(`/?ie=utf-8&q=${TOKYO}`);
});
