/** The checks that keep each package within what it declares. */

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../support/programs.js';
import { CLONE } from './project.js';
import { plainEnvironment } from './setup.js';

const manifestIn = (...folder) => JSON.parse(readFileSync(join(CLONE, ...folder, 'package.json')));

test('percent-u depends on exactly the libraries of the packages that it is built from', () => {
  const libraries = readdirSync(join(CLONE, 'packages'))
    .filter((name) => !name.endsWith('.json') && name !== 'build')
    .flatMap((name) => Object.entries(manifestIn('packages', name).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@percent-u/'));
  expect(new Set(libraries.map(String))).toEqual(
    new Set(Object.entries(manifestIn().dependencies).map(String)),
  );
});

test.each([
  ['lint', 'fetch', "export { Command } from 'commander';", 'noUndeclaredDependencies'],
  ['lint', 'fetch', "export { charset } from '@percent-u/charsets';", 'noUndeclaredDependencies'],
  ['lint', 'fetch', "export { percentU } from '../../node/src/index.js';", 'noRestrictedImports'],
  ['lint', 'fetch', "export { readFileSync } from 'node:fs';", 'noNodejsModules'],
  ['typecheck', 'fetch', 'export const pid: number = process.pid;', "'process'"],
  ['typecheck', 'core', "export const size: number = Buffer.from('').length;", "'Buffer'"],
])('npm run %s fails if the %s package has: %s', async (script, name, code, complaint) => {
  const file = join(CLONE, 'packages', name, 'src/stray.ts');
  writeFileSync(file, `${code}\n`);
  onTestFinished(() => rmSync(file));
  const options = { cwd: CLONE, env: plainEnvironment() };
  const { status, stdout, stderr } = await start('npm', ['run', script], options).exited;
  expect(stdout + stderr).toMatch(new RegExp(`stray\\.ts.*${complaint}`));
  expect(status).not.toBe(0);
});
