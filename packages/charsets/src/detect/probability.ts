/** Turns the scorer's likelihoods into probabilities. */

import { decoderFor } from '../decoder.js';
import { usableNameOf } from '../labels.js';
import { loadScorer } from '../scorer/load.js';
import type { Fit, Scorer } from '../scorer/scorer.js';
import { CATALOG } from './catalog.js';

let shared: Scorer | undefined;

/** The one scorer. The first call loads it and builds its tables. */
export function scorer(): Scorer {
  shared ??= new (loadScorer().Scorer)(CATALOG, decoderFor);
  return shared;
}

/** The odds, before a value is seen, that it is binary or in a charset that has no model. */
export const NOT_TEXT_ODDS = 0.002;

/** How probable it is that `fit` gives the right text, when the charsets have these priors. */
export function probabilityOf(
  fit: Fit,
  fits: readonly Fit[],
  priorOf: (fit: Fit) => number,
): number {
  let agreeing = 0;
  let total = NOT_TEXT_ODDS;
  for (const other of fits) {
    const odds = other.likelihood * priorOf(other);
    total += odds;
    if (other.textHash === fit.textHash) agreeing += odds;
  }
  return agreeing / total;
}

function wholeFitsBestFirst(fits: readonly Fit[]): Fit[] {
  return fits
    .filter(({ textHash }) => textHash !== undefined)
    .sort((a, b) => b.likelihood * b.prior - a.likelihood * a.prior);
}

export interface CharsetScore {
  readonly charset: string;
  /** The natural log of how many times likelier the bytes are as its text than as random bytes. */
  readonly logLikelihood: number;
  /** The natural log of the charset's share of old links. */
  readonly logPrior: number;
}

/**
 * Scores one value in each charset in which it could be text, best first. To pool several values,
 * add up their `logLikelihood`, and add `logPrior` once.
 */
export function scoreCharsets(bytes: Uint8Array, evenIfUtf8 = false): CharsetScore[] {
  return wholeFitsBestFirst(scorer().fitsOf(bytes, evenIfUtf8))
    .filter(({ likelihood }) => likelihood > 0)
    .map(({ decoder, likelihood, prior }) => ({
      charset: decoder.name,
      logLikelihood: Math.log(likelihood),
      logPrior: Math.log(prior),
    }));
}

/** Low, because the owner of the site chose the charset, and rare words are not nonsense. */
const NONSENSE = 0.002;
/** A charset that has no model is nonsense only where another reading is this probable. */
const SURE = 0.95;

/** Whether a value is invalid in a charset, or far likelier to be other text or binary data. */
export function isNonsense(bytes: Uint8Array, label: string): boolean {
  const name = usableNameOf(label);
  const text = name && decoderFor(name).decode(bytes);
  if (name === undefined || text === undefined) return true;
  const fits = scorer().fitsOf(bytes);
  if (!(name in CATALOG)) {
    const [best] = wholeFitsBestFirst(fits);
    if (!best || best.decoder.decode(bytes) === text) return false;
    return probabilityOf(best, fits, (fit) => fit.prior) >= SURE;
  }
  const own = fits.find(({ decoder }) => decoder.name === name);
  return !own || probabilityOf(own, fits, (fit) => (fit === own ? 1 : fit.prior)) < NONSENSE;
}
