/** Where a link of a document leads, which `overrides` and the pool of a site's links go by. */

import type { RepairOptions } from '@percent-u/core';
import { hasEscape, hasStrayPercent, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { DocumentOrigin } from '../formats.js';
import type { Target } from './target.js';

const DOT_SEGMENTS = /^(?:\.\.?\/)*/;

/**
 * The URL paths that the document's folder may have, the likeliest first. For `check public/ja` or
 * `check .`, the site's root is in doubt, which matters if an override is for a path.
 */
export function foldersOf({ file, folder }: DocumentOrigin, options: RepairOptions): string[] {
  const overridden = (options.overrides ?? []).flatMap(
    ({ path }) => path?.replace(/\/?$/, '/').toLowerCase() ?? [],
  );
  const own = `/${encodeURI(folder ?? '').replace(/[?#]/g, encodeURIComponent)}`;
  const path = String(file).replaceAll('\\', '/').toLowerCase();
  const isPossible = (other: string): boolean =>
    folder === undefined || (path.includes(other) && !own.toLowerCase().startsWith(other));
  return [...new Set([own, ...overridden.filter(isPossible)])];
}

/**
 * A link's URL, as far as it is known, from each of the `folders` if it is relative. `asWritten`
 * turns a repair of that URL back into the form that the link has.
 */
export function addressesOf(target: Target, base: string, folders: string[], ownOrigin: string) {
  const { span, host, isRelative } = target;
  const origin = host === undefined ? ownOrigin : host ? `http://${host}` : '';
  const dots = (isRelative && DOT_SEGMENTS.exec(span.text)?.[0]) || '';
  const paths = isRelative
    ? folders.map((folder) => resolveFolder(folder, base, dots))
    : [span.text.startsWith('\\') ? '/' : ''];
  return paths.map((path) => ({
    url: origin + path + span.text.slice(dots.length),
    asWritten: (repaired: string) => dots + repaired.slice(origin.length + path.length),
  }));
}

function resolveFolder(folder: string, base: string, dots: string): string {
  const page = `http://site${folder}`;
  const start = base && URL.canParse(base, page) ? new URL(base, page).href : page;
  const path = URL.canParse('.', start) ? new URL(dots || '.', start).pathname : '/';
  // Only the link is judged, so whatever a repair could change in its folders must not count.
  const isPlain = (name: string): boolean =>
    highBytesAreUtf8(name) && !hasEscape(name) && !hasStrayPercent(name) && !name.includes('%25');
  return path.replace(/[^/]+/g, (name) => (isPlain(name) ? name : '-'));
}
