/** What a scan found. `--json` prints it as it is, so a field is never renamed or removed. */

import type { Advice, CharsetSummary, Forecast } from '@percent-u/analysis';
import type { Configuration } from '@percent-u/config/internal';
import type { ErrorCode, Finding } from '@percent-u/core';
import type { LogSummary } from '@percent-u/logs';

export type Counts<Key extends string> = Readonly<Partial<Record<Key, number>>>;

export interface Ranking {
  /** Whether there were too many different URLs to count all. If so, counts may be too low. */
  readonly approximate: boolean;
  readonly entries: readonly { readonly url: string; readonly requests: number }[];
}

export interface GarbledLink {
  readonly url: string;
  /** What it probably stands for. */
  readonly text: string;
  /** The flags that give this text, if any do. */
  readonly flags: string | undefined;
  requests: number;
}

export interface WrittenConfiguration extends Forecast {
  readonly file: string;
  readonly settings: Configuration;
}

export interface RequestSummary extends CharsetSummary {
  /** Requests with a finding, with bytes that are not UTF-8, or that are garbled or have `%25u`. */
  readonly oldLinks: number;
  /** Requests with a finding. */
  readonly legacy: number;
  readonly repaired: number;
  readonly refused: number;
  /** Requests that the options of this scan leave with bytes that are not UTF-8. */
  readonly notUtf8: number;
  /** Requests that the options of this scan leave garbled. */
  readonly garbled: { readonly requests: number; readonly samples: readonly GarbledLink[] };
  /** Requests that were sent with non-ASCII bytes in the request line. */
  readonly rawBytes: number;
  /** Requests whose referrer has an escape, or bytes that are not UTF-8. */
  readonly legacyReferrers: number;
  readonly findings: Counts<Finding>;
  readonly statuses: Counts<string>;
  readonly refusals: Counts<ErrorCode>;
  readonly topUrls: Ranking;
  readonly topReferrers: Ranking;
  readonly advice: readonly Advice[];
}

export interface ScanSummary extends LogSummary, RequestSummary {
  readonly configuration?: WrittenConfiguration;
}
