/** The charset of one value, where those of its neighbours are known. */

import { sumOf } from '../lists.js';
import { HYPOTHESES, type ScoredBytes, scoreOf, textIn, usualPriorOf } from './scores.js';

/** Stands for binary data, and for any charset that the neighbours do not have. */
export const OTHER_CHARSET = 'other';

/** The chance that a reading needs before it is chosen. */
const SURE = 0.95;
/** After so many values in one charset, what can be a rare word of it is not taken for another. */
const MANY_VALUES = 50;
/** The lowest score that the models give to a real but rare word. */
const RAREST_WORD = -15;

/** One of `charsets`, which `support` other values are in, or `OTHER_CHARSET`, unless neither is sure. */
export function guessAmong(
  charsets: readonly string[],
  support: number,
  value: ScoredBytes,
): string | undefined {
  // The odds against another charset grow faster than the support, since the models are too sure.
  const ofOthers = Math.exp(-Math.min(2 + 2.5 * Math.log(support), 16));
  const priorOf = (name: string): number =>
    charsets.includes(name) ? 1 / charsets.length : ofOthers * usualPriorOf(name);
  const scores = HYPOTHESES.map((name) => scoreOf(name, value) + Math.log(priorOf(name)));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const likely = HYPOTHESES.filter((_, index) => (odds[index] as number) > 1e-4);
  const oddsOf = (names: readonly string[]): number =>
    sumOf(names, (name) => odds[HYPOTHESES.indexOf(name)] as number);
  const isSure = (test: (name: string) => boolean): boolean =>
    oddsOf(likely.filter(test)) >= SURE * oddsOf(likely);

  const text = textIn(HYPOTHESES[scores.indexOf(top)] as string, value);
  const known = text && charsets.find((charset) => textIn(charset, value) === text);
  if (known) return isSure((name) => textIn(name, value) === text) ? known : undefined;
  const isWellKnown = charsets.length === 1 && support >= MANY_VALUES;
  if (isWellKnown && scoreOf(charsets[0] as string, value) > RAREST_WORD) return undefined;
  return isSure((name) => !charsets.includes(name)) ? OTHER_CHARSET : undefined;
}
