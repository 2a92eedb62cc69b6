/** Words from Debian's dictionaries. They have rare words and names, which the corpus lacks. */

import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { CLDR, canEncode, encode, type Half, halvesOf, requireFile } from './corpus.js';
import type { Value } from './values.js';

const linesOf = (path: string, charset = 'utf-8'): string[] =>
  iconv.decode(readFileSync(requireFile(path)), charset).split('\n');

/** The words of a list in which each has its count, if they were counted this often. */
function counted(path: string, least: number): string[] {
  return linesOf(path)
    .map((line) => line.split(/\s/))
    .flatMap(([word = '', count]) => (Number(count) >= least ? word : []));
}

const JIEBA = '/usr/lib/python3/dist-packages/jieba/dict.txt';
const RIME = '/usr/share/rime-data/essay.txt';

/** Each gives a dictionary's common words, or all of them. */
const DICTIONARIES = {
  gbk: (onlyCommon: boolean): string[] => counted(JIEBA, onlyCommon ? 50 : 1),
  big5: (onlyCommon: boolean): string[] => counted(RIME, onlyCommon ? 1000 : 1),
  'euc-jp': (onlyCommon: boolean): string[] =>
    linesOf('/usr/share/edict/edict', 'euc-jp')
      .filter((line) => !onlyCommon || line.includes('/(P)/'))
      .map((line) => line.replace(/ .*/, '')),
  // A spelling checker's list has no counts.
  'euc-kr': (): string[] =>
    linesOf('/usr/share/hunspell/ko.dic').map((line) => line.replace(/\/.*/, '').normalize()),
};

export type DictionaryCharset = keyof typeof DICTIONARIES;

/** The words that the charset can hold, in an order that is random but always the same. */
export function dictionaryValues(
  charset: DictionaryCharset,
  half: Half,
  words: 'common' | 'all',
  count = Infinity,
): Value[] {
  return halvesOf(DICTIONARIES[charset](words === 'common'))
    [half].slice(0, count)
    .filter((text) => /[^ -~]/.test(text) && canEncode(text, charset))
    .map((text) => ({ charset, text, form: 'plain', bytes: encode(text, charset) }));
}

/**
 * The personal names of three characters in jieba's dictionary. For Big5 they are written in
 * traditional characters, by CLDR's table.
 */
export function chineseNames(half: Half): Value[] {
  const rules = linesOf(`${CLDR}/transforms/Simplified-Traditional.xml`);
  const traditional = new Map(
    rules.map((rule) => /^(.)\s*[↔→]\s*(.)\s*;/.exec(rule)).map((pair) => [pair?.[1], pair?.[2]]),
  );
  const names = linesOf(JIEBA).flatMap((line) => /^(...) \d+ nr(?:fg)?$/.exec(line)?.[1] ?? []);
  return halvesOf(names)[half].flatMap((name) =>
    Object.entries({ gbk: name, big5: name.replace(/./g, (one) => traditional.get(one) ?? one) })
      .filter(([charset, text]) => canEncode(text, charset))
      .map(
        ([charset, text]): Value => ({
          charset,
          text,
          form: 'plain',
          bytes: encode(text, charset),
        }),
      ),
  );
}
