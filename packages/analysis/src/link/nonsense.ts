/** Repairs whose result is no text that anybody wrote. */

import { isNonsense, lookUp } from '@percent-u/charsets/internal';
import type { Report } from '@percent-u/core';
import {
  bytesOfSpelling,
  hasEscape,
  highBytesAreUtf8,
  type Part,
  partsOf,
} from '@percent-u/core/for-tools';
import { bytesOfText, decodePart, startsAsUtf16 } from './text.js';

export const C1_CONTROL = /%C2%[89][\dA-F]/i;
/** No character of any charset holds one of these, so text can be cut at them. */
export const BETWEEN_BYTES = /(%u\p{AHex}{4}|\+|\P{ASCII})/u;

/** No text holds U+0080 to U+009F, so bytes that come out as those were read in the wrong charset. */
export function makesControls(report: Report | undefined): boolean {
  if (!report || !C1_CONTROL.test(report.url)) return false;
  return conversionsOf(report).some(({ after }) => C1_CONTROL.test(after));
}

/** As `makesControls`, but it also asks the models, and so is too slow for a verdict. */
export function readsAsNonsense(report: Report | undefined): boolean {
  if (!report) return false;
  return conversionsOf(report).some(({ before, after }) => {
    if (C1_CONTROL.test(after)) return true;
    if (hasEscape(before.text)) return isForeignToEscapes(before.text);
    return isNonsense(bytesOfText([before]), charsetOf(before.text, after, report) ?? 'latin1');
  });
}

/** Which of the report's charsets turned one part into the other. */
export function charsetOf(before: string, after: string, { charsets }: Report): string | undefined {
  const bytes = bytesOfSpelling(before);
  return charsets?.find((name) => lookUp(name)?.decode(bytes) === decodePart(after));
}

function conversionsOf({ original, url }: Report): { before: Part; after: string }[] {
  const repaired = partsOf(url);
  return partsOf(original)
    .map((before, index) => ({ before, after: repaired[index]?.text ?? '' }))
    .filter(
      ({ before: { text }, after }) =>
        !text.startsWith(after) && !highBytesAreUtf8(text) && !startsAsUtf16(text),
    );
}

/**
 * The core reads the bytes beside an escape as Latin-1, whatever the options are. Accents between
 * escapes are fragments of words, which no model can judge. A run of bytes it can.
 */
export function isForeignToEscapes(part: string): boolean {
  if (!hasEscape(part) || highBytesAreUtf8(part)) return false;
  if (/%[89][\dA-F]/i.test(part)) return true;
  return /(?:%[A-F][\dA-F]){4}/i.test(part) && isNonsense(bytesBesideEscapes(part), 'latin1');
}

export function bytesBesideEscapes(part: string): Uint8Array {
  return bytesOfSpelling(
    part
      .split(BETWEEN_BYTES)
      .filter((_, index) => index % 2 === 0)
      .join(' ')
      .trim(),
  );
}
