import type { Settings } from '../options/repair-options.js';
import { holdsEscape, holdsStrayPercent } from '../text/read.js';
import { highBytesAreUtf8 } from '../text/utf8.js';
import type { Part } from './parts.js';
import { asEscapes, asIs, asLatin1, asUtf8, asUtf16, inCharset, type Reading } from './readings.js';

const UNTOUCHED = asIs([]);
export const UNKNOWN_CHARSET: Reading = asIs(['unknown-charset']);

const UTF16LE_BOM = /^%FF%FE/i;

/**
 * The table in docs/rules.md: the first row that fits a part decides. `legacy` says whether any
 * part of the URL holds an escape. A reading is for the whole part, never byte by byte, since
 * text in one charset often ends in valid UTF-8 by chance.
 */
export function chooseReading({ text, place }: Part, legacy: boolean, settings: Settings): Reading {
  const { decoder } = settings;
  const mendsStrays = legacy || settings.strayPercent;

  // Row 1
  if (holdsEscape(text)) return asEscapes(text);

  // Row 2
  const hasStray = holdsStrayPercent(text);
  if (highBytesAreUtf8(text)) return hasStray && mendsStrays ? asUtf8(text) : UNTOUCHED;

  // Row 3: in an ad macro such as %%aff_id%%, "%af" only looks like a byte.
  if (hasStray) return mendsStrays || decoder ? UNKNOWN_CHARSET : UNTOUCHED;

  // Row 4: it may be binary.
  if (!legacy && !decoder) return UNTOUCHED;

  // Row 5: never in the path, where UTF-16 could hide a dot segment.
  if (UTF16LE_BOM.test(text)) return (place !== 'path' && asUtf16(text)) || UNKNOWN_CHARSET;

  // Row 6
  if (decoder) return inCharset(text, decoder) ?? UNKNOWN_CHARSET;

  // Rows 7 and 8
  return canBeLatin1Text(text) ? asLatin1(text) : UNKNOWN_CHARSET;
}

/** Rows 1 and 5, for one value that must come out as text: what fits no row is Latin-1. */
export function chooseValueReading(text: string, { decoder }: Pick<Settings, 'decoder'>): Reading {
  if (holdsEscape(text)) return asEscapes(text);
  if (highBytesAreUtf8(text)) return UNTOUCHED;
  return (
    (UTF16LE_BOM.test(text) && asUtf16(text)) ||
    (decoder && inCharset(text, decoder)) ||
    asLatin1(text)
  );
}

const C1_CONTROL = /%[89]/;
const TWO_HIGH_BYTES = /%[A-F].%[A-F]/i;
const FOUR_HIGH_BYTES = /(?:%[A-F].){4}/i;
const UNESCAPED_LETTER = /(?<!%.?)[A-Z]/i;

/** Western words have few accents in a row, and plain letters between them. */
function canBeLatin1Text(text: string): boolean {
  if (C1_CONTROL.test(text) || FOUR_HIGH_BYTES.test(text)) return false;
  return !TWO_HIGH_BYTES.test(text) || UNESCAPED_LETTER.test(text);
}
