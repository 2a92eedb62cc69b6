import { readdirSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { causeOf, statsOf } from '@percent-u/io';
import type { Ignore } from 'ignore';
import * as git from './gitignore.js';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn']);

export interface FoundFile {
  /** As it is shown. */
  readonly name: string;
  /** The real path, in bytes, since the file names of an old site need not be UTF-8. */
  readonly path: Buffer;
  /** The path of its folder from the folder that was named, such as `ja/wiki/`. */
  readonly folder?: string;
}

export type WalkEntry = FoundFile | { readonly name: string; readonly error: string };

/** Yields each file once, in the order of their names. Only a named symbolic link is followed. */
export function* walk(names: readonly string[], excludes: readonly string[]): Generator<WalkEntry> {
  const excluded = git.patternsOf(excludes.map((pattern) => pattern.replace(/^\.\//, '/')));
  const seen = new Set<string>();
  for (const name of names) {
    for (const entry of walkArgument(name, excluded)) {
      const key = 'path' in entry ? entry.path.toString('latin1') : entry.name;
      if (!seen.has(key)) yield entry;
      if (names.length > 1) seen.add(key);
    }
  }
}

function* walkArgument(name: string, excluded: Ignore): Generator<WalkEntry> {
  try {
    const path = realpathSync.native(name, 'buffer');
    const stats = statsOf(name);
    const fromHere = relative('.', name)
      .replaceAll(sep, '/')
      .replace(/^(?:\.\.(?:\/|$))+/, '');
    if (stats.isDirectory()) {
      // An --exclude pattern may start from the named folder or from the working directory.
      const isExcluded = (below: string): boolean =>
        excluded.ignores(below) || (fromHere !== '' && excluded.ignores(`${fromHere}/${below}`));
      const root = { name: name === '.' ? '' : join(name, sep), path, folder: '' };
      yield* walkFolder(root, git.ignoreFilesAbove(name), isExcluded);
    } else if (!stats.isFile()) yield { name, error: 'not a file or a folder' };
    else if (!excluded.ignores(fromHere)) yield { name, path };
  } catch (error) {
    yield { name, error: causeOf(error) };
  }
}

function* walkFolder(
  { name, path, folder }: Required<FoundFile>,
  outerFiles: git.IgnoreFiles,
  isExcluded: (path: string) => boolean,
): Generator<WalkEntry> {
  const pathOf = (child: Buffer): Buffer => Buffer.concat([path, Buffer.from(sep), child]);
  try {
    const entries = readdirSync(path, { withFileTypes: true, encoding: 'buffer' });
    // The rules of a repository do not reach into another one inside it.
    let ignoreFiles = entries.some((entry) => String(entry.name) === '.git') ? [] : outerFiles;
    const own = entries.find((entry) => entry.isFile() && String(entry.name) === '.gitignore');
    if (own) ignoreFiles = git.withIgnoreFile(ignoreFiles, pathOf(own.name));

    for (const entry of entries.sort((a, b) => Buffer.compare(a.name, b.name))) {
      const base = String(entry.name);
      const isFolder = entry.isDirectory();
      // A symbolic link either leaves the tree or leads to something that the walk reaches anyway.
      if (isFolder ? SKIPPED_FOLDERS.has(base) : !entry.isFile()) continue;
      const below = folder + base + (isFolder ? '/' : '');
      if (git.isIgnored(ignoreFiles, entry.name, isFolder) || isExcluded(below)) continue;
      if (isFolder) {
        const inner = { name: name + base + sep, path: pathOf(entry.name), folder: below };
        yield* walkFolder(inner, git.ignoreFilesInside(ignoreFiles, entry.name), isExcluded);
      } else yield { name: name + base, path: pathOf(entry.name), folder };
    }
  } catch (error) {
    yield { name: name || '.', error: causeOf(error) };
  }
}
