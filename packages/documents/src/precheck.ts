import { isAscii, isUtf8 } from 'node:buffer';
import type { RepairOptions } from '@percent-u/core';
import { doubtAbout, mayBeGarbled } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';

const HEX = String.raw`[\dA-Fa-f]`;
const TAIL = `%[89ABab]${HEX}`;

const PLAIN_CHARACTERS = [
  `%[Ee][1-9A-CEFa-cef]${TAIL}${TAIL}`,
  `%(?:[Ee]0%[ABab]|[Ee][Dd]%[89]|[Ff]0%[9ABab]${HEX}%[89ABab])${HEX}${TAIL}`,
  `%(?!25)[0-7]${HEX}`,
];

/** Encoded UTF-8 that is never garbled. One match passes a whole word, which the core's test cannot. */
const PLAIN_BYTES = new RegExp(`(?:${PLAIN_CHARACTERS.join('|')}){1,1000}`, 'y');

/** Encoded UTF-8 with which garbled text starts, as well as good text in many languages. */
const DOUBTFUL_BYTES = new RegExp(`(?:%(?:[Cc][2-9A-Fa-f]|[Dd]${HEX})${TAIL}){1,1000}|%25`, 'y');
const REST_OF_PART = /[^\s/?&=#"'<>()]*/y;
const MAX_GOOD_WORDS = 10_000;

/** Where an escape or a byte is interrupted by a format's own escape, a line break or CDATA. */
const INTERRUPTION = String.raw`&(?:amp;)*#|\\u00[3-7]|\\${HEX}|[\t\r\n]+${HEX}|\]\]><!`;

/** What follows the `&` in an entity for `%`. In nested HTML the `&` is escaped too. */
const PERCENT_ENTITY = '(?:amp;|#38;)*(?:#0*37|#[xX]0*25|percnt;)';

const AT_AMPERSAND = new RegExp(`&${PERCENT_ENTITY}`, 'y');
const AT_BACKSLASH = new RegExp(String.raw`\\(?:u0025|0{0,4}25|u0026${PERCENT_ENTITY})`, 'y');
const AT_QUESTION_MARK =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ISO-2022-JP starts its text with ESC.
  /\?(?!\s)[^"<>?]*?(?:[\x1B\x80-\uFFFF]|&(?!amp;|#0?38;)(?:#|\w+(?![\w=]))|\\[\dA-Fa-f])/y;
const DECLARES_UTF8 = /^(?:(?!charset|<!--).)*charset[\s="']+utf-?8/is;
const AT_PARENTHESIS = /(?<=(?<![\w$])escape ?)\(/y;

/**
 * Returns a test that tells, without parsing, whether text can hold a finding. It may be wrong only
 * by saying yes. Most files meet nothing else, so each search leaps from one rare character to the
 * next, which is many times faster than a pattern that looks at them all.
 */
export function createPrecheck(options: RepairOptions): (text: string) => boolean {
  const scopes = [options, ...(options.overrides ?? [])];
  const signs = [`u${HEX}{4}`, `[89A-Fa-f]${HEX}`, `(?:u${HEX}{0,3}|${HEX})?(?:${INTERRUPTION})`];
  if (scopes.some((scope) => scope.strayPercent || scope.dropTruncated))
    signs.push(`(?!${HEX}{2})`);
  if (scopes.some((scope) => scope.doubleEncoded)) signs.push('(?:25)+u');
  const atPercent = new RegExp(`%(?:${signs.join('|')})`, 'y');
  const looksGarbled = createGarbledTest();

  const hasOldEncoding = (text: string): boolean => {
    let partEnd = 0;
    for (let at = text.indexOf('%'), next = 0; at !== -1; at = text.indexOf('%', next)) {
      if (matchesAt(text, at, PLAIN_BYTES)) {
        next = PLAIN_BYTES.lastIndex;
        continue;
      }
      const isDoubtful = matchesAt(text, at, DOUBTFUL_BYTES);
      if ((!isDoubtful || text[at + 1] === '2') && matchesAt(text, at, atPercent)) return true;
      next = isDoubtful ? DOUBTFUL_BYTES.lastIndex : at + 1;
      if (!isDoubtful || at < partEnd) continue;
      matchesAt(text, at, REST_OF_PART);
      partEnd = REST_OF_PART.lastIndex;
      if (looksGarbled(text.slice(at, partEnd))) return true;
    }
    return false;
  };

  return (text) =>
    hasOldEncoding(text) || hasPercentEntity(text) || hasPercentEscape(text) || hasEscapeCall(text);
}

/** The pages of a site repeat the same links, so the words that passed are remembered. */
function createGarbledTest(): (word: string) => boolean {
  const good = new Set<string>();
  return (word) => {
    if (good.has(word) || !mayBeGarbled(word, true)) return false;
    if (mayBeGarbled(word, false) || doubtAbout(word) === 'odd') return true;
    if (good.size >= MAX_GOOD_WORDS) good.clear();
    good.add(keep(word));
    return false;
  };
}

/** Whether a browser may send the text of a query in this file in a legacy encoding. */
export function mayHoldRawQuery(bytes: Buffer, text: string): boolean {
  if (isUtf8(bytes) && (!isAscii(bytes) || DECLARES_UTF8.test(text.slice(0, 1024)))) return false;
  return hasRawQuery(text);
}

export function hasRawQuery(text: string): boolean {
  for (let at = text.indexOf('?'); at !== -1; at = text.indexOf('?', at + 1)) {
    if (matchesAt(text, at, AT_QUESTION_MARK)) return true;
  }
  return false;
}

// Running a pattern costs far more than comparing a character, so these compare first.

function hasPercentEntity(text: string): boolean {
  for (let at = text.indexOf('&'); at !== -1; at = text.indexOf('&', at + 1)) {
    const next = text[at + 1] === 'a' ? text[at + '&amp;'.length] : text[at + 1];
    if ((next === '#' || next === 'p' || next === 'a') && matchesAt(text, at, AT_AMPERSAND))
      return true;
  }
  return false;
}

function hasPercentEscape(text: string): boolean {
  for (let at = text.indexOf('\\'); at !== -1; at = text.indexOf('\\', at + 1)) {
    if (matchesAt(text, at, AT_BACKSLASH)) return true;
  }
  return false;
}

function hasEscapeCall(text: string): boolean {
  for (let at = text.indexOf('('); at !== -1; at = text.indexOf('(', at + 1)) {
    if ((text[at - 2] === 'p' || text[at - 3] === 'p') && matchesAt(text, at, AT_PARENTHESIS))
      return true;
  }
  return false;
}

function matchesAt(text: string, at: number, sticky: RegExp): boolean {
  sticky.lastIndex = at;
  return sticky.test(text);
}
