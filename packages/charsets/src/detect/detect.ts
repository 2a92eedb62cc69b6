import type { Charset } from '@percent-u/core';
import { type Decoder, defineCharset, describe } from '@percent-u/core/for-tools';
import { lookUp } from '../decoder.js';
import { checkLabel } from '../labels.js';
import type { Fit } from '../scorer/scorer.js';
import { DETECTABLE } from './catalog.js';
import { probabilityOf, scorer } from './probability.js';
import { weightOfRival } from './rare-words.js';

/**
 * The probability at which a reading is accepted. Among all charsets, even a good reading loses a
 * little to each of many poor rivals.
 */
const SURE = { amongLabels: 0.96, amongAll: 0.92 };

/** A charset that was not listed is never chosen, but keeps this much of its prior as a rival. */
const UNLISTED_SHARE = 0.02;

/**
 * A value for the `charset` option that chooses a charset for each part of a URL, and leaves the
 * part alone when it is not sure. It chooses among `labels`, or among all that it has a model for.
 *
 * @throws {TypeError} If a label is unknown, or there is no model for its charset.
 * @example app.use(percentU({ charset: detect(['shift_jis', 'euc-jp']) }));
 */
export function detect(labels?: readonly string[]): Charset {
  const candidates = new Set(labels === undefined ? DETECTABLE : checkLabels(labels));
  const isCandidate = (fit: Fit): boolean => candidates.has(fit.decoder.name);
  const priorOf = (fit: Fit): number => {
    if (labels === undefined) return fit.prior;
    return isCandidate(fit) ? 1 / candidates.size : fit.prior * UNLISTED_SHARE;
  };
  const sure = labels === undefined ? SURE.amongAll : SURE.amongLabels;
  const tables = scorer();

  function guess(bytes: Uint8Array, byChance?: boolean): Decoder | undefined {
    const fits = tables.fitsOf(bytes, byChance);
    let best: Fit | undefined;
    for (const fit of fits) {
      if (fit.textHash === undefined || !isCandidate(fit)) continue;
      if (!best || fit.likelihood * priorOf(fit) > best.likelihood * priorOf(best)) best = fit;
    }
    if (!best) return undefined;
    const { textHash, decoder } = best;
    const isRival = (fit: Fit): boolean =>
      decoder.isMultiByte &&
      fit.decoder.isMultiByte &&
      fit.textHash !== textHash &&
      isCandidate(fit);
    const oddsOf = (fit: Fit): number =>
      priorOf(fit) * (isRival(fit) ? weightOfRival(bytes, decoder, fit.decoder) : 1);
    return probabilityOf(best, fits, oddsOf) >= sure ? decoder : undefined;
  }

  return defineCharset({ guess, lookUp });
}

function checkLabels(labels: unknown): string[] {
  if (!Array.isArray(labels) || labels.length === 0) {
    const given = Array.isArray(labels) ? 'an empty array' : describe(labels);
    throw new TypeError(
      'percent-u: detect() takes an array of charset labels, such as ["shift_jis", "euc-jp"], ' +
        `or no argument, not ${given}`,
    );
  }
  return Array.from(labels, (label) => {
    const name = checkLabel(label);
    if (DETECTABLE.includes(name)) return name;
    throw new TypeError(
      name === 'utf-8'
        ? `percent-u: leave ${describe(label)} out of the charsets to detect: ` +
            'valid UTF-8 is always recognised and left as it is'
        : `percent-u: charset ${describe(label)} cannot be detected, because there is no model ` +
            `for it. Set it as the only charset, or choose among ${DETECTABLE.join(', ')}`,
    );
  });
}
