/** What detection costs, beside one fixed charset. */

import { createNormalizer } from 'percent-u';
import { charset, detect } from 'percent-u/charsets';
import { loopOver, race } from '../core/race.js';
import { median, pairedRatio, printTable } from '../report.js';
import { DETECTORS } from './detectors.js';
import { percentEncode, type Value } from './values.js';

const ROUNDS = 9;
const LONG_URL_LENGTH = 8000;

const microseconds = (nanoseconds: readonly number[]): string =>
  `${(median(nanoseconds) / 1000).toFixed(1)} µs`;

export function printTimeForEachValue(values: readonly Value[]): void {
  const urls = values.map(({ bytes }) => `/?q=${percentEncode(bytes)}`);
  const libraryLoop = (name: 'jschardet' | 'chardet') => {
    const read = DETECTORS[name]();
    return () => values.filter(({ bytes }) => read(bytes)).length;
  };
  const loops = {
    'percent-u, which also repairs the URL': loopOver(
      createNormalizer({ charset: detect() }).normalizeUrl,
    ),
    jschardet: libraryLoop('jschardet'),
    chardet: libraryLoop('chardet'),
  };
  const times = race(
    Object.values(loops).map((loop) => ({ loop, urls })),
    ROUNDS,
  );
  printTable('Time to detect the charset of one short value, among all charsets', [
    ['Detector', 'Median time'],
    ...Object.keys(loops).map((name, index) => [name, microseconds(times[index] ?? [])]),
  ]);
}

/** Queries of about 8,000 characters, which make different numbers of guesses. */
function longQueriesOf(words: readonly string[]): Record<string, string> {
  const fill = (parts: readonly string[], separator: string, length = LONG_URL_LENGTH): string => {
    let text = parts[0] as string;
    for (let index = 1; text.length < length; index++) {
      text += separator + parts[index % parts.length];
    }
    return text;
  };
  const pairs = words.map((word) => `q=${word}`);
  const padded = (count: number): string =>
    [...pairs.slice(0, count), fill(['page=12345'], '&')].join('&');
  return {
    'One long value': `q=${fill(words, '+')}`,
    'Six long values': new Array(6).fill(`q=${fill(words, '+', LONG_URL_LENGTH / 6)}`).join('&'),
    'Hundreds of short values': fill(pairs, '&'),
    'One short value among ASCII parameters': padded(1),
    'Four short values among ASCII parameters': padded(4),
    'Twenty short values among ASCII parameters': padded(20),
  };
}

export function printCostOfLongUrls(values: readonly Value[], label: string): void {
  const words = values.map(({ bytes }) => percentEncode(bytes));
  const repairs = [charset(label), detect()].map(
    (one) => createNormalizer({ charset: one }).normalizeUrl,
  );
  const rows = Object.entries(longQueriesOf(words)).map(([name, query]) => {
    const urls = new Array<string>(100).fill(`/search?${query}`);
    const [fixed = [], detected = []] = race(
      repairs.map((repair) => ({ loop: loopOver(repair), urls })),
      2 * ROUNDS,
    );
    const ratio = pairedRatio(detected, fixed).toFixed(2);
    return [name, microseconds(fixed), microseconds(detected), ratio];
  });
  printTable(`Time to repair a URL of about 8,000 characters in ${label}`, [
    ['The query holds', 'With charset(label)', 'With detect()', 'Median ratio of paired rounds'],
    ...rows,
  ]);
}
