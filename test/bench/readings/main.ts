/**
 * How often the right text is among a link's readings with no configuration, and how often a good
 * link is suspected. Figures are for the held-out half, unless the first argument is `tuning`.
 */

import { createJudge } from '@percent-u/analysis';
import iconv from 'iconv-lite';
import { type Half, LANGUAGES } from '../accuracy/corpus.js';
import { percent } from '../accuracy/detectors.js';
import { dictionaryValues } from '../accuracy/dictionaries.js';
import { goodTexts } from '../accuracy/good-texts.js';
import { COMMON, percentEncode, type Value, valuesIn } from '../accuracy/values.js';
import { printTable, verdict } from '../report.js';

const HALF: Half = process.argv[2] === 'tuning' ? 'tuning' : 'held-out';
const VALUES_PER_CHARSET = 300;

const { explain, readingsOf, verdictOn } = createJudge();

const valuesOf = (charsets: readonly string[]): Value[] =>
  charsets.flatMap((charset) => valuesIn(charset, HALF, VALUES_PER_CHARSET));
const common = valuesOf(COMMON).filter(({ text }) => !/[%&+=?/"]/.test(text));
const rare = valuesOf(Object.keys(LANGUAGES).filter((charset) => !COMMON.includes(charset)));

const query = (spelling: string): string => `/s?q=${spelling}`;
const legacy = ({ bytes }: Value): string => percentEncode(bytes);
const utf8 = ({ text }: Value): string => encodeURIComponent(text);
const misread = (bytes: Uint8Array, charset: string): string =>
  encodeURIComponent(iconv.decode(Buffer.from(bytes), charset));
const asReferences = (text: string): string =>
  text.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

/** Each accident spells a value as a link, which means `/s?q=` and its text, and then `suffix`. */
const ACCIDENTS: Record<string, [spell: (value: Value) => string, suffix?: string]> = {
  'A common charset': [(value) => query(legacy(value))],
  '… beside a stray %': [(value) => query(`${legacy(value)}+100%`), ' 100%'],
  '… with a character reference': [(value) => query(`${legacy(value)}%26%239829%3B`), '♥'],
  '… encoded twice': [(value) => query(encodeURIComponent(legacy(value)))],
  '… read as windows-1252': [({ bytes }) => query(misread(bytes, 'windows-1252'))],
  '… under its own label': [(value) => query(`${legacy(value)}&ie=${value.charset}`), '&ie=utf-8'],
  'escape() on the whole URL': [({ text }) => escape(query(text))],
  'Character references': [({ text }) => query(encodeURIComponent(asReferences(text)))],
  'Copied from a log': [(value) => query(utf8(value).replace(/%(?=[89A-F])/g, '%5Cx'))],
  'UTF-8 encoded twice, with a slash': [(value) => query(`${escape(utf8(value))}/2005`), '/2005'],
  'UTF-8 read in the charset of its language': [
    ({ text, charset }) => query(misread(Buffer.from(text), charset)),
  ],
};

function rowOf(
  name: string,
  values: readonly Value[],
  spell: (value: Value) => string,
  suffix = '',
) {
  const counts = { all: 0, noticed: 0, first: 0, listed: 0 };
  for (const value of values) {
    const link = spell(value);
    const meant = query(value.text + suffix);
    // Some accidents lose bytes, and some change nothing.
    if (link.includes('%EF%BF%BD') || link === query(utf8(value))) continue;
    const rank = readingsOf(link).findIndex(({ text }) => text === meant);
    counts.all++;
    if (verdictOn(link)) counts.noticed++;
    if (rank === 0) counts.first++;
    if (rank >= 0) counts.listed++;
  }
  const { all, ...shares } = counts;
  return [name, String(all), ...Object.values(shares).map((count) => percent(count, all, 2))];
}

printTable('The readings of an old link', [
  ['Link', 'Count', 'Noticed', 'Right one first', 'Right one listed'],
  rowOf('A rare charset', rare, (value) => query(legacy(value))),
  ...Object.entries(ACCIDENTS).map(([name, accident]) => rowOf(name, common, ...accident)),
]);

const good = {
  ...goodTexts(HALF),
  'words from Chinese, Japanese and Korean dictionaries': (
    ['gbk', 'big5', 'euc-jp', 'euc-kr'] as const
  ).flatMap((charset) => dictionaryValues(charset, HALF, 'all', 100_000).map(({ text }) => text)),
};
printTable("Good links in all of CLDR's languages", [
  ['Texts', 'Count', 'Called garbled', 'Doubted by --explain', 'Target'],
  ...Object.entries(good).map(([name, texts]) => {
    // A few translations are decomposed, which is a fault that the readings should find.
    const links = texts
      .filter((text) => text.normalize().length >= text.length)
      .map((text, index) => (index % 2 ? '/' : '/s?q=') + encodeURIComponent(text));
    const suspected = links.filter(verdictOn).length;
    const doubted = links.filter((link) => explain(link).verdict !== 'valid').length;
    return [
      name,
      links.length.toLocaleString('en'),
      percent(suspected, links.length, 4),
      percent(doubted, links.length, 4),
      verdict('under 0.01%', Math.max(suspected, doubted) < links.length / 10_000),
    ];
  }),
]);
