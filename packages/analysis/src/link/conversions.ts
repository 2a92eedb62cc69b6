/** Converts the legacy bytes that the core converts under no option. */

import { lookUp, plausibleCharsets } from '@percent-u/charsets/internal';
import { bytesOfSpelling, decodeUtf8, type Part } from '@percent-u/core/for-tools';
import { misreadAs } from './mojibake.js';
import { hasNonLatin1Bytes } from './nonsense.js';
import {
  asWindows1252Bytes,
  BETWEEN_BYTES,
  bytesOfParts,
  isOddUtf8,
  isUtf8Text,
  mayBeToken,
  spellLike,
} from './text.js';
import type { Trials } from './trial.js';

/** Characters that are seldom a word, or in one that has no ASCII letter. */
const RARE = /[\p{Cn}\p{Sk}\xADĀ-ͯ\u03D0-\u03FF\u0460-\u0556\u0700-\u07FF\u1D00-\u1DFF]/u;
/** Up to six bytes, all of the kind that common characters of the legacy charsets have. */
const FEW_BYTES = /^(?:[^%]|%[0-7])*(?<![A-Z])(?:%[A-F].){2,6}(?![A-Z])(?:[^%]|%[0-7])*$/i;
const MAX_CHANCE_LENGTH = 256;

/** The link in each charset that its unconverted bytes may be in, likeliest first. */
export function conversionsOf(link: string, trials: Trials): { url: string; charset: string }[] {
  const isUnconverted = (text: string): boolean => hasNonLatin1Bytes(text) || isRareUtf8(text);
  const parts = trials.partsNotIgnored(link).filter(({ text }) => isUnconverted(text));
  if (parts.length === 0) return [];
  const bytes = bytesOfParts(parts.map(({ text }) => text));
  const mayBeBinary = parts.every(({ name }) => mayBeToken(name, bytes));
  return plausibleCharsets([{ bytes, mayBeBinary }]).map(([charset = '']) => ({
    charset,
    url: trials.respell(link, ({ text }) =>
      isUnconverted(text) ? convert(text, charset) : undefined,
    ),
  }));
}

/** Valid UTF-8 that is too short for the garbled option to doubt, as `Բ` is `圆` in GBK. */
function isRareUtf8(part: string): boolean {
  if (part.length > MAX_CHANCE_LENGTH || !FEW_BYTES.test(part)) return false;
  return isUtf8Text(part) && RARE.test(decodeUtf8(part)) && !isOddUtf8(part);
}

/**
 * A part of valid UTF-8, reread in a charset that the user chose. It may be UTF-8 that was read in
 * that charset, text in it that was read as windows-1252, or UTF-8 by chance.
 */
export function rereadIn(charset: string, { text }: Part): string | undefined {
  if (!isUtf8Text(text)) return undefined;
  const misread = misreadAs(charset, decodeUtf8(text));
  if (misread) return spellLike(text, misread);
  const bytes = asWindows1252Bytes(text);
  return (bytes && convert(bytes, charset)) ?? convert(text, charset);
}

/** The part with its bytes read in a charset and written as UTF-8, if they are valid in it. */
function convert(text: string, charset: string): string | undefined {
  const pieces = text.split(BETWEEN_BYTES).map((piece, index) => {
    if (index % 2 === 1) return piece;
    const decoded = lookUp(charset)?.decode(bytesOfSpelling(piece));
    return decoded && encodeURIComponent(decoded);
  });
  return pieces.includes(undefined) ? undefined : pieces.join('');
}
