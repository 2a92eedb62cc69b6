/** Dropping a character that was cut short. Each function edits the part's input, and returns the finding. */

import { PERCENT_U, TRUNCATED } from '../report.js';
import type { CharsetSource } from '../text/charset.js';
import { hasHighByte, hasStrayPercent } from '../text/patterns.js';
import { highBytesAreUtf8 } from '../text/utf8.js';
import { type Cursor, HAS_HIGH_BYTE, NOT_UTF8 } from './cursor.js';
import { asLegacyLetters, doubtAbout, hasCommonBytes } from './garbled/by-chance.js';

/** A high surrogate, an unfinished escape or byte, or both. */
const CUT_ESCAPE = /(?:%u[Dd][89ABab][0-9A-Fa-f]{2})?(?:%(?:[0-9A-Fa-f]|u[0-9A-Fa-f]{0,3})?)?$/;

/** The start of a UTF-8 character by table 3-7 of the Unicode Standard, an unfinished byte, or both. */
const CUT_UTF8 = new RegExp(
  '(?:%(?:C[2-9A-F]|D[0-9A-F]|E(?!0%[89].|D%[AB].)[0-9A-F](?:%[89AB][0-9A-F])?|' +
    'F(?!0%8.|4%[9AB].)[0-4](?:%[89AB][0-9A-F]){0,2}))?(?:%[0-9A-F]?)?$',
  'i',
);

/** Neither pattern matches more than this. */
const MAX_CUT_LENGTH = 11;

/** The option `dropTruncated`, for the last value of the query. */
export function dropCutValue(part: Cursor): number {
  const given = part.given();
  const whole = part.traits & PERCENT_U ? without(CUT_ESCAPE, given) : wholeUtf8Of(given);
  return shorten(part, given, whole);
}

/** The option `garbled`, for the last segment of the path. */
export function dropCutSegment(part: Cursor, charset: CharsetSource | undefined): number {
  if (part.traits & PERCENT_U || (part.traits & HAS_HIGH_BYTE) === 0) return 0;
  const given = part.given();
  const whole = wholeUtf8Of(given);
  // Legacy text can also be a character or two of UTF-8 and the start of another.
  if (charset && part.traits & NOT_UTF8 && hasCommonBytes(given) && doubtAbout(whole)) {
    if (!charset.decoder || asLegacyLetters(given, charset.decoder)) return 0;
  }
  return shorten(part, given, whole);
}

/** Only text that is otherwise UTF-8, and not all ASCII, shows that its end was cut. */
function wholeUtf8Of(given: string): string {
  const whole = without(CUT_UTF8, given);
  const isCut = whole !== given && hasHighByte(whole) && !hasStrayPercent(whole);
  return isCut && highBytesAreUtf8(whole) ? whole : given;
}

function without(cutEnd: RegExp, text: string): string {
  return text.slice(0, -MAX_CUT_LENGTH) + text.slice(-MAX_CUT_LENGTH).replace(cutEnd, '');
}

function shorten(part: Cursor, given: string, whole: string): number {
  if (whole === given) return 0;
  part.replaceInput(whole);
  return TRUNCATED;
}
