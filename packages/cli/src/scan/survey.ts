import {
  createJudge,
  flagsOf,
  type Judge,
  LinkPool,
  type Verdict,
  withHost,
} from '@percent-u/analysis';
import type { ErrorCode, Finding, RepairOptions, Report } from '@percent-u/core';
import { hasEscape, highBytesAreUtf8, pathStartOf } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';
import { hostOfRequest, type LoggedRequest, percentEncoded } from '@percent-u/logs';
import type { Counts, GarbledLink, Ranking, RequestSummary } from './summary.js';
import { TopCounter } from './top-counter.js';

const TOP_LENGTH = 10;
const GARBLED_SAMPLES = 5;
const URLS_TRACKED = 1000;

const NON_ASCII = /[^\0-\x7F]/;
/** What is left of a raw byte that is not UTF-8: its stand-in, or only the replacement character. */
const UNDECODED = /[\p{Surrogate}\uFFFD]/gu;
const REPLACEMENT_CHARACTER = '\uFFFD';
const DOUBLE_ENCODED = flagsOf({ doubleEncoded: true });

/** Counts what the requests hold, and what would become of them. */
export class Survey {
  readonly charsets: LinkPool;
  /** Whether a URL has text of which the file kept only the replacement character. */
  hasLostText = false;
  readonly #judge: Judge;
  readonly #readsHost: boolean;
  readonly #totals = {
    oldLinks: 0,
    legacy: 0,
    repaired: 0,
    refused: 0,
    notUtf8: 0,
    rawBytes: 0,
    legacyReferrers: 0,
  };
  readonly #findings = new Map<Finding, number>();
  readonly #statuses = new Map<string, number>();
  readonly #refusals = new Map<ErrorCode, number>();
  readonly #flags = new Map<string, number>();
  readonly #urls = new TopCounter(URLS_TRACKED);
  readonly #referrers = new TopCounter(URLS_TRACKED);
  readonly #garbledSamples = new Map<string, GarbledLink>();
  #garbled = 0;

  constructor(options: RepairOptions) {
    this.#judge = createJudge(options);
    this.#readsHost = options.overrides?.some(({ host }) => host !== undefined) ?? false;
    this.charsets = new LinkPool(options);
  }

  add(request: LoggedRequest): void {
    const { target, referrer } = request;
    if (referrer !== undefined && isLegacyReferrer(referrer)) this.#totals.legacyReferrers++;
    const hasRawText = NON_ASCII.test(target);
    if (request.hadRawBytes || (hasRawText && !request.mayBeDecoded)) this.#totals.rawBytes++;
    if (!hasRawText && !target.includes('%')) return;

    const text = hasRawText ? target.replace(UNDECODED, REPLACEMENT_CHARACTER) : target;
    const link = this.#linkOf(text, request);
    const verdict = this.#judge.verdictOn(link);
    const report = verdict?.report;
    if (report) this.#addLegacy(text, request, report);
    const flags = this.#judge.flagsFor(link, verdict);
    // Text that is UTF-8 by chance needs a charset as well.
    const toUngarble = verdict?.garbled?.flags;
    for (const flag of flags) if (!toUngarble?.includes(flag)) increment(this.#flags, flag);
    if (toUngarble !== undefined) increment(this.#flags, toUngarble);
    this.#addGarbled(text, verdict);

    const hasUndecoded = hasRawText && text.includes(REPLACEMENT_CHARACTER);
    const isUtf8 = highBytesAreUtf8(report?.url ?? text);
    if ((hasUndecoded || !isUtf8) && !report?.error) this.#totals.notUtf8++;
    if (verdict || !isUtf8) this.charsets.add(text, hostOfRequest(request));

    const isOldAsEncoded = hasRawText && !verdict && this.#addEncoded(request);
    const isOld = verdict || hasUndecoded || isOldAsEncoded || flags.includes(DOUBLE_ENCODED);
    if (isOld) this.#totals.oldLinks++;
  }

  summary(): RequestSummary {
    const samples = [...this.#garbledSamples.values()].sort((a, b) => b.requests - a.requests);
    return {
      ...this.#totals,
      garbled: { requests: this.#garbled, samples },
      findings: countsOf(this.#findings),
      statuses: countsOf(this.#statuses),
      refusals: countsOf(this.#refusals),
      topUrls: rankingOf(this.#urls),
      topReferrers: rankingOf(this.#referrers),
      advice: Array.from(this.#flags, ([flag, requests]) => ({ flag, requests })).sort(
        (a, b) => b.requests - a.requests || (a.flag < b.flag ? -1 : 1),
      ),
      ...this.charsets.summary(),
    };
  }

  #linkOf(target: string, request: LoggedRequest): string {
    return this.#readsHost ? withHost(target, hostOfRequest(request)) : target;
  }

  /** Raw text can be garbled or in a legacy charset too, which shows once it is percent-encoded. */
  #addEncoded(request: LoggedRequest): boolean {
    const { target } = request;
    if (target.includes(REPLACEMENT_CHARACTER)) {
      this.hasLostText = true;
      return false;
    }
    const encoded = percentEncoded(target);
    const verdict = this.#judge.verdictOn(this.#linkOf(encoded, request));
    if (!verdict) return false;
    this.#addGarbled(encoded, verdict);
    this.charsets.add(encoded, hostOfRequest(request));
    return true;
  }

  #addGarbled(target: string, verdict: Verdict | undefined): void {
    if (!verdict?.garbled) return;
    this.#garbled++;
    const sample = this.#garbledSamples.get(target);
    if (sample) {
      sample.requests++;
    } else if (this.#garbledSamples.size < GARBLED_SAMPLES) {
      const { text, flags } = verdict.garbled;
      const url = keep(target);
      this.#garbledSamples.set(url, {
        url,
        text: keep(text.slice(pathStartOf(text))),
        flags,
        requests: 1,
      });
    }
  }

  #addLegacy(target: string, request: LoggedRequest, report: Report): void {
    const { original, url, findings, error } = report;
    this.#totals.legacy++;
    if (url !== original) this.#totals.repaired++;
    if (error) {
      this.#totals.refused++;
      increment(this.#refusals, error.code);
    }
    for (const finding of findings) increment(this.#findings, finding);
    this.#urls.add(target);

    const { status, referrer } = request;
    if (status !== undefined) increment(this.#statuses, status);
    if (referrer !== undefined)
      this.#referrers.add(referrer.replace(UNDECODED, REPLACEMENT_CHARACTER));
  }
}

/** The old page that a visitor came from. It shows old links even where their requests are not logged. */
function isLegacyReferrer(referrer: string): boolean {
  if (referrer.search(UNDECODED) !== -1) return true;
  return referrer.includes('%') && (hasEscape(referrer) || !highBytesAreUtf8(referrer));
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function countsOf<Key extends string>(counts: Map<Key, number>): Counts<Key> {
  return Object.fromEntries(counts) as Counts<Key>;
}

function rankingOf(counter: TopCounter): Ranking {
  return {
    approximate: counter.isApproximate,
    entries: counter.top(TOP_LENGTH).map(([url, requests]) => ({ url, requests })),
  };
}
