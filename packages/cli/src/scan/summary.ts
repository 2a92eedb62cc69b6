/** What a scan found. `--json` prints it as it is, so a field is never renamed or removed. */

import type { Configuration } from '@percent-u/config/internal';
import type { ErrorCode, Finding } from '@percent-u/core';

export type Counts<Key extends string> = Readonly<Partial<Record<Key, number>>>;

export interface Advice {
  readonly flag: string;
  /** How many requests the flag would repair, on top of the options of this scan. */
  readonly requests: number;
}

export interface CharsetAdvice extends Advice {
  readonly samples: readonly string[];
}

export interface Ranking {
  /** Whether there were too many different URLs to count all. If so, counts may be too low. */
  readonly approximate: boolean;
  readonly entries: readonly { readonly url: string; readonly requests: number }[];
}

/** A place on the site whose values are not UTF-8, and what they seem to be. */
export interface PlaceSummary {
  readonly path?: string;
  readonly param?: string;
  readonly verdict: 'single' | 'mixed' | 'declared' | 'binary' | 'unsure';
  readonly charsets: readonly string[];
  readonly declaredBy?: string;
  readonly requests: number;
  readonly samples: readonly string[];
}

/** What the charsets that the user gave do to the log's URLs. */
export interface Conversions {
  readonly requests: number;
  readonly samples: readonly string[];
  /** How many of `requests` come out as nonsense. */
  readonly nonsense: number;
  readonly nonsenseSamples: readonly string[];
  readonly approximate: boolean;
}

export interface CharsetSummary {
  readonly charsets: readonly CharsetAdvice[];
  readonly places: readonly PlaceSummary[];
  readonly conversions?: Conversions;
}

export interface Outcome {
  readonly repaired: number;
  readonly refused: number;
  readonly notUtf8: number;
  /** Whether the counts are estimated from a sample of the URLs. */
  readonly approximate: boolean;
}

export interface WrittenConfiguration extends Outcome {
  readonly file: string;
  readonly settings: Configuration;
}

export interface RequestSummary extends CharsetSummary {
  readonly requests: number;
  /** Requests for which the server logged no URL. */
  readonly withoutUrl: number;
  /** Requests with a finding. */
  readonly legacy: number;
  readonly repaired: number;
  readonly refused: number;
  /** Requests that the options of this scan leave with bytes that are not UTF-8. */
  readonly notUtf8: number;
  /** Requests whose referrer has an escape, or bytes that are not UTF-8. */
  readonly legacyReferrers: number;
  readonly findings: Counts<Finding>;
  readonly statuses: Counts<string>;
  readonly refusals: Counts<ErrorCode>;
  readonly topUrls: Ranking;
  readonly topReferrers: Ranking;
  readonly advice: readonly Advice[];
}

export interface UnparsedLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export interface Summary extends RequestSummary {
  readonly unparsed: number;
  readonly unparsedSamples: readonly UnparsedLine[];
  /** Why the figures may fall short. */
  readonly warnings: readonly string[];
  readonly configuration?: WrittenConfiguration;
}
