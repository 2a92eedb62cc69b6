import { type Part, partsOf } from '@percent-u/core/for-tools';
import { Failure, keep } from '@percent-u/io';
import { targetOf } from '@percent-u/logs';
import type { OldLink } from '../links.js';
import type { Lookup, PageSource } from '../proof/prove-link.js';
import { asSent, partsToProve, pathOf, queryOf, withoutWww } from '../targets.js';

const MAX_PAGES = 5_000_000;
/** For the pages of a folder, and of a list that names no hosts. */
const ANY_HOST = '';

/** The pages of a site, as `--pages` lists them. */
export class PageList implements PageSource {
  readonly concurrency = 1;
  size = 0;
  /** For each host, the key of each page, and of each parameter that picks pages. */
  readonly #keys = new Map<string, Set<string>>();
  #usesHosts = false;

  /** A list that names none of the log's hosts is that of a staging copy, or of the site's new name. */
  matchHostsWith(links: readonly OldLink[]): void {
    this.#usesHosts = links.some(({ host }) => host && this.#keys.has(withoutWww(host)));
  }

  /** @throws {Failure} Past the limit. */
  add(url: string, host: string = ANY_HOST): void {
    if (++this.size > MAX_PAGES) throw new Failure('--pages lists over 5 million pages');
    const target = asSent(targetOf(url));
    const name = withoutWww(host);
    const keys = this.#keys.get(name) ?? new Set();
    if (keys.size === 0) this.#keys.set(keep(name), keys);
    keys.add(keep(keyOf(target)));
    if (!target.includes('?')) return;
    for (const part of partsOf(target)) if (part.name) keys.add(keep(paramKeyOf(target, part)));
  }

  async lookUp(link: OldLink, url: string, other: string): Promise<Lookup> {
    const lists = this.#listsFor(link);
    const has = (key: string): boolean => lists.some((keys) => keys.has(key));
    const parts = partsToProve(url, other);
    const isInPath = parts.some(({ kind }) => kind === 'segment');

    // Parameters such as `page` and `utm_source` do not make another page.
    const [path, query] = [pathOf(url), queryOf(url)];
    const pairs = query.slice(1).split('&');
    const naming = pairs.filter((pair) => parts.some(({ text }) => pair.includes(text)));
    const queries = [query, isInPath ? '' : `?${naming.join('&')}`];
    const otherPath = path.endsWith('/') ? path.slice(0, -1) : `${path}/`;
    const listed = [path, otherPath].find((one) => queries.some((rest) => has(keyOf(one + rest))));
    if (listed) return { url: listed + query, outcome: 'page' };

    // No list has the pages of a search.
    const isCovered = isInPath ? lists.length > 0 : parts.some((one) => has(paramKeyOf(url, one)));
    return { url, outcome: isCovered ? 'missing' : 'unknown' };
  }

  async isSamePage(a: Lookup, b: Lookup): Promise<boolean> {
    return keyOf(a.url) === keyOf(b.url);
  }

  #listsFor({ host }: OldLink): Set<string>[] {
    if (host === undefined || !this.#usesHosts) return [...this.#keys.values()];
    return [withoutWww(host), ANY_HOST].flatMap((name) => this.#keys.get(name) ?? []);
  }
}

/** The same for all spellings of a target. It has one byte for each byte, which keeps it small. */
function keyOf(target: string): string {
  const path = pathOf(target).replace(/%2[6B]|%3D/gi, unescape);
  const pairs = queryOf(target).slice(1).replaceAll('+', ' ').split('&');
  return `${decoded(path)}?${pairs.map(decoded).sort().join('&')}`;
}

/** A delimiter means something else when decoded, so it stays encoded. */
function decoded(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (byte) =>
    '%&+/=?'.includes(unescape(byte)) ? byte.toUpperCase() : unescape(byte),
  );
}

function paramKeyOf(target: string, { name }: Part): string {
  return `${name} ${decoded(pathOf(target))}`;
}
