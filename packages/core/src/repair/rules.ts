import type { Settings } from '../options/settings.js';
import { GUESSED_CHARSET, PERCENT_U, STRAY_PERCENT, UNKNOWN_CHARSET } from '../report.js';
import type { CharsetSource, Decoder } from '../text/charset.js';
import { asLatin1, asUtf8, asUtf16, bytesOf, inCharset, startsWithUtf16Bom } from './convert.js';
import { type Cursor, HAS_HIGH_BYTE, NOT_UTF8, SEGMENT, TWO_BYTE_CHARACTER } from './cursor.js';
import {
  type CodePage,
  couldBeEscaped,
  isEscapedLatin1,
  isUtf8ByChance,
  isWesternText,
  sampleOf,
} from './latin1.js';

/** What the rules need to know of the URL, the form or the cookie that a part belongs to. */
export interface Whole {
  /** Whether any part of it has an escape. */
  readonly isLegacy: boolean;
  /** The code pages that its escapes point to. */
  codePages(): readonly CodePage[];
  /** The charset that it declares for this part, which wins over the options. */
  declaredCharset(part: Cursor): CharsetSource | undefined;
  /** Whether a guess at this many bytes can be afforded. */
  allowsGuess(length: number): boolean;
  noteCharset(name: string): void;
  /** Notes that `charset` converted a part with this decoder, which is evidence for the others. */
  noteDecoder(decoder: Decoder, charset: CharsetSource): void;
  /** The decoder with which `charset` converted another part, if it did. */
  provenDecoder(charset: CharsetSource): Decoder | undefined;
}

/**
 * The table in docs/rules.md: the first row that fits a part writes it and gives its findings. A
 * row is for the whole part, never byte by byte, since text in one charset often ends in valid UTF-8
 * by chance.
 */
export function repairPart(part: Cursor, settings: Settings, whole: Whole): number {
  const { traits } = part;
  const hasStray = (traits & STRAY_PERCENT) !== 0;
  const repairsStrays = whole.isLegacy || settings.strayPercent;

  // Row 1
  if (traits & PERCENT_U) return withEscapes(part);

  // Row 2
  if ((traits & NOT_UTF8) === 0) {
    if (hasStray && !repairsStrays) return keep(part, 0);
    const mayBeLatin1 = whole.isLegacy && traits & TWO_BYTE_CHARACTER && !settings.charset;
    const given = mayBeLatin1 && part.given();
    return given && isUtf8ByChance(given) && couldBeEscaped(given) ? asLatin1(part) : asUtf8(part);
  }

  // Row 3: in an ad macro such as %%aff_id%%, "%af" only looks like a byte.
  const charset = whole.declaredCharset(part) ?? settings.charset;
  if (hasStray) return keep(part, repairsStrays || charset ? UNKNOWN_CHARSET : 0);

  // Row 4: it may be binary.
  if (!whole.isLegacy && !charset) return keep(part, 0);

  let findings = 0;
  if (startsWithUtf16Bom(part)) {
    // Row 5: never in the path, where UTF-16 could hide a dot segment.
    if (part.kind !== SEGMENT) findings = fromUtf16(part, whole);
  } else if (charset) {
    // Row 6
    findings = fromCharset(part, charset, whole);
  } else if (isEscapedLatin1(part.given(), () => whole.codePages())) {
    // Row 7
    findings = asLatin1(part);
  }

  // Row 8
  return findings || keep(part, UNKNOWN_CHARSET);
}

/**
 * Rows 1, 2, 5 and 6, for one value on its own. What fits none is Latin-1. But a value that `mayStay`
 * must look like Western text for that, and `detect()` must not have been unsure of it.
 */
export function repairLoneValue(
  part: Cursor,
  { charset }: Settings,
  whole: Whole,
  mayStay: boolean,
): number {
  const { traits } = part;
  if (traits & PERCENT_U) return withEscapes(part);
  if ((traits & NOT_UTF8) === 0) return asUtf8(part);
  const hasBom = startsWithUtf16Bom(part);
  const findings =
    (hasBom && fromUtf16(part, whole)) || (charset && fromCharset(part, charset, whole));
  if (findings) return findings;
  const stays =
    mayStay &&
    (hasBom || traits & STRAY_PERCENT || charset?.guess || !isWesternText(sampleOf(part.given())));
  return stays ? keep(part, UNKNOWN_CHARSET) : asLatin1(part);
}

function withEscapes(part: Cursor): number {
  const { traits } = part;
  const isLatin1 = traits & NOT_UTF8 || (traits & HAS_HIGH_BYTE && isUtf8ByChance(part.given()));
  return isLatin1 ? asLatin1(part) : asUtf8(part);
}

function keep(part: Cursor, findings: number): number {
  part.keep();
  return findings;
}

function fromUtf16(part: Cursor, whole: Whole): number {
  const findings = asUtf16(part);
  if (findings) whole.noteCharset('utf-16le');
  return findings;
}

function fromCharset(part: Cursor, charset: CharsetSource, whole: Whole): number {
  const bytes = bytesOf(part);
  if (bytes === undefined) return 0;
  let decoder: Decoder | undefined = charset.decoder;
  if (decoder === undefined && whole.allowsGuess(bytes.length)) decoder = charset.guess?.(bytes);
  if (decoder === undefined) return 0;

  const findings = inCharset(part, bytes, decoder);
  if (findings === 0) return 0;
  whole.noteDecoder(decoder, charset);
  return charset.decoder ? findings : findings | GUESSED_CHARSET;
}
