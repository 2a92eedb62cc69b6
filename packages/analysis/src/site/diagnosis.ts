/** Gives each place a verdict, from its own values and from those around it. */

import { isNonsense } from '@percent-u/charsets/internal';
import type { Declaration } from '../link/declaration.js';
import {
  type Consensus,
  consensusOf,
  explanationOf,
  FOREIGN,
  foreignWeight,
  type TextPool,
} from './consensus.js';
import { groupBy, interleave, sumOf } from './lists.js';
import type { Selector, SitePlace } from './places.js';
import {
  byUsage,
  FEW_VALUES,
  NOISE_SHARE,
  type PooledValue,
  type PoolReading,
  readPool,
  scoreValue,
  UNSURE,
  withoutRepeats,
} from './pool.js';

/** The places share these, so that a site with many of them takes no more memory. */
const VALUES_SCORED = 16_000;
/** How many values stand for a whole section or site. */
const CONTEXT_VALUES = 256;
/** A parameter declares the charset if at least this share of the values agrees with it. */
const MIN_AGREEMENT = 0.8;

export interface Diagnosis extends Selector {
  readonly verdict:
    | PoolReading
    | { readonly kind: 'declared'; readonly charsets: readonly string[] };
  /** For the verdict `declared`, the parameter that names the charset. */
  readonly declaredBy: string | undefined;
  readonly places: readonly ScoredPlace[];
  /** The most frequent first. */
  readonly values: readonly PooledValue[];
  readonly requests: number;
}

export interface ScoredPlace extends SitePlace {
  readonly scored: readonly PooledValue[];
}

export function scorePlaces(places: readonly SitePlace[]): ScoredPlace[] {
  const lists = places.map(({ values }) => values.entries());
  let limit = Math.max(0, ...lists.map(({ length }) => length));
  while (sumOf(lists, ({ length }) => Math.min(length, limit)) > VALUES_SCORED) limit--;
  return places.map((place, index) => ({
    ...place,
    scored: (lists[index] ?? []).slice(0, limit).map(([text]) => scoreValue(text)),
  }));
}

/** Takes the places as one site, whatever their hosts. The busiest comes first. */
export function diagnose(places: readonly ScoredPlace[]): Diagnosis[] {
  const poolOf = (members: readonly ScoredPlace[]): PooledValue[] =>
    interleave(members.map(({ scored }) => scored));
  const verdictOn = (members: readonly ScoredPlace[]): PoolReading =>
    readPool(poolOf(members).slice(0, CONTEXT_VALUES));
  const verdictsBy = (key: keyof Selector, members: readonly ScoredPlace[]) =>
    new Map(
      Array.from(
        groupBy(members, (place) => place[key]),
        ([name, group]) => [name, verdictOn(group)],
      ),
    );

  // A token beside declared text is still a token, and says nothing about the declaration.
  const withLabel = places.filter(({ declaration }) => declaration);
  const ofLabelled = verdictsBy('param', withLabel);
  const claimed = withLabel.filter(({ param }) => ofLabelled.get(param)?.kind !== 'binary');
  const declared = truthful(claimed);
  const declarerOf = (place: ScoredPlace): string | undefined =>
    declared.has(place) ? place.declaration?.param : undefined;

  const undeclared = places.filter((place) => !declared.has(place));
  const ofSite = verdictOn(undeclared);
  const ofSection = verdictsBy('path', undeclared);
  const ofParam = verdictsBy(
    'param',
    undeclared.filter(({ param }) => param !== undefined),
  );

  const groups = groupBy(places, (place) => [place.path, place.param, declarerOf(place)].join(' '));
  const diagnoses = Array.from(groups.values(), (members): Diagnosis => {
    const { path, param } = members[0];
    const declaredBy = declarerOf(members[0]);
    const values = poolOf(members);
    const charsets = [...new Set(members.flatMap(({ declaration }) => declaration?.charset ?? []))];
    const verdict: Diagnosis['verdict'] =
      declaredBy === undefined
        ? judgeInContext(values, ofParam.get(param), ofSection.get(path), ofSite)
        : { kind: 'declared', charsets };
    const requests = sumOf(members, (place) => place.requests);
    return { host: undefined, path, param, declaredBy, verdict, places: members, values, requests };
  });
  const consensus = consensusOf(diagnoses.map(textPoolOf));
  return diagnoses
    .map((diagnosis) => ({ ...diagnosis, verdict: reconciled(diagnosis, consensus) }))
    .sort((a, b) => b.requests - a.requests);
}

/** What a place adds to the consensus of its site. */
export function textPoolOf({ verdict, values }: Diagnosis): TextPool {
  return {
    charsets: verdict.kind === 'declared' ? [] : verdict.charsets,
    values: withoutRepeats(values),
  };
}

/** A place that is unsure, or that has a charset which its site lacks, may only have rare words. */
function reconciled(
  { verdict, values }: Diagnosis,
  { shares, size }: Consensus,
): Diagnosis['verdict'] {
  const { kind, charsets } = verdict;
  if (kind === 'declared' || kind === 'binary' || size === 0) return verdict;
  if (kind !== 'unsure' && charsets.every((charset) => shares.has(charset))) return verdict;
  const found = new Set(values.map((value) => explanationOf(value, shares, foreignWeight(size))));
  if (found.has(FOREIGN)) return verdict;
  const [first, ...others] = [...found].filter((charset) => charset !== undefined);
  if (first !== undefined && others.length === 0) return { kind: 'single', charsets: [first] };
  // In a small site, one value that is neither here nor there is a good part of the evidence.
  return first === undefined && size * NOISE_SHARE > values.length ? UNSURE : verdict;
}

/** A place with few values is probably like its parameter elsewhere, its section, or its site. */
function judgeInContext(
  values: readonly PooledValue[],
  ofParam: PoolReading | undefined,
  ofSection: PoolReading | undefined,
  ofSite: PoolReading,
): PoolReading {
  if (ofParam?.kind === 'binary' && values.length <= FEW_VALUES) return ofParam;
  const shareIn = (verdict: PoolReading | undefined, charset: string): number =>
    verdict?.charsets.some((other) => other === charset) ? 1 / verdict.charsets.length : 0;
  return readPool(
    values,
    (charset) =>
      byUsage(charset) +
      6 * shareIn(ofSection, charset) +
      3 * shareIn(ofParam, charset) +
      3 * shareIn(ofSite, charset),
  );
}

/** The places whose queries really are in the charset that one of their parameters names. */
function truthful(places: readonly ScoredPlace[]): Set<ScoredPlace> {
  const isTruthful = (group: readonly ScoredPlace[]): boolean => {
    const claims = group.flatMap((place) => {
      const { charset } = place.declaration as Declaration;
      return place.scored.map(({ bytes }) => !isNonsense(bytes, charset));
    });
    return claims.filter(Boolean).length >= MIN_AGREEMENT * claims.length;
  };
  const byParam = groupBy(places, ({ declaration }) => declaration?.param);
  return new Set([...byParam.values()].filter(isTruthful).flat());
}
