import { readFileSync } from 'node:fs';
import { charset } from '@percent-u/charsets';
import { inspectUrl } from '@percent-u/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createJudge, flagsOf } from '../src/index.js';

const createExplainer = (options) => createJudge(options).explain;
const explain = createExplainer();

const firstOf = ({ readings: [first] }) => (first ? [flagsOf(first.settings), first.text] : []);

test.each([
  ['/search?q=%93%FA%96%7B', 'unreadable', '--charset shift_jis', '/search?q=日本'],
  ['/caf%E9', 'unreadable', '--charset windows-1252', '/café'],
  ['/%u65E5?q=%D6%D0%CE%C4', 'unreadable', '--charset gbk', '/日?q=中文'],
  ['/?q=%FF%FE%E5%65', 'unreadable', '--charset windows-1252', '/?q=日'],
  ['/?ie=sjis&q=%93%8C', 'unreadable', '--charset shift_jis --charset-param ie', '/?ie=utf-8&q=東'],
  ['/%CC%EE%F1%EA%E2%E0?q=%83z%83e%83%8B', 'unreadable', '--charset auto', '/Москва?q=ホテル'],
  ['/100%', 'unreadable', '--stray-percent', '/100%'],
  ['/?q=12%E6%98%A5%E9%9B', 'unreadable', '--drop-truncated', '/?q=12春'],
  ['/blog/%E6%97%A5%E6%9C%AC%E8', 'unreadable', '--garbled', '/blog/日本'],
  ['/%B1%B1%BE%A9/%D1%A7%D0%A3', 'unreadable', '--charset gbk --garbled', '/北京/学校'],
  ['/B%25C3%25BCcher', 'garbled', '--garbled', '/Bücher'],
  ['/caf%C3%83%C2%A9', 'garbled', '--garbled', '/café'],
  ['/tag/%CD%BC%C6%AC', 'garbled', '--charset gbk --garbled', '/tag/图片'],
  ['/s?q=%25u65E5', 'garbled', '--garbled', '/s?q=日'],
  ['/a%25uD83D', 'garbled', '--lone-surrogate replace --double-encoded', '/a\uFFFD'],
  ['/s?q=%u65E5%u67', 'repaired', '--drop-truncated', '/s?q=日'],
  ['/?q=C++%u2013', 'repaired', '--plus literal', '/?q=C++–'],
  ['/a+%u2013', 'repaired', '--plus space', '/a –'],
  ['/a%uD83D', 'refused', '--lone-surrogate replace', '/a\uFFFD'],
])('%s is %s, and %s gives %s', (link, verdict, flags, text) => {
  const explanation = explain(link);
  expect([explanation.verdict, ...firstOf(explanation)]).toEqual([verdict, flags, text]);
});

test.each([
  ['/wiki/%E6%97%A5?q=C%2B%2B+x', 'valid', 'is valid'],
  ['/..%25u002Fsecret', 'valid', 'is valid'],
  ['/%u65E5?name=caf%E9', 'repaired', 'old encoding'],
  ['/t?k=%8F%01%FE%A0%03%99', 'unreadable', 'binary data'],
  ['/%E6%97%A5%E6%9C/x', 'unreadable', 'stops in the middle'],
  ['/caf%EF%BF%BD', 'garbled', 'No option can restore'],
  ['/?a=%%aff_id%%', 'unreadable', 'placeholder'],
  ['/files/..%u002Fsecret', 'refused', 'hides a slash'],
  ['https://example.com/a/b%u005Cc', 'refused', 'hides a backslash'],
  ['/a%u0000', 'refused', 'hides a control character'],
  ['/a/%u002E%u002E/b', 'refused', 'hides a "." or ".." segment'],
])('%s is %s, and no option is suggested', (link, verdict, cause) => {
  expect(explain(link)).toMatchObject({
    verdict,
    summary: expect.stringContaining(cause),
    readings: [],
  });
});

test.each([
  ['/?q=%u6771+%u4eac', 'whose lower-case escapes are from .NET'],
  ['/?q=a+b', 'which has no escape'],
])('--plus literal is not offered for %s, %s', (link) => {
  expect(explain(link).readings).toEqual([]);
});

test('the text of a repair shows no query that the repair does not have', () => {
  expect(explain('/s%3Fq%3D%uC11C%uC6B8')).toMatchObject({
    title: 'The repair is probably not what was meant',
    text: '/s%3Fq=서울',
  });
  expect(explain('/wiki/Why%3F').text).toBe('/wiki/Why?');
});

test('a link inside a link is valid, and the reading says so', () => {
  const { verdict, readings } = explain('/login?next=%2Fwiki%2F%25u65E5');
  expect([verdict, readings[0].reason]).toEqual([
    'doubtful',
    expect.stringContaining('is correct'),
  ]);
});

test('it starts from the options that are set', () => {
  const link = '/?q=%93%FA%96%7B%8C%EA';
  const under = (options) => createExplainer(options)(link);
  expect(under({ charset: charset('shift_jis') })).toMatchObject({
    text: '/?q=日本語',
    readings: [],
  });
  expect(firstOf(under({ charset: charset('windows-1251') }))).toEqual([
    '--charset shift_jis',
    '/?q=日本語',
  ]);
  for (const options of [
    { ignoreParams: ['q'] },
    { overrides: [{ path: '/', ignoreParams: ['q'] }] },
  ]) {
    expect(under(options)).toMatchObject({ verdict: 'valid', readings: [] });
  }
  const elsewhere = under({ overrides: [{ path: '/ru', ignoreParams: ['q'] }] });
  expect(elsewhere.verdict).toBe('unreadable');
  expect(firstOf(createExplainer({ maxLength: 5 })('/%u65E5'))).toEqual(['--max-length 7', '/日']);
});

test.each([
  [
    {},
    '/%u65E5%u672C-%E9%uD83D%uDE00',
    [
      ['%u65E5%u672C', '日本', '%u notation'],
      ['%E9', 'é', 'Latin-1'],
      ['%uD83D%uDE00', '😀', '%u notation'],
    ],
  ],
  [
    {},
    '/%c3%a9%u0061%',
    [
      ['%u0061', 'a', 'ASCII'],
      ['%', '%', 'starts no escape'],
    ],
  ],
  [
    {},
    '/NESCAF%C9%AE%20%u2013',
    [
      ['%C9%AE', 'É®', 'Latin-1'],
      ['%u2013', '–', '%u notation'],
    ],
  ],
  [{}, '/?q=%uD83D', [['%uD83D', '\uFFFD', 'half of']]],
  [
    { dropTruncated: true },
    '/?q=%u65E5%u67',
    [
      ['%u65E5', '日', '%u notation'],
      ['%u67', '', 'cut'],
    ],
  ],
  [{ doubleEncoded: true }, '/%25u65E5', [['%25u65E5', '日', 'encoded again']]],
  [{ garbled: true }, '/B%25C3%25BCcher', [['B%25C3%25BCcher', 'Bücher', 'encoded again']]],
  [{ garbled: true }, '/%u00C3%u00A9', [['%u00C3%u00A9', 'é', 'misread']]],
  [
    { garbled: true, charset: charset('gbk') },
    '/%u65E5/%D0%A1%CB%B5?q=caf%C3%83%C2%A9',
    [
      ['%u65E5', '日', '%u notation'],
      ['%D0%A1%CB%B5', '小说', 'happens to be valid UTF-8'],
      ['caf%C3%83%C2%A9', 'café', 'misread'],
    ],
  ],
  [{ charset: charset('shift_jis') }, '/%83z', [['%83z', 'ホ', 'shift_jis']]],
])('with %j, the changes of %s are named', (options, link, expected) => {
  const { changes } = createExplainer(options)(link);
  expect(changes.map(({ before, text, meaning }) => [before, text, meaning])).toEqual(
    expected.map(([before, text, meaning]) => [before, text, expect.stringContaining(meaning)]),
  );
});

test.each([
  ['/%u0061dmin', 'firewall'],
  ['/a#%u65E5', 'after #'],
  ['/a%EF%BF%BD', 'lost earlier'],
  ['/go?next=%2Fa%2F%25C3%25BC', 'encoded twice'],
  ['/annual%2520report.pdf', 'encoded twice'],
])('%s has a note', (link, words) => {
  const { title, notes } = explain(link);
  expect(notes).toEqual([expect.stringContaining(words)]);
  expect(title).not.toBe('Nothing needs repair');
});

test('for the links of the sample site, the right text is shown', () => {
  const lines = readFileSync(new URL('../../../test/samples/site.jsonl', import.meta.url), 'utf8');
  const missed = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ url, text }) => {
      const explanation = explain(url);
      return ![explanation, ...explanation.readings].some((shown) => shown.text === text);
    });
  expect(missed).toEqual([]);
});

const PIECES =
  '/ ? & = # + % a é 😀 \uD83D .. %2F %25 %u65E5 %u0061 %uD83D %uDE00 %u6 %25u65E5 %E9 %93%FA %C3%A9 %E6%97 %FF%FE ie=sjis %25C3%25BC %C3%83%C2%A9 %D0%A1%CB%B5';

test.each([{}, { garbled: true, charset: charset('gbk') }])(
  'with %j, any link is explained as the core treats it, and its changes add up to the repair',
  (options) => {
    const explain = createExplainer(options);
    const anyLink = fc.string({ unit: fc.constantFrom(...PIECES.split(' ')), maxLength: 12 });
    const property = fc.property(anyLink, (link) => {
      const { repaired = link, changes, verdict } = explain(link);
      const report = inspectUrl(link, options);
      // The judge repeats a repair that reveals another, and the core makes one pass.
      fc.pre(!report || (inspectUrl(report.url, options)?.url ?? report.url) === report.url);
      expect([repaired, verdict === 'refused']).toEqual([
        report?.url ?? link,
        Boolean(report?.error),
      ]);
      const growth = changes.reduce(
        (sum, { before, after }) => sum + after.length - before.length,
        0,
      );
      expect(link.length + growth).toBe(repaired.length);
      for (const { before, after } of changes) {
        expect([link.includes(before), repaired.includes(after)]).toEqual([true, true]);
      }
    });
    fc.assert(property, { seed: 1403, numRuns: 300 });
  },
);
