/** Where a link of a document leads, which `overrides` and the site's statistics go by. */

import type { RepairOptions } from '@percent-u/core';
import { hasEscape, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { Target } from './target.js';

/** Where a document lies on its site. */
export interface SitePosition {
  /** The URL path of its folder, if the folder that was named is the site's root. */
  readonly folder: string;
  /** The file's absolute path. */
  readonly path: string;
}

/** A link's path and query, with as much of the rest of its URL as is known. */
export interface LinkAddress {
  readonly url: string;
  /** Turns a repair of `url` back into the form that the link has. */
  asWritten(repaired: string): string;
}

interface Resolver {
  /** The URL of the document's own folder. */
  readonly folderUrl: string;
  addressesOf(target: Target, base: string | undefined): [LinkAddress, ...LinkAddress[]];
}

const DOT_SEGMENTS = /^(?:\.\.?\/)*/;

/**
 * A relative link has more than one address if the site's root is in doubt, and the overrides make
 * it matter. The likeliest comes first.
 */
export function createResolver(
  { overrides = [] }: RepairOptions,
  hosts: readonly string[],
): (place: SitePosition | undefined) => Resolver {
  const overridden = [
    ...new Set(overrides.flatMap(({ path }) => path?.replace(/\/?$/, '/').toLowerCase() ?? [])),
  ];
  const [ownHost] = new Set(hosts).size === 1 && !hosts[0]?.includes('*') ? hosts : [];

  return (place) => {
    const folders = foldersAt(place, overridden);
    let last = { base: '', dots: '', starts: folders.map((folder) => startOf(folder, '', '')) };

    const addressesOf: Resolver['addressesOf'] = (
      { span: { text }, host, isRelative },
      base = '',
    ) => {
      const origin = originOf(host === undefined ? ownHost : host);
      if (!isRelative) return [addressOf(origin + (text.startsWith('\\') ? '/' : ''), '', text)];
      const dots = DOT_SEGMENTS.exec(text)?.[0] ?? '';
      if (last.base !== base || last.dots !== dots) {
        last = { base, dots, starts: folders.map((folder) => startOf(folder, base, dots)) };
      }
      const rest = text.slice(dots.length);
      return last.starts.map((start) => addressOf(origin + start, dots, rest)) as [LinkAddress];
    };
    return { folderUrl: originOf(ownHost) + last.starts[0], addressesOf };
  };
}

function originOf(host: string | null | undefined): string {
  return host ? `http://${host}` : '';
}

function addressOf(start: string, writtenStart: string, rest: string): LinkAddress {
  return {
    url: start + rest,
    asWritten: (repaired) => writtenStart + repaired.slice(start.length),
  };
}

/** For `check public/ja` or `check .`, the file's path hints that the site's root is elsewhere. */
function foldersAt(place: SitePosition | undefined, overridden: readonly string[]): string[] {
  if (!place) return ['/', ...overridden];
  const path = place.path.replaceAll('\\', '/').toLowerCase();
  const hinted = overridden.filter(
    (folder) => path.includes(folder) && !place.folder.toLowerCase().startsWith(folder),
  );
  return [place.folder, ...hinted];
}

function startOf(folder: string, base: string, dots: string): string {
  const page = new URL(`http://site${folder}`);
  const start = URL.canParse(base, page.href) ? new URL(base, page) : page;
  const path = URL.canParse('.', start.href) ? new URL(dots || '.', start).pathname : '/';
  // Only the link is judged, so whatever a repair could change in its folders must not count.
  return path.replace(/[^/]+/g, (name) => (isPlain(name) ? name : '-'));
}

function isPlain(name: string): boolean {
  return highBytesAreUtf8(name) && !hasEscape(name) && !/%(?:25|(?![\dA-F]{2}))/i.test(name);
}
