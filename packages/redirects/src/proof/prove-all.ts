/** Gives every link a result, from a list of pages and then from the running site. */

import { keep } from '@percent-u/io';
import { isProved, mergeHosts, type OldLink } from '../links.js';
import { isMapped } from '../map-entries.js';
import type { PageList } from '../pages/page-list.js';
import type { Repairs } from '../repairs.js';
import { NoAnswer } from '../site/client.js';
import type { LiveSite } from '../site/live-site.js';
import type { Visit } from '../site/visit.js';
import type { PageSource } from './lookup.js';
import { LinkProof, type Proof } from './prove-link.js';

const MAX_SITE_CHARSETS = 4;
const MAX_TITLE_LENGTH = 200;

interface Sources {
  readonly pages: PageList | undefined;
  readonly site: LiveSite | undefined;
}

export interface ProofRun {
  /** Busiest first, and without the suspects that came to nothing. */
  readonly links: readonly OldLink[];
  /** After a check, the links that do not reach their page, and those with an error. */
  readonly failing: readonly OldLink[] | undefined;
  /** The cause for each link whose result is `error`. */
  readonly errors: readonly string[];
  readonly site: { readonly origin: string; readonly requests: number } | undefined;
}

/** One run of the proofs. Once the site has been stopped, the remaining links get `error`. */
export class Prover {
  /** For the progress line. */
  readonly progress: { done: number; total: number } = { done: 0, total: 0 };
  readonly #repairs: Repairs;
  readonly #sources: Sources;
  readonly #errors = new Map<OldLink, string>();
  /** How many links each charset was proved for. */
  readonly #charsets = new Map<string, number>();
  readonly #retries = new Map<OldLink, () => boolean>();

  constructor(repairs: Repairs, sources: Sources) {
    this.#repairs = repairs;
    this.#sources = sources;
  }

  /** With `checks`, it then sends each link that a map would hold, as a visitor would. */
  async run(logged: readonly OldLink[], checks: boolean): Promise<ProofRun> {
    const { pages, site } = this.#sources;
    for (const link of logged) if (!link.isFetched) link.result ??= 'unproved';
    let open = logged.filter(({ result }) => !result);
    if (pages) {
      pages.matchHostsWith(logged);
      await this.#proveWith(pages, open, 1);
      open = open.filter(({ result }) => result === 'gone' || result === 'unproved');
    }
    if (site) await this.#proveWith(site, open, site.concurrency);

    const old = logged.filter(
      ({ restriction, result }) =>
        restriction !== 'suspect' || result === 'found' || result === 'error',
    );
    const failing = checks && site ? await this.#check(old, site) : undefined;
    // A check reports each host on its own, since each has its own server to deploy to.
    const links = failing ? old : mergeHosts(old, this.#repairs);
    return {
      links,
      failing,
      errors: links.flatMap((link) => this.#errors.get(link) ?? []),
      site: site && { origin: site.client.address.origin, requests: site.client.requests },
    };
  }

  async #check(links: readonly OldLink[], site: LiveSite): Promise<OldLink[]> {
    const failing = new Set<OldLink>();
    await this.#forEach(links.filter(isMapped), site.concurrency, async (link) => {
      const failure = await site.failureOf(link);
      if (!failure) return;
      await site.confirm(link);
      link.evidence = evidenceOf(failure);
      failing.add(link);
    });
    return links.filter((link) => failing.has(link) || link.result === 'error');
  }

  async #proveWith(
    source: PageSource,
    links: readonly OldLink[],
    concurrency: number,
  ): Promise<void> {
    const repairs = this.#repairs;
    const prove = async (link: OldLink): Promise<void> => {
      // An earlier attempt may have dropped the options' repair.
      if (link.result && link.to === undefined) Object.assign(link, repairs.of(link));
      const proof = new LinkProof(link, source);
      await this.#record(link, await proof.run(() => repairs.otherReadingsOf(link)), source);
    };
    await this.#forEach(links, concurrency, prove);

    // What later links have shown of the site may decide those that came before them.
    const retries = links.filter((link) => this.#retries.get(link)?.());
    if (!this.#sources.site?.client.stopCause) await this.#forEach(retries, concurrency, prove);

    // A rare word can look like nonsense in the very charset that other links have confirmed.
    const byUse = [...this.#charsets].sort(([, a], [, b]) => b - a).slice(0, MAX_SITE_CHARSETS);
    const charsets = byUse.map(([charset]) => charset);
    if (charsets.length === 0 || this.#sources.site?.client.stopCause) return;
    const gone = links.filter((link) => link.result === 'gone' && link.restriction !== 'refused');
    await this.#forEach(gone, concurrency, async (link) => {
      const seen = new Set([link.to, ...repairs.otherReadingsOf(link).map(({ url }) => url)]);
      const readings = repairs.readingsIn(charsets, link).filter(({ url }) => !seen.has(url));
      const proof = await new LinkProof(link, source).tryFurther(readings);
      if (proof) await this.#record(link, proof, source);
    });
  }

  async #record(
    link: OldLink,
    { result, reading, lookup }: Proof,
    source: PageSource,
  ): Promise<void> {
    // The control of a page was asked after it. Other results rest on answers that a block also gives.
    if (result !== 'repaired' && link.restriction !== 'refused') await source.confirm?.(link);
    this.#errors.delete(link);
    link.result = result;
    link.to = reading && keep(reading.url);
    link.reading = reading?.name;
    link.evidence = lookup?.visit && evidenceOf(lookup.visit);
    if (result === 'unproved' && lookup?.isWorthRetrying) {
      this.#retries.set(link, lookup.isWorthRetrying);
    }
    const charset = isProved(link) && reading?.charset;
    if (charset) this.#charsets.set(charset, (this.#charsets.get(charset) ?? 0) + 1);
  }

  async #forEach(
    links: readonly OldLink[],
    concurrency: number,
    ask: (link: OldLink) => Promise<void>,
  ): Promise<void> {
    Object.assign(this.progress, { done: 0, total: links.length });
    const queue = links.values();
    const work = async (): Promise<void> => {
      for (const link of queue) {
        await ask(link).catch((error: unknown) => this.#recordError(link, error));
        this.progress.done++;
      }
    };
    await Promise.all(Array.from({ length: concurrency }, work));
  }

  #recordError(link: OldLink, error: unknown): void {
    if (!(error instanceof NoAnswer)) throw error;
    link.result = 'error';
    link.evidence = undefined;
    this.#errors.set(link, error.message);
    if (error.isWorthRetrying) this.#retries.set(link, error.isWorthRetrying);
  }
}

function evidenceOf({ status, landing, content: { title } }: Visit): OldLink['evidence'] {
  return {
    status,
    landing: keep(landing),
    title: title ? keep(title, MAX_TITLE_LENGTH) : undefined,
  };
}
