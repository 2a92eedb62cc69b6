import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/programs.js';
import { NODE_MAJOR, versionOf } from '../support/releases.js';
import { makeProject, TARBALL, tarballOf } from './project.js';

const NODE_TYPES = `@types/node@${versionOf('@types/node')}`;

/** How to install and import a consumer's entries: from the one package, or from the small ones. */
const FORMS = {
  'percent-u': (source) => ({ source, tarballs: [TARBALL] }),
  '@percent-u/*': (original) => {
    const source = original
      .replaceAll("'percent-u'", "'@percent-u/core'")
      .replaceAll("'percent-u/", "'@percent-u/");
    const names = new Set(['core', ...source.match(/(?<='@percent-u\/)\w+/g)]);
    return { source, tarballs: Array.from(names, tarballOf) };
  },
};

/** Compiles a file from consumers/ as ESM and as CommonJS, checking the libraries' types too. */
async function compile(form, name, packages) {
  const file = new URL(`consumers/${name}.ts`, import.meta.url);
  const { source, tarballs } = FORMS[form](readFileSync(file, 'utf8'));
  const project = await makeProject(...tarballs, ...packages);
  for (const extension of ['mts', 'cts']) project.write(`app.${extension}`, source);
  const platform = packages.includes(NODE_TYPES)
    ? { lib: ['es2023'], types: ['node'] }
    : { lib: ['es2023', 'dom'], types: [] };
  const compilerOptions = { strict: true, module: 'node16', skipLibCheck: false, ...platform };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions }));
  await project.run('node', join(ROOT, 'test/node_modules/typescript/bin/tsc'));
  return project;
}

describe.each(Object.keys(FORMS))('from %s', (form) => {
  test.each([
    ['express', [NODE_TYPES, `express@${versionOf('express-4')}`, '@types/express@4']],
    ['express', [NODE_TYPES, `express@${versionOf('express')}`, '@types/express@5']],
    ['fastify', [NODE_TYPES, `fastify@${versionOf('fastify-4')}`]],
    ['fastify', [NODE_TYPES, `fastify@${versionOf('fastify')}`]],
    ['node', [NODE_TYPES]],
    ['config', [NODE_TYPES]],
    ['lambda', []],
    ['fetch', []],
  ])('a TypeScript consumer of %s compiles and runs, with only %j', async (name, packages) => {
    const project = await compile(form, name, packages);
    for (const file of ['app.mjs', 'app.cjs']) await project.run('node', file);
  });

  test.each(['undici-6', 'undici', 'undici-8'].map(versionOf))(
    'an app with its own undici %s installs, compiles and runs',
    async (version) => {
      const project = await compile(form, 'undici', [NODE_TYPES, `undici@${version}`]);
      // undici 8 itself needs Node 22.
      if (version.startsWith('8') && NODE_MAJOR < 22) return;
      expect(await project.run('node', 'app.mjs')).toBe('/%E6%97%A5\n');
    },
  );
});
