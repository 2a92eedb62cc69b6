/** What a site's links show about its charsets. `scan --json` prints these as they are. */

export interface Advice {
  readonly flag: string;
  /** How many requests the flag would repair, on top of the options of this scan. */
  readonly requests: number;
}

export interface CharsetAdvice extends Advice {
  readonly samples: readonly string[];
}

/** A place on the site whose values are not UTF-8, and what they seem to be. */
export interface SectionSummary {
  /** Only where the site's hosts differ in their charsets. */
  readonly host?: string;
  readonly path?: string;
  readonly param?: string;
  readonly verdict: 'single' | 'mixed' | 'declared' | 'binary' | 'unsure';
  readonly charsets: readonly string[];
  readonly declaredBy?: string;
  /** Set where the place got nothing but the known tricks of scanners. It is then `unsure`. */
  readonly onlyProbes?: true;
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
  readonly places: readonly SectionSummary[];
  readonly conversions?: Conversions;
}

export interface Forecast {
  readonly repaired: number;
  readonly refused: number;
  readonly notUtf8: number;
  /** Whether the counts are estimated from a sample of the URLs. */
  readonly approximate: boolean;
}
