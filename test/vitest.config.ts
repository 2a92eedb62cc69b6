import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));
const nodeMajor = Number.parseInt(process.versions.node, 10);

// Two undici majors must never share a process, so each release is a project of its own.
const undiciReleases = ['undici-6-oldest', 'undici-6', 'undici-7-oldest', 'undici'];
if (nodeMajor >= 22) undiciReleases.push('undici-8-oldest', 'undici-8');

const UNDICI_TESTS = 'test/adapters/undici.test.ts';
const INSTALL_TESTS = 'test/install/*.test.ts';
/** These are slow or need other programs, so they have a script of their own. */
const HEAVY_TESTS = '**/*.heavy.test.ts';
/** These need WordPress, MediaWiki and DokuWiki. */
const APP_TESTS = 'test/apps/*.test.ts';
/** A project with a lockfile and a script of its own. */
const FRAMEWORK_TESTS = 'test/frameworks/**';
const NEVER = ['**/node_modules/**', '**/.stryker-tmp/**', FRAMEWORK_TESTS];

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  root,
  cacheDir: 'test/node_modules/.vite',
  // Tests import the workspace's packages as source, and `percent-u` as it is built.
  ssr: { resolve: { conditions: ['@percent-u/source', 'node'] } },
  test: {
    // Generous, since they only stop a hang: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // By default one core is left free, which on two cores means one file at a time.
    maxWorkers: '100%',
    // The built package is loaded by Node itself, as in a user's app.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      project('quick:packages', {
        include: ['packages/*/test/**/*.test.ts'],
        exclude: [...NEVER, HEAVY_TESTS],
      }),
      project('heavy', { include: [HEAVY_TESTS], exclude: NEVER }),
      project('quick:test', {
        include: ['test/**/*.test.ts'],
        exclude: [...NEVER, HEAVY_TESTS, UNDICI_TESTS, INSTALL_TESTS, APP_TESTS],
      }),
      ...undiciReleases.map((name) =>
        project(`quick:${name}`, { include: [UNDICI_TESTS], env: { UNDICI: name } }),
      ),
      project('apps', {
        include: [APP_TESTS],
        globalSetup: 'test/apps/install.ts',
        testTimeout: 600_000,
        hookTimeout: 600_000,
      }),
      project('install', {
        include: [INSTALL_TESTS],
        globalSetup: 'test/install/setup.ts',
        testTimeout: 600_000,
      }),
    ],
  },
});
