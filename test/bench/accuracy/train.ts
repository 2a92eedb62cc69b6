/**
 * Writes packages/charsets/src/detect/statistics.ts from the word lists inside Tesseract's language
 * data (https://github.com/tesseract-ocr/tessdata_fast, Apache-2.0), as Debian packages it.
 * Run it from the root: `node test/dist/bench/accuracy/train.js && npm run format`.
 */

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sequencesOf } from './train-sequences.js';

const TESSDATA = '/usr/share/tesseract-ocr/5/tessdata';
const OUTPUT = 'packages/charsets/src/detect/statistics.ts';

interface Source {
  /** Tesseract's name for the language. */
  readonly list: string;
  /** A letter of the language's script. Words with other letters are left out. */
  readonly letter: RegExp;
  /** The classes of a script that has too many characters for a class each. */
  readonly groups?: readonly RegExp[];
  /** Whether words follow each other, and ASCII, with no space. */
  readonly isUnspaced?: boolean;
  /** Whether few old links are in it, so that it gets a smaller table. */
  readonly isMinor?: boolean;
  /** Spells a word as the legacy charsets do. */
  readonly respell?: (word: string, index: number) => string;
}

const HAN = /[\u4E00-\u9FFF々]/;
const HALF_WIDTH = /[\uFF66-\uFF9F]/;
const HALF_WIDTH_FORMS = new Map(
  Array.from({ length: 0xffa0 - 0xff66 }, (_, index) => String.fromCharCode(0xff66 + index)).map(
    (form) => [form.normalize('NFKC'), form],
  ),
);
const toHalfWidth = (word: string): string =>
  word.normalize('NFD').replace(/./g, (kana) => HALF_WIDTH_FORMS.get(kana) ?? kana);

const latin = (list: string): Source => ({ list, letter: /[a-zß-öø-ɏ]/, isMinor: true });
const cyrillic = (list: string): Source => ({ list, letter: /[а-џґ]/ });
const minor = (source: Source): Source => ({ ...source, isMinor: true });
const chinese = (list: string): Source => ({ list, letter: HAN, groups: [HAN], isUnspaced: true });
const ARABIC = /[ء-ْپچژکگ]/;

// biome-ignore format: a table
const SOURCES: Readonly<Record<string, Source>> = {
  en: { list: 'eng', letter: /[a-z]/ },
  ca: latin('cat'), cs: latin('ces'), da: latin('dan'), de: latin('deu'), es: latin('spa'),
  et: latin('est'), fi: latin('fin'), fr: latin('fra'), hr: latin('hrv'), hu: latin('hun'),
  is: latin('isl'), it: latin('ita'), lt: latin('lit'), lv: latin('lav'), nl: latin('nld'),
  no: latin('nor'), pl: latin('pol'), pt: latin('por'), sk: latin('slk'), sl: latin('slv'),
  sv: latin('swe'), tr: latin('tur'),
  ro: { ...latin('ron'), respell: (word) => word.replaceAll('ș', 'ş').replaceAll('ț', 'ţ') },
  ru: cyrillic('rus'), uk: cyrillic('ukr'), bg: minor(cyrillic('bul')), sr: minor(cyrillic('srp')),
  be: minor(cyrillic('bel')), mk: minor(cyrillic('mkd')),
  el: { list: 'ell', letter: /[ΐά-ώ]/ },
  he: { list: 'heb', letter: /[א-ת]/ },
  ar: { list: 'ara', letter: ARABIC },
  fa: { list: 'fas', letter: ARABIC, respell: (word) => word.replaceAll('ی', 'ي') },
  th: { list: 'tha', letter: /[ก-ฺเ-๎]/, isUnspaced: true },
  zhHans: chinese('chi_sim'),
  zhHant: chinese('chi_tra'),
  ko: { list: 'kor', letter: /[가-힣]/, groups: [/[가-힣]/], isUnspaced: true },
  ja: {
    list: 'jpn',
    letter: /[\u4E00-\u9FFF々ぁ-んァ-ヶー\uFF66-\uFF9F]/,
    groups: [HAN, /[ぁ-ん]/, /[ァィゥェォッャュョンー]/, /[ァ-ヶ]/, HALF_WIDTH],
    isUnspaced: true,
    respell: (word, index) => (index % 200 === 0 ? toHalfWidth(word) : word),
  },
  jaHalfWidth: { list: 'jpn', letter: HALF_WIDTH, isUnspaced: true, respell: toHalfWidth },
};

/** A rarer letter is a foreign one or noise, and goes into the class of unlisted letters. */
const MIN_LETTER_SHARE = 1e-4;
const MIN_COUNT_IN_GROUP = 2;
/** The share of each row that ignores the letter before, for names and abbreviations. */
const SMOOTHING = 0.004;
const MIN_UNLISTED_SHARE = 1e-4;
/** In a script with no spaces, how often the end of a word is followed by another word. */
const RUN_ON_SHARE = 0.5;

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);

function wordListOf(list: string): string[] {
  const data = join(TESSDATA, `${list}.traineddata`);
  if (!existsSync(data)) {
    const names = Object.values(SOURCES).map(
      (one) => `tesseract-ocr-${one.list.replace('_', '-')}`,
    );
    throw new Error(`${data} is missing: apt-get install tesseract-ocr ${names.join(' ')}`);
  }
  const folder = mkdtempSync(join(tmpdir(), 'percent-u-words-'));
  try {
    const run = (program: string, ...args: string[]): unknown =>
      execFileSync(program, args, { cwd: folder, stdio: 'pipe' });
    run('combine_tessdata', '-u', data, 'part.');
    run('dawg2wordlist', 'part.lstm-unicharset', 'part.lstm-word-dawg', 'words');
    return readFileSync(join(folder, 'words'), 'utf8').split('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function wordsOf({ list, letter, respell = (word) => word }: Source): string[] {
  const isWord = new RegExp(`^${letter.source}+$`);
  // The scorer folds case one letter at a time, so Σ is never ς, and İ has no second code unit.
  const fold = (entry: string): string =>
    entry.replaceAll('Σ', 'σ').replaceAll('İ', 'i').toLowerCase();
  return wordListOf(list)
    .flatMap((entry, index) => respell(fold(entry), index).split(/[^\p{L}\p{M}]+/u))
    .filter((word) => isWord.test(word));
}

/** Each character with its count, most frequent first. */
function countCharacters(words: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const word of words) for (const one of word) counts.set(one, (counts.get(one) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The characters of a group by their cost within it, which is rounded to a half. */
function tiersOf(members: readonly [string, number][]): Record<number, string> {
  const total = sum(members.map(([, count]) => count));
  const tiers: Record<number, string> = {};
  for (const [character, count] of members) {
    const cost = Math.round(2 * Math.log(total / count)) / 2;
    tiers[cost] = (tiers[cost] ?? '') + character;
  }
  return tiers;
}

/** The probability of each class after each class. 0 is the word boundary, and 1 is unlisted. */
function pairsOf(words: readonly string[], classes: readonly string[]): number[][] {
  const classOf = new Map(
    classes.flatMap((members, index) => [...members].map((one) => [one, index + 2] as const)),
  );
  const size = classes.length + 2;
  const counts = Array.from({ length: size }, () => new Array<number>(size).fill(0));
  const add = (from: number, to: number): number => {
    const row = counts[from] as number[];
    row[to] = (row[to] as number) + 1;
    return to;
  };
  for (const word of words) {
    let previous = 0;
    for (const character of word) previous = add(previous, classOf.get(character) ?? 1);
    add(previous, 0);
  }

  const totals = counts.map(sum);
  const shares = totals.map((total) => total / sum(totals));
  return counts.map((row) => {
    // Witten-Bell: a row with few observations leans more on the letters' overall shares.
    const seen = row.filter(Boolean).length + 1;
    const backOff = Math.max(SMOOTHING, seen / (seen + sum(row)));
    return row.map((count, next) => {
      const observed = count / Math.max(1, sum(row));
      const probability = (1 - backOff) * observed + backOff * (shares[next] as number);
      return next === 1 ? Math.max(probability, MIN_UNLISTED_SHARE) : probability;
    });
  });
}

/** Lets a word start straight after another, since a word list has only single words. */
function runOn(pairs: readonly number[][]): number[][] {
  const [starts = [], ...rows] = pairs;
  const continued = rows.map(([end = 0, ...rest]) => [
    end * (1 - RUN_ON_SHARE),
    ...rest.map((within, index) => within + end * RUN_ON_SHARE * (starts[index + 1] as number)),
  ]);
  return [starts, ...continued];
}

/** The notation of `Statistics.pairs`. It stops short of the backslash, at a cost of 12.75. */
function spell(probability: number): string {
  return String.fromCharCode(0x28 + Math.min(51, Math.round(-4 * Math.log(probability))));
}

function train(source: Source): object {
  const words = wordsOf(source);
  const counts = countCharacters(words);
  const total = sum(counts.map(([, count]) => count));
  const groups = source.groups?.map((group, _, all) =>
    counts.filter(
      ([one, count]) =>
        count >= MIN_COUNT_IN_GROUP && all.find((first) => first.test(one)) === group,
    ),
  );
  const letters = counts
    .filter(([one, count]) => !groups && (one < '\x80' || count / total >= MIN_LETTER_SHARE))
    .map(([one]) => one);
  const classes = groups?.map((members) => members.map(([one]) => one).join('')) ?? letters;

  const withinWords = pairsOf(words, classes);
  const pairs = source.isUnspaced ? runOn(withinWords) : withinWords;
  // Separators are priced elsewhere, so one after another is free here.
  (pairs[0] as number[])[0] = 1;
  return {
    letters: letters.join(''),
    groups: groups?.map(tiersOf),
    pairs: pairs.map((row) => row.map(spell).join('')),
    unlistedCost: groups ? 8.5 : 3,
    joinCost: source.isUnspaced ? 2 : 7,
    sequences: sequencesOf(words, groups && classes, source.isMinor),
  };
}

const names = Object.keys(SOURCES);
const statistics = Object.entries(SOURCES).map(([name, source]) => [name, train(source)]);
writeFileSync(
  OUTPUT,
  `// Generated by test/bench/accuracy/train.ts. Do not edit.
// Letter frequencies, counted in the word lists of Tesseract's language data, which is by Google and
// the Tesseract contributors (https://github.com/tesseract-ocr/tessdata_fast, Apache-2.0).

import type { Statistics } from './language.js';

export type LanguageName = ${names.map((name) => `'${name}'`).join(' | ')};

export const STATISTICS: Readonly<Record<LanguageName, Statistics>> = ${JSON.stringify(Object.fromEntries(statistics), undefined, 2)};
`,
);
