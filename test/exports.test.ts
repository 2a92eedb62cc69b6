/** Whatever is exported must keep working in every later release. So add to these lists with care. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, readPage } from './docs/snippets.js';
import { ROOT } from './support/programs.js';
import { require } from './support/releases.js';

const ADAPTER = { values: ['percentU'], types: ['PercentUOptions'] };

const PUBLIC = {
  '.': {
    values: [
      ...['ACTIONS', 'ERROR_CODES', 'FINDINGS', 'PercentUError'],
      ...['createNormalizer', 'decodeComponent', 'inspectUrl', 'normalizeQuery', 'normalizeUrl'],
    ],
    types: [
      ...['Action', 'Charset', 'ErrorCode', 'Finding', 'LegacyEvent', 'Mode', 'Normalizer'],
      ...['RepairOptions', 'Report'],
    ],
  },
  './express': ADAPTER,
  './fastify': ADAPTER,
  './node': ADAPTER,
  './undici': ADAPTER,
  './fetch': ADAPTER,
  './lambda': ADAPTER,
  './charsets': { values: ['charset', 'detect'], types: [] },
  './config': { values: ['loadConfig'], types: [] },
};

const { exports: entries } = require('percent-u/package.json');

test('there is no other entry', () => {
  expect(Object.keys(entries)).toEqual([...Object.keys(PUBLIC), './register', './package.json']);
});

test.each(Object.entries(PUBLIC))('%s exports what the docs name', (entry, { values, types }) => {
  for (const build of [entries[entry].import, entries[entry].require]) {
    const file = join(ROOT, build);
    expect(Object.keys(require(file)).sort()).toEqual(values);
    const declarations = readFileSync(file.replace(/\.(c?)js$/, '.d.$1ts'), 'utf8');
    const [, declared] = /^export \{ (.*) \};$/m.exec(declarations);
    expect(declared.match(/\w+(?=,|$)/g).sort()).toEqual([...values, ...types].sort());
  }
  const docs = PAGES.map(readPage).join('');
  expect([...values, ...types].filter((name) => !docs.includes(`\`${name}`))).toEqual([]);
});
