/** As in git, names and patterns are compared as bytes, so each character here is one byte. */

import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** The `.gitignore` files that apply in a folder, the nearest first. */
export type IgnoreFiles = readonly {
  readonly patterns: Ignore;
  /** The path from the file's own folder to that one, such as `docs/build/`. */
  readonly prefix: string;
}[];

export function patternsOf(patterns: readonly string[] | string | Ignore): Ignore {
  // The library would take a file named "..." for a parent folder, and throw.
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
}

export function withIgnoreFile(files: IgnoreFiles, path: string | Buffer): IgnoreFiles {
  const text = readFileSync(path, 'latin1').replace(/^\xEF\xBB\xBF/, '');
  return [{ patterns: patternsOf(text), prefix: '' }, ...files];
}

/** What applies inside a folder that is not ignored. */
export function ignoreFilesInside(files: IgnoreFiles, name: Buffer): IgnoreFiles {
  return files.map(({ patterns, prefix: outer }) => {
    const prefix = `${outer}${name.toString('latin1')}/`;
    // The library ignores all below a folder that it ignores, but a nearer file may overrule that.
    return { patterns: patternsOf(patterns).add(`!/${prefix.replace(/[^/]+/g, '*')}`), prefix };
  });
}

/** The nearest file that has a pattern for it decides. */
export function isIgnored(files: IgnoreFiles, name: Buffer, isFolder: boolean): boolean {
  for (const { patterns, prefix } of files) {
    const result = patterns.test(prefix + name.toString('latin1') + (isFolder ? '/' : ''));
    if (result.ignored || result.unignored) return result.ignored;
  }
  return false;
}

/** Those between `folder` and the top of its repository. */
export function ignoreFilesAbove(folder: string): IgnoreFiles {
  const steps: string[] = [];
  for (let step = resolve(folder); !existsSync(join(step, '.git')); step = dirname(step)) {
    if (step === dirname(step)) return [];
    steps.unshift(step);
  }
  let files: IgnoreFiles = [];
  for (const step of steps) {
    const path = join(dirname(step), '.gitignore');
    if (existsSync(path)) files = withIgnoreFile(files, path);
    const name = Buffer.from(basename(step));
    // Whoever names an ignored folder, such as dist/, wants it checked.
    if (isIgnored(files, name, true)) return [];
    files = ignoreFilesInside(files, name);
  }
  return files;
}
