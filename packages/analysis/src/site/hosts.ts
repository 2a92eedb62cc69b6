/** One log can hold several sites. Most often, though, its hosts are names for the same one. */

import { groupBy, sumOf } from '../lists.js';
import { FEW_VALUES, isMinority, verdictOnValues } from './charset-verdict.js';
import { type ScoredSection, sampleOf } from './diagnosis.js';
import { bestOf, textIn } from './scores.js';

/** The sections of each host whose charsets differ from the main host's. The rest have no name. */
export function sitesOf(
  sections: readonly ScoredSection[],
): Map<string | undefined, ScoredSection[]> {
  const hosts = [...groupBy(sections, ({ host }) => host).values()];
  hosts.sort((a, b) => valueCountOf(b) - valueCountOf(a));
  // No override can select the links that have no host, so the top-level settings must suit them.
  const main =
    hosts.find((own) => !own[0].host && valueCountOf(own) > FEW_VALUES) ?? hosts[0] ?? [];
  const apart = hosts.filter((own) => own !== main && differs(own, main));
  const names = new Set(apart.map(([{ host }]) => host));
  return groupBy(sections, ({ host }) => (names.has(host) ? host : undefined));
}

export function valueCountOf(sections: readonly Pick<ScoredSection, 'values'>[]): number {
  return sumOf(sections, ({ values }) => values.length);
}

function differs(own: readonly ScoredSection[], main: readonly ScoredSection[]): boolean {
  const sharedBy = (some: readonly ScoredSection[], others: readonly ScoredSection[]) =>
    some.filter(({ path, param }) => others.some((it) => it.path === path && it.param === param));
  const [name, mainName] = [own, main].map(([first]) => first?.host?.replace(/^www\./, ''));
  // Two names of a site need not have had visits to the same sections.
  const comparesAll = name !== mainName && sharedBy(own, main).length === 0;
  const values = sampleOf(comparesAll ? own : sharedBy(own, main));
  const { charsets } = verdictOnValues(values);
  if (charsets.length === 0) return false;

  const usual = verdictOnValues(sampleOf(comparesAll ? main : sharedBy(main, own))).charsets;
  return charsets.some((charset) => {
    const misread = values.filter(
      (value) =>
        bestOf(charsets, value) === charset &&
        usual.every((other) => textIn(other, value) !== textIn(charset, value)),
    );
    return isMinority(charset, misread, usual, values.length);
  });
}
