/** What the spelling of a link, or of one of its parts, stands for. */

import { lookUp } from '@percent-u/charsets/internal';
import { decodeComponent } from '@percent-u/core';
import {
  bytesOfSpelling,
  decodeUtf8,
  doubtAbout,
  ESCAPE,
  encodeByte,
  hasEscape,
  hasHighByte,
  hasStrayPercent,
  highBytesAreUtf8,
  layoutOfUrl,
  mayBeGarbled,
  type Part,
  replaceParts,
  respell,
  windows1252ByteOf,
} from '@percent-u/core/for-tools';

/** No character of any charset holds one of these, so legacy text can be cut at them. */
export const BETWEEN_BYTES: RegExp = new RegExp(`(${ESCAPE}|\\+|[^\\0-\\x7F]+)`);
export const C1_CONTROL: RegExp = /%C2%[89]/i;
/** The `?` of a query that was escaped with the rest of its URL, and so became part of the path. */
export const ESCAPED_QUERY: RegExp = /%3F(?=(?:[\w.-]|%(?!3[DF])){1,200}(?:%3D|=))/i;

const LAST_CHARACTER = /%[C-F].(?:%[89AB].){0,2}(?:%.?)?$/i;
/** Tokens and hashes are at least this long. */
const TOKEN_BYTES = 6;

/** The percent-encoded bytes of some parts as the words of one text, for the models to judge. */
export function bytesOfParts(parts: readonly string[]): Uint8Array {
  const words = parts.flatMap((part) => part.split(BETWEEN_BYTES).filter((_, at) => at % 2 === 0));
  return bytesOfSpelling(words.join(' ').trim());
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

/** Whether the repair of a part depends on the `charset` option. */
export function needsCharset({ text }: Part): boolean {
  const hasOwnRule = hasStrayPercent(text) || startsAsUtf16(text) || /\P{ASCII}/u.test(text);
  return holdsLegacyBytes(text) && !hasOwnRule;
}

/** Whether a part has percent-encoded UTF-8 beyond ASCII, and no other notation. */
export function isUtf8Text(part: string): boolean {
  return hasHighByte(part) && highBytesAreUtf8(part) && !/%u|\P{ASCII}/u.test(part);
}

/** Whether a part is UTF-8 text that ends with the start of a further character. */
export function isCutUtf8(part: string): boolean {
  return !highBytesAreUtf8(part) && isUtf8Text(part.replace(LAST_CHARACTER, ''));
}

/** Whether a part is UTF-8, but in no language's alphabet, as legacy text can be by chance. */
export function isOddUtf8(part: string): boolean {
  return mayBeGarbled(part, true) && isUtf8Text(part) && doubtAbout(part) === 'odd';
}

/** A part that is not UTF-8 keeps its spelling, since reading it would be a guess. */
export function decodePart(part: string): string {
  return highBytesAreUtf8(part) ? decodeUtf8(part) : part;
}

/** The link as an app reads it, so a `+` in the query is a space. `charset` is for the fragment. */
export function decodeLink(link: string, charset?: string): string {
  const { end } = layoutOfUrl(link);
  const sent = replaceParts(link.slice(0, end), ({ kind, text }) =>
    kind === 'segment'
      ? // Decoded, this one would pass for the start of a query, which the link does not have.
        text.split(ESCAPED_QUERY).map(decodePart).join('%3F')
      : decodePart(text.replaceAll('+', ' ')),
  );
  return sent + decodeFragment(link.slice(end), charset);
}

/** No repair touches the fragment, but a person still wants to read it. */
function decodeFragment(fragment: string, charset = ''): string {
  if (hasEscape(fragment)) return decodeComponent(fragment, { maxLength: Infinity });
  const isLegacy = holdsLegacyBytes(fragment) && !/\P{ASCII}/u.test(fragment);
  return (isLegacy && lookUp(charset)?.decode(bytesOfSpelling(fragment))) || decodePart(fragment);
}

/** Percent-encodes the new text of a part. A `+` stays as it was, since it may be a space. */
export function spellLike(part: string, text: string): string {
  const pluses = part.match(/\+|%2B/gi) ?? [];
  return encodeURIComponent(text).replace(/%2B/g, (plus) => pluses.shift() ?? plus);
}

/** A part of UTF-8 with each character as its byte in windows-1252, if all have one. */
export function asWindows1252Bytes(part: string): string | undefined {
  if (![...decodeUtf8(part)].every(windows1252ByteOf)) return undefined;
  return respell(part, (character) => encodeByte(windows1252ByteOf(character) ?? 0));
}
