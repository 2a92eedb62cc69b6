/** From the lookups of a link, its repair and its other readings, to one result. */

import { hasHighByte, partsOf } from '@percent-u/core/for-tools';
import type { OldLink, Result } from '../links.js';
import type { Reading } from '../repairs.js';
import { isDirectSuccess, isSuccess, passesThrough, type Visit } from '../site/visit.js';
import { asSent, isSearch, isValidUtf8, pathOf } from '../targets.js';

export type Outcome = 'page' | 'missing' | 'unknown';

export interface Lookup {
  /** A list may spell it with a slash more or less than was asked for. */
  readonly url: string;
  readonly outcome: Outcome;
  /** Absent if a list gave the answer. */
  readonly visit?: Visit;
}

/** A running site or a list of pages. Its methods may throw `NoAnswer`. */
export interface PageSource {
  readonly concurrency: number;
  /** `url` is the link or one of its readings. The text in question is where it differs from `other`. */
  lookUp(link: OldLink, url: string, other: string): Promise<Lookup>;
  isSamePage(a: Lookup, b: Lookup, link: OldLink): Promise<boolean>;
  /** Throws if the answers that were given for the link cannot be trusted. */
  confirm?(link: OldLink): Promise<void>;
  isWorthRetrying?(link: OldLink): boolean;
}

export interface Proof {
  readonly result: Result;
  /** Where the link should go, or would go if it were redirected. */
  readonly reading?: Reading | undefined;
  /** The lookup that decided the result. */
  readonly lookup?: Lookup | undefined;
  readonly hasSeveralPages?: boolean;
}

type Candidate = Reading & Lookup;

/** Each lookup is made only once the result depends on it. */
export async function proveLink(
  link: OldLink,
  source: PageSource,
  otherReadings: () => readonly Reading[],
): Promise<Proof> {
  const { restriction, to, reading: name = '' } = link;
  const from = asSent(link.target);
  const reading = to === undefined ? undefined : { url: to, name };
  let oldLookup: Promise<Lookup> | undefined;
  const lookUpOld = (other = from) => (oldLookup ??= source.lookUp(link, from, other));

  function worksAsItIs(lookup: Lookup | undefined): Proof {
    if (!reading || restriction === 'fallback') return { result: 'spared' };
    return { result: 'harmed', reading, lookup };
  }

  /** A link that may work is redirected only if it fails, or if the site already repairs it. */
  async function redirectTo(page: Candidate, result: Result): Promise<Proof> {
    const isValid = isValidUtf8(from);
    // A list is cheap to ask, and whatever it lists stays as it is.
    const old = isValid || !page.visit ? await lookUpOld(page.url) : undefined;
    const mayWork = old && (isPage(old) || (isValid && old.outcome === 'unknown'));
    if (!mayWork || (await source.isSamePage(old, page, link))) {
      return { result, reading: page, lookup: page };
    }
    return isPage(old) ? worksAsItIs(page) : { result: 'unproved', reading, lookup: old };
  }

  if (restriction === 'refused') return { result: 'gone' };
  if (restriction === 'fallback' || restriction === 'suspect') {
    const old = await lookUpOld(to);
    const isServed = old.visit ? isDirectSuccess(old.visit) : isPage(old);
    if (isServed && (restriction === 'fallback' || isPage(old))) return { result: 'spared' };
  }

  const repair = reading && { name, ...(await source.lookUp(link, reading.url, from)) };
  if (repair && leadsBack(repair, from)) return worksAsItIs(repair);
  if (repair && isPage(repair)) return redirectTo(repair, 'repaired');

  const others = await lookUpAll(link, source, otherReadings());
  // Of the readings that reach one page, that which needs no redirect, or else the likeliest.
  const hops = ({ visit }: Lookup): number => visit?.targets.length ?? 0;
  const [page, ...otherPages] = others.filter(isPage).sort((a, b) => hops(a) - hops(b));
  let hasSeveralPages = false;
  for (const other of otherPages) {
    hasSeveralPages ||= !(await source.isSamePage(other, page as Lookup, link));
  }
  if (page && !hasSeveralPages) return redirectTo(page, 'found');

  const first = repair ?? others[0];
  const old = await lookUpOld(first?.url);
  if (isPage(old)) return worksAsItIs(repair);
  const lookup = [...(repair ? [repair] : []), ...others, ...(first ? [] : [old])].find(mayBeRight);
  if (!lookup) return { result: 'gone', reading, lookup: first ?? old };
  return {
    result: 'unproved',
    reading: lookup === repair ? repair : undefined,
    lookup,
    hasSeveralPages,
  };
}

async function lookUpAll(
  link: OldLink,
  source: PageSource,
  readings: readonly Reading[],
): Promise<Candidate[]> {
  const from = asSent(link.target);
  const base = link.to ?? from;
  const candidates: Candidate[] = [];
  const paths: string[] = [];
  for (const reading of readings) {
    const { url, onlyIfFailed } = reading;
    // Where the path has picked the page, the likeliest reading of the query goes with it.
    const isSettled = pathOf(url) !== pathOf(base) && paths.includes(pathOf(url));
    if (isSettled || (onlyIfFailed && paths.length > 0) || dropsText(url, from)) continue;
    const lookup = await source.lookUp(link, url, base);
    if (leadsBack(lookup, from)) continue;
    candidates.push({ ...reading, ...lookup });
    if (isPage(lookup)) paths.push(pathOf(url));
  }
  return candidates;
}

function isPage({ outcome }: Lookup): boolean {
  return outcome === 'page';
}

/** A search that finds nothing still has its page. */
function mayBeRight({ url, outcome, visit }: Lookup): boolean {
  return outcome !== 'missing' || (isDirectSuccess(visit) && isSearch(url));
}

/** The site sends the new spelling to the old one, so a redirect would loop. */
function leadsBack({ visit }: Lookup, from: string): boolean {
  return visit !== undefined && isSuccess(visit) && passesThrough(visit, from);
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
