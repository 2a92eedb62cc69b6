/** All that clean traffic pays for: one scan, with no allocation and no lookup in `overrides`. */

import { LONGER_CHARACTER, TWO_BYTE_CHARACTER } from '../text/patterns.js';
import { BY_CHANCE, LAYER, MISREAD_BYTES } from './garbled/signs.js';

/** The engine keeps a stack for the expression, which overflows on some megabytes. */
const MAX_SCREENED = 65_536;

/** `false` only if a repair would find nothing, whichever of the overrides match. */
export function mayHaveFindings(
  text: string,
  { wellFormed }: { readonly wellFormed: RegExp | undefined },
): boolean {
  if (wellFormed === undefined) return text.includes('%u');
  const first = text.indexOf('%');
  if (first === -1) return false;
  if (text.length > MAX_SCREENED) return true;
  wellFormed.lastIndex = first;
  wellFormed.test(text);
  return wellFormed.lastIndex < text.length;
}

/**
 * Matches from a `%` for as long as the text is ASCII or UTF-8, with no sign of what these options
 * repair. It cannot fail, and so never backtracks.
 */
export function wellFormedUnder(
  options: Record<'doubleEncoded' | 'garbled' | 'hasCharset', boolean>,
): RegExp {
  const { doubleEncoded, garbled, hasCharset } = options;
  const notLayered = garbled || doubleEncoded ? `(?!${LAYER})` : '';
  const notGarbled = garbled
    ? `(?=[CD])(?!${MISREAD_BYTES}${hasCharset ? `|${BY_CHANCE}` : ''})`
    : '';
  const character = `${LONGER_CHARACTER}|(?=[0-7])${notLayered}.[0-9A-F]|${notGarbled}${TWO_BYTE_CHARACTER}`;
  return new RegExp(`(?:(?:%(?:${character}))+[^%]*)*`, 'iy');
}
