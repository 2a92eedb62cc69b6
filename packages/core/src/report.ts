import type { PercentUError } from './error.js';

const NAMES = [
  'double-encoded',
  'encoded-twice',
  'guessed-charset',
  'hidden-ascii',
  'latin1',
  'legacy-charset',
  'lone-surrogate',
  'mojibake',
  'percent-u',
  'stray-percent',
  'truncated',
  'unknown-charset',
  'utf8-by-chance',
] as const;

export type Finding = (typeof NAMES)[number];

/** Everything that a report can name, in alphabetical order. Later releases may add to it. */
export const FINDINGS: typeof NAMES = Object.freeze(NAMES);

/** What was found in a URL, and what it becomes. */
export interface Report {
  readonly original: string;
  /** The repaired URL; the original, if refused. */
  readonly url: string;
  /** Each once, in alphabetical order. */
  readonly findings: readonly Finding[];
  /** The canonical names of the legacy charsets that were used, in alphabetical order, if any. */
  readonly charsets?: readonly string[];
  /** Why the URL cannot be repaired safely. */
  readonly error?: PercentUError;
  /**
   * Absent in a report on a URL. In a report on a form or a cookie, `original` and `url` are the
   * request's URL as it came and as the app gets it.
   */
  readonly source?: 'form' | 'cookie';
  /** The name of the cookie, if `source` is `'cookie'`. */
  readonly cookie?: string;
}

// During a repair, a set of findings is a number with one bit for each.

const bitOf = (finding: Finding): number => 1 << NAMES.indexOf(finding);

export const DOUBLE_ENCODED: number = bitOf('double-encoded');
export const ENCODED_TWICE: number = bitOf('encoded-twice');
export const GUESSED_CHARSET: number = bitOf('guessed-charset');
export const HIDDEN_ASCII: number = bitOf('hidden-ascii');
export const LATIN1: number = bitOf('latin1');
export const LEGACY_CHARSET: number = bitOf('legacy-charset');
export const LONE_SURROGATE: number = bitOf('lone-surrogate');
export const MOJIBAKE: number = bitOf('mojibake');
export const PERCENT_U: number = bitOf('percent-u');
export const STRAY_PERCENT: number = bitOf('stray-percent');
export const TRUNCATED: number = bitOf('truncated');
export const UNKNOWN_CHARSET: number = bitOf('unknown-charset');
export const UTF8_BY_CHANCE: number = bitOf('utf8-by-chance');

export const ANY_FINDING: number = (1 << NAMES.length) - 1;

/** Every finding but one means that the text changed. */
export const CHANGED: number = ANY_FINDING & ~UNKNOWN_CHARSET;

/** The findings of a part whose text was put into UTF-8. */
export const CONVERTED: number = PERCENT_U | LATIN1 | LEGACY_CHARSET;

/** What became of a text, before it is made a report. With an error, `text` is the original. */
export interface Repair {
  readonly text: string;
  readonly findings: number;
  readonly charsets?: readonly string[] | undefined;
  readonly error?: PercentUError | undefined;
}

export function reportOf(original: string, repair: Repair): Report | undefined {
  const { text: url, charsets, error } = repair;
  if (repair.findings === 0 && error === undefined) return undefined;
  const findings: Finding[] = [];
  // Takes the lowest bit that is set, until none is left.
  for (let rest = repair.findings; rest !== 0; rest &= rest - 1) {
    findings.push(NAMES[31 - Math.clz32(rest & -rest)] as Finding);
  }
  const report: { -readonly [Key in keyof Report]: Report[Key] } = { original, url, findings };
  if (charsets) report.charsets = charsets.toSorted();
  if (error) report.error = error;
  return report;
}
