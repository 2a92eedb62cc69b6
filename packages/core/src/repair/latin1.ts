/**
 * Whether high bytes are Latin-1, which is how `escape()` writes the characters up to U+00FF. Text
 * from a page in another charset, binary data and UTF-8 can all look like that.
 */

import { ESCAPE } from '../text/patterns.js';
import { decodeUtf8 } from '../text/utf8.js';
import { isSpeltInOneAlphabet, onlyLooksMisread } from './garbled/writing.js';

export interface CodePage {
  /** The escapes that point to it: its letters, and the quotation mark of its languages. */
  readonly letters: RegExp;
  /** The characters of Latin-1 whose bytes are other letters there. */
  readonly differences: RegExp;
}

const CODE_PAGES: readonly CodePage[] = [
  // Central European: windows-1250 and iso-8859-2
  {
    letters: /[ăąćčďđęěĺľłńňőŕřśşšţťůűźżžșț„]/i,
    differences: /(?![áâäçéëíîóôöúüýß×÷§¨°´¸])[¡-ÿ]/i,
  },
  // Turkish: windows-1254
  { letters: /[ĞğİıŞş]/, differences: /[ðýþ]/i },
  // Baltic: windows-1257 and iso-8859-13
  { letters: /[āąčēėęģīįķļņšūųž„]/i, differences: /(?![äåéóõöüß×÷])[¨ª¯¸º¿-ÿ]/i },
  // Vietnamese: windows-1258
  { letters: /[ăđĩũơưạ-ỹ]|\p{M}/iu, differences: /[ãìðòõýþ]/i },
];

const SAMPLE_LENGTH = 64;

const ESCAPES = new RegExp(ESCAPE, 'g');

/** The code pages, other than Latin-1, that the escapes of a URL point to. */
export function codePagesOf(url: string): CodePage[] {
  // All of those letters lie in these blocks.
  const text = unescape(url.match(/%u(?:0[1-3]|1[Ee]|20)[0-9A-Fa-f]{2}/g)?.join('') ?? '');
  return CODE_PAGES.filter(({ letters }) => letters.test(text));
}

/** For a part that has no escape, in a URL that has one. */
export function isEscapedLatin1(part: string, codePages: () => readonly CodePage[]): boolean {
  if (!couldBeEscaped(part)) return false;
  const text = sampleOf(part);
  return isWesternText(text) && !codePages().some(({ differences }) => differences.test(text));
}

/** To bound the work, a long part is judged by the words around its first high byte. */
export function sampleOf(part: string): string {
  const text = unescape(part);
  if (text.length <= SAMPLE_LENGTH) return text;
  const start = Math.max(text.search(/[^\0-\x7F]/) - SAMPLE_LENGTH / 4, 0);
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  // A word that is cut here must not pass for one with no plain letter.
  return start + SAMPLE_LENGTH < text.length ? sample.replace(/ [^ ]{0,16}$/, '') : sample;
}

export function couldBeEscaped(part: string): boolean {
  return !NOT_FROM_ESCAPE.test(part);
}

/** `escape()` encodes all but these characters, never encodes those, and writes upper-case digits. */
const NOT_FROM_ESCAPE =
  /[^\w@*+./%-]|%(?![0-9A-F]{2})|%(?:2[ABD-F]|3\d|[46][1-9A-F]|40|[57][0-9A]|5F)/;

const SMALL = 'a-zà-öø-ÿ';
const CAPITAL = 'A-ZÀ-ÖØ-Þ';

const NOT_WESTERN = new RegExp(
  [
    // Controls, and signs that nobody types
    '[\\0-\\b\\v\\f\\x0E-\\x1F\\x7F-\\x9F¤¦¨¬¯¶¸]|(?<![a-zà-ÿ])\\xAD',
    // Few accents stand in a row, and two only where there are plain letters too.
    '[\\xA0-ÿ]{4}|^(?![^]*[A-Za-z])[^]*?[\\xA0-ÿ]{2}',
    // A word with no plain letter is one of a few vowels.
    '(?<![A-Za-zÀ-ÿ:])(?![àèéóáíåøöôÀÈÉÓÁÍÅØÖÔ×÷](?![À-ÿ]))[À-ÿ]+(?![A-Za-zÀ-ÿ])',
    // Inside a word, an accented letter has the case of its neighbours.
    `[${SMALL}][À-ÖØ-Þ]|[À-ÖØ-Þ][${CAPITAL}][${SMALL}]|[${CAPITAL}]{2}[à-öø-ÿ]`,
    // Signs that follow a word, and signs that open one
    '[¢£¥§©ª®°-³¹º¼-¾](?<!°(?=[CF]))[A-Za-zÀ-ÿ]|[A-Za-z0-9À-ÿ][¡¿]|µ(?![gmlsALFV]\\b|mol|[^A-Za-z¡-ÿ]|$)',
    '[¢-¾]{2}|(?<![^\\xA0-ÿ])[ª´·][^ ]|[À-Ö][§ª«´·]|[0-9]ª[0-9]',
    // A character of Big5 whose second byte is ASCII
    '[¡-Æ][@[-^`{-~]|^[¡-Æ][A-Z_]$',
  ].join('|'),
);

/** Whether text that was read as Latin-1 looks like a Western language. */
export function isWesternText(text: string): boolean {
  return !NOT_WESTERN.test(text);
}

/** What no UTF-8 text has: Latin letters that run into Hebrew or Arabic, or capitals that end in `î`. */
const MISREAD_LATIN1 = /[A-Za-z][\u0530-\u07FF]|[A-Z]{2}[ß-ſ]/;

/** For a part whose high bytes are all UTF-8: whether only Latin-1 makes real writing of them. */
export function isUtf8ByChance(part: string): boolean {
  const bytes = part.replace(ESCAPES, ' ');
  if (!onlyLooksMisread(unescape(bytes))) return false;
  const text = decodeUtf8(bytes);
  return !isSpeltInOneAlphabet(text) || MISREAD_LATIN1.test(text);
}
