/**
 * A program that only calls `charset()` must not load the detector's scorer, and settings that name
 * no charset must not load the tables. Only `require` is both lazy and synchronous, so each stands
 * behind a one-line CommonJS file. Bundlers follow it, and `@exodus/bytes` loads its tables so too.
 */

import type { Plugin } from 'rolldown';

/** Replaces the import `replaced` with a file whose function `name` requires `specifier`. */
export function lazy(replaced: string, name: string, specifier: string): Plugin {
  const fileName = `${name.replace('load', 'load-').toLowerCase()}.cjs`;
  return {
    name,
    resolveId(id: string): { id: string; external: 'absolute' } | undefined {
      if (id !== replaced) return undefined;
      const source = `exports.${name} = () => require('${specifier}');\n`;
      this.emitFile({ type: 'asset', fileName, source });
      return { id: `./${fileName}`, external: 'absolute' };
    },
  };
}
