/**
 * Tells, without parsing, whether text can hold a finding. It may be wrong only by saying yes.
 * Without it, `check` takes over twice as long on a site where few pages have an old link.
 */

import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { hasSignOfGarbling } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { ESCAPE, hasHighByte, hasStrayPercent, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import { decode } from '@percent-u/io';
import type { Format } from './formats.js';

/** An escape or a byte may be interrupted by the format's own escape, a line break or CDATA. */
const INTERRUPTED = String.raw`%u?[\dA-Fa-f]{0,3}(?:&(?:amp;)*#|\\u00[3-7]|(?:\\|[\t\r\n]+)[\dA-Fa-f]|\]\]><!)`;

/** Each pattern starts at its character. In nested HTML the `&` of an entity is escaped too. */
const SIGNS: readonly [string, RegExp][] = [
  ['%', new RegExp(`${ESCAPE}|${INTERRUPTED}`, 'y')],
  // A `%` as HTML, JSON or CSS may spell it.
  ['&', /&(?:amp;|#38;)*(?:#0*37|#[xX]0*25|percnt;)/y],
  ['\\', /\\(?:u0025|0{0,4}25|u0026(?:amp;|#38;)*(?:#0*37|#[xX]0*25|percnt;))/y],
  ['(', /(?<=(?<![\w$])escape ?)\(/y],
];

const RAW_QUERY =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ISO-2022-JP starts its text with ESC.
  /\?(?!\s)[^"<>?]*?(?:[\x1B\x80-\uFFFF]|&(?!amp;|#0?38;)(?:#|\w+(?![\w=]))|\\[\dA-Fa-f])/y;
const DECLARES_UTF8 = /^(?:(?!charset|<!--).)*charset[\s="']+utf-?8/is;

export type Screen = (text: string) => boolean;

export function createScreen(options: RepairOptions): Screen {
  const scopes = [options, ...(options.overrides ?? [])];
  const repairsStray = scopes.some((scope) => scope.strayPercent || scope.dropTruncated);
  // This option drops a character that was cut short, even down to its `%`.
  const repairsCut = scopes.some((scope) => scope.garbled);
  return (text) =>
    SIGNS.some(([character, sign]) => matchesAt(character, sign, text)) ||
    !highBytesAreUtf8(text) ||
    hasSignOfGarbling(text) ||
    ((repairsStray || (repairsCut && hasHighByte(text))) && hasStrayPercent(text));
}

export function mayHoldFinding(bytes: Buffer, format: Format | undefined, screen: Screen): boolean {
  // The screen reads only ASCII, and this is much faster than decoding.
  const text = getBOMEncoding(bytes) ? decode(bytes) : bytes.toString('latin1');
  if (screen(text)) return true;
  // Here a link may run into the next cell or sentence, and then looks less odd than it is.
  if (format === 'csv' || format === 'markdown' || format === 'mdx') {
    return hasSignOfGarbling(text.replace(/[,;|\x80-\uFFFF]+/g, ' '));
  }
  if (format !== 'html' && format !== 'css' && format !== 'xml') return false;
  const isUnicode = isUtf8(bytes) && (!isAscii(bytes) || DECLARES_UTF8.test(text.slice(0, 1024)));
  return !isUnicode && hasRawQuery(text);
}

/** Whether a query may have text that a browser sends in the encoding of its page. */
export function hasRawQuery(text: string): boolean {
  return matchesAt('?', RAW_QUERY, text);
}

/** To try a pattern only at its rare first character is several times faster than a plain search. */
function matchesAt(character: string, sticky: RegExp, text: string): boolean {
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) {
    sticky.lastIndex = at;
    if (sticky.test(text)) return true;
  }
  return false;
}
