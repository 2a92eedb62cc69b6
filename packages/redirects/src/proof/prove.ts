/** From what the site answers for a link, its repair and its other readings, to one result. */

import { hasEscape, highBytesAreUtf8, partsOf } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';
import type { LoggedLink, ProofResult } from '../links.js';
import { asSent, type OtherReading, pathOf, type Repair, type Repairs } from '../repairs.js';
import { controlForOldLink, controlForReading } from './control.js';
import type { ProbeResult, Prober } from './probe.js';
import { isRedirected, isSuccess, passesThrough } from './visit.js';

export interface Proof {
  readonly result: ProofResult;
  readonly reading?: LoggedLink['reading'];
  /** That of a reading that was found. */
  readonly charset?: string | undefined;
}

const HIGH_BYTE = /%[89A-F][\dA-F]/i;

/** The questions about one link. Each is asked only once the result depends on it. */
export class LinkProof {
  readonly #link: LoggedLink;
  readonly #repairs: Repairs;
  readonly #prober: Prober;
  readonly #from: string;
  readonly #repair: Repair;
  /** Such a link may be a good URL that only looks garbled. */
  readonly #isValid: boolean;
  #oldProbe: Promise<ProbeResult> | undefined;

  constructor(link: LoggedLink, repairs: Repairs, prober: Prober) {
    this.#link = link;
    this.#repairs = repairs;
    this.#prober = prober;
    this.#from = asSent(link.target);
    this.#repair = repairs.of(link);
    this.#isValid = !hasEscape(this.#from) && highBytesAreUtf8(this.#from);
  }

  /** @throws {NoAnswer} If the result depends on an answer that the site did not give. */
  async run(): Promise<Proof> {
    const { to, isRefused, isFallback } = this.#repair;
    if (isRefused) return { result: 'gone' };
    if (isFallback && answersItself(await this.#old(to))) return this.#works();
    if (to === undefined) return this.#search(undefined);

    const repair = await this.#prober.probe(to, controlForReading(to, this.#from));
    if (repair.reach === 'nothing') return this.#search(repair);
    // The site sends the new spelling to the old one, so a redirect would loop.
    if (passesThrough(repair.visit, this.#from)) return this.#works();
    if (repair.reach === 'page') {
      return (await this.#hasOwnPageBeside(repair)) ? this.#works() : { result: 'repaired' };
    }
    if (!answersItself(repair)) return this.#search(repair);
    if (looksDistinct(repair)) return { result: 'unproved' };
    // The repair gets what any text gets. On a site with soft 404s, the link may do better.
    const old = await this.#old(to);
    const isLost =
      looksDistinct(old) && (await this.#prober.showsOtherPage(old.visit, repair.visit));
    return isLost ? this.#works() : { result: 'unproved' };
  }

  /** For a link that is gone in its usual readings. */
  async retryIn(charsets: readonly string[]): Promise<Proof> {
    const others = this.#repair.isRefused
      ? []
      : this.#repairs.unlikelyReadingsOf(this.#link, charsets);
    return (
      (await this.#onlyPageOf(await this.#probeReadings(others), others)) ?? { result: 'gone' }
    );
  }

  /** For a link whose repair has not reached a page, or that has none. */
  async #search(repair: ProbeResult | undefined): Promise<Proof> {
    const others = this.#repairs.otherReadingsOf(this.#link);
    const readings = await this.#probeReadings(others);
    const found = await this.#onlyPageOf(readings, others);
    if (found) return found;

    const old = await this.#old(this.#repair.to ?? readings[0]?.target);
    if (old.reach === 'page') return this.#works();
    if (repair?.reach === 'anything') return { result: 'unproved' };
    if (readings.some(({ reach }) => reach !== 'nothing')) {
      return { result: 'unproved', reading: null };
    }
    if (repair) return looksDistinct(old) ? this.#works() : { result: 'gone' };
    return { result: old.reach === 'anything' && readings.length === 0 ? 'unproved' : 'gone' };
  }

  async #onlyPageOf(
    probes: readonly ProbeResult[],
    others: readonly OtherReading[],
  ): Promise<Proof | undefined> {
    const [page, ...rivals] = oneForEachPage(probes);
    if (!page || rivals.length > 0) return undefined;
    if (await this.#hasOwnPageBeside(page)) return this.#works();
    const charset = others.find(({ url }) => url === page.target)?.charset;
    return { result: 'found', reading: keep(page.target), charset };
  }

  async #probeReadings(others: readonly OtherReading[]): Promise<ProbeResult[]> {
    const { base } = this.#repair;
    const readings: ProbeResult[] = [];
    const provedPaths = new Set<string>();
    for (const { url } of others) {
      // Where the path has picked the page, the likeliest reading of the query goes with it.
      if (provedPaths.has(pathOf(url)) || dropsText(url, this.#from)) continue;
      const reading = await this.#prober.probe(url, controlForReading(url, base));
      if (passesThrough(reading.visit, this.#from)) continue;
      readings.push(reading);
      if (reading.reach === 'page' && pathOf(url) !== pathOf(base)) provedPaths.add(pathOf(url));
      // Every other reading would get the same answer.
      if (reading.reach === 'anything' && answersItself(reading)) break;
    }
    return readings;
  }

  /** That the link reaches a page is not enough, since the site may be repairing it already. */
  async #hasOwnPageBeside(reading: ProbeResult): Promise<boolean> {
    if (!this.#isValid) return false;
    const old = await this.#old(reading.target);
    return old.reach === 'page' && (await this.#prober.showsOtherPage(old.visit, reading.visit));
  }

  #old(reading: string = this.#from): Promise<ProbeResult> {
    const from = this.#from;
    this.#oldProbe ??= this.#prober.probe(from, controlForOldLink(from, reading), !this.#isValid);
    return this.#oldProbe;
  }

  #works(): Proof {
    const { to, isFallback } = this.#repair;
    return { result: to === undefined || isFallback ? 'spared' : 'harmed' };
  }
}

function answersItself({ visit }: ProbeResult): boolean {
  return isSuccess(visit) && !isRedirected(visit);
}

/** `/tag/caf%E9` could be `/tag/caf` and half a character. That would reach a page, but not its own. */
function dropsText(reading: string, link: string): boolean {
  const kept = partsOf(reading);
  return partsOf(link).some(({ text }, index) => {
    const { text: rest = '' } = kept[index] ?? {};
    return text !== '' && (rest === '' || (HIGH_BYTE.test(text) && !HIGH_BYTE.test(rest)));
  });
}

/** Whether a 200 shows more than what the site shows for any text. */
function looksDistinct(probe: ProbeResult): boolean {
  const { reach, visit, control } = probe;
  if (reach !== 'anything') return reach === 'page';
  const [own, usual] = [visit, control].map((one) => one?.content.title ?? one?.content.digest);
  return answersItself(probe) && own !== usual;
}

/** Of the readings that redirect to one page, that which needs no redirect, or else the likeliest. */
function oneForEachPage(readings: readonly ProbeResult[]): ProbeResult[] {
  const pages = new Map<string, ProbeResult>();
  for (const reading of readings.filter(({ reach }) => reach === 'page')) {
    const { visit } = reading;
    if (!pages.has(visit.landing) || !isRedirected(visit)) pages.set(visit.landing, reading);
  }
  return [...pages.values()];
}
