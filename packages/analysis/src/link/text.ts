/** What the spelling of a link, or of one of its parts, stands for. */

import { lookUp } from '@percent-u/charsets/internal';
import { decodeComponent } from '@percent-u/core';
import {
  bytesOfSpelling,
  decodeUtf8,
  hasEscape,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
  replaceParts,
} from '@percent-u/core/for-tools';

const LAST_CHARACTER = /%[C-F].(?:%[89AB].){0,2}(?:%.?)?$/i;

/** Tokens and hashes are at least this long. */
const TOKEN_BYTES = 6;

/** The bytes of some parts as the words of one text, for the models to judge. */
export function bytesOfText(parts: readonly Part[]): Uint8Array {
  return bytesOfSpelling(parts.map(({ text }) => text.replaceAll('+', ' ')).join(' '));
}

/** Whether a value may be binary data. A path is taken to hold none. */
export function mayBeToken(param: string | undefined, bytes: Uint8Array): boolean {
  return param !== undefined && bytes.length >= TOKEN_BYTES;
}

export function startsAsUtf16(part: string): boolean {
  return /^%FF%FE/i.test(part);
}

/** Whether only a charset can tell what a part's bytes mean. */
export function holdsLegacyBytes(part: string): boolean {
  return !highBytesAreUtf8(part) && !hasEscape(part);
}

/** Whether a part has percent-encoded UTF-8 beyond ASCII, and no other notation. */
export function isUtf8Text(part: string): boolean {
  return /%[C-F]/i.test(part) && highBytesAreUtf8(part) && !/%u|\P{ASCII}/u.test(part);
}

/** Whether a part is UTF-8 text that ends with the start of a further character. */
export function isCutUtf8(part: string): boolean {
  return !highBytesAreUtf8(part) && isUtf8Text(part.replace(LAST_CHARACTER, ''));
}

/** A part that is not UTF-8 keeps its spelling, since reading it would be a guess. */
export function decodePart(part: string): string {
  return highBytesAreUtf8(part) ? decodeUtf8(part) : part;
}

/** The link as an app reads it, so a `+` in the query is a space. `charset` is for the fragment. */
export function decodeLink(link: string, charset?: string): string {
  const { end } = layoutOfUrl(link);
  const sent = replaceParts(link.slice(0, end), ({ kind, text }) =>
    decodePart(kind === 'segment' ? text : text.replaceAll('+', ' ')),
  );
  return sent + textOfFragment(link.slice(end), charset);
}

/** No repair touches the fragment, but its reader still wants to know what it says. */
function textOfFragment(fragment: string, charset = ''): string {
  if (hasEscape(fragment)) return decodeComponent(fragment, { maxLength: Infinity });
  const legacy =
    holdsLegacyBytes(fragment) &&
    !/\P{ASCII}/u.test(fragment) &&
    lookUp(charset)?.decode(bytesOfSpelling(fragment));
  return legacy || decodePart(fragment);
}
