import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { causeOf } from '../failure.js';
import { statsOf } from '../output.js';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn']);
const SEPARATOR = Buffer.from(sep);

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

/** Patterns, and how a path below the named folder is spelled for them. */
interface Rules {
  readonly patterns: Ignore;
  readonly spell: (path: string) => string;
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
      yield* walkFolder({ name: prefix, path, folder: '' }, rulesAbove(name), isExcluded);
    } else {
      yield { name, error: 'not a file or a folder' };
    }
  } catch (error) {
    yield { name, error: causeOf(error) };
  }
}

function* walkFolder(
  { name, path, folder }: Required<FoundFile>,
  outerRules: readonly Rules[],
  isExcluded: (path: string) => boolean,
): Generator<FoundFile | Unreadable> {
  let entries: Dirent<Buffer>[];
  let rules = outerRules;
  try {
    entries = readdirSync(path, { withFileTypes: true, encoding: 'buffer' });
    const own = entries.find((entry) => entry.isFile() && String(entry.name) === '.gitignore');
    if (own) {
      const patterns = readPatterns(Buffer.concat([path, SEPARATOR, own.name]));
      rules = [{ patterns, spell: (below) => below.slice(folder.length) }, ...rules];
    }
  } catch (error) {
    yield { name: name || '.', error: causeOf(error) };
    return;
  }

  for (const entry of entries.sort((a, b) => Buffer.compare(a.name, b.name))) {
    const base = String(entry.name);
    const isFolder = entry.isDirectory();
    // A symbolic link either leaves the tree or leads to something that the walk reaches anyway.
    if (isFolder ? SKIPPED_FOLDERS.has(base) : !entry.isFile()) continue;
    const below = folder + base + (isFolder ? '/' : '');
    if (isIgnored(below, rules) || isExcluded(below)) continue;

    const child = Buffer.concat([path, SEPARATOR, entry.name]);
    if (isFolder) {
      yield* walkFolder({ name: name + base + sep, path: child, folder: below }, rules, isExcluded);
    } else {
      yield { name: name + base, path: child, folder };
    }
  }
}

/** As in git, the nearest file that has a say decides. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { patterns, spell } of rules) {
    const { ignored, unignored } = patterns.test(spell(path));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The `.gitignore` files between a folder and the top of its repository, nearest first. */
function rulesAbove(name: string): Rules[] {
  const start = resolve(name);
  const rules: Rules[] = [];
  for (let folder = start; !existsSync(join(folder, '.git')); ) {
    if (folder === dirname(folder)) return [];
    folder = dirname(folder);
    const file = join(folder, '.gitignore');
    if (!existsSync(file)) continue;
    const prefix = `${withSlashes(relative(folder, start))}/`;
    rules.push({ patterns: readPatterns(file), spell: (below) => prefix + below });
  }
  // Whoever names an ignored folder, such as dist/, wants it checked.
  return isIgnored('', rules) ? [] : rules;
}

function readPatterns(file: string | Buffer): Ignore {
  return patternsOf(new TextDecoder().decode(readFileSync(file)));
}

function patternsOf(patterns: string | readonly string[]): Ignore {
  // The library would take a file named "..." for a way up, and throw.
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
