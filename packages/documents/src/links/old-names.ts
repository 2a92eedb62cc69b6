/**
 * Files that really have the old name, so that only the old link reaches them. Each character of a
 * path or a name is one byte, since the names in question are not UTF-8.
 */

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A server or a site generator serves what is in these from the site's root. */
const ROOT_FOLDERS = ['static', 'public', 'public_html', 'htdocs', 'www', 'wwwroot'];
const MAX_FOLDERS_HELD = 1000;

/**
 * Returns a function that says why a link in `file` would lose its target by its repair.
 * `listings` holds the folders that have been read, for the next file.
 */
export function createOldNameCheck(file: Buffer, listings: Map<string, Set<string>>) {
  function listingOf(folder: string): Set<string> {
    if (listings.size > MAX_FOLDERS_HELD) listings.clear();
    if (!listings.has(folder)) listings.set(folder, namesInFolder(folder));
    return listings.get(folder) as Set<string>;
  }

  /** How many of the names exist, each inside the one before. */
  function countFound(start: string, names: readonly string[]): number {
    let folder = start;
    for (const [index, name] of names.entries()) {
      if (name !== '.' && name !== '..' && !listingOf(folder).has(name)) return index;
      folder = join(folder, name);
    }
    return names.length;
  }

  /** Any folder above a file may be the site's root. */
  function rootsAbove(folder: string): string[] {
    if (folder === dirname(folder)) return [];
    const served = ROOT_FOLDERS.filter((name) => listingOf(folder).has(name));
    return [folder, ...served.map((name) => join(folder, name)), ...rootsAbove(dirname(folder))];
  }

  const folder = dirname(file.toString('latin1'));
  const roots = rootsAbove(folder);
  return (base: string, link: string, repaired: string): string | undefined => {
    const [before, after] = [pathOf(link, base), pathOf(repaired, base)];
    if (before === after) return undefined;
    const [oldNames, newNames] = [namesIn(before), namesIn(after)];
    for (const start of /^[\\/]/.test(before) ? roots : [folder]) {
      const found = countFound(start, newNames);
      if (countFound(start, oldNames) <= found) continue;
      const name = newNames.findLast((name, at) => at <= found && name !== oldNames[at]) ?? '';
      return `a file or folder really has the old name; rename it to ${Buffer.from(name, 'latin1')} first`;
    }
    return undefined;
  };
}

/** Servers and generators give `/a` for `a.html` or `a.md`, so each name is also there bare. */
function namesInFolder(folder: string): Set<string> {
  try {
    const names = readdirSync(Buffer.from(folder, 'latin1'), 'latin1');
    return new Set(names.flatMap((name) => [name, name.replace(/\.\w+$/, '')]));
  } catch {
    return new Set();
  }
}

function pathOf(link: string, base: string): string {
  const path = link.replace(/[?#].*/s, '');
  if (/^[\\/]/.test(path)) return path;
  const basePath = base.replace(/[?#].*/s, '').replace(/^[^/]*\/\/[^/]*\/?/, '/');
  return basePath.slice(0, basePath.lastIndexOf('/') + 1) + path;
}

/** As a server decodes them, which leaves `%u` as it is. */
function namesIn(path: string): string[] {
  const bytes = Buffer.from(path).toString('latin1');
  return (bytes.match(/[^\\/]+/g) ?? []).map((name) => name.replace(/%[\dA-F]{2}/gi, unescape));
}
