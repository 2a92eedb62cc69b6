/** Gives every link a result, from a list of pages and then from the running site. */

import { keep } from '@percent-u/io';
import { isMapped, isProved, mergeHosts, type OldLink } from '../links.js';
import type { PageList } from '../pages/page-list.js';
import type { Reading, Repairs } from '../repairs.js';
import { NoAnswer } from '../site/client.js';
import type { LiveSite } from '../site/live-site.js';
import type { Visit } from '../site/visit.js';
import { type PageSource, type Proof, proveLink } from './prove-link.js';

const MAX_SITE_CHARSETS = 4;
const MAX_TITLE_LENGTH = 200;

export interface ProofOptions {
  readonly repairs: Repairs;
  readonly pages: PageList | undefined;
  readonly site: LiveSite | undefined;
  /** Whether to go on and send each link that has a page, as a visitor would. */
  readonly check: boolean;
  /** It is kept up to date. */
  readonly progress: { done: number; total: number };
}

export interface ProofRun {
  /** Busiest first, and without the suspects that came to nothing. */
  readonly links: readonly OldLink[];
  /** After a check, the links that do not reach their page, and those with an error. */
  readonly failing?: readonly OldLink[];
  readonly site: LiveSite | undefined;
}

/** Once the site has been stopped, the remaining links get `error`. */
export async function proveAll(all: readonly OldLink[], options: ProofOptions): Promise<ProofRun> {
  const { repairs, pages, site, progress } = options;
  /** How many links each charset was proved for. */
  const charsets = new Map<string, number>();
  const ambiguous = new Set<OldLink>();

  async function forEach(
    links: OldLink[],
    source: PageSource,
    ask: (link: OldLink) => unknown,
  ): Promise<void> {
    Object.assign(progress, { done: 0, total: links.length });
    const queue = links.values();
    const work = async (): Promise<void> => {
      for (const link of queue) {
        try {
          await ask(link);
        } catch (error) {
          if (!(error instanceof NoAnswer)) throw error;
          Object.assign(link, { result: 'error', evidence: { error: error.message } });
        }
        progress.done++;
      }
    };
    await Promise.all(Array.from({ length: source.concurrency }, work));
  }

  async function record(link: OldLink, proof: Proof, source: PageSource): Promise<void> {
    const { result, reading, lookup, hasSeveralPages } = proof;
    // The control of a page was asked after it. Other results rest on answers that a block also gives.
    if (result !== 'repaired') await source.confirm?.(link);
    link.result = result;
    link.to = reading && keep(reading.url);
    link.reading = reading?.name;
    link.evidence = lookup?.visit && evidenceOf(lookup.visit);
    if (hasSeveralPages) ambiguous.add(link);
    const charset = isProved(link) && reading?.charset;
    if (charset) charsets.set(charset, (charsets.get(charset) ?? 0) + 1);
  }

  async function proveWith(source: PageSource, links: OldLink[]): Promise<void> {
    const prove = async (link: OldLink): Promise<void> => {
      // An earlier attempt may have dropped the options' repair.
      if (link.result && link.to === undefined) Object.assign(link, repairs.of(link));
      const readings = (): Reading[] => repairs.otherReadingsOf(link);
      await record(link, await proveLink(link, source, readings), source);
    };
    await forEach(links, source, prove);
    if (site?.client.stopCause) return;
    const undecided = links.filter(({ result }) => result === 'unproved' || result === 'error');
    const retries = undecided.filter((link) => source.isWorthRetrying?.(link));
    await forEach(retries, source, prove);

    // A rare word can look like nonsense in the very charset that other links have confirmed.
    const byUse = [...charsets].sort(([, a], [, b]) => b - a).map(([charset]) => charset);
    if (byUse.length === 0 || site?.client.stopCause) return;
    const gone = links.filter(({ result }) => result === 'gone');
    await forEach(gone, source, async (link) => {
      const readings = repairs.unlikelyReadingsOf(link, byUse.slice(0, MAX_SITE_CHARSETS));
      const proof = readings.length > 0 && (await proveLink(link, source, () => readings));
      if (proof && proof.result === 'found') await record(link, proof, source);
    });
  }

  for (const link of all) if (!link.hasGetOrHead) link.result ??= 'unproved';
  let open = all.filter(({ result }) => !result);
  if (pages) {
    pages.matchHostsWith(all);
    await proveWith(pages, open);
    open = open.filter(({ result }) => result === 'gone' || result === 'unproved');
  }
  if (site) await proveWith(site, open);
  const links = all.filter(
    ({ restriction, result }) =>
      restriction !== 'suspect' || result === 'found' || result === 'error',
  );
  if (!site || !options.check) return { links: mergeHosts(links, repairs), site };

  // Hosts are not merged for a check, since each has its own server to deploy to.
  const failed = new Set<OldLink>();
  const withPage = links.filter((link) => isMapped(link) || ambiguous.has(link));
  await forEach(withPage, site, async (link) => {
    const failure = await site.failureOf(link);
    if (!failure) return;
    await site.confirm(link);
    link.evidence = evidenceOf(failure);
    failed.add(link);
  });
  const failing = links.filter((link) => failed.has(link) || link.result === 'error');
  return { links, failing, site };
}

function evidenceOf({ status, landing, title }: Visit): OldLink['evidence'] {
  return { status, landing: keep(landing), title: keep(title, MAX_TITLE_LENGTH) };
}
