/**
 * Text that was percent-encoded more than once. Both options take the extra layers off a part's
 * input before the rules read it.
 */

import type { Settings } from '../options/settings.js';
import {
  DOUBLE_ENCODED,
  ENCODED_TWICE,
  HIDDEN_ASCII,
  PERCENT_U,
  STRAY_PERCENT,
} from '../report.js';
import { hasEscape, hasHighByte } from '../text/patterns.js';
import { decodeUtf8, highBytesAreUtf8 } from '../text/utf8.js';
import { type Cursor, ENCODED_PERCENT, HAS_HIGH_BYTE } from './cursor.js';

/** `doubleEncoded` looks for no escape under more layers, so what it does always ends at an escape. */
const MAX_LAYERS_OVER_ESCAPE = 3;

/** A redirect loop adds a layer at each turn. Under more than this, `garbled` leaves the text. */
const MAX_LAYERS = 8;

const WRAPPED_ESCAPE = new RegExp(`%(?:25){1,${MAX_LAYERS_OVER_ESCAPE}}u[0-9A-Fa-f]{4}`);
const LAYER = /%25(?=[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4})/g;

/** A URL, a query or JSON, whose own encoding is rightly encoded again. */
const NESTED = /[/?#="]|^(?:mailto|sms|tel|urn):/i;
/** A URL that was encoded twice as a whole, which its reader will decode twice. */
const WRAPPED_URL = /^%2F|%3A%2F%2F/i;

/** Whether text has an escape that these settings reach. It makes no copy of the text. */
export function showsEscape(text: string, { doubleEncoded }: Settings): boolean {
  return hasEscape(text) || (doubleEncoded && WRAPPED_ESCAPE.test(text));
}

/** Returns the findings. A filter in front decodes once, so what this reveals was hidden from it. */
export function removeLayers(part: Cursor, settings: Settings): number {
  if ((part.traits & ENCODED_PERCENT) === 0) return 0;
  if (settings.doubleEncoded && replaceInput(part, withEscapesUnwrapped)) {
    return DOUBLE_ENCODED | HIDDEN_ASCII;
  }
  // Whatever encoded the part again would have encoded these too.
  const isEncodedWhole = (part.traits & (PERCENT_U | STRAY_PERCENT | HAS_HIGH_BYTE)) === 0;
  if (settings.garbled && isEncodedWhole && replaceInput(part, withTextUnwrapped)) {
    return ENCODED_TWICE | HIDDEN_ASCII;
  }
  return 0;
}

function replaceInput(part: Cursor, unwrap: (given: string) => string): boolean {
  const given = part.given();
  const text = unwrap(given);
  if (text !== given) part.replaceInput(text);
  return text !== given;
}

function withEscapesUnwrapped(given: string): string {
  let text = given;
  for (let layer = 0; layer < MAX_LAYERS_OVER_ESCAPE && WRAPPED_ESCAPE.test(text); layer++) {
    text = text.replace(LAYER, '%');
  }
  return text;
}

function withTextUnwrapped(given: string): string {
  // A browser encodes raw non-ASCII, so it is not known which bytes that was.
  if (/[^\0-\x7F]/.test(given)) return given;
  let text = given;
  for (let layer = 0; layer < MAX_LAYERS && text.includes('%25'); layer++) {
    if (NESTED.test(decodeUtf8(text))) break;
    text = text.replace(LAYER, '%');
    if (!hasEscape(text) && !hasHighByte(text)) continue;
    return isNonAsciiText(text) && !WRAPPED_URL.test(text) ? text : given;
  }
  return given;
}

function isNonAsciiText(text: string): boolean {
  if (!hasEscape(text)) return highBytesAreUtf8(text);
  const units = unescape(text);
  return /[^\0-\x7F]/.test(units) && !/\p{Surrogate}/u.test(units);
}
