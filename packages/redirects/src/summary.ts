import { paramOf } from '@percent-u/analysis';
import { partsOf } from '@percent-u/core/for-tools';
import { type CountRow, clip, counted, grouped, table } from '@percent-u/io';
import { isListed, isProved, type OldLink, RESULTS } from './links.js';
import { isMapped, needsProof } from './map-entries.js';
import type { ProofRun } from './proof/prove-all.js';
import type { Repairs } from './repairs.js';
import { asSent } from './targets.js';

const MAX_ROWS = 10;
const EXAMPLE_LENGTH = 80;

/** The `summary` of the JSON. Each is a number of distinct links, unless its name says requests. */
export type Totals = Record<
  | 'links'
  | 'requests'
  | 'provedRequests'
  | 'spared'
  | 'probes'
  | 'withoutRepair'
  | 'refused'
  | 'otherMethods'
  | 'needProof'
  | 'mapped'
  | (typeof RESULTS)[number],
  number
>;

export function totalsOf(all: readonly OldLink[]): Totals {
  const links = all.filter(isListed);
  const count = (test: (link: OldLink) => boolean, some: readonly OldLink[] = links): number =>
    some.filter(test).length;
  const results = RESULTS.map((result) => [result, count((link) => link.result === result)]);
  return {
    links: links.length,
    requests: requestsFor(links),
    ...(Object.fromEntries(results) as Record<(typeof RESULTS)[number], number>),
    provedRequests: requestsFor(links.filter(isProved)),
    mapped: count(isMapped),
    withoutRepair: count(({ to, restriction }) => to === undefined && restriction !== 'refused'),
    refused: count(({ restriction }) => restriction === 'refused'),
    otherMethods: count(({ isFetched }) => !isFetched),
    needProof: count(needsProof),
    spared: count(({ result }) => result === 'spared', all),
    probes: count(({ result }) => result === 'probe', all),
  };
}

function requestsFor(links: readonly OldLink[]): number {
  return links.reduce((sum, { requests }) => sum + requests, 0);
}

/** The summary for people: what will reach a page, and then what to do about the rest. */
export function summaryLines(totals: Totals, run: ProofRun | undefined): string[] {
  const { links, requests, withoutRepair, refused, otherMethods, needProof, spared, probes } =
    totals;
  const notes: CountRow[] = [
    [run ? 0 : withoutRepair, 'with no repair; --site or --pages finds their readings'],
    [needProof, 'that may work as they are, and so need a proof from --site or --pages'],
    [refused, 'refused; percent-u fix --explain says why'],
    [otherMethods, 'never requested with GET or HEAD'],
    [spared, 'more that work as they are or that an override exempts, and so not listed'],
    [probes, "more that are scanners' probes, and so neither sent nor listed"],
  ];
  const found = `Found ${counted(links, 'old link')} in ${counted(requests, 'request')}.`;
  return [
    links === 0 ? found : `${found} ${outlook(totals, run)}`,
    ...(run ? resultLines(totals, run) : []),
    ...table('Errors', topRows(run?.errors ?? [])),
    ...table('Links that no map redirects', withCount(notes)),
  ];
}

function outlook(totals: Totals, run: ProofRun | undefined): string {
  const { mapped, repaired, found, provedRequests, error } = totals;
  if (!run)
    return `The options repair ${grouped(mapped)}. To prove that, give --site URL or --pages FILE.`;
  const share = (count: number, requests: number): string =>
    `${counted(count, 'link')}, with ${counted(requests, 'request')}`;
  if (!run.failing && repaired + found === 0) return 'None is proved to reach a page.';
  if (!run.failing)
    return `Redirects will take ${share(repaired + found, provedRequests)}, to a page.`;
  const broken = run.failing.filter(({ result }) => result !== 'error');
  if (broken.length > 0) {
    return `Redirects are missing or wrong for ${share(broken.length, requestsFor(broken))}.`;
  }
  if (error > 0) return `${grouped(error)} could not be checked.`;
  return repaired + found === 0
    ? 'None has a reading that is proved to reach a page, so there was little to check.'
    : `All ${grouped(repaired + found)} that have a page reach it.`;
}

function resultLines(totals: Totals, { site }: ProofRun): string[] {
  const meanings = {
    repaired: 'The repaired link reaches a page.',
    found: 'Another reading than that of the options reaches a page.',
    unproved: site
      ? 'The site cannot tell. Read their titles, and if missing pages answer 200, give --missing TEXT.'
      : 'The list cannot tell. Add --site URL.',
    harmed: 'The link works as it is, and its repair does not.',
    gone: site
      ? 'No reading reaches a page. Restore the busiest pages, or redirect their links by hand.'
      : 'No reading is listed. If the list may lack some pages, add --site URL.',
    error:
      'The site did not answer, or answered with an error. Remove the cause, and run this again.',
  };
  const source = site
    ? `${counted(site.requests, 'request')} to ${site.origin}`
    : 'the list of pages';
  const rows = RESULTS.map((result): CountRow => [totals[result], result, meanings[result]]);
  return table(`Results of ${source}`, withCount(rows));
}

/** Names the settings that would spare the harmed links, with the busiest link of each. */
export function harmLines(links: readonly OldLink[], repairs: Repairs): string[] {
  const harmed = links.filter(({ result }) => result === 'harmed');
  const settings = harmed.map((link) => JSON.stringify(sparingOverride(link, repairs)));
  const rows = topRows(settings).map(([count, setting]): CountRow => {
    const example = harmed[settings.indexOf(setting)]?.target;
    return [count, setting, example && `as for ${clip(example, EXAMPLE_LENGTH)}`];
  });
  return table(
    'These options would break working links. To spare them, add to "overrides" in the configuration',
    rows,
  );
}

/** One parameter can be left alone. Anything else is spared by the mode that touches no working link. */
function sparingOverride({ target, to = '', host }: OldLink, repairs: Repairs): object {
  const parts = partsOf(asSent(target));
  const after = partsOf(to);
  const [first, ...others] = parts.filter(({ text }, index) => text !== after[index]?.text);
  const above = parts.filter(
    ({ kind, start }) => kind === 'segment' && start < (first?.start ?? 0),
  );
  const selector = { host, path: above.map(({ text }) => text).join('/') || '/' };

  const { ignoreParams = [], overrides } = repairs.options;
  // A list replaces the outer one, so it must repeat it.
  const isListKnown = !overrides?.some((override) => override.ignoreParams);
  const param = first && others.length === 0 && isListKnown ? paramOf(first) : undefined;
  return param === undefined
    ? { ...selector, mode: 'fallback' }
    : { ...selector, ignoreParams: [...ignoreParams, param] };
}

function withCount(rows: readonly CountRow[]): CountRow[] {
  return rows.filter(([count]) => count > 0);
}

/** The most frequent of the labels, with their counts. */
function topRows(labels: readonly string[]): CountRow[] {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const sorted = [...counts]
    .map(([label, count]): CountRow => [count, label])
    .sort(([a], [b]) => b - a);
  const rest = sorted.splice(MAX_ROWS);
  const count = rest.reduce((sum, [links]) => sum + links, 0);
  return rest.length === 0 ? sorted : [...sorted, [count, `in ${grouped(rest.length)} more rows`]];
}
