import { spawnSync } from 'node:child_process';
import { createNormalizer, decodeComponent, inspectUrl, normalizeUrl } from 'percent-u';
import { charset } from 'percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { findProgram } from './support/programs.js';
import { require } from './support/releases.js';

const iconv = findProgram('iconv', 'apt-get install libc-bin');

const spell = (bytes) => Buffer.from(bytes).toString('hex').replace(/../g, '%$&');
const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const characters = (first, last) => range(first, last).map((code) => String.fromCodePoint(code));

const SINGLE_BYTE = [
  ...['ibm866', 'koi8-r', 'koi8-u', 'macintosh', 'x-mac-cyrillic', 'windows-874', 'x-user-defined'],
  ...[2, 3, 4, 5, 6, 7, 8, '8-i', 10, 13, 14, 15, 16].map((part) => `iso-8859-${part}`),
  ...range(1250, 1258).map((page) => `windows-${page}`),
];
const MULTI_BYTE = ['shift_jis', 'euc-jp', 'gbk', 'gb18030', 'big5', 'euc-kr'];

describe('labels', () => {
  test.each([
    [' \tShift_JIS\n', '%93%FA', '日'],
    ['x-sjis', '%93%FA', '日'],
    ['GB2312', '%D6%D0', '中'],
    ['ks_c_5601-1987', '%8Cc', '똠'],
    ['big5-hkscs', '%88b', '\u00CA\u0304'],
    ['cp1251', '%E4', 'д'],
    ['cp932', '%87%40', '①'],
    ['CP936', '%D6%D0', '中'],
    ['cp949', '%8Cc', '똠'],
    [' cp950 ', '%A4%A4', '中'],
    ['cp874', '%A1', 'ก'],
    ['ascii', '%80', '€'],
    ['gbk', '%949%FC6', '😀'],
  ])('%j reads %s as %s', (label, value, text) => {
    expect(normalizeUrl(`/${value}`, { charset: charset(label) })).toBe(
      `/${encodeURIComponent(text)}`,
    );
  });

  test.each([
    ...['shift jis', '', '\u212Aoi8-r', '\u00A0gbk', 'constructor', 'cp437', undefined, 932].map(
      (label) => [label, 'unknown charset label'],
    ),
    ...['utf-16', 'UTF-16BE', 'unicode'].map((label) => [label, 'are not those of ASCII']),
    ['iso-2022-jp', 'with the bytes of ASCII'],
    ...['iso-2022-kr', 'hz-gb-2312', 'replacement'].map((label) => [label, 'defines no decoder']),
  ])('%j is a TypeError that says why', (label, reason) => {
    expect(() => charset(label)).toThrow(TypeError);
    expect(() => charset(label)).toThrow(reason);
  });

  test("the CommonJS build's charsets work with the ESM core", () => {
    const other = require('../../dist/charsets.cjs').charset('euc-jp');
    expect(decodeComponent('%C6%FC', { charset: other })).toBe('日');
  });
});

describe.skipIf(!iconv)('against iconv', () => {
  const HAN = characters(0x4e00, 0x9fa5);
  const KANA = [...characters(0x3041, 0x3093), ...characters(0x30a1, 0x30f6)];

  test.each([
    ['shift_jis', 'CP932', [...HAN, ...KANA, ...characters(0xff61, 0xff9f)], 6500],
    ['euc-jp', 'EUC-JP', [...HAN, ...KANA, ...characters(0xff61, 0xff9f)], 12_000],
    ['gbk', 'GBK', [...HAN, ...KANA], 20_000],
    [
      'gb18030',
      'GB18030',
      [...HAN, ...characters(0xac00, 0xacff), ...characters(0x1f600, 0x1f64f)],
      20_000,
    ],
    ['big5', 'BIG5', HAN, 13_000],
    ['euc-kr', 'CP949', [...HAN, ...characters(0xac00, 0xd7a3)], 15_000],
    ['windows-1251', 'CP1251', characters(0x401, 0x45f), 80],
  ])('%s, in either hex case and with raw trail bytes', (label, name, candidates, atLeast) => {
    // -c leaves out what the charset lacks, which gives an empty line.
    const input = candidates.join('\n');
    const { stdout } = spawnSync(iconv, ['-c', '-f', 'UTF-8', '-t', name], { input });
    const encoded = stdout.toString('latin1').split('\n');
    expect(encoded).toHaveLength(candidates.length);
    const known = candidates
      .map((text, index) => [text, encoded[index]])
      .filter(([, bytes]) => bytes);
    expect(known.length).toBeGreaterThan(atLeast);

    // Some characters' bytes are valid UTF-8 by chance. This one's are not, and decide the part.
    const [anchor, anchorBytes] = known.find(([, bytes]) =>
      Buffer.from(bytes, 'latin1').toString().includes('\uFFFD'),
    );
    const { normalizeUrl } = createNormalizer({ charset: charset(label) });
    const wrong = known.filter(([text, bytes]) => {
      const lower = spell(Buffer.from(`${anchorBytes}-${bytes}`, 'latin1')).replace('%2d', '-');
      const raw = lower.replace(/%[3-7]./g, unescape);
      const expected = `/${encodeURIComponent(`${anchor}-${text}`)}z%7a`;
      return [lower, lower.toUpperCase(), raw].some(
        (spelled) => normalizeUrl(`/${spelled}z%7a`) !== expected,
      );
    });
    expect(wrong).toEqual([]);
  });
});

test.each([...SINGLE_BYTE, ...MULTI_BYTE])(
  '%s: two bytes are converted whole or left whole, and never become ASCII',
  (label) => {
    const { inspectUrl } = createNormalizer({ charset: charset(label) });
    const seconds = MULTI_BYTE.includes(label) ? range(0, 0xff) : [0x2f, 0x41, 0xe0];
    const seen = new Set();
    for (const bytes of range(0x80, 0xff).flatMap((lead) =>
      seconds.map((second) => [lead, second]),
    )) {
      const original = `/${spell(bytes)}+`;
      const report = inspectUrl(original);
      if (report === undefined) continue;
      seen.add(report.findings.join());
      // Lower-case hex is what was kept; a repair writes upper case.
      const converted = new RegExp(
        `^/(%[89A-F][0-9A-F])+(${bytes[1] < 0x80 ? spell([bytes[1]]) : ''})?\\+$`,
      );
      const isRight =
        report.findings[0] === 'legacy-charset'
          ? converted.test(report.url)
          : report.url === original;
      if (!isRight || report.error) expect.unreachable(`${original} gave ${report.url}`);
    }
    expect([...seen].sort().join()).toMatch(/^legacy-charset(,unknown-charset)?$/);
  },
);

test.each([
  ['shift_jis', '/%83z%83%7a?%95%5C=%95\\', '/%E3%83%9B%E3%83%9B?%E8%A1%A8=%E8%A1%A8'],
  ['shift_jis', '/%83%41A%41%B1%41', '/%E3%82%A2A%41%EF%BD%B1%41'],
  ['shift_jis', '/%95%5C..', '/%E8%A1%A8..'],
  ['gbk', '/%80%41%D6%D0', '/%E2%82%AC%41%E4%B8%AD'],
])('%s: in %s, trail bytes are told from ASCII', (label, url, repaired) => {
  expect(normalizeUrl(url, { charset: charset(label) })).toBe(repaired);
});

test.each([
  ['shift_jis', '%93%FA%93'],
  ['shift_jis', '%93%FA%93%2F'],
  ['gb18030', '%841%A47%FF'],
  ['windows-1253', '%E1%AA'],
  ['utf-8', 'caf%E9'],
])('%s: %s is invalid, so it is left whole and reported', (label, value) => {
  const url = `/${value}`;
  expect(inspectUrl(url, { charset: charset(label) })).toEqual({
    original: url,
    url,
    findings: ['unknown-charset'],
  });
});

test('a dot segment beside converted text is refused', () => {
  const { error } = inspectUrl('/%93%FA%5C..', { charset: charset('shift_jis') });
  expect(error.code).toBe('ambiguous-path');
});
