import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { walk } from '../src/check/walk.js';

const numRuns = Math.ceil(Number(process.env.FUZZ_RUNS ?? 50_000) / 1000);

const root = mkdtempSync(join(tmpdir(), 'percent-u-walk-'));
const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
git('init', '--quiet');
afterAll(() => rmSync(root, { recursive: true }));

const FOLDERS = ['docs', 'build', 'a b', '日本', '[x]'];
const FILES = ['a.html', 'A.HTML', 'b.md', 'é.md', '#c', '!d', 'builder'];
const GLOBS = ['*', '**', '*.html', '?.md', '[ab].*', 'buil*', '\\#c', '\\!d', '\\[x]', 'b.md '];

const folder = fc.array(fc.constantFrom(...FOLDERS), { maxLength: 3 });
const pattern = fc
  .tuple(
    fc.constantFrom('', '', '!'),
    fc.constantFrom('', '', '/'),
    fc.array(fc.constantFrom(...FOLDERS, ...FILES, ...GLOBS), { minLength: 1, maxLength: 2 }),
    fc.constantFrom('', '', '/'),
  )
  .map(([not, start, names, end]) => not + start + names.join('/') + end);

function expectAsGit(files) {
  const site = join(root, 'site');
  rmSync(site, { recursive: true, force: true });
  for (const [name, content] of files) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), content);
  }
  const listed = git('ls-files', '-z', '--others', '--exclude-per-directory=.gitignore');
  const walked = Array.from(walk([site], []), ({ name }) => relative(root, name));
  expect(walked.sort()).toEqual(listed.split('\0').filter(Boolean).sort());
  return walked;
}

test('a nearer .gitignore can take a folder back', () => {
  const files = { '.gitignore': 'build/', 'docs/.gitignore': '!build/', 'docs/build/a/b.md': '' };
  expect(expectAsGit(Object.entries(files))).toContain('site/docs/build/a/b.md');
});

test('the walk gives the files that git lists', { timeout: 0 }, () => {
  const pages = fc.array(fc.tuple(folder, fc.constantFrom(...FILES)), {
    minLength: 12,
    maxLength: 20,
  });
  const lists = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(pattern, { maxLength: 5 })), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(pages, lists, (pages, lists) => {
      expectAsGit([
        ...pages.map(([folders, name]) => [join(...folders, name), '']),
        ...lists.map(([page, depth, patterns]) => [
          join(...pages[page % pages.length][0].slice(0, depth), '.gitignore'),
          patterns.join('\n'),
        ]),
      ]);
    }),
    { seed: 771, numRuns },
  );
});
