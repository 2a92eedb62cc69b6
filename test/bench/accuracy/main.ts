/**
 * How often the guesses are right and wrong on short values. The models are trained on other text,
 * and the constants were tuned on one half of this corpus. The figures are for the other half,
 * unless the first argument is `tuning`.
 */

import { printTable } from '../report.js';
import { besideEscape, changedTokens } from './beside-escape.js';
import { type Half, LANGUAGES } from './corpus.js';
import { DETECTORS, grade, percent, type Reading } from './detectors.js';
import { chineseNames, dictionaryValues } from './dictionaries.js';
import { printGarbled } from './garbled.js';
import { COMMON, LISTS, randomTokens, type Value, valuesIn } from './values.js';

const HALF: Half = process.argv[2] === 'tuning' ? 'tuning' : 'held-out';
const VALUES_PER_CHARSET = 2000;
const TOKENS = randomTokens(100_000);

/** The libraries are slow, so they get every tenth value and token. */
const everyTenth = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, index) => index % 10 === 0);

const VALUES = new Map(
  Object.keys(LANGUAGES).map((charset) => [charset, valuesIn(charset, HALF, VALUES_PER_CHARSET)]),
);
const valuesOf = (charset: string): Value[] => VALUES.get(charset) ?? [];
const COMMON_VALUES = COMMON.flatMap(valuesOf);

function printComparison(): void {
  const rows = [...LISTS, undefined].flatMap((labels) =>
    Object.entries(DETECTORS).map(([name, detector]) => {
      const read = detector(labels);
      const thin = name === 'percent-u' ? <Item>(items: Item[]) => items : everyTenth;
      const values = thin((labels ?? COMMON).flatMap(valuesOf));
      const tokens = thin(TOKENS);
      const changed = tokens.filter((token) => read(token) !== undefined);
      return [
        labels?.join(', ') ?? `All, on values in ${COMMON.length} common charsets`,
        name,
        values.length.toLocaleString('en'),
        ...grade(read, values),
        percent(changed.length, tokens.length, 3),
      ];
    }),
  );
  printTable(`Detection of one short value, on the ${HALF} half. The rest are left alone.`, [
    ['Candidates', 'Detector', 'Values', 'Right', 'Wrong', 'Random tokens changed'],
    ...rows,
  ]);
}

function printBreakdown(): void {
  const groups = {
    'Four bytes or fewer': COMMON_VALUES.filter(({ bytes }) => bytes.length <= 4),
    'Cyrillic in capitals': ['windows-1251', 'koi8-r']
      .flatMap(valuesOf)
      .filter(({ form }) => form === 'capitals'),
    ...Object.fromEntries(VALUES),
  };
  printGrades('detect() among all charsets', DETECTORS['percent-u'](), groups);
}

function printRareWords(): void {
  const labels = ['gbk', 'big5'] as const;
  const groups = {
    'Dictionary words': labels.flatMap((label) => dictionaryValues(label, HALF, 'all', 10_000)),
    'Personal names of three characters': chineseNames(HALF),
  };
  printGrades("detect(['gbk', 'big5']) on rare words", DETECTORS['percent-u'](labels), groups);
}

function printGrades(title: string, read: Reading, groups: Record<string, Value[]>): void {
  printTable(title, [
    ['Values', 'Count', 'Right', 'Wrong'],
    ...Object.entries(groups).map(([name, values]) => [
      name,
      values.length.toLocaleString('en'),
      ...grade(read, values),
    ]),
  ]);
}

function printBesideEscape(): void {
  printTable('A value that is not UTF-8, in a URL with an escape, under the default options', [
    ['Value', 'Right', 'Wrong'],
    ...Object.keys(LANGUAGES).map((charset) => {
      const { right, wrong } = besideEscape(charset, HALF);
      return [charset, percent(right, 1), percent(wrong, 1, 2)];
    }),
    ['Random tokens', '', percent(changedTokens(), 1, 2)],
  ]);
}

printComparison();
printRareWords();
printBreakdown();
printBesideEscape();
printGarbled(HALF);
