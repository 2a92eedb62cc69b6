/** Options under which each guess knows what the other links of its place and its site are in. */

import { lookUp } from '@percent-u/charsets/internal';
import type { Charset, RepairOptions } from '@percent-u/core';
import { type Decoder, defineCharset, type Override, sourceOf } from '@percent-u/core/for-tools';
import { type Consensus, consensusOf, explanationOf, FOREIGN, foreignWeight } from './consensus.js';
import { type Diagnosis, textPoolOf } from './diagnosis.js';
import { groupBy, sumOf } from './lists.js';
import { BINARY, type PooledValue, scoreBytes, textIn } from './pool.js';

type Guess = (bytes: Uint8Array) => Decoder | undefined;

/** Alone, up to this share of one charset's rare words are taken for another, and a few more by chance. */
const MISTAKEN_SHARE = 0.12;
const MISTAKEN_BY_CHANCE = 1;
/** A place in which more than these were found probably has still others. */
const MANY_CHARSETS = 5;

export function pooledOptions(
  options: RepairOptions,
  diagnoses: readonly Diagnosis[],
): RepairOptions {
  const alone = sourceOf(options.charset)?.guess;
  if (!alone) return options;
  const undeclared = diagnoses.filter(({ declaredBy }) => declaredBy === undefined);
  const guesses = new Map(
    undeclared.flatMap(({ values }) => values.map((value) => [value, alone(value.bytes)] as const)),
  );
  // These show which of a site's charsets the user's list allows.
  const chosen = new Set([...guesses.values()].filter((decoder) => decoder !== undefined));

  const entries = [...groupBy(undeclared, ({ host }) => host).values()].flatMap((site) => {
    const consensus = consensusOf(site.map(textPoolOf));
    if (consensus.size === 0 || isMotley(site, consensus, guesses)) return [];
    const places = site.flatMap((diagnosis) =>
      diagnosis.places.map((place) => ({ ...place, diagnosis })),
    );
    const hosts = groupBy(places, ({ host }) => host);
    return [...hosts].flatMap(([host, own]): Override[] => {
      // A host with few links may be another site, unless many hosts have turned out alike.
      const agreeing = Math.max(
        hosts.size,
        sumOf(own, ({ scored }) => scored.length),
      );
      const charsetAt = (diagnosis?: Diagnosis): Charset =>
        diagnosis?.verdict.kind === 'mixed' && isMotley([diagnosis], consensus, guesses)
          ? defineCharset({ guess: alone, lookUp })
          : pooledCharset(weightsOf(consensus, diagnosis), foreignWeight(agreeing), alone, chosen);
      return [
        { host, charset: charsetAt() },
        ...own.map(({ path, param, diagnosis }) => ({
          host,
          path,
          param,
          charset: charsetAt(diagnosis),
        })),
      ];
    });
  });

  // Later entries win, so they go from the widest to the narrowest, and the user's own are last.
  const narrowness = ({ host, path, param }: Override): number =>
    (host ? 4 : 0) + (path && param ? 3 : path ? 1 : param ? 2 : 0);
  entries.sort((a, b) => narrowness(a) - narrowness(b));
  return {
    ...options,
    charset: entries.findLast((entry) => narrowness(entry) === 0)?.charset ?? options.charset,
    overrides: [...entries.filter((entry) => narrowness(entry) > 0), ...(options.overrides ?? [])],
  };
}

/** Whether so many values are in further charsets that the pool says little about any one of them. */
function isMotley(
  diagnoses: readonly Diagnosis[],
  consensus: Consensus,
  guesses: ReadonlyMap<PooledValue, Decoder | undefined>,
): boolean {
  if (diagnoses.every(({ verdict }) => verdict.charsets.length > MANY_CHARSETS)) return true;
  const dissent = sumOf(diagnoses, ({ values, verdict: { kind, charsets } }) => {
    if (kind === 'binary' || charsets.length === 1) return 0;
    const known = kind === 'unsure' ? [...consensus.shares.keys()] : charsets;
    return sumOf(values, (value) => {
      const text = guesses.get(value)?.decode(value.bytes);
      return Number(
        text !== undefined && known.every((charset) => textIn(charset, value) !== text),
      );
    });
  });
  const size = sumOf(diagnoses, ({ values }) => values.length);
  return dissent > MISTAKEN_SHARE * size + MISTAKEN_BY_CHANCE;
}

/** The site counts as one value beside those of the place. */
function weightsOf({ shares }: Consensus, diagnosis: Diagnosis | undefined): Map<string, number> {
  const weights = new Map(shares);
  if (!diagnosis) return weights;
  const { verdict, values } = diagnosis;
  const hasData =
    verdict.kind === 'binary' || (verdict.kind === 'mixed' && verdict.charsets.length === 1);
  const own = hasData ? [...verdict.charsets, BINARY] : verdict.charsets;
  const count = values.length;
  for (const [name, share] of shares) weights.set(name, share / (count + 1));
  for (const name of own)
    weights.set(name, (weights.get(name) ?? 0) + count / (count + 1) / own.length);
  return own.length === 0 ? new Map(shares) : weights;
}

function pooledCharset(
  weights: ReadonlyMap<string, number>,
  foreign: number,
  alone: Guess,
  chosen: ReadonlySet<Decoder>,
): Charset {
  const guess: Guess = (bytes) => {
    const value = scoreBytes(bytes);
    const explanation = explanationOf(value, weights, foreign);
    if (explanation === undefined || explanation === BINARY) return undefined;
    if (explanation === FOREIGN) return alone(bytes);
    const text = textIn(explanation, value);
    const allowed = [...chosen].filter((decoder) => decoder.decode(bytes) === text);
    return allowed.find(({ name }) => name === explanation) ?? allowed[0];
  };
  return defineCharset({ guess, lookUp });
}
