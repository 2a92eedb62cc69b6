import { windows1252ByteOf } from '../../text/charset.js';
import { decodeUtf8, highBytesAreUtf8, respell } from '../../text/utf8.js';
import { MISREAD_BYTES } from './signs.js';
import { onlyLooksMisread } from './writing.js';

/** Each layer at least doubles a character, so no real link has more. */
const MAX_LAYERS = 5;

const MISREAD = new RegExp(`%${MISREAD_BYTES}`, 'i');
const C1_CONTROL = /%C2%[89]/i;

/** The part as the UTF-8 that was misread as windows-1252 or Latin-1, if all of it was. */
export function withoutMojibake(part: string): string | undefined {
  let text = part;
  for (let layer = 0; layer <= MAX_LAYERS; layer++) {
    const inner = withoutOneLayer(text);
    if (inner === undefined) return layer > 0 && !C1_CONTROL.test(text) ? text : undefined;
    text = inner;
  }
  return undefined;
}

function withoutOneLayer(part: string): string | undefined {
  if (!MISREAD.test(part)) return undefined;
  // 0xFF stands for a character that windows-1252 lacks, since no UTF-8 has it.
  const spell = (character: string): string =>
    `%${(windows1252ByteOf(character) ?? 0xff).toString(16).toUpperCase()}`;
  const inner = respell(part, spell);
  return highBytesAreUtf8(inner) && !onlyLooksMisread(decodeUtf8(part)) ? inner : undefined;
}
