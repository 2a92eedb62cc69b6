/** From the lookups of a link, its repair and its other readings, to one result. */

import { hasHighByte, partsOf } from '@percent-u/core/for-tools';
import type { OldLink, Result } from '../links.js';
import type { OtherReading } from '../repairs.js';
import { answersItself, isSuccess, passesThrough } from '../site/visit.js';
import { asSent, isSearch, isValidUtf8, pathOf } from '../targets.js';
import type { Lookup, PageSource } from './lookup.js';

export interface Proof {
  readonly result: Result;
  /** Where the link should go, or would go if it were redirected. */
  readonly reading?: OtherReading | undefined;
  /** The lookup that decided the result. */
  readonly lookup?: Lookup | undefined;
}

interface Tried {
  readonly reading: OtherReading;
  readonly lookup: Lookup;
}

/** The questions about one link. Each is asked only once the result depends on it. */
export class LinkProof {
  readonly #link: OldLink;
  readonly #source: PageSource;
  readonly #from: string;
  readonly #repair: OtherReading | undefined;
  #oldLookup: Promise<Lookup> | undefined;

  constructor(link: OldLink, source: PageSource) {
    this.#link = link;
    this.#source = source;
    this.#from = asSent(link.target);
    this.#repair = link.to === undefined ? undefined : { url: link.to, name: link.reading ?? '' };
  }

  /** @throws {NoAnswer} If the result depends on an answer that the site did not give. */
  async run(otherReadings: () => readonly OtherReading[]): Promise<Proof> {
    const { restriction } = this.#link;
    const reading = this.#repair;
    if (restriction === 'refused') return { result: 'gone' };
    if (restriction === 'fallback' || restriction === 'suspect') {
      const old = await this.#old(reading?.url);
      const works = restriction === 'fallback' || old.outcome === 'page';
      if (works && (old.visit ? answersItself(old.visit) : old.outcome === 'page')) {
        return { result: 'spared' };
      }
    }

    const repair = reading && { reading, lookup: await this.#lookUp(reading.url, this.#from) };
    if (repair && this.#leadsBack(repair.lookup)) return this.#worksAsItIs(repair.lookup);
    if (repair && isPage(repair)) return this.#redirectTo(repair, 'repaired');

    const others = await this.#tryAll(otherReadings());
    return (await this.#redirectToOnlyPage(others)) ?? this.#withoutProof(repair, others);
  }

  /** For a link that is gone in its usual readings. */
  async tryFurther(readings: readonly OtherReading[]): Promise<Proof | undefined> {
    return this.#redirectToOnlyPage(await this.#tryAll(readings));
  }

  async #tryAll(readings: readonly OtherReading[]): Promise<Tried[]> {
    const base = this.#repair?.url ?? this.#from;
    const tried: Tried[] = [];
    for (const reading of readings) {
      const { url, onlyIfFailed } = reading;
      const paths = tried.filter(isPage).map((page) => pathOf(page.reading.url));
      // Where the path has picked the page, the likeliest reading of the query goes with it.
      const isSettled = pathOf(url) !== pathOf(base) && paths.includes(pathOf(url));
      if (isSettled || (onlyIfFailed && paths.length > 0) || dropsText(url, this.#from)) continue;
      const lookup = await this.#lookUp(url, base);
      if (!this.#leadsBack(lookup)) tried.push({ reading, lookup });
    }
    return tried;
  }

  /** Of the readings that reach one page, that which needs no redirect, or else the likeliest. */
  async #redirectToOnlyPage(tried: readonly Tried[]): Promise<Proof | undefined> {
    const detour = ({ lookup }: Tried): number => lookup.visit?.trail.length ?? 0;
    const [page, ...rivals] = tried.filter(isPage).sort((a, b) => detour(a) - detour(b));
    if (!page) return undefined;
    for (const { lookup } of rivals) {
      if (!(await this.#source.isSamePage(this.#link, lookup, page.lookup))) return undefined;
    }
    return this.#redirectTo(page, 'found');
  }

  /** A link that may work is redirected only if it fails, or if the site already repairs it. */
  async #redirectTo(page: Tried, result: Result): Promise<Proof> {
    const { lookup } = page;
    const isValid = isValidUtf8(this.#from);
    // A list is cheap to ask, and whatever it lists stays as it is.
    const old = isValid || !lookup.visit ? await this.#old(lookup.url) : undefined;
    const mayWork = old && (old.outcome === 'page' || (isValid && old.outcome === 'unknown'));
    if (!mayWork || (await this.#source.isSamePage(this.#link, old, lookup))) {
      return { result, reading: { ...page.reading, url: lookup.url }, lookup };
    }
    if (old.outcome === 'page') return this.#worksAsItIs(lookup);
    return { result: 'unproved', reading: this.#repair, lookup: old };
  }

  async #withoutProof(repair: Tried | undefined, others: readonly Tried[]): Promise<Proof> {
    const [first] = repair ? [repair] : others;
    const old = await this.#old(first?.reading.url);
    if (old.outcome === 'page') return this.#worksAsItIs(repair?.lookup);
    if (repair && isOpen(repair.lookup)) return { result: 'unproved', ...repair };
    const open = others.find(({ lookup }) => isOpen(lookup))?.lookup;
    if (open || (!first && isOpen(old))) return { result: 'unproved', lookup: open ?? old };
    return { result: 'gone', reading: this.#repair, lookup: first?.lookup ?? old };
  }

  #worksAsItIs(lookup: Lookup | undefined): Proof {
    if (!this.#repair || this.#link.restriction === 'fallback') return { result: 'spared' };
    return { result: 'harmed', reading: this.#repair, lookup };
  }

  /** The site sends the new spelling to the old one, so a redirect would loop. */
  #leadsBack({ visit }: Lookup): boolean {
    return visit !== undefined && isSuccess(visit) && passesThrough(visit, this.#from);
  }

  #old(reading: string = this.#from): Promise<Lookup> {
    this.#oldLookup ??= this.#lookUp(this.#from, reading);
    return this.#oldLookup;
  }

  #lookUp(url: string, other: string): Promise<Lookup> {
    return this.#source.lookUp(this.#link, url, other);
  }
}

function isPage({ lookup }: Tried): boolean {
  return lookup.outcome === 'page';
}

/** Whether the URL may be right. A search that finds nothing still has its page. */
function isOpen({ url, outcome, visit }: Lookup): boolean {
  return outcome !== 'missing' || (visit !== undefined && answersItself(visit) && isSearch(url));
}

/** `/tag/caf%E9` could be `/tag/caf` and half a character. That would reach a page, but not its own. */
function dropsText(reading: string, link: string): boolean {
  const [before, after] = [partsOf(link), partsOf(reading)];
  // Such a reading has found delimiters inside a part.
  if (before.length !== after.length) return false;
  return before.some(({ text }, index) => {
    const rest = after[index]?.text ?? '';
    return text !== '' && (rest === '' || (hasHighByte(text) && !hasHighByte(rest)));
  });
}
