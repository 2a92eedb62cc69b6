import { join } from 'node:path';
import type { Plugin, ResolveIdResult, RolldownOptions } from 'rolldown';
import { SCRIPT_SOURCE, SOURCES } from './workspace.js';

/** The browser's own decoders, in place of the library's tables. */
const SCRIPT_ENCODING = join(SCRIPT_SOURCE, '../encoding.ts');

const NOTICE = 'percent-u and @exodus/bytes: MIT license.';
const STATISTICS_NOTICE =
  "The letter statistics were counted in Tesseract's language data: " +
  'https://www.apache.org/licenses/LICENSE-2.0';

/** The two files that `percent-u script` chooses from. Only one has the detector's models. */
export function browserScripts(dir: string): RolldownOptions[] {
  return [false, true].map((detects) => ({
    input: SCRIPT_SOURCE,
    platform: 'browser',
    tsconfig: false,
    transform: { target: 'es2022' },
    treeshake: { moduleSideEffects: false },
    plugins: [forBrowsers(), !detects && withoutDetection()],
    checks: { pluginTimings: false },
    output: {
      dir,
      format: 'iife',
      strict: true,
      entryFileNames: detects ? 'browser-detecting.js' : 'browser.js',
      minify: true,
      comments: false,
      postBanner: `/*! ${detects ? `${NOTICE} ${STATISTICS_NOTICE}` : NOTICE} */`,
    },
  }));
}

function forBrowsers(): Plugin {
  return {
    name: 'for-browsers',
    async resolveId(id: string, importer: string | undefined): Promise<ResolveIdResult> {
      if (importer === undefined || /^[.\0]/.test(id)) return undefined;
      if (importer === SCRIPT_ENCODING) return undefined;
      if (id.startsWith('@exodus/bytes/')) return SCRIPT_ENCODING;
      // Anything else serves code that the script does not reach.
      return SOURCES.get(id) ?? { id, external: true, moduleSideEffects: false };
    },
    generateBundle(_options, files): void {
      for (const file of Object.values(files)) {
        if (file.type !== 'chunk') continue;
        if (file.imports.length > 0) this.error(`a browser has no ${file.imports.join(' or ')}`);
        // A browser reads a script in the charset of its page, which may be an old one.
        file.code = file.code.replace(
          /[^\0-\x7F]/g,
          (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
        );
      }
    },
  };
}

function withoutDetection(): Plugin {
  return {
    name: 'without-detection',
    load: (id) => (/[\\/]detect[\\/]detect\.ts$/.test(id) ? 'export function detect() {}' : null),
  };
}
