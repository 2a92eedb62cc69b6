import { groupBy, paramOf } from '@percent-u/analysis';
import { partsOf } from '@percent-u/core/for-tools';
import { type CountRow, clip, counted, grouped, table } from '@percent-u/io';
import { isListed, isMapped, isProved, needsProof, type OldLink, RESULTS } from './links.js';
import type { ProofRun } from './proof/prove-all.js';
import type { Repairs } from './repairs.js';
import { asSent } from './targets.js';

const MAX_ROWS = 10;
const EXAMPLE_LENGTH = 80;

export type Totals = ReturnType<typeof totalsOf>;

/** The `summary` of the JSON. Each is a number of distinct links, unless its name says requests. */
export function totalsOf(all: readonly OldLink[]) {
  const links = all.filter(isListed);
  const count = (test: (link: OldLink) => boolean): number => links.filter(test).length;
  const results = RESULTS.map((result) => [result, count((link) => link.result === result)]);
  return {
    links: links.length,
    requests: requestsFor(links),
    ...(Object.fromEntries(results) as Record<(typeof RESULTS)[number], number>),
    provedRequests: requestsFor(links.filter(isProved)),
    mapped: count(isMapped),
    withoutRepair: count(({ to, restriction }) => to === undefined && restriction !== 'refused'),
    refused: count(({ restriction }) => restriction === 'refused'),
    otherMethods: count(({ hasGetOrHead }) => !hasGetOrHead),
    needProof: count(needsProof),
    spared: all.filter(({ result }) => result === 'spared').length,
    probes: all.filter(({ result }) => result === 'probe').length,
  };
}

function requestsFor(links: readonly OldLink[]): number {
  return links.reduce((sum, { requests }) => sum + requests, 0);
}

/** The summary for people: what will reach a page, and then what to do about the rest. */
export function summaryLines(totals: Totals, run: ProofRun | undefined): string[] {
  const notMapped: CountRow[] = [
    [run ? 0 : totals.withoutRepair, 'with no repair; --site or --pages finds their readings'],
    [totals.needProof, 'that may work as they are, and so need a proof from --site or --pages'],
    [totals.refused, 'refused; percent-u fix --explain says why'],
    [totals.otherMethods, 'never requested with GET or HEAD'],
    [totals.spared, 'more that work as they are or that an override exempts, and so not listed'],
    [totals.probes, "more that are scanners' probes, and so neither sent nor listed"],
  ];
  const found = `Found ${counted(totals.links, 'old link')} in ${counted(totals.requests, 'request')}.`;
  const errors = run?.links.flatMap(({ evidence }) => evidence?.error ?? []) ?? [];
  return [
    totals.links === 0 ? found : `${found} ${conclusionOf(totals, run)}`,
    ...(run ? resultLines(totals, run) : []),
    ...table('Errors', topRows(errors)),
    ...table('Links that no map redirects', notMapped.filter(hasCount)),
  ];
}

function conclusionOf(totals: Totals, run: ProofRun | undefined): string {
  const proved = totals.repaired + totals.found;
  const broken = run?.failing?.filter(({ result }) => result !== 'error') ?? [];
  const share = (links: number, requests: number): string =>
    `${counted(links, 'link')}, with ${counted(requests, 'request')}`;
  if (!run) {
    return `The options repair ${grouped(totals.mapped)}. To prove that, give --site URL or --pages FILE.`;
  }
  if (broken.length > 0) {
    return `Redirects are missing or wrong for ${share(broken.length, requestsFor(broken))}.`;
  }
  if (run.failing?.length) return `${grouped(totals.error)} could not be checked.`;
  if (proved === 0) return 'None is proved to reach a page.';
  if (run.failing) return `All ${grouped(proved)} that have a page reach it.`;
  return `Redirects will take ${share(proved, totals.provedRequests)}, to a page.`;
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
    error: 'The site failed or refused us. Remove the cause, and run this again.',
  };
  const source = site
    ? `${counted(site.client.requests, 'request')} to ${site.client.address.origin}`
    : 'the list of pages';
  const rows = RESULTS.map((result): CountRow => [totals[result], result, meanings[result]]);
  return table(`Results of ${source}`, rows.filter(hasCount));
}

/** Names the settings that would spare the harmed links, with the busiest link of each. */
export function harmLines(links: readonly OldLink[], repairs: Repairs): string[] {
  const harmed = links.filter(({ result }) => result === 'harmed');
  const settings = harmed.map((link) => JSON.stringify(sparingOverride(link, repairs)));
  const rows = topRows(settings).map(([count, setting]): CountRow => {
    const example = harmed[settings.indexOf(setting)]?.target;
    return [count, setting, example && `as for ${clip(example, EXAMPLE_LENGTH)}`];
  });
  const title = 'These options would break working links. To spare them, add to "overrides"';
  return table(`${title} in the configuration`, rows);
}

/** One parameter can be left alone. Anything else is spared by the mode that touches no working link. */
function sparingOverride({ target, to = '', host }: OldLink, repairs: Repairs): object {
  const parts = partsOf(asSent(target));
  const after = partsOf(to);
  const [first, ...others] = parts.filter(({ text }, index) => text !== after[index]?.text);
  const before = asSent(target).slice(0, first?.start ?? 0);
  const selector = { host, path: before.replace(/\?.*|\/$/, '') || '/' };

  const { ignoreParams = [], overrides } = repairs.options;
  // A list replaces the outer one, so it must repeat it.
  const isListKnown = !overrides?.some((override) => override.ignoreParams);
  const param = first && others.length === 0 && isListKnown ? paramOf(first) : undefined;
  return param === undefined
    ? { ...selector, mode: 'fallback' }
    : { ...selector, ignoreParams: [...ignoreParams, param] };
}

function hasCount([count]: CountRow): boolean {
  return count > 0;
}

/** The most frequent of the labels, with their counts. */
function topRows(labels: readonly string[]): CountRow[] {
  const rows = [...groupBy(labels, String)].map(([label, all]): CountRow => [all.length, label]);
  const sorted = rows.sort(([a], [b]) => b - a);
  const rest = sorted.splice(MAX_ROWS);
  const count = rest.reduce((sum, [links]) => sum + links, 0);
  return rest.length === 0 ? sorted : [...sorted, [count, `in ${grouped(rest.length)} more rows`]];
}
