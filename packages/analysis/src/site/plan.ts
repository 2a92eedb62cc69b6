/** Turns the verdicts into the smallest configuration that carries them out. */

import { isDeepStrictEqual } from 'node:util';
import type { Configuration } from '@percent-u/config/internal';
import type { Diagnosis } from './diagnosis.js';
import { groupBy, sumOf } from './lists.js';
import type { Selector } from './places.js';
import { FEW_VALUES, NOISE_SHARE, textsAmong } from './pool.js';

/** One fixed charset, or a list to detect among. */
type CharsetChoice = string | readonly string[];

/** A place, with the charset that it needs. Without one, no charset may apply there. */
interface Need extends Selector {
  readonly choice: CharsetChoice | undefined;
  /** How many different values it rests on. */
  readonly size: number;
}

interface PlannedOverride {
  readonly host?: string;
  readonly path?: string;
  readonly param?: string;
  readonly charset: CharsetChoice;
}

/** As a place's charset, it switches off the one that the place would inherit. */
const NO_CHARSET = 'utf-8';
/** Saying nothing about an unsure place is worth a few more entries elsewhere. */
const NO_CHARSET_COST = 3;

/**
 * @param escapedParams Parameters that were seen with `%u`, which `ignoreParams` would leave broken.
 * @param given The user's own settings, which are kept and win.
 */
export function planConfiguration(
  diagnoses: readonly Diagnosis[],
  escapedParams: ReadonlySet<string>,
  given: Configuration,
): Configuration {
  const ignored = [...groupBy(diagnoses, ({ param }) => param)].flatMap(([param, all]) => {
    const kinds = all.map(({ verdict }) => verdict.kind).filter((kind) => kind !== 'unsure');
    const isBinary = kinds.length > 0 && kinds.every((kind) => kind === 'binary');
    return param !== undefined && isBinary && !escapedParams.has(param) ? [param] : [];
  });
  const ignoreParams = [...new Set([...(given.ignoreParams ?? []), ...ignored])];
  const declaring = diagnoses.flatMap(({ declaredBy }) => declaredBy ?? []);
  const charsetParams = [...new Set([...(given.charsetParams ?? []), ...declaring])];

  const needs = diagnoses
    .filter(({ param, declaredBy }) => !declaredBy && !ignoreParams.includes(param as string))
    // A place that got nothing but probes needs nothing.
    .filter(({ values }) => values.length > 0)
    .map(({ host, path, param, values, verdict: { kind, charsets } }) => ({
      host,
      path,
      param,
      size: charsets.length === 0 ? values.length : textsAmong(values, charsets).length,
      choice: kind === 'mixed' ? charsets : charsets[0],
    }));
  const sites = groupBy(needs, ({ host }) => host);
  const { charset, entries } = planSite(sites.get(undefined) ?? [], given.charset);
  for (const [host, own] of sites) {
    if (host === undefined) continue;
    const plan = planSite(own, undefined);
    const all = [{ charset: plan.charset ?? NO_CHARSET }, ...plan.entries];
    entries.push(...all.map((entry) => ({ host, ...entry })));
  }
  const own = given.overrides ?? [];
  const overrides = [
    ...entries.filter((entry) => !own.some((other) => isDeepStrictEqual(entry, other))),
    ...own,
  ];
  return {
    ...given,
    // JSON cannot spell Infinity.
    ...(given.maxLength === Infinity && { maxLength: Number.MAX_SAFE_INTEGER }),
    ...(charset !== undefined && { charset }),
    ...(overrides.length > 0 && { overrides }),
    ...(charsetParams.length > 0 && { charsetParams }),
    ...(ignoreParams.length > 0 && { ignoreParams }),
  };
}

/** The default is chosen for the bulk of the site, and the strays then get what they need. */
function planSite(all: readonly Need[], given: CharsetChoice | undefined): SitePlan {
  const bulk = withoutStrays(all);
  // A stray must not decide for a whole section, where it has no parameter.
  const outweighed = ({ path, param, size }: Need): boolean =>
    param === undefined && size <= FEW_VALUES && bulk.some((other) => other.path === path);
  const needs = all.filter((need) => bulk.includes(need) || !outweighed(need));

  const defaults = given !== undefined ? [given] : defaultsFor(needs, bulk);
  const { charset } = cheapest(
    defaults.map((charset) => ({ charset, entries: entriesFor(bulk, charset) })),
  );
  return { charset, entries: entriesFor(needs, charset) };
}

/** No override can select the top of the site alone, so the default has to suit its text. */
function defaultsFor(needs: readonly Need[], bulk: readonly Need[]): (CharsetChoice | undefined)[] {
  const isRoot = ({ path, param }: Need): boolean => path === undefined && param === undefined;
  const root = needs.find(isRoot);
  const texts = bulk.filter((need) => need.choice && !isRoot(need));
  const free = [...choicesOf(texts), undefined];
  if (!root) return free;
  // Scanners aim at the top, so data there counts only if it rivals the site's text.
  if (!root.choice) return 2 * root.size > sizeOf(texts) ? [undefined] : free;
  if (bulk.includes(root) || texts.length === 0) return [root.choice];
  // A little text there may be the site's own, unless it is a few values or lies among junk.
  const { choice: own, size } = root;
  if (size <= FEW_VALUES || typeof own !== 'string') return free;
  return choicesOf(texts).map((choice) => [...new Set([choice, own].flat())]);
}

function sizeOf(needs: readonly Need[]): number {
  return sumOf(needs, ({ size }) => size);
}

/** Leaves out what only a few values ask for, against far more. */
function withoutStrays(needs: readonly Need[]): Need[] {
  const total = sizeOf(needs);
  // Each place that needs no charset has its own reason, so those do not add up.
  const support = (need: Need): number =>
    need.choice === undefined
      ? need.size
      : sizeOf(needs.filter((other) => satisfies(need.choice, other)));
  const supports = needs.map(support);
  const most = Math.max(...supports);
  const enough = Math.min(Math.max(FEW_VALUES, NOISE_SHARE * total), most / 2);
  return needs.filter((_, index) => (supports[index] as number) > enough);
}

/** Later entries win, so they go from the widest to the narrowest. */
function entriesFor(
  needs: readonly Need[],
  fallback: CharsetChoice | undefined,
): PlannedOverride[] {
  const anywhere = needs
    .filter(({ path, param }) => path === undefined && param !== undefined)
    .flatMap((need) => correction(need, fallback));
  const inherited = ({ param }: Need): CharsetChoice | undefined =>
    anywhere.find((entry) => entry.param === param)?.charset ?? fallback;

  const bySection = [...groupBy(needs, ({ path }) => path)].flatMap(([path, inSection]) => {
    if (path === undefined) return [];
    const segments = inSection.find(({ param }) => param === undefined);
    const params = inSection.filter((need) => need !== segments);
    const wide: PlannedOverride[][] = [
      ...choicesOf(inSection).map((charset) => [{ path, charset }]),
      segments ? correction(segments, fallback) : [],
    ];
    const plans = wide
      .filter(([entry]) => !segments || satisfies(entry?.charset ?? fallback, segments))
      .map((first) => ({
        entries: [
          ...first,
          ...params.flatMap((need) => correction(need, first[0]?.charset ?? inherited(need))),
        ],
      }));
    return cheapest(plans).entries;
  });
  return mergeParams([...anywhere, ...bySection], needs);
}

/** A parameter that has the same charset on every path needs one entry, not one for each path. */
function mergeParams(
  entries: readonly PlannedOverride[],
  needs: readonly Need[],
): PlannedOverride[] {
  const needsByParam = groupBy(needs, ({ param }) => param);
  const merged = [...groupBy(entries, ({ param }) => param)].flatMap(
    ([param, all]): PlannedOverride[] => {
      const { charset } = all[0];
      const isUniform = needsByParam
        .get(param)
        ?.every(({ choice }) => isSame(choice ?? NO_CHARSET, charset));
      return param !== undefined && all.length > 1 && isUniform ? [{ param, charset }] : [];
    },
  );
  return [
    ...entries.filter(({ param }) => !merged.some((entry) => entry.param === param)),
    ...merged,
  ];
}

/** The entry that a place needs if it would otherwise get `inherited`. */
function correction(need: Need, inherited: CharsetChoice | undefined): PlannedOverride[] {
  if (satisfies(inherited, need)) return [];
  const { path, param, choice } = need;
  const location = { ...(path !== undefined && { path }), ...(param !== undefined && { param }) };
  return [{ ...location, charset: choice ?? NO_CHARSET }];
}

function satisfies(choice: CharsetChoice | undefined, need: Need): boolean {
  return isSame(choice ?? NO_CHARSET, need.choice ?? NO_CHARSET);
}

function isSame(a: CharsetChoice | undefined, b: CharsetChoice | undefined): boolean {
  return typeof a === 'object' && typeof b === 'object'
    ? a.length === b.length && a.every((label) => b.includes(label))
    : a === b;
}

/** In the order of `needs`, so that the busiest place wins a tie. */
function choicesOf(needs: readonly Need[]): CharsetChoice[] {
  return needs
    .flatMap(({ choice }) => (choice === undefined ? [] : [choice]))
    .filter((choice, index, all) => all.findIndex((other) => isSame(choice, other)) === index);
}

interface SitePlan {
  readonly charset?: CharsetChoice | undefined;
  readonly entries: PlannedOverride[];
}

function cheapest(plans: readonly SitePlan[]): SitePlan {
  const costOf = ({ charset, entries }: SitePlan): number =>
    entries.reduce(
      (sum, entry) => sum + (entry.charset === NO_CHARSET ? NO_CHARSET_COST : 1),
      charset ? 1 : 0,
    );
  return plans.reduce((best, plan) => (costOf(plan) < costOf(best) ? plan : best));
}
