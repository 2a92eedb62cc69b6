/** Files that really have the old name, so that only the old link reaches them. */

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { layoutOfUrl } from '@percent-u/core/for-tools';

/** A server or a site generator serves what is in these from the site's root. */
const ROOT_FOLDERS = ['static', 'public', 'public_html', 'htdocs', 'www', 'wwwroot'];
const MAX_FOLDERS_HELD = 1000;

/** Each character of a path or a name is one byte, since the names in question are not UTF-8. */
export class OldNames {
  readonly #listings = new Map<string, ReadonlySet<string>>();
  #last = { file: '', roots: [] as readonly string[] };

  /** Why a link in `file` would lose its target by this repair, if it would. */
  reasonToKeep(file: Buffer, base: string, link: string, repaired: string): string | undefined {
    const [before, after] = [pathOf(link, base), pathOf(repaired, base)];
    if (before === after) return undefined;
    const path = file.toString('latin1');
    const starts = /^[\\/]/.test(before) ? this.#rootsOf(path) : [dirname(path)];
    const [oldNames, newNames] = [namesIn(before), namesIn(after)];
    for (const start of starts) {
      const index = this.#firstLost(start, oldNames, newNames);
      if (index === -1) continue;
      const name = Buffer.from(newNames[index] as string, 'latin1');
      return `a file or folder really has the old name; rename it to ${name} first`;
    }
    return undefined;
  }

  /** The index of the first name that is only found in its old spelling, unless the new path exists. */
  #firstLost(start: string, oldNames: readonly string[], newNames: readonly string[]): number {
    const found = this.#countFound(start, oldNames);
    if (found === 0) return -1;
    const foundAfter = this.#countFound(start, newNames);
    return found > foundAfter
      ? oldNames.findLastIndex((name, at) => at <= foundAfter && name !== newNames[at])
      : -1;
  }

  /** How many of the names exist, each inside the one before. */
  #countFound(start: string, names: readonly string[]): number {
    let folder = start;
    for (const [index, name] of names.entries()) {
      if (name !== '.' && name !== '..' && !this.#listingOf(folder).has(name)) return index;
      folder = join(folder, name);
    }
    return names.length;
  }

  /** Any folder above a file may be the site's root. */
  #rootsOf(file: string): readonly string[] {
    if (this.#last.file === file) return this.#last.roots;
    const roots: string[] = [];
    for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
      const served = ROOT_FOLDERS.filter((name) => this.#listingOf(folder).has(name));
      roots.push(folder, ...served.map((name) => join(folder, name)));
    }
    this.#last = { file, roots };
    return roots;
  }

  /** Servers and generators give `/a` for `a.html` or `a.md`, so each name is also there bare. */
  #listingOf(folder: string): ReadonlySet<string> {
    let listing = this.#listings.get(folder);
    if (listing) return listing;
    try {
      const names = readdirSync(Buffer.from(folder, 'latin1'), 'latin1');
      listing = new Set(names.flatMap((name) => [name, name.replace(/\.\w+$/, '')]));
    } catch {
      listing = new Set();
    }
    if (this.#listings.size >= MAX_FOLDERS_HELD) this.#listings.clear();
    this.#listings.set(folder, listing);
    return listing;
  }
}

function pathOf(link: string, base: string): string {
  const path = link.slice(0, layoutOfUrl(link).pathEnd);
  if (/^[\\/]/.test(path)) return path;
  const { pathStart, pathEnd } = layoutOfUrl(base.replace(/^\/\//, 'a://'));
  const basePath =
    base.replace(/^\/\//, 'a://').slice(pathStart, pathEnd) || (pathStart ? '/' : '');
  return basePath.slice(0, basePath.lastIndexOf('/') + 1) + path;
}

/** As a server decodes them, which leaves `%u` as it is. */
function namesIn(path: string): string[] {
  return path
    .split(/[\\/]/)
    .filter((name) => name !== '')
    .map((name) => unescapeBytes(Buffer.from(name).toString('latin1')));
}

function unescapeBytes(name: string): string {
  return name.replace(/%[\dA-F]{2}/gi, unescape);
}
