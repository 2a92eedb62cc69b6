/** Recognizes repairs whose result is nonsense. */

import { isNonsense, lookUp } from '@percent-u/charsets/internal';
import type { Report } from '@percent-u/core';
import { bytesOfSpelling, hasEscape, highBytesAreUtf8, partsOf } from '@percent-u/core/for-tools';
import { bytesOfParts, C1_CONTROL, decodePart, startsAsUtf16 } from './text.js';

/** No text holds U+0080 to U+009F, so bytes that come out as those were read in the wrong charset. */
export function makesControls(report: Report | undefined): boolean {
  if (!report || !C1_CONTROL.test(report.url)) return false;
  return convertedParts(report).some(({ after }) => C1_CONTROL.test(after));
}

/** As `makesControls`, but it also asks the models, and so is too slow for a verdict. */
export function readsAsNonsense(report: Report | undefined): boolean {
  if (!report) return false;
  return convertedParts(report).some(({ before, after }) => {
    if (C1_CONTROL.test(after)) return true;
    if (hasEscape(before)) return hasNonLatin1Bytes(before);
    return isNonsense(bytesOfParts([before]), charsetOf(before, after, report) ?? 'latin1');
  });
}

/** Which of the report's charsets turned one part into the other. */
export function charsetOf(before: string, after: string, { charsets }: Report): string | undefined {
  const bytes = bytesOfSpelling(before);
  return charsets?.find((name) => lookUp(name)?.decode(bytes) === decodePart(after));
}

function convertedParts({ original, url }: Report): { before: string; after: string }[] {
  const repaired = partsOf(url);
  return partsOf(original)
    .map(({ text }, index) => ({ before: text, after: repaired[index]?.text ?? '' }))
    .filter(
      ({ before, after }) =>
        !before.startsWith(after) && !highBytesAreUtf8(before) && !startsAsUtf16(before),
    );
}

/**
 * The core reads the bytes beside an escape as Latin-1, whatever the options are. Accents between
 * escapes are fragments of words, so the models judge only a run of four bytes.
 */
export function hasNonLatin1Bytes(part: string): boolean {
  if (!hasEscape(part) || highBytesAreUtf8(part)) return false;
  if (/%[89][\dA-F]/i.test(part)) return true;
  return /(?:%[A-F][\dA-F]){4}/i.test(part) && isNonsense(bytesOfParts([part]), 'latin1');
}
