import type { Decoder } from '../../text/charset.js';
import { bytesOfString } from '../../text/units.js';
import { decodeUtf8 } from '../../text/utf8.js';
import { hasLatinWord, isSpeltInOneAlphabet } from './writing.js';

/** Chance makes no longer UTF-8 than this, in characters of the URL. */
const MAX_LENGTH = 256;

const HIGH_BYTES = /(?:%[A-F][0-9A-F])+/gi;

/** The common characters of every legacy charset lie above 0xA0, and raw text is in none. */
export function hasCommonBytes(part: string): boolean {
  return !/%(?:[89][0-9A-F]|A0)|[^\0-\x7F]/i.test(part);
}

/** An `odd` part is no writing in UTF-8. A `short` one is, but so short that chance could make it. */
type Doubt = 'odd' | 'short';

/** Why a part that is UTF-8 may be legacy text, if it may. */
export function doubtAbout(part: string): Doubt | undefined {
  if (part.length > MAX_LENGTH || !hasCommonBytes(part)) return undefined;
  const text = decodeUtf8(part);
  if (hasLatinWord(text)) return undefined;
  if (!/[\u0800-\uFFFF]/.test(text) && !isSpeltInOneAlphabet(text)) return 'odd';
  const highBytes = part.split(/%[A-F][0-9A-F]/i).length - 1;
  return highBytes <= 4 ? 'short' : undefined;
}

export function bytesOfSpelling(part: string): Uint8Array {
  return bytesOfString(unescape(part));
}

const LETTERS = /^(?!.*[ªµº])[\p{L}\p{M}]+$/u;

/** The part converted from the decoder's charset, if its high bytes are all letters there. */
export function asLegacyLetters(part: string, decoder: Decoder): string | undefined {
  let isLetters = true;
  const converted = part.replace(HIGH_BYTES, (run) => {
    const text = decoder.decode(bytesOfSpelling(run)) ?? '';
    isLetters &&= LETTERS.test(text);
    return encodeURIComponent(text);
  });
  return isLetters ? converted : undefined;
}
