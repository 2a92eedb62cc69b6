import { rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { isAbsolute, join } from 'node:path';
import type { Plugin, ResolvedId, RolldownOptions } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { browserScripts } from './browser-scripts.js';
import { lazy } from './lazy.js';
import { licenses } from './licenses.js';
import { COMMAND_SOURCE, type Package, ROOT, SOURCES } from './workspace.js';

const SCORER_SOURCE = join(ROOT.folder, 'packages/charsets/src/scorer/scorer.ts');

const CORE_FILES = /packages[\\/]core[\\/]src[\\/]/;

/** It has no CommonJS build, and Jest and Yarn's Plug'n'Play cannot `require` ESM. */
const ESM_ONLY = '@exodus/bytes';

/** Its main file is UMD, which users' bundlers and Deno cannot load, and only bundlers load its ESM. */
const ALWAYS_BUNDLED = { name: 'jsonc-parser', source: 'jsonc-parser/lib/esm/main.js' };

/**
 * The builds that fill a package's flat `dist`: ESM, CommonJS and the declarations of each. Entries
 * share their code through chunks. What the package depends on stays an import, except that the
 * CommonJS build holds its own copy of `ESM_ONLY`, and both hold `ALWAYS_BUNDLED`.
 */
export function bundle(
  target: Package,
  entries: Readonly<Record<string, string>>,
  untypedEntries: Readonly<Record<string, string>> = {},
): RolldownOptions[] {
  const dir = join(target.folder, 'dist');
  rmSync(dir, { recursive: true, force: true });
  const declared = Object.keys({ ...target.dependencies, ...target.peerDependencies }).map((name) =>
    name.replace('@types/', ''),
  );
  const charsets = target === ROOT ? './charsets-internal.cjs' : '@percent-u/charsets/internal';
  const loaders = [
    lazy('../scorer/load.js', 'loadScorer', './scorer.cjs'),
    lazy('./load-charsets.js', 'loadCharsets', charsets),
  ];

  const build = (
    input: Readonly<Record<string, string>>,
    extension: 'js' | 'cjs',
    content: 'code' | 'types',
  ): RolldownOptions[] => {
    if (Object.keys(input).length === 0) return [];
    const isCode = content === 'code';
    const imported = declared.filter((name) => extension === 'js' || name !== ESM_ONLY);
    return [
      {
        input,
        platform: extension === 'cjs' ? 'node' : 'neutral',
        tsconfig: false,
        transform: { target: 'es2023' },
        external: (id) => isBuiltin(id) || imported.some((name) => `${id}/`.startsWith(`${name}/`)),
        plugins: [resolveSiblings(target), isCode ? [loaders, licenses()] : declarations()],
        checks: { pluginTimings: false },
        output: {
          dir,
          format: isCode && extension === 'cjs' ? 'cjs' : 'esm',
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
          minifyInternalExports: false,
          ...(target === ROOT && {
            codeSplitting: { groups: [{ name: isCode ? 'core' : 'core.d', test: CORE_FILES }] },
          }),
        },
      },
    ];
  };

  const hasScorer = target === ROOT || target.name === '@percent-u/charsets';
  const libraries = { ...entries, ...untypedEntries };
  return [
    ...build(target.bin ? { ...libraries, cli: COMMAND_SOURCE } : libraries, 'js', 'code'),
    ...build(libraries, 'cjs', 'code'),
    ...build(hasScorer ? { scorer: SCORER_SOURCE } : {}, 'cjs', 'code'),
    ...(target.bin ? browserScripts(dir) : []),
    ...build(entries, 'js', 'types'),
    ...build(entries, 'cjs', 'types'),
  ];
}

/** Written from the source's own annotations, so that a git install needs no compiler or types. */
function declarations(): Plugin[] {
  return dts({ oxc: true, emitDtsOnly: true, tsconfig: false });
}

/** Bundles the workspace's packages, and nothing else: users must get their libraries' updates. */
function resolveSiblings(target: Package): Plugin {
  return {
    name: 'resolve-siblings',
    resolveId: {
      // Ahead of the declarations' own resolver, which would find a sibling's last build.
      order: 'pre',
      handler(id: string, importer: string | undefined): Promise<ResolvedId | null> | undefined {
        if (importer === undefined || /^[.\0]/.test(id) || isAbsolute(id)) return undefined;
        if (id.startsWith(`${ESM_ONLY}/`)) return this.resolve(id, importer).then(portable);
        const source = id === ALWAYS_BUNDLED.name ? ALWAYS_BUNDLED.source : SOURCES.get(id);
        if (source === undefined) this.error(`${target.name} does not declare ${id} (${importer})`);
        return this.resolve(source, importer);
      },
    },
  };
}

/** Not a library's variant for Node, since a user may bundle our build for any runtime. */
function portable(resolved: ResolvedId | null): ResolvedId | null {
  return resolved && { ...resolved, id: resolved.id.replace(/\.node\.js$/, '.js') };
}
