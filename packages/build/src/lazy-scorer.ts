/**
 * `detect()` is synchronous, and yet a program that only calls `charset()` must not load the scorer.
 * Only `require` is both lazy and synchronous, so the scorer is built once as CommonJS, behind a
 * one-line CommonJS file. Bundlers follow it, and `@exodus/bytes` loads its tables in the same way.
 */

import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { ROOT } from './workspace.js';

export const SCORER_SOURCE: string = join(ROOT.folder, 'packages/charsets/src/scorer/scorer.ts');

const LOADER = 'load-scorer.cjs';

/** Replaces `scorer/load.ts` with the lazy loader. */
export function lazyScorer(): Plugin {
  return {
    name: 'lazy-scorer',
    resolveId(id: string): { id: string; external: 'absolute' } | undefined {
      if (id !== '../scorer/load.js') return undefined;
      const source = "exports.loadScorer = () => require('./scorer.cjs');\n";
      this.emitFile({ type: 'asset', fileName: LOADER, source });
      return { id: `./${LOADER}`, external: 'absolute' };
    },
  };
}
