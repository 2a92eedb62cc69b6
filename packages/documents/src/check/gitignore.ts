import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** One `.gitignore`, as it applies to the entries of one folder. */
interface IgnoreFile {
  readonly patterns: Ignore;
  /** The way from its own folder to that one, such as `docs/build/`. */
  readonly way: string;
  /** Fits every file that a pattern can match. One search is much faster than a hundred patterns. */
  readonly screen: RegExp;
}

/** The rules for the entries of one folder. As in git, names and patterns are compared as bytes. */
export class IgnoreRules {
  /** The nearest first. */
  readonly #files: readonly IgnoreFile[];

  constructor(files: readonly IgnoreFile[] = []) {
    this.#files = files;
  }

  /** What the folders between `name` and the top of its repository say. */
  static above(name: string): IgnoreRules {
    const way: string[] = [];
    for (let folder = resolve(name); !existsSync(join(folder, '.git')); folder = dirname(folder)) {
      if (folder === dirname(folder)) return new IgnoreRules();
      way.unshift(folder);
    }
    let rules = new IgnoreRules();
    for (const folder of way) {
      const file = join(dirname(folder), '.gitignore');
      if (existsSync(file)) rules = rules.withFile(file);
      const entry = Buffer.from(basename(folder));
      // Whoever names an ignored folder, such as dist/, wants it checked.
      if (rules.ignores(entry, true)) return new IgnoreRules();
      rules = rules.inside(entry);
    }
    return rules;
  }

  withFile(path: string | Buffer): IgnoreRules {
    const lines = readFileSync(path, 'latin1')
      .replace(/^\xEF\xBB\xBF/, '')
      .split(/\r?\n/);
    const file = { patterns: patternsOf(lines), way: '', screen: screenOf(lines) };
    return new IgnoreRules([file, ...this.#files]);
  }

  /** The rules in a folder that is not ignored. */
  inside(name: Buffer): IgnoreRules {
    const files = this.#files.map(({ patterns, way: outer, screen }) => {
      const way = `${outer}${name.toString('latin1')}/`;
      // The library ignores all below a folder that it ignores, but a nearer file may overrule that.
      const allowsFolder = `!/${way.replace(/[^/]+/g, '*')}`;
      return { patterns: patternsOf(patterns).add(allowsFolder), way, screen };
    });
    return new IgnoreRules(files);
  }

  /** The nearest file that has a say decides. */
  ignores(name: Buffer, isFolder: boolean): boolean {
    for (const { patterns, way, screen } of this.#files) {
      const path = way + name.toString('latin1');
      if (!isFolder && !screen.test(path)) continue;
      const { ignored, unignored } = patterns.test(isFolder ? `${path}/` : path);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

export function patternsOf(patterns: readonly string[] | Ignore): Ignore {
  // The library would take a file named "..." for a way up, and throw.
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
}

/** A path that a pattern matches holds the longest plain word of that pattern. */
function screenOf(lines: readonly string[]): RegExp {
  const forFiles = lines.filter((line) => line !== '' && !/^#|\/$/.test(line));
  const words = forFiles.map((line) =>
    line
      .split(/\\.|\[.*\]|[^\w.~-]/s)
      .reduce((longest, word) => (word.length > longest.length ? word : longest))
      .replaceAll('.', '\\.'),
  );
  return new RegExp(['(?!)', ...words].join('|'));
}
