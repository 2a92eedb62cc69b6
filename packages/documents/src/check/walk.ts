import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { causeOf, statsOf } from '@percent-u/io';
import type { Ignore } from 'ignore';
import { IgnoreRules, patternsOf } from './gitignore.js';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn']);
const SEPARATOR = Buffer.from(sep);
const DOT = '.'.charCodeAt(0);

export interface FoundFile {
  /** As it is shown. */
  readonly name: string;
  /** The real path, in bytes, since the file names of an old site need not be UTF-8. */
  readonly path: Buffer;
  /** The way to its folder from the folder that was named, such as `ja/wiki/`. */
  readonly folder?: string;
}

export interface Unreadable {
  readonly name: string;
  readonly error: string;
}

/** Yields each file once, in the order of their names. Only a named symbolic link is followed. */
export function* walk(
  names: readonly string[],
  excludes: readonly string[],
): Generator<FoundFile | Unreadable> {
  const patterns = excludes.map((pattern) => pattern.replace(/^\.\//, '/'));
  const excluded = patterns.length > 0 ? patternsOf(patterns) : undefined;
  const seen = new Set<string>();
  for (const name of names) {
    for (const entry of walkArgument(name, excluded)) {
      if (names.length > 1 && 'path' in entry) {
        const key = entry.path.toString('latin1');
        if (seen.has(key)) continue;
        seen.add(key);
      }
      yield entry;
    }
  }
}

function* walkArgument(
  name: string,
  excluded: Ignore | undefined,
): Generator<FoundFile | Unreadable> {
  try {
    const path = realpathSync.native(name, 'buffer');
    const stats = statsOf(name);
    const fromHere = withSlashes(relative('.', name)).replace(/^(?:\.\.(?:\/|$))+/, '');
    if (stats.isFile()) {
      if (!excluded?.ignores(fromHere)) yield { name, path };
    } else if (stats.isDirectory()) {
      // An --exclude pattern may start from the named folder or from the working directory.
      const isExcluded = (below: string): boolean =>
        excluded !== undefined &&
        (excluded.ignores(below) || (fromHere !== '' && excluded.ignores(`${fromHere}/${below}`)));
      const prefix = name === '.' ? '' : join(name, sep);
      yield* walkFolder({ name: prefix, path, folder: '' }, IgnoreRules.above(name), isExcluded);
    } else {
      yield { name, error: 'not a file or a folder' };
    }
  } catch (error) {
    yield { name, error: causeOf(error) };
  }
}

function* walkFolder(
  { name, path, folder }: Required<FoundFile>,
  outerRules: IgnoreRules,
  isExcluded: (path: string) => boolean,
): Generator<FoundFile | Unreadable> {
  let entries: Dirent<Buffer>[];
  let rules = outerRules;
  try {
    entries = readdirSync(path, { withFileTypes: true, encoding: 'buffer' });
    entries.sort((a, b) => Buffer.compare(a.name, b.name));
    for (const entry of entries.filter((entry) => entry.name[0] === DOT)) {
      // The rules of a repository do not reach into another one inside it.
      if (String(entry.name) === '.git') rules = new IgnoreRules();
      if (entry.isFile() && String(entry.name) === '.gitignore') {
        rules = rules.withFile(Buffer.concat([path, SEPARATOR, entry.name]));
      }
    }
  } catch (error) {
    yield { name: name || '.', error: causeOf(error) };
    return;
  }

  for (const entry of entries) {
    const base = String(entry.name);
    const isFolder = entry.isDirectory();
    // A symbolic link either leaves the tree or leads to something that the walk reaches anyway.
    if (isFolder ? SKIPPED_FOLDERS.has(base) : !entry.isFile()) continue;
    const below = folder + base + (isFolder ? '/' : '');
    if (rules.ignores(entry.name, isFolder) || isExcluded(below)) continue;

    const child = Buffer.concat([path, SEPARATOR, entry.name]);
    if (isFolder) {
      const inner = rules.inside(entry.name);
      yield* walkFolder({ name: name + base + sep, path: child, folder: below }, inner, isExcluded);
    } else {
      yield { name: name + base, path: child, folder };
    }
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
