import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Stryker runs a copy of this package, two folders down. The charsets' source stays where it is.
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      '@percent-u/core/for-tools': here('src/for-tools.ts'),
      '@percent-u/charsets': here('../../../charsets/src/index.ts'),
    },
  },
  // The slow tests are left out: they would run again for every surviving mutant.
  test: {
    exclude: ['**/node_modules/**', 'test/promises.test.ts', 'test/long-input.test.ts'],
    env: { FUZZ_RUNS: '1000' },
    testTimeout: 60_000,
  },
});
