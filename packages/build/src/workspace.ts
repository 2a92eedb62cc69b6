import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The condition in a package's `exports` that leads to its TypeScript source. */
const SOURCE = '@percent-u/source';

interface Manifest {
  readonly name: string;
  readonly files?: readonly string[];
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, string | { readonly [SOURCE]?: string }>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export interface Package extends Manifest {
  readonly folder: string;
}

function readPackage(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder };
}

// npm runs the build scripts from the root.
export const ROOT: Package = readPackage(process.cwd());

export const PACKAGES: readonly Package[] = readdirSync('packages')
  .map((name) => join(ROOT.folder, 'packages', name))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map(readPackage);

/** The source file of each subpath that a package exports, such as `.` and `./internal`. */
export function sourcesOf({ folder, exports = {} }: Package): [subpath: string, file: string][] {
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === 'object' && target[SOURCE] ? [[subpath, join(folder, target[SOURCE])]] : [],
  );
}

/**
 * The source file of each import specifier, such as `@percent-u/core/for-tools`. It is read from the
 * manifests, because a git install builds with npm, which does not link the workspace's packages.
 */
export const SOURCES: ReadonlyMap<string, string> = new Map(
  PACKAGES.flatMap((one) =>
    sourcesOf(one).map(([subpath, file]) => [one.name + subpath.slice(1), file] as const),
  ),
);

export const SCRIPT_SOURCE: string = join(ROOT.folder, 'packages/script/src/main.ts');

export const COMMAND_SOURCE: string = join(ROOT.folder, 'packages/cli/src/main.ts');
