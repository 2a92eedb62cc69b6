/** Gives each section of a site a verdict, from its own values and from those around it. */

import { isNonsense } from '@percent-u/charsets/internal';
import { groupBy, interleave, sumOf } from '../lists.js';
import {
  type CharsetVerdict,
  FEW_VALUES,
  NOISE_SHARE,
  UNSURE,
  verdictOnValues,
} from './charset-verdict.js';
import { guessAmong, OTHER_CHARSET } from './guess.js';
import { usualPriorOf, type Value } from './scores.js';
import type { Section, Selector } from './sections.js';

/** How many values stand for a whole path or site. */
const CONTEXT_VALUES = 256;
/** A parameter declares the charset if at least this share of the values agrees with it. */
const MIN_AGREEMENT = 0.8;

export interface ScoredSection extends Omit<Section, 'values'> {
  /** The most frequent first. */
  readonly values: readonly Value[];
}

/** The verdict on a path and parameter, on all the hosts of one site. */
export interface Diagnosis extends CharsetVerdict, Omit<ScoredSection, 'declaration'> {
  /** For the verdict `declared`, the parameter that names the charset. */
  readonly declaredBy?: string | undefined;
}

/** As many values of each section, so that a busy one does not outweigh the others. */
export function sampleOf(sections: readonly Pick<ScoredSection, 'values'>[]): Value[] {
  return interleave(sections.map(({ values }) => values)).slice(0, CONTEXT_VALUES);
}

function verdictsBy(
  key: keyof Selector,
  sections: readonly ScoredSection[],
): Map<string | undefined, CharsetVerdict> {
  const groups = [...groupBy(sections, (section) => section[key])];
  return new Map(groups.map(([name, group]) => [name, verdictOnValues(sampleOf(group))]));
}

export function diagnoseSite(sections: readonly ScoredSection[], host?: string): Diagnosis[] {
  const declared = withTrueLabels(sections);
  const declarerOf = (section: ScoredSection): string | undefined =>
    declared.has(section) ? section.declaration?.param : undefined;
  const undeclared = sections.filter((section) => !declared.has(section));
  const ofSite = verdictOnValues(sampleOf(undeclared));
  const ofPaths = verdictsBy('path', undeclared);
  const ofParams = verdictsBy('param', undeclared);
  const siteSize = sumOf(undeclared, ({ values }) => values.length);

  /** A section with few values is probably like its parameter elsewhere, its path, or its site. */
  function verdictInContext({ path, param }: Selector, values: readonly Value[]): CharsetVerdict {
    const ofParam = param === undefined ? undefined : ofParams.get(param);
    if (ofParam?.verdict === 'binary' && values.length <= FEW_VALUES) return ofParam;
    const prior = (name: string): number =>
      usualPriorOf(name) +
      6 * shareIn(ofPaths.get(path), name) +
      3 * (shareIn(ofParam, name) + shareIn(ofSite, name));
    return reconcile(verdictOnValues(values, prior), values, ofSite.charsets, siteSize);
  }

  const groups = groupBy(sections, (one) => [one.path, one.param, declarerOf(one)].join(' '));
  return Array.from(groups.values(), (members): Diagnosis => {
    const [first] = members;
    const { path, param, probe } = first;
    const declaredBy = declarerOf(first);
    const values = interleave(members.map((member) => member.values));
    const labels = new Set(members.flatMap(({ declaration }) => declaration?.charset ?? []));
    const verdict: CharsetVerdict = declaredBy
      ? { verdict: 'declared', charsets: [...labels] }
      : verdictInContext(first, values);
    const requests = sumOf(members, (member) => member.requests);
    return { host, path, param, ...verdict, declaredBy, requests, values, probe };
  });
}

function shareIn({ charsets }: CharsetVerdict = UNSURE, charset: string): number {
  return charsets.includes(charset) ? 1 / charsets.length : 0;
}

/** A section that is unsure, or that has a charset which its site lacks, may only have rare words. */
function reconcile(
  own: CharsetVerdict,
  values: readonly Value[],
  usual: readonly string[],
  siteSize: number,
): CharsetVerdict {
  if (own.verdict === 'binary' || usual.length === 0) return own;
  if (own !== UNSURE && own.charsets.every((charset) => usual.includes(charset))) return own;
  const charsets = [
    ...new Set(values.flatMap((value) => guessAmong(usual, siteSize, value) ?? [])),
  ];
  if (charsets.includes(OTHER_CHARSET)) return own;
  if (charsets.length === 1) return { verdict: 'single', charsets };
  // In a small site, one value that fits neither is a good part of the evidence.
  return charsets.length === 0 && siteSize * NOISE_SHARE > values.length ? UNSURE : own;
}

/** The sections whose queries really are in the charset that one of their parameters names. */
function withTrueLabels(sections: readonly ScoredSection[]): Set<ScoredSection> {
  const labelled = sections.filter(({ declaration }) => declaration);
  // A token beside declared text is still a token, and says nothing about the declaration.
  const ofParams = verdictsBy('param', labelled);
  const texts = labelled.filter(({ param }) => ofParams.get(param)?.verdict !== 'binary');
  const isTrue = (group: readonly ScoredSection[]): boolean => {
    const agreed = group.flatMap(({ values, declaration }) =>
      values.map(({ bytes }) => !isNonsense(bytes, declaration?.charset as string)),
    );
    return agreed.filter(Boolean).length >= MIN_AGREEMENT * agreed.length;
  };
  const byDeclarer = groupBy(texts, ({ declaration }) => declaration?.param);
  return new Set([...byDeclarer.values()].filter(isTrue).flat());
}
