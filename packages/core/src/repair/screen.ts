/** All that clean traffic pays for: one scan, with no allocation and no lookup in `overrides`. */

import type { CompiledOptions } from '../options/settings.js';
import { UTF8_CHARACTER } from '../text/patterns.js';
import { signOfGarbling } from './garbled/signs.js';

/** It matches as far as the text is well-formed. It cannot fail, and so never backtracks. */
function wellFormed(guard = ''): RegExp {
  return new RegExp(`(?:(?:${guard}(?:${UTF8_CHARACTER}|%[0-7][0-9A-F]))+[^%]*)*`, 'iy');
}

const WELL_FORMED = wellFormed();
const UNGARBLED = wellFormed(`(?!${signOfGarbling(false)})`);
const UNGARBLED_WITH_CHARSET = wellFormed(`(?!${signOfGarbling(true)})`);

/** The engine keeps a stack for the expression, which overflows on some megabytes. */
const MAX_SCREENED = 65_536;

/** `false` only if a repair would find nothing, whichever of the overrides match. */
export function mayHaveFindings(text: string, options: CompiledOptions): boolean {
  if (!options.hasOptIn) return text.includes('%u');
  const first = text.indexOf('%');
  if (first === -1) return false;
  if (text.length > MAX_SCREENED) return true;

  let good = WELL_FORMED;
  if (options.garbled) good = options.hasCharset ? UNGARBLED_WITH_CHARSET : UNGARBLED;
  good.lastIndex = first;
  good.test(text);
  return good.lastIndex < text.length || (options.doubleEncoded && text.includes('25u', first));
}
