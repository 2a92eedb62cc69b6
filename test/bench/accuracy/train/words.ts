/** The languages that the detector knows, and the words that each is trained on. */

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pick, seededRandom } from '../../urls.js';
import { withToneMarks } from '../vietnamese.js';
import type { TableShape } from './sequences.js';

const TESSDATA = '/usr/share/tesseract-ocr/5/tessdata';

export interface Source {
  /** Tesseract's name for the language. */
  readonly list: string;
  /** A letter of the language's script. Words with other letters are left out. */
  readonly letter: RegExp;
  /** The classes of a script that has too many characters for a class each. */
  readonly groups?: readonly RegExp[];
  /** Whether words follow each other, and ASCII, with no space. */
  readonly isUnspaced?: boolean;
  readonly sequences?: TableShape;
  /** Very short words that are very frequent. */
  readonly frequent?: readonly string[];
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

const SMALL: TableShape = { slots: 0x2000, step: 0.4 };
const LARGE: TableShape = { slots: 0x4000, step: 0.4 };
const CJK: TableShape = { slots: 0x10000, step: 0.5 };

const latin = (list: string, ...frequent: string[]): Source => ({
  list,
  frequent,
  letter: /[a-zß-öø-ɏ]/,
  sequences: SMALL,
});
const cyrillic = (list: string, sequences = SMALL): Source => ({
  list,
  letter: /[а-џґ]/,
  sequences,
});
const cjk = (list: string, letter: RegExp, groups = [letter]): Source => ({
  list,
  letter,
  groups,
  isUnspaced: true,
  sequences: CJK,
});
const HEBREW = /[א-ת]/;
const ARABIC = /[ء-ْپچژکگ]/;

// biome-ignore format: a table
export const SOURCES: Readonly<Record<string, Source>> = {
  en: { list: 'eng', letter: /[a-z]/ },
  ca: latin('cat', 'és', 'què'), cs: latin('ces'), da: latin('dan', 'på', 'år'), de: latin('deu'),
  es: latin('spa', 'más', 'sí'), et: latin('est'), fi: latin('fin'), fr: latin('fra', 'à', 'où'),
  hr: latin('hrv'), hu: latin('hun'), is: latin('isl'), it: latin('ita', 'è', 'più'),
  lt: latin('lit'), lv: latin('lav'), nl: latin('nld'), no: latin('nor', 'på', 'å', 'år'),
  pl: latin('pol'), pt: latin('por', 'à', 'é', 'às', 'não'), sk: latin('slk'), sl: latin('slv'),
  sv: latin('swe', 'på', 'är', 'år'), tr: latin('tur'),
  ro: { ...latin('ron'), respell: (word) => word.replaceAll('ș', 'ş').replaceAll('ț', 'ţ') },
  vi: {
    ...latin('vie'), letter: /[\u0300-\u0323a-zà-ư]/,
    // Keyboards wrote every tone as a mark, and converters only where they had to.
    respell: (word, index) => withToneMarks(word, index % 2 === 0),
  },
  ru: cyrillic('rus', LARGE), uk: cyrillic('ukr', LARGE), bg: cyrillic('bul', LARGE),
  sr: cyrillic('srp'), be: cyrillic('bel'), mk: cyrillic('mkd'),
  el: { list: 'ell', letter: /[ΐά-ώ]/, sequences: LARGE },
  he: { list: 'heb', letter: HEBREW, sequences: LARGE },
  heVisual: { list: 'heb', letter: HEBREW, respell: (word) => [...word].reverse().join('') },
  ar: { list: 'ara', letter: ARABIC, sequences: LARGE },
  fa: { list: 'fas', letter: ARABIC, sequences: SMALL, respell: (word) => word.replaceAll('ی', 'ي') },
  th: { list: 'tha', letter: /[ก-ฺเ-๎]/, sequences: LARGE, isUnspaced: true },
  zhHans: cjk('chi_sim', HAN), zhHant: cjk('chi_tra', HAN), ko: cjk('kor', /[가-힣]/),
  ja: {
    ...cjk('jpn', /[\u4E00-\u9FFF々ぁ-んァ-ヶー\uFF66-\uFF9F]/, [
      HAN, /[ぁ-ん]/, /[ァィゥェォッャュョンー]/, /[ァ-ヶ]/, HALF_WIDTH,
    ]),
    respell: (word, index) => (index % 200 === 0 ? toHalfWidth(word) : word),
  },
  jaHalfWidth: { list: 'jpn', letter: HALF_WIDTH, isUnspaced: true, respell: toHalfWidth },
};

/** A word list has each word once, which is far too little for one such as `à`. */
const FREQUENT_WORD_COPIES = 1000;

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

export function wordsOf(source: Source): string[] {
  const { list, letter, frequent = [], respell = (word) => word } = source;
  const isWord = new RegExp(`^${letter.source}+$`);
  // The scorer folds case one letter at a time, so Σ is never ς, and İ has no second code unit.
  const fold = (entry: string): string =>
    entry.replaceAll('Σ', 'σ').replaceAll('İ', 'i').toLowerCase();
  const copies = frequent.flatMap((word) => new Array<string>(FREQUENT_WORD_COPIES).fill(word));
  const words = [...wordListOf(list), ...copies]
    .flatMap((entry, index) => respell(fold(entry), index).split(/[^\p{L}\p{M}]+/u))
    .filter((word) => isWord.test(word));
  return source.isUnspaced ? runOn(words) : words;
}

/** Adds runs of two words, as they are written in a script with no spaces. */
function runOn(words: readonly string[]): string[] {
  const random = seededRandom(1);
  return [...words, ...words.map((word) => word + pick(words, random))];
}
