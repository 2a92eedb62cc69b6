import { paramOf } from '@percent-u/analysis';
import { partsOf } from '@percent-u/core/for-tools';
import { type CountRow, clip, counted, grouped, table } from '@percent-u/io';
import { type LoggedLink, RESULTS } from './links.js';
import type { Inquiry } from './proof/ask-site.js';
import { asSent, type Repairs } from './repairs.js';

const MAX_ROWS = 10;
const EXAMPLE_LENGTH = 80;

const MEANINGS: Record<(typeof RESULTS)[number], string> = {
  repaired: 'The repaired link reaches a page.',
  found: 'Another reading than that of the options reaches a page.',
  unproved: 'The site cannot tell, as when it answers 200 to anything there.',
  harmed: 'The link works as it is, and its repair does not.',
  gone: 'No reading reaches a page.',
  error: 'The site did not answer, or answered with an error.',
};

/** The `summary` of the JSON. Each is a number of distinct links, except `requests`. */
export type Totals = Record<
  'links' | 'requests' | 'withoutRepair' | 'refused' | 'otherMethods' | 'needProof' | 'spared',
  number
> &
  Record<(typeof RESULTS)[number], number>;

export function totalsOf(links: readonly LoggedLink[], repairs: Repairs): Totals {
  const totals: Totals = {
    ...{ links: 0, requests: 0 },
    ...{ repaired: 0, found: 0, unproved: 0, harmed: 0, gone: 0, error: 0 },
    ...{ withoutRepair: 0, refused: 0, otherMethods: 0, needProof: 0, spared: 0 },
  };
  for (const link of links) {
    if (link.result) totals[link.result]++;
    if (link.result === 'spared') continue;
    totals.links++;
    totals.requests += link.requests;
    if (!link.isFetched) totals.otherMethods++;
    const { to, isRefused, isFallback } = repairs.of(link);
    if (isRefused) totals.refused++;
    else if (!(link.reading === undefined ? to : link.reading)) totals.withoutRepair++;
    else if (isFallback && !link.result) totals.needProof++;
  }
  return totals;
}

/** The summary for people. */
export function summaryLines(totals: Totals, inquiry: Inquiry | undefined): string[] {
  const { links, requests, withoutRepair, refused, otherMethods, needProof, spared } = totals;
  const found = `Found ${counted(links, 'old link')} in ${counted(requests, 'request')}.`;
  const results = RESULTS.map((result): CountRow => [totals[result], result, MEANINGS[result]]);
  const remedy = inquiry ? '' : 'give --site, or ';
  const notes: CountRow[] = [
    [withoutRepair, `with no repair; ${remedy}see the options that percent-u scan advises`],
    [refused, 'refused; percent-u fix --explain says why'],
    [otherMethods, 'never requested with GET or HEAD'],
    [needProof, 'under an override with mode fallback; give --site to see whether they fail'],
    [spared, 'more that work as they are or that an override exempts, and so not listed'],
  ];
  const errors = [...(inquiry?.errors ?? [])].map(([cause, count]): CountRow => [count, cause]);
  return [
    inquiry || links === 0 ? found : `${found} To prove their repairs, give --site URL.`,
    ...table(
      `Results of ${counted(inquiry?.requests ?? 0, 'request')} to ${inquiry?.origin}`,
      results.filter(([count]) => count > 0),
    ),
    ...table('Errors', topRows(errors)),
    ...table(
      'Links that no map redirects',
      notes.filter(([count]) => count > 0),
    ),
  ];
}

/** Names the settings that would spare the harmed links, with the busiest link of each. */
export function harmLines(links: readonly LoggedLink[], repairs: Repairs): string[] {
  const advice = new Map<string, { count: number; example: string }>();
  for (const link of links) {
    if (link.result !== 'harmed') continue;
    const setting = JSON.stringify(sparingOverride(link, repairs));
    const row = advice.get(setting) ?? { count: 0, example: clip(link.target, EXAMPLE_LENGTH) };
    advice.set(setting, { ...row, count: row.count + 1 });
  }
  const rows = [...advice].map(
    ([setting, { count, example }]): CountRow => [count, setting, `as for ${example}`],
  );
  return table(
    'These options would break working links. To spare them, add to "overrides" in the configuration',
    topRows(rows),
  );
}

/** One parameter can be left alone. Anything else is spared by the mode that touches no working link. */
function sparingOverride(link: LoggedLink, repairs: Repairs): object {
  const parts = partsOf(asSent(link.target));
  const after = partsOf(repairs.of(link).base);
  const [first, ...others] = parts.filter(({ text }, index) => text !== after[index]?.text);
  const above = parts.filter(
    ({ kind, start }) => kind === 'segment' && start < (first?.start ?? 0),
  );
  const place = { host: link.host, path: above.map(({ text }) => text).join('/') || '/' };

  const { ignoreParams = [], overrides } = repairs.options;
  // A list replaces the outer one, so it must repeat it.
  const isListKnown = !overrides?.some((override) => override.ignoreParams);
  const param = first && others.length === 0 && isListKnown ? paramOf(first) : undefined;
  return param === undefined
    ? { ...place, mode: 'fallback' }
    : { ...place, ignoreParams: [...ignoreParams, param] };
}

function topRows(rows: readonly CountRow[]): CountRow[] {
  const sorted = rows.toSorted(([a], [b]) => b - a);
  const rest = sorted.splice(MAX_ROWS);
  const count = rest.reduce((sum, [links]) => sum + links, 0);
  return rest.length === 0 ? sorted : [...sorted, [count, `in ${grouped(rest.length)} more rows`]];
}
