/** Mojibake and UTF-8 by chance, for the option `garbled`. It works on what the rules have written. */

import {
  CONVERTED,
  GUESSED_CHARSET,
  LEGACY_CHARSET,
  MOJIBAKE,
  UTF8_BY_CHANCE,
} from '../../report.js';
import type { CharsetSource } from '../../text/charset.js';
import { type Cursor, NOT_UTF8, TWO_BYTE_CHARACTER } from '../cursor.js';
import type { Whole } from '../rules.js';
import { asLegacyLetters, bytesOfSpelling, doubtAbout } from './by-chance.js';
import { withoutMojibake } from './mojibake.js';

/** Writes a garbled part again, and returns the findings to add to those of the table. */
export function repairGarbled(
  part: Cursor,
  found: number,
  charset: CharsetSource | undefined,
  whole: Whole,
): number {
  const isConverted = (found & CONVERTED) !== 0;
  if (!isConverted && (part.traits & (TWO_BYTE_CHARACTER | NOT_UTF8)) !== TWO_BYTE_CHARACTER)
    return 0;
  const written = part.written();
  // A browser encodes these, so it is not known which bytes they were.
  if (/[^\0-\x7F]/.test(written)) return 0;

  const unmixed = withoutMojibake(written);
  let findings = unmixed ? MOJIBAKE : 0;
  const text = unmixed ?? written;

  // What the table has converted is UTF-8 by design.
  const legacy = isConverted ? undefined : fromChance(text, part, charset, whole);
  if (legacy) findings |= UTF8_BY_CHANCE | LEGACY_CHARSET | GUESSED_CHARSET;
  if (findings) part.write(legacy ?? text);
  return findings;
}

function fromChance(
  text: string,
  part: Cursor,
  fallback: CharsetSource | undefined,
  whole: Whole,
): string | undefined {
  const declared = whole.declaredCharset(part);
  const charset = declared ?? fallback;
  const doubt = charset && /%[CD]/i.test(text) && doubtAbout(text);
  if (!doubt) return undefined;
  const proven = declared?.decoder ?? whole.provenDecoder(charset);
  if (doubt === 'short' && !proven) return undefined;

  let decoder = proven ?? charset.decoder;
  if (decoder === undefined) {
    const bytes = bytesOfSpelling(text);
    decoder = whole.allowsGuess(bytes.length) ? charset.guess?.(bytes, true) : undefined;
  }
  const legacy = decoder && asLegacyLetters(text, decoder);
  if (!decoder || !legacy) return undefined;
  // In an alphabet's charset, a short word of UTF-8 is often letters too.
  if (doubt === 'short' ? /%[CD]/.test(legacy) : doubtAbout(legacy) === 'odd') return undefined;
  whole.noteDecoder(decoder, charset);
  return legacy;
}
