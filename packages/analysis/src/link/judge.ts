import type { RepairOptions } from '@percent-u/core';
import type { Part } from '@percent-u/core/for-tools';
import { type Explanation, explain } from './explain.js';
import { type Reading, readingIn, readingsOf } from './readings.js';
import { Trials } from './trial.js';
import { flagsFor, type Verdict, verdictOn } from './verdict.js';

/** Every answer that the commands and the demo give about a link. The functions work unbound. */
export interface Judge {
  /** Cheap enough for millions of links. `undefined` means that the link looks good. */
  readonly verdictOn: (link: string) => Verdict | undefined;
  /** The further flags that would repair more of a link with this verdict. It is cheap too. */
  readonly flagsFor: (link: string, verdict: Verdict | undefined) => readonly string[];
  /** What else the link may stand for than what the options make of it, likeliest first. */
  readonly readingsOf: (link: string) => readonly Reading[];
  /** The reading in a charset that somebody has chosen, unless the link is invalid in it. */
  readonly readingIn: (charset: string, link: string) => Reading | undefined;
  readonly explain: (link: string) => Explanation;
  /** Its parts, but for the parameters that the options ignore. */
  readonly partsNotIgnored: (link: string) => readonly Part[];
}

/** Judges links as the core treats them under `options`. */
export function createJudge(options: RepairOptions = {}): Judge {
  const trials = new Trials(options);
  return {
    verdictOn: (link) => verdictOn(link, trials),
    flagsFor: (link, verdict) => flagsFor(link, verdict, trials),
    readingsOf: (link) => readingsOf(link, trials),
    readingIn: (charset, link) => readingIn(charset, link, trials),
    explain: (link) => explain(link, trials),
    partsNotIgnored: (link) => trials.partsNotIgnored(link),
  };
}
