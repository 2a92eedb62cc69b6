import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const manifestIn = (...folder) => JSON.parse(readFileSync(join(ROOT, ...folder, 'package.json')));

test('percent-u depends on exactly the libraries of the packages that it is built from', () => {
  const libraries = readdirSync(join(ROOT, 'packages'))
    .filter((name) => !name.endsWith('.json') && name !== 'build')
    .flatMap((name) => Object.entries(manifestIn('packages', name).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@percent-u/'));
  expect(new Set(libraries.map(String))).toEqual(
    new Set(Object.entries(manifestIn().dependencies).map(String)),
  );
});
