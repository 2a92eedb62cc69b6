/** How well each charset explains the bytes of one value. A score is the logarithm of odds. */

import { CATALOG, DETECTABLE, lookUp, scoreCharsets } from '@percent-u/charsets/internal';
import { bytesOfSpelling } from '@percent-u/core/for-tools';
import { isCutUtf8 } from '../link/text.js';
import { sumOf } from '../lists.js';

/** Random data competes with the charsets, as one more hypothesis about the bytes. */
export const BINARY = 'binary';
export const HYPOTHESES: readonly string[] = [...DETECTABLE, BINARY];
const BINARY_PRIOR = 0.05;
const TOTAL_WEIGHT = sumOf(Object.values(CATALOG), ({ weight }) => weight);

/** Many words double a syllable or two. The models would count a rare one as evidence twice. */
const DOUBLED = /((?:[\x80-\xFF]{2}){1,3})\1+/g;

export interface ScoredBytes {
  readonly bytes: Uint8Array;
  /** For each of the detectable charsets, against random bytes. */
  readonly scores: readonly number[];
}

export interface Value extends ScoredBytes {
  /** As the link spells it. */
  readonly text: string;
  /** Its score if nothing is known of its charset. */
  readonly anyScore: number;
  readonly isCutUtf8: boolean;
}

export function scoreBytes(bytes: Uint8Array): ScoredBytes {
  const scores = DETECTABLE.map(() => -Infinity);
  const once = Buffer.from(bytes).toString('latin1').replace(DOUBLED, '$1');
  for (const { charset, logLikelihood } of scoreCharsets(Buffer.from(once, 'latin1'))) {
    scores[DETECTABLE.indexOf(charset)] = logLikelihood;
  }
  return { bytes, scores };
}

export function scoreValue(text: string): Value {
  const scored = scoreBytes(bytesOfSpelling(text));
  return {
    ...scored,
    text,
    anyScore: logSum(
      HYPOTHESES.map((name) => scoreOf(name, scored) + Math.log(usualPriorOf(name))),
    ),
    isCutUtf8: isCutUtf8(text) && !scored.scores.some(Number.isFinite),
  };
}

/** How common a hypothesis is on the web, as a probability. */
export function usualPriorOf(hypothesis: string): number {
  return hypothesis === BINARY ? BINARY_PRIOR : (CATALOG[hypothesis]?.weight ?? 0) / TOTAL_WEIGHT;
}

export function scoreOf(hypothesis: string, { scores }: ScoredBytes): number {
  return hypothesis === BINARY ? 0 : (scores[DETECTABLE.indexOf(hypothesis)] ?? -Infinity);
}

export function bestOf(charsets: readonly string[], value: ScoredBytes): string {
  return charsets.reduce((a, b) => (scoreOf(b, value) > scoreOf(a, value) ? b : a));
}

export function textIn(charset: string, { bytes }: Pick<Value, 'bytes'>): string | undefined {
  return lookUp(charset)?.decode(bytes);
}

/** `caf%E9-1` and `caf%E9-2` are one piece of evidence, not two. */
export function withoutRepeats(values: readonly Value[]): Value[] {
  const wordsOf = ({ text }: Value): string => unescape(text).replace(/\d+/g, '');
  return [...new Map(values.map((value) => [wordsOf(value), value])).values()];
}

/** The score of one or another of several hypotheses. */
export function logSum(scores: readonly number[]): number {
  const top = Math.max(...scores);
  return top + Math.log(sumOf(scores, (score) => Math.exp(score - top)));
}
