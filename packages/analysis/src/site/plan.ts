/** Turns the verdicts into a few rules that give each section its charset. */

import { groupBy, sumOf } from '../lists.js';
import { FEW_VALUES, fits, NOISE_SHARE } from './charset-verdict.js';
import type { Diagnosis } from './diagnosis.js';
import { scoreOf, withoutRepeats } from './scores.js';
import type { Selector } from './sections.js';

/** One fixed charset, or a list to detect among. */
export type Choice = string | readonly string[];

/** As a rule's charset, it switches off the one that a section would inherit. */
export const NO_CHARSET = 'utf-8';

/** As in `overrides`, a later rule wins. */
export interface Rule extends Selector {
  readonly charset: Choice;
}

/** A section with the charset that it needs, and the number of different values that say so. */
interface Need extends Rule {
  readonly size: number;
}

/** The first rule has no selector, and its charset is `given` if that is set. */
export function planRules(diagnoses: readonly Diagnosis[], given?: Choice): [Rule, ...Rule[]] {
  // A section that got nothing but probes needs nothing.
  const needs = diagnoses.filter(({ declaredBy, values }) => !declaredBy && values.length > 0);
  const sites = groupBy(needs.map(needOf), ({ host }) => host);
  const ofHosts = [...sites].flatMap(([host, own]) =>
    host === undefined ? [] : planSite(own).map((rule) => ({ host, ...rule })),
  );
  return [...planSite(sites.get(undefined) ?? [], given), ...ofHosts];
}

export function choiceOf({ verdict, charsets }: Diagnosis): Choice {
  return verdict === 'mixed' ? charsets : (charsets[0] ?? NO_CHARSET);
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((label) => b.includes(label));
}

function needOf(diagnosis: Diagnosis): Need {
  const { host, path, param, values, charsets } = diagnosis;
  const texts = withoutRepeats(values).filter((value) =>
    charsets.some((charset) => fits(charset, value) && scoreOf(charset, value) > 0),
  );
  const size = charsets.length === 0 ? values.length : texts.length;
  return { host, path, param, size, charset: choiceOf(diagnosis) };
}

/** The default is chosen for the bulk of the site, and the outliers then get what they need. */
function planSite(needs: readonly Need[], given?: Choice): [Rule, ...Rule[]] {
  const bulk = withoutOutliers(needs);
  // An outlier that has no parameter must not decide for a whole path.
  const isOutweighed = ({ path, param, size }: Need): boolean =>
    param === undefined && size <= FEW_VALUES && bulk.some((other) => other.path === path);
  const served = needs.filter((need) => bulk.includes(need) || !isOutweighed(need));
  return rulesFor(served, given ?? defaultFor(needs, bulk));
}

/** Leaves out a charset that only a few values need, where far more need another. */
function withoutOutliers(needs: readonly Need[]): Need[] {
  const noise = Math.max(FEW_VALUES, NOISE_SHARE * sizeOf(needs));
  const enough = Math.min(noise, Math.max(...needs.map((need) => supportOf(need, needs))) / 2);
  return needs.filter((need) => supportOf(need, needs) > enough);
}

function supportOf({ charset, size }: Need, needs: readonly Need[]): number {
  // Each section that needs no charset has its own reason, so those do not add up.
  if (charset === NO_CHARSET) return size;
  return sizeOf(needs.filter((other) => isSameChoice(other.charset, charset)));
}

/** The commonest charset, unless the site's root needs another, since no rule selects the root alone. */
function defaultFor(needs: readonly Need[], bulk: readonly Need[]): Choice {
  const root = needs.find(({ path, param }) => path === undefined && param === undefined);
  const texts = bulk.filter((need) => need.charset !== NO_CHARSET && need !== root);
  if (texts.length === 0) return root?.charset ?? NO_CHARSET;
  const { charset } = texts.reduce((a, b) => (supportOf(b, texts) > supportOf(a, texts) ? b : a));
  if (!root) return charset;
  // Scanners aim at the root, so data there counts only if it is half as common as text.
  if (root.charset === NO_CHARSET) return 2 * root.size > sizeOf(texts) ? NO_CHARSET : charset;
  if (bulk.includes(root)) return root.charset;
  // A little text there may still be the site's own, unless it lies among junk.
  const isOwn = root.size > FEW_VALUES && typeof root.charset === 'string';
  return isOwn ? [...new Set([charset, root.charset].flat())] : charset;
}

/** Goes from the widest rules to the narrowest, and adds each only if a section still needs it. */
function rulesFor(needs: readonly Need[], charset: Choice): [Rule, ...Rule[]] {
  const rules: [Rule, ...Rule[]] = [{ charset }];
  const isUnmet = (need: Need): boolean => {
    const applies = ({ path = need.path, param = need.param }: Rule): boolean =>
      path === need.path && param === need.param;
    return !isSameChoice((rules.findLast(applies) as Rule).charset, need.charset);
  };
  const meet = (need: Need, selector: Selector): void => {
    if (isUnmet(need)) rules.push({ ...selector, charset: need.charset });
  };
  const agree = (group: readonly [Need, ...Need[]]): boolean =>
    group.every((need) => isSameChoice(need.charset, group[0].charset));

  const inQuery = needs.filter(({ param }) => param !== undefined);
  for (const need of inQuery) if (need.path === undefined) meet(need, { param: need.param });
  for (const [path, group] of groupBy(needs, (need) => need.path)) {
    const sharedText = agree(group) && group[0].charset !== NO_CHARSET ? group[0] : undefined;
    const need = group.find(({ param }) => param === undefined) ?? sharedText;
    if (need && path !== undefined) meet(need, { path });
  }
  for (const [param, group] of groupBy(inQuery, (need) => need.param)) {
    const [, second] = group.filter(isUnmet);
    if (second && agree(group)) meet(second, { param });
  }
  for (const need of inQuery) meet(need, { path: need.path, param: need.param });
  return rules;
}

function sizeOf(needs: readonly Need[]): number {
  return sumOf(needs, ({ size }) => size);
}
