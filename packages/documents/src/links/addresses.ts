/** Where a link of a document leads, which `overrides` and the pool of a site's links go by. */

import type { RepairOptions } from '@percent-u/core';
import { hasEscape, hasStrayPercent, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { Target } from './target.js';

/** Where a document is, as far as that is known. */
export interface DocumentLocation {
  /** Its real path. */
  readonly file?: Buffer | undefined;
  /** The way to its folder, such as `ja/wiki/`, from the folder that is taken for the site's root. */
  readonly folder?: string | undefined;
}

/** A link's path and query, with as much of the rest of its URL as is known. */
interface LinkAddress {
  readonly url: string;
  /** Turns a repair of `url` back into the form that the link has. */
  asWritten(repaired: string): string;
}

interface Resolver {
  /** The URL of the document's own folder. */
  readonly folderUrl: string;
  addressesOf(target: Target, base: string): LinkAddress[];
}

const DOT_SEGMENTS = /^(?:\.\.?\/)*/;

/**
 * A relative link has more than one address if the site's root is in doubt, and the overrides make
 * it matter. The likeliest comes first.
 */
export function createResolver(
  { overrides = [] }: RepairOptions,
  hosts: readonly string[],
): (location: DocumentLocation) => Resolver {
  const overridden = [
    ...new Set(overrides.flatMap(({ path }) => path?.replace(/\/?$/, '/').toLowerCase() ?? [])),
  ];
  const ownOrigin =
    new Set(hosts).size === 1 && !hosts[0]?.includes('*') ? `http://${hosts[0]}` : '';

  return (location) => {
    const folders = foldersAt(location, overridden);
    const startsAt = (base: string, dots: string) => folders.map((at) => startOf(at, base, dots));
    // Most links start as the one before did, and a page of relative links is 27% slower without this.
    let last = { base: '', dots: '', starts: startsAt('', '') };

    function addressesOf(
      { span: { text }, host, isRelative }: Target,
      base: string,
    ): LinkAddress[] {
      const origin = host === undefined ? ownOrigin : host ? `http://${host}` : '';
      if (!isRelative) return [addressOf(origin + (text.startsWith('\\') ? '/' : ''), '', text)];
      const dots = DOT_SEGMENTS.exec(text)?.[0] ?? '';
      if (last.base !== base || last.dots !== dots)
        last = { base, dots, starts: startsAt(base, dots) };
      return last.starts.map((start) => addressOf(origin + start, dots, text.slice(dots.length)));
    }
    return { folderUrl: ownOrigin + last.starts[0], addressesOf };
  };
}

function addressOf(start: string, dots: string, rest: string): LinkAddress {
  return { url: start + rest, asWritten: (repaired) => dots + repaired.slice(start.length) };
}

/** For `check public/ja` or `check .`, the file's path hints that the site's root is elsewhere. */
function foldersAt({ file, folder }: DocumentLocation, overridden: readonly string[]): string[] {
  if (folder === undefined) return ['/', ...overridden];
  const own = `/${encodeURI(folder).replace(/[?#]/g, encodeURIComponent)}`;
  const path = String(file).replaceAll('\\', '/').toLowerCase();
  const isHinted = (other: string): boolean =>
    path.includes(other) && !own.toLowerCase().startsWith(other);
  return [own, ...overridden.filter(isHinted)];
}

function startOf(folder: string, base: string, dots: string): string {
  const page = new URL(`http://site${folder}`);
  const start = URL.canParse(base, page.href) ? new URL(base, page) : page;
  const path = URL.canParse('.', start.href) ? new URL(dots || '.', start).pathname : '/';
  // Only the link is judged, so whatever a repair could change in its folders must not count.
  return path.replace(/[^/]+/g, (name) => (isPlain(name) ? name : '-'));
}

function isPlain(name: string): boolean {
  return (
    highBytesAreUtf8(name) && !hasEscape(name) && !hasStrayPercent(name) && !name.includes('%25')
  );
}
