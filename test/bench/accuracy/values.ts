/** Turns the corpus into values as old links have them. */

import { pick, type Random, seededRandom } from '../urls.js';
import { canEncode, encode, type Half, textsFor } from './corpus.js';

export interface Value {
  readonly charset: string;
  readonly text: string;
  readonly bytes: Uint8Array;
  readonly form: Form;
}

/** The lists of candidates that are measured. */
export const LISTS = [
  ['shift_jis', 'euc-jp'],
  ['gbk', 'big5'],
  ['windows-1251', 'koi8-r'],
  ['windows-1252', 'shift_jis', 'gbk', 'windows-1251'],
];
/** The charsets of the values on which detection among all charsets is measured. */
export const COMMON = [
  ...new Set(LISTS.flat()),
  'euc-kr',
  ...[1250, 1253, 1254, 1255, 1256, 874].map((page) => `windows-${page}`),
];

const EXTENSIONS = ['.htm', '.html', '.pdf', '.jpg', '.doc', '.asp', '.zip'];
const BRANDS = ['iPod', 'DVD', 'mp3', 'Windows XP', 'Nokia 3310', 'FAQ', 'online', '2008'];

const FORMS = {
  plain: (text: string) => text,
  capitals: (text: string) => text.toUpperCase(),
  'file name': (text: string, random: Random) =>
    pick(['', '', '01_', '2007-'], random) +
    text.replaceAll(' ', pick([' ', '_', '-'], random)) +
    pick(EXTENSIONS, random),
  'with ASCII': (text: string, random: Random) =>
    random(2) ? `${pick(BRANDS, random)} ${text}` : `${text} ${pick(BRANDS, random)}`,
};

export type Form = keyof typeof FORMS;

/** Seven values in ten are plain. */
const FORM_MIX: readonly Form[] = [
  ...new Array<Form>(7).fill('plain'),
  'capitals',
  'file name',
  'with ASCII',
];

export function valuesIn(charset: string, half: Half, count: number): Value[] {
  const random = seededRandom(count);
  return textsFor(charset, half)
    .slice(0, count)
    .map((plain) => {
      const form = pick(FORM_MIX, random);
      return { form, text: FORMS[form](plain, random) };
    })
    .filter(({ text }) => canEncode(text, charset) && /[^ -~]/.test(text))
    .map(({ form, text }) => ({
      charset,
      text: repairedFormOf(text, charset),
      form,
      bytes: encode(text, charset),
    }));
}

/** A repair composes the tone marks that windows-1258 writes apart. */
export function repairedFormOf(text: string, charset: string): string {
  return charset === 'windows-1258' ? text.normalize() : text;
}

export function randomTokens(count: number): Uint8Array[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => new Uint8Array(8 + random(25)).map(() => random(256)));
}

/** Percent-encodes bytes as a browser's form does. */
export function percentEncode(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    if (character === ' ') return '+';
    return /[\w*.-]/.test(character)
      ? character
      : `%${Buffer.of(byte).toString('hex').toUpperCase()}`;
  }).join('');
}
