/**
 * Why a repair is refused. A message and its stack trace may be shown to a visitor, who cannot change
 * the server's options, so neither names one.
 */

import { PercentUError } from '../error.js';
import type { Settings } from '../options/settings.js';
import { HIDDEN_ASCII, LONE_SURROGATE, type Repair } from '../report.js';
import { quote } from '../text/quote.js';
import { type Cursor, SEGMENT, SEPARATOR } from './cursor.js';

const SEPARATOR_OR_CONTROL = /%(?:2F|5C|[01][0-9A-F]|7F)/gi;

/** Servers differ on what ends a segment: some split at `\`, and some cut parameters at `;`. */
const DOT_SEGMENT = /(?:^|\\|%5C|%2F)(?:\.|%2E){1,2}(?:$|\\|%5C|%2F|;|%3B)/i;

/**
 * Only hidden ASCII can add a separator or a dot. Whatever else a repair writes is no dot, so a dot
 * segment needs a separator to set it apart.
 */
export function canBeAmbiguous({ kind, traits }: Cursor, findings: number): boolean {
  return kind === SEGMENT && ((findings & HIDDEN_ASCII) | (traits & SEPARATOR)) !== 0;
}

/** The refusal, if the path segment `original` must not become what `part` has written. */
export function ambiguityError(original: string, part: Cursor): PercentUError | undefined {
  const repaired = part.written();
  const gains = countSeparators(repaired) > countSeparators(original);
  if (!gains && !DOT_SEGMENT.test(repaired)) return undefined;
  const danger = gains
    ? 'would gain a slash, a backslash or a control character'
    : 'could be read as "." or ".."';
  return new PercentUError(
    'ambiguous-path',
    `The path segment ${quote(original)} ${danger} once repaired, and so lead somewhere else.`,
    { offset: part.start },
  );
}

function countSeparators(text: string): number {
  return text.match(SEPARATOR_OR_CONTROL)?.length ?? 0;
}

export function refusesHalfPair(part: Cursor, findings: number, settings: Settings): boolean {
  const action = settings.loneSurrogate ?? (part.kind === SEGMENT ? 'reject' : 'replace');
  return (findings & LONE_SURROGATE) !== 0 && action === 'reject';
}

export function halfPairError(original: string, offset: number): PercentUError {
  const message = `${quote(original)} holds half a surrogate pair, which has no UTF-8 form.`;
  return new PercentUError('lone-surrogate', `${message} It may have been cut short.`, { offset });
}

export function tooLong(text: string, limit: number): Repair {
  const message = `The input needs repair but is too long: ${text.length} characters, where the limit is ${limit}.`;
  return { text, findings: 0, error: new PercentUError('too-long', message) };
}

/** `problem` says what is old about the request. */
export function legacyEncodingError(problem: string, repaired?: string): PercentUError {
  const message = `${problem} Send it percent-encoded as UTF-8, as encodeURIComponent() writes it.`;
  return new PercentUError('legacy-encoding', message, repaired === undefined ? {} : { repaired });
}
