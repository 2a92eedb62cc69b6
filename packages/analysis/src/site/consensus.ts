/**
 * The charsets that a site really has. Among many values, a few rare words always look like another
 * language, so one value that stands alone against the site needs far more evidence than usual.
 */

import { groupBy, sumOf } from './lists.js';
import {
  bestOf,
  byUsage,
  EXPLANATIONS,
  isMinority,
  type PooledValue,
  type ScoredBytes,
  scoreOf,
  textIn,
} from './pool.js';

/** The chance that a reading needs before it is chosen. */
const SURE = 0.95;

/** After so many values in one charset, what can be a rare word of it is not taken for foreign. */
const SETTLED = 50;
/** The log of the odds by which the models prefer random bytes to a real but rare word. */
const RAREST_WORD = 15;

/** Stands for any charset that the site is not known to have. */
export const FOREIGN = 'foreign';

/** Values, with the charsets that they seem to be in. */
export interface TextPool {
  readonly charsets: readonly string[];
  readonly values: readonly PooledValue[];
}

export interface Consensus {
  /** Each charset's share of the values, the largest first. */
  readonly shares: ReadonlyMap<string, number>;
  /** How many values it rests on. */
  readonly size: number;
}

export function consensusOf(pools: readonly TextPool[]): Consensus {
  const read = pools.flatMap(({ charsets, values }) =>
    charsets.length === 0
      ? []
      : values.map((value) => ({ value, charset: bestOf(charsets, value) })),
  );
  const groups = [...groupBy(read, ({ charset }) => charset)];
  const shares = new Map<string, number>();
  for (const [charset, all] of groups.sort(([, a], [, b]) => b.length - a.length)) {
    const known = [...shares.keys()];
    const members = all.filter(({ value }) => readsApart(charset, known, value));
    const claims = members.map(({ value }) => ({ value, rivals: known }));
    if (known.length === 0 || isMinority(charset, claims, read.length)) {
      shares.set(charset, all.length / read.length);
    }
  }
  return { shares, size: read.length };
}

export function readsApart(
  charset: string,
  others: readonly string[],
  value: PooledValue,
): boolean {
  const text = textIn(charset, value);
  return text !== undefined && others.every((other) => textIn(other, value) !== text);
}

/**
 * The odds against a foreign value, after this many that were not. They grow faster than the count,
 * because the models are too sure of rare words.
 */
export function foreignWeight(agreeing: number): number {
  return Math.exp(-Math.min(2 + 2.5 * Math.log(agreeing), 16));
}

/**
 * The charset of one value, or `FOREIGN` or `BINARY`, unless that is not sure.
 *
 * @param weights How likely the explanations that are known here are, before the value is seen.
 */
export function explanationOf(
  value: ScoredBytes,
  weights: ReadonlyMap<string, number>,
  foreign: number,
): string | undefined {
  const scores = EXPLANATIONS.map((explanation) => {
    const weight = weights.get(explanation) ?? foreign * byUsage(explanation);
    return { explanation, score: scoreOf(explanation, value) + Math.log(weight) };
  });
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  const chanceOf = ({ score }: typeof best): number => Math.exp(score - best.score);
  const total = sumOf(scores, chanceOf);
  const rivals = scores.filter((entry) => chanceOf(entry) > 1e-4);

  const text = textIn(best.explanation, value);
  const alike = rivals.filter(({ explanation }) => textIn(explanation, value) === text);
  const known = [...weights.keys()].find((charset) => textIn(charset, value) === text);
  if (known !== undefined) return sumOf(alike, chanceOf) >= SURE * total ? known : undefined;
  const [only, ...others] = weights.keys();
  const isSettled = only !== undefined && others.length === 0 && foreign <= foreignWeight(SETTLED);
  if (isSettled && scoreOf(only, value) > -RAREST_WORD) return undefined;
  const unknown = rivals.filter(({ explanation }) => !weights.has(explanation));
  return sumOf(unknown, chanceOf) >= SURE * total ? FOREIGN : undefined;
}
