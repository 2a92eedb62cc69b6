import { type Configuration, optionsFrom } from '@percent-u/config/internal';
import type { Report } from '@percent-u/core';
import {
  compileOptions,
  hasEscape,
  highBytesAreUtf8,
  mayHaveFindings,
  pathStartOf,
} from '@percent-u/core/for-tools';
import { createJudge, type Judge } from '../link/judge.js';
import { hasSignOfGarbling } from '../link/screen.js';
import { firstSegmentOf, withHost } from '../link/selectors.js';
import { sumOf } from '../lists.js';
import { Counter } from './counter.js';
import {
  type Advice,
  type Conversions,
  checkConversions,
  countRepairs,
  type RepairCounts,
  rankCharsets,
} from './estimates.js';
import { LinkPool } from './link-pool.js';
import { isProbeUrl } from './probes.js';
import type { SectionSummary } from './summary.js';

const TOP_LENGTH = 10;
const GARBLED_SAMPLES = 5;
const URLS_RANKED = [1000, 2 * 1024 * 1024] as const;
const URLS_TRIED = [4000, 512 * 1024] as const;

const ANY_FINDING = compileOptions({ strayPercent: true });

export interface SurveyedRequest {
  /** The target, with any raw bytes percent-encoded. */
  readonly link: string;
  readonly host: string | undefined;
  readonly status: string | undefined;
  readonly referrer: string | undefined;
}

export interface Ranking {
  /** Whether there were too many different URLs to count all. If so, counts may be too low. */
  readonly approximate: boolean;
  readonly entries: readonly { url: string; requests: number }[];
}

type Totals = RepairCounts & Record<'oldLinks' | 'legacy' | 'legacyReferrers', number>;
type Counts = Record<'findings' | 'statuses' | 'refusals', Record<string, number>>;

/** `scan --json` prints these fields, which docs/logs.md describes. */
export interface SurveySummary extends Totals, Counts {
  readonly garbled: {
    readonly requests: number;
    readonly samples: { url: string; text: string; flags: string | undefined; requests: number }[];
  };
  readonly topUrls: Ranking;
  readonly topReferrers: Ranking;
  /** Paths under which the site answered 200 to an old link that has no escape. */
  readonly servedPaths: readonly string[];
  readonly advice: readonly Advice[];
  readonly charsets: readonly Advice[];
  readonly places: readonly SectionSummary[];
  readonly conversions?: Conversions | undefined;
}

export interface Proposal extends RepairCounts {
  readonly settings: Configuration;
  /** Whether the counts are estimated from a sample of the URLs. */
  readonly approximate: boolean;
}

/** If this says no to a text, a survey would find nothing in the links that it holds. */
export function mayHoldOldLink(text: string): boolean {
  return mayHaveFindings(text, ANY_FINDING) || hasSignOfGarbling(text);
}

/** Counts what a site's requests hold, and what would become of them under the given settings. */
export class Survey {
  /** Whether there is an old link that is no scanner's probe. */
  hasRealLinks = false;
  readonly #given: Configuration;
  readonly #judge: Judge;
  readonly #pool = new LinkPool();
  readonly #totals: Totals = {
    oldLinks: 0,
    legacy: 0,
    repaired: 0,
    refused: 0,
    notUtf8: 0,
    legacyReferrers: 0,
  };
  readonly #counts: Counts = { findings: {}, statuses: {}, refusals: {} };
  readonly #flags: Record<string, number> = {};
  readonly #urls = new Counter(...URLS_RANKED);
  readonly #referrers = new Counter(...URLS_RANKED);
  readonly #servedPaths = new Counter(...URLS_RANKED);
  // Apart, so that a flood of %u links cannot crowd out a few of another kind.
  readonly #notUtf8 = new Counter(...URLS_TRIED);
  readonly #garbled = new Counter(...URLS_TRIED);
  #garbledRequests = 0;
  #needsGarbled = false;

  constructor(given: Configuration) {
    this.#given = given;
    this.#judge = createJudge(optionsFrom(given));
  }

  add(request: SurveyedRequest): void {
    const { link, host, status, referrer } = request;
    const totals = this.#totals;
    // The old page that a visitor came from shows old links even where they are not logged.
    if (referrer && (hasEscape(referrer) || !highBytesAreUtf8(referrer))) totals.legacyReferrers++;
    const url = withHost(link, host);
    const verdict = this.#judge.verdictOn(url);
    const { report, garbled } = verdict ?? {};
    for (const flag of this.#judge.flagsFor(url, verdict)) increment(this.#flags, flag);
    const isUtf8 = highBytesAreUtf8(link);
    if (!isUtf8 && !report?.error && !highBytesAreUtf8(report?.url ?? link)) totals.notUtf8++;
    if (!isUtf8) this.#notUtf8.add(url);
    this.#pool.add(url);
    if (!verdict) return;

    totals.oldLinks++;
    this.hasRealLinks ||= !isProbeUrl(link);
    if (report) this.#addFindings(report, request);
    if (status === '200' && !hasEscape(link)) this.#servedPaths.add(firstSegmentOf(link) ?? '/');
    if (!garbled) return;
    this.#garbledRequests++;
    if (isUtf8) this.#garbled.add(url);
    const isRepairable = garbled.flags?.includes('--garbled') === true;
    this.#needsGarbled ||= isRepairable && Number(status) >= 400 && !isProbeUrl(link);
  }

  summary(): SurveySummary {
    const [given, pool, urls] = [this.#given, this.#pool, this.#notUtf8];
    const samples = this.#garbled
      .counts()
      .slice(0, GARBLED_SAMPLES)
      .map(([url, requests]) => {
        const { text = url, flags } = this.#judge.verdictOn(url)?.garbled ?? {};
        return { url: withoutHost(url), text: withoutHost(text), flags, requests };
      });
    const advice = Object.entries(this.#flags).map(([flag, requests]) => ({ flag, requests }));
    const sections = pool.sections();
    const setsCharsets = given.charset ?? given.overrides ?? given.charsetParams;
    return {
      ...this.#totals,
      garbled: { requests: this.#garbledRequests, samples },
      ...this.#counts,
      topUrls: rankingOf(this.#urls),
      topReferrers: rankingOf(this.#referrers),
      servedPaths: rankingOf(this.#servedPaths).entries.map(({ url }) => url),
      advice: advice.sort((a, b) => b.requests - a.requests || (a.flag < b.flag ? -1 : 1)),
      charsets:
        given.charset || sections.length === 0 ? [] : rankCharsets(urls, given, pool.diagnoses()),
      places: sections,
      conversions: setsCharsets ? checkConversions(urls, given, pool.configuration({})) : undefined,
    };
  }

  /** The configuration that the requests call for, and what it would do to them. */
  propose(): Proposal {
    const given = this.#given;
    const found = this.#pool.configuration(given);
    const settings = this.#needsGarbled ? withGarbled(found) : found;
    const samples = [this.#notUtf8, this.#garbled];
    const estimates = samples.map(
      (urls) => [countRepairs(urls, given), countRepairs(urls, settings)] as const,
    );
    const total = (key: keyof RepairCounts): number => {
      const change = sumOf(estimates, ([before, after]) => after[key] - before[key]);
      return Math.max(Math.round(this.#totals[key] + change), 0);
    };
    return {
      settings,
      repaired: total('repaired'),
      refused: total('refused'),
      notUtf8: total('notUtf8'),
      approximate: samples.some(({ isApproximate }) => isApproximate),
    };
  }

  #addFindings({ original, url, findings, error }: Report, request: SurveyedRequest): void {
    this.#totals.legacy++;
    if (url !== original) this.#totals.repaired++;
    if (error) this.#totals.refused++;
    if (error) increment(this.#counts.refusals, error.code);
    for (const finding of findings) increment(this.#counts.findings, finding);
    this.#urls.add(request.link);
    if (request.status) increment(this.#counts.statuses, request.status);
    if (request.referrer) this.#referrers.add(request.referrer);
  }
}

/** `garbled` can misread a link that works, so it is set only where the site has to fail first. */
function withGarbled(settings: Configuration): Configuration {
  const actsAtOnce = ({ mode }: Pick<Configuration, 'mode'>): boolean =>
    mode === 'rewrite' || mode === 'redirect' || mode === 'reject';
  if (actsAtOnce(settings) || settings.garbled !== undefined) return settings;
  const overrides = settings.overrides?.map((it) =>
    actsAtOnce(it) ? { garbled: false, ...it } : it,
  );
  return {
    ...settings,
    garbled: true,
    mode: settings.mode ?? 'auto',
    ...(overrides && { overrides }),
  };
}

function increment(counts: Record<string, number>, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

function withoutHost(url: string): string {
  return url.slice(pathStartOf(url));
}

function rankingOf(counter: Counter): Ranking {
  const entries = counter.counts().map(([url, requests]) => ({ url, requests }));
  return { approximate: counter.isApproximate, entries: entries.slice(0, TOP_LENGTH) };
}
