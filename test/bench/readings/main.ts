/** How often the right text is among the readings of `fix --explain`, with no configuration. */

import { readFileSync } from 'node:fs';
import { createJudge } from '@percent-u/analysis';
import { type Half, LANGUAGES, textsFor } from '../accuracy/corpus.js';
import { COMMON, percentEncode, randomTokens, type Value, valuesIn } from '../accuracy/values.js';
import { printTable, verdict } from '../report.js';
import { generateSite, LAYOUT_NAMES, type Link } from '../sites/generate.js';

const HALF: Half = process.argv[2] === 'tuning' ? 'tuning' : 'held-out';
const SITES_PER_LAYOUT = 10;
const VALUES_PER_CHARSET = 1000;

const judge = createJudge();

/** The place of the right text among a link's readings, from 1, or 0. The options' own comes first. */
function rankOf({ url, text }: Link): { rank: number; readings: number } {
  const urls = [
    ...[judge.verdictOn(url)?.repaired ?? []].flat(),
    ...judge.readingsOf(url).map((reading) => reading.url),
  ];
  const rank = urls.findIndex((repaired) => decoded(repaired) === text) + 1;
  return { rank, readings: urls.length };
}

function decoded(url: string): string | undefined {
  try {
    return decodeURIComponent(url);
  } catch {
    return undefined;
  }
}

const percent = (count: number, all: number): string => `${((100 * count) / all).toFixed(2)}%`;

function rowOf(name: string, links: readonly Link[], target?: number): string[] {
  const results = links.map(rankOf);
  const listed = results.filter(({ rank }) => rank > 0).length;
  const readings = results.map((result) => result.readings);
  return [
    name,
    String(links.length),
    percent(results.filter(({ rank }) => rank === 1).length, links.length),
    percent(listed, links.length),
    (readings.reduce((sum, count) => sum + count, 0) / links.length).toFixed(1),
    String(readings.reduce((most, count) => Math.max(most, count), 0)),
    target ? verdict(`at least ${target}%`, (100 * listed) / links.length >= target) : '',
  ];
}

const spelt = ({ bytes }: Value): string => percentEncode(bytes).replaceAll('+', '%20');
const inQuery = (value: Value): Link => ({ url: `/?q=${spelt(value)}`, text: `/?q=${value.text}` });
const valuesOf = (charsets: readonly string[]): Value[] =>
  charsets.flatMap((charset) => valuesIn(charset, HALF, VALUES_PER_CHARSET));

const sampleSite = readFileSync(new URL('../../../samples/site.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line): Link & { kind: string } => JSON.parse(line))
  .filter(({ kind }) => kind !== 'clean');
const generated = LAYOUT_NAMES.flatMap((layout) =>
  Array.from(
    { length: SITES_PER_LAYOUT },
    (_, number) => generateSite(layout, number, HALF).judged,
  ),
)
  .flat()
  .filter(({ text }) => text !== undefined);
const common = valuesOf(COMMON);
const rare = valuesOf(Object.keys(LANGUAGES).filter((charset) => !COMMON.includes(charset)));
const mixed = common.flatMap((path, index): Link[] => {
  const query = common[(index * 7919 + 1) % common.length] as Value;
  if (index % 3 > 0 || path.charset === query.charset || /[/\\]/.test(path.text)) return [];
  return [{ url: `/${spelt(path)}?q=${spelt(query)}`, text: `/${path.text}?q=${query.text}` }];
});

const again = (spelling: string): string => spelling.replaceAll('%', '%25');
const misread = (bytes: Uint8Array): string =>
  encodeURIComponent(Buffer.from(bytes).toString('latin1'));
const garbledAs = (spell: (value: Value) => string): Link[] =>
  common
    .filter(({ text }, index) => index % 5 === 0 && !/[/\\]/.test(text))
    .map((value) => ({ url: `/${spell(value)}`, text: `/${value.text}` }));

printTable('The readings of an old link', [
  ['Links', 'Count', 'Right one first', 'Right one listed', 'Readings', 'At most', 'Target'],
  rowOf('The sample site', sampleSite, 100),
  rowOf('Generated sites', generated, 99.9),
  rowOf('Values in common charsets', common.map(inQuery)),
  rowOf(
    'Of those, four bytes or fewer',
    common.filter(({ bytes }) => bytes.length <= 4).map(inQuery),
  ),
  rowOf(
    'Of those, valid UTF-8 by chance',
    common.map(inQuery).filter(({ url }) => decoded(url)),
  ),
  rowOf('Values in rare charsets', rare.map(inQuery)),
  rowOf('A path and a query in different charsets', mixed),
  rowOf(
    'UTF-8 that was encoded twice',
    garbledAs(({ text }) => again(encodeURIComponent(text))),
  ),
  rowOf(
    'UTF-8 that was read as Latin-1',
    garbledAs(({ text }) => misread(Buffer.from(text))),
  ),
  rowOf(
    'Legacy text that was encoded twice',
    garbledAs((value) => again(spelt(value))),
  ),
  rowOf(
    'Legacy text that was read as Latin-1',
    garbledAs(({ bytes }) => misread(bytes)).filter(({ url, text }) => decoded(url) !== text),
  ),
]);

function alarmRow(
  name: string,
  urls: readonly string[],
  isAlarm: (url: string) => boolean,
): string[] {
  const alarms = urls.filter(isAlarm);
  return [name, String(urls.length), percent(alarms.length, urls.length)];
}

const words = [...new Set(Object.keys(LANGUAGES).flatMap((charset) => textsFor(charset, HALF)))];
const good = words.map((text) => `/?q=${encodeURIComponent(text)}`);
printTable('False alarms', [
  ['Links', 'Count', 'Share'],
  alarmRow(
    'Good UTF-8 that is called garbled',
    good,
    (url) => judge.explain(url).verdict !== 'valid',
  ),
  alarmRow('Good UTF-8 that gets other readings', good, (url) => judge.readingsOf(url).length > 0),
  alarmRow(
    'Text from escape() that is called nonsense',
    words.map((text) => `/%u65E5?q=${escape(text)}`),
    (url) => judge.explain(url).verdict === 'nonsense',
  ),
  alarmRow(
    'Random tokens that get a reading',
    randomTokens(5000).map((bytes) => `/?t=${percentEncode(bytes)}`),
    (url) => judge.readingsOf(url).length > 0,
  ),
]);

const AWKWARD: Readonly<Record<string, (length: number) => string>> = {
  'One long value': (length) => `/?q=${'%93%FA'.repeat(length / 6)}`,
  'Many parameters': (length) =>
    `/?${Array.from({ length: length / 16 }, (_, index) => `p${index}=%93%FA%96%7B`).join('&')}`,
  'Many segments that are UTF-8 by chance': (length) => '/%CD%BC%C6%AC'.repeat(length / 13),
  'Bytes between escapes': (length) => `/${'%93%FA%u672C'.repeat(length / 12)}`,
  'Layers of %25': (length) => `/%${'25'.repeat(length / 2)}93`,
  'Misread text': (length) => `/${'%C3%8C%C3%AE'.repeat(length / 12)}`,
};

function millisecondsFor(link: string): string {
  const before = process.cpuUsage();
  judge.explain(link);
  return (process.cpuUsage(before).user / 1000).toFixed(0);
}

printTable('CPU time to explain a long link, in milliseconds', [
  ['Link', '15 kB', '60 kB', '960 kB'],
  ...Object.entries(AWKWARD).map(([name, linkOf]) => [
    name,
    ...[15_000, 60_000, 960_000].map((length) => millisecondsFor(linkOf(length))),
  ]),
]);
