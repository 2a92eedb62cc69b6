import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import express from 'express';
import { ERROR_CODES, FINDINGS } from 'percent-u';
import { percentU } from 'percent-u/express';
import request from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, listen } from '../support/http.js';
import { ROOT, start } from '../support/programs.js';
import { PAGES, readPage, runSnippet, SNIPPETS, tableRows } from './snippets.js';

const SCRIPTS = SNIPPETS.filter(({ language }) => language === 'js');
const showsResults = ({ code }) => code.includes('// =>');

test.each(SCRIPTS.filter(showsResults))('the results in $page, $heading', async ({ code }) => {
  const checks = code.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
  expect(checks).not.toContain('// =>');
  const { status, stderr } = await runSnippet(`import assert from 'node:assert/strict'; ${checks}`)
    .exited;
  expect(status, stderr).toBe(0);
});

// Next.js's and Cloudflare's own builds check theirs, in test/frameworks.
test('every snippet compiles as strict TypeScript', async () => {
  const folder = mkdtempSync(join(ROOT, 'test/node_modules/.snippets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = SNIPPETS.filter(({ language }) => ['js', 'ts'].includes(language))
    .filter(({ heading }) => !/Next\.js|Cloudflare/.test(heading))
    .map(({ page, code }, index) => {
      const file = `${basename(page, '.md')}-${index}.${code.includes('require(') ? 'cts' : 'mts'}`;
      writeFileSync(join(folder, file), code);
      return file;
    });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    skipLibCheck: true,
    types: ['node'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const tsc = join(ROOT, 'test/node_modules/typescript/bin/tsc');
  const { status, stdout } = await start(process.execPath, [tsc, '-p', folder]).exited;
  expect([stdout, status]).toEqual(['', 0]);
});

test.each(tableRows('README.md', '| Request |'))(
  "the README's before and after: %s",
  async (target, before, url, text) => {
    const ask = async (app) => {
      app.get(['/', '/wiki/:q'], (req, res) => res.json([req.url, req.params.q ?? req.query.q]));
      const port = await listen(createServer(app.set('env', 'test')));
      return request(`http://${HOST}:${port}`).get(target);
    };
    const bare = await ask(express());
    expect(bare.ok ? bare.body[1] : String(bare.status)).toBe(before);
    expect((await ask(express().use(percentU()))).body).toEqual([url, text]);
  },
);

test('every finding and error code is explained', () => {
  expect(tableRows('docs/rules.md', '| Finding |').map(([name]) => name)).toEqual(FINDINGS);
  expect(tableRows('docs/safety.md', '| Code |').map(([code]) => code)).toEqual(ERROR_CODES);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  for (const [link, path, anchor] of readPage(page).matchAll(
    /\]\((?!https:)([^#)]*)#?([^)]*)\)/g,
  )) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(ROOT, target)), link).toBe(true);
    if (!anchor) continue;
    const headings = readPage(target).match(/(?<=^#+ ).*/gm);
    const anchors = headings.map((text) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
    expect(anchors, link).toContain(anchor);
  }
});
