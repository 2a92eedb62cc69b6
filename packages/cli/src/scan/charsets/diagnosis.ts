/** Gives each place a verdict, from its own values and from those around it. */

import { isNonsense, likelyReadings } from '@percent-u/charsets/internal';
import type { PlaceSummary } from '../summary.js';
import { excerpt } from '../text.js';
import type { Location, Place } from './places.js';
import {
  byUsage,
  fits,
  judge,
  type Prior,
  scoreValue,
  textIn,
  type Value,
  type Verdict,
} from './pool.js';

const SAMPLES = 3;
/** How many values stand for a whole section or site. */
const CONTEXT_VALUES = 256;
/** A parameter declares the charset if at least this share of the values agrees with it. */
const MIN_AGREEMENT = 0.8;

export interface Diagnosis extends Location {
  readonly verdict: Verdict | { readonly kind: 'declared'; readonly charsets: readonly string[] };
  /** For the verdict `declared`, the parameter that names the charset. */
  readonly declaredBy: string | undefined;
  readonly places: readonly Place[];
  /** The most frequent first. */
  readonly values: readonly Value[];
  readonly requests: number;
}

/** The busiest first. */
export function diagnose(places: readonly Place[]): Diagnosis[] {
  const valuesOf = new Map(
    places.map((place) => [place, place.values.entries().map(([text]) => scoreValue(text))]),
  );
  const charsetParams = truthfulParams(valuesOf);
  const declarerOf = ({ declaration }: Place): string | undefined =>
    declaration && charsetParams.has(declaration.param) ? declaration.param : undefined;

  const groups = groupBy(places, (place) => [place.path, place.param, declarerOf(place)].join(' '));
  const pools = [...groups.values()].map((members) => ({
    path: members[0].path,
    param: members[0].param,
    declaredBy: declarerOf(members[0]),
    places: members,
    values: interleave(members.map((place) => valuesOf.get(place) ?? [])),
    requests: members.reduce((sum, { requests }) => sum + requests, 0),
  }));

  const undeclared = pools.filter(({ declaredBy }) => declaredBy === undefined);
  const ofSite = charsetsOf(undeclared);
  const priors = new Map(
    Array.from(
      groupBy(undeclared, ({ path }) => path),
      ([path, inSection]) => [path, priorFrom(charsetsOf(inSection), ofSite)],
    ),
  );
  return pools
    .map((pool): Diagnosis => {
      if (pool.declaredBy === undefined) {
        return { ...pool, verdict: judge(pool.values, priors.get(pool.path)) };
      }
      const charsets = pool.places.flatMap(({ declaration }) => declaration?.charset ?? []);
      return { ...pool, verdict: { kind: 'declared', charsets } };
    })
    .sort((a, b) => b.requests - a.requests);
}

export function summaryOf(diagnosis: Diagnosis): PlaceSummary {
  const { path, param, declaredBy, verdict, requests } = diagnosis;
  return {
    ...(path !== undefined && { path }),
    ...(param !== undefined && { param }),
    verdict: verdict.kind,
    charsets: verdict.charsets,
    ...(declaredBy !== undefined && { declaredBy }),
    requests,
    samples: samplesOf(diagnosis),
  };
}

function samplesOf({ verdict: { kind, charsets }, values }: Diagnosis): string[] {
  const [first] = values;
  if (!first) return [];
  if (kind === 'binary') return values.slice(0, SAMPLES).map(({ text }) => excerpt(text));
  if (kind === 'unsure') {
    const readings = likelyReadings(first.bytes).slice(0, SAMPLES - 1);
    return [excerpt(first.text), ...readings.map((it) => `${excerpt(it.text)} in ${it.charset}?`)];
  }
  // Each charset of a mixed place shows the values that it reads best.
  const scoreIn = (charset: string, value: Value): number => value.scores.get(charset) ?? -Infinity;
  const texts = charsets.map((charset) =>
    values
      .filter((value) =>
        charsets.every((other) => scoreIn(other, value) <= scoreIn(charset, value)),
      )
      .filter((value) => kind === 'declared' || fits(charset, value))
      .slice(0, SAMPLES)
      .flatMap((value) => textIn(charset, value) ?? []),
  );
  return [...new Set(interleave(texts).map(excerpt))].slice(0, Math.max(SAMPLES, charsets.length));
}

/** The parameters whose value is a charset's label, and whose queries really are in it. */
function truthfulParams(valuesOf: ReadonlyMap<Place, readonly Value[]>): Set<string> {
  const claims = [...valuesOf].flatMap(([{ declaration }, values]) => {
    // A token beside the text says nothing either way.
    if (!declaration || judge(values).kind === 'binary') return [];
    const { param, charset } = declaration;
    return values.map(({ bytes }) => ({ param, isTrue: !isNonsense(bytes, charset) }));
  });
  const truthful = [...groupBy(claims, ({ param }) => param)].filter(
    ([, all]) => all.filter(({ isTrue }) => isTrue).length >= MIN_AGREEMENT * all.length,
  );
  return new Set(truthful.map(([param]) => param));
}

function charsetsOf(pools: readonly { values: readonly Value[] }[]): readonly string[] {
  return judge(interleave(pools.map(({ values }) => values)).slice(0, CONTEXT_VALUES)).charsets;
}

/** A place with few values is probably in the charset of its section, or else of its site. */
function priorFrom(ofSection: readonly string[], ofSite: readonly string[]): Prior {
  const shareIn = (charsets: readonly string[], charset: string): number =>
    charsets.includes(charset) ? 1 / charsets.length : 0;
  return (charset) =>
    byUsage(charset) + 6 * shareIn(ofSection, charset) + 3 * shareIn(ofSite, charset);
}

/** The first of each list, then the second of each, and so on. */
export function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return groups;
}
