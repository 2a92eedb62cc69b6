import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/programs.js';
import { filesIn, NEW, OLD, siteOf } from './check-support.js';
import { expectOneLine, UNSAFE_ON_A_TERMINAL } from './support.js';

const SAMPLES = join(ROOT, 'test/samples');

test('the samples are repaired byte for byte, and a second run touches nothing', () => {
  const site = siteOf();
  fs.cpSync(join(SAMPLES, 'documents/before'), site.path('.'), { recursive: true });
  const flags = ['--host', 'www.example.com', '--charset', 'shift_jis', '.'];
  const stamps = () =>
    Object.keys(site.files()).map((name) => fs.statSync(site.path(name)).ctimeMs);

  expect(site.check(...flags).status).toBe(1);
  expect(site.files()).toEqual(filesIn(join(SAMPLES, 'documents/before')));

  // One link would gain a dot segment, so it stays and fails the check.
  expect(site.check('--write', ...flags).status).toBe(1);
  expect(site.files()).toEqual(filesIn(join(SAMPLES, 'documents/after')));

  const before = stamps();
  expect(site.report('--write', ...flags).summary).toMatchObject({ links: 1, filesWritten: 0 });
  expect(stamps()).toEqual(before);
});

test('--exclude leaves out what it matches, and no file comes twice', () => {
  const names = ['s/a.html', 's/b.htm', 's/old/a.html', 's/x/a.html', 's/y/a.html'];
  const site = siteOf(Object.fromEntries(names.map((name) => [name, OLD])));
  const flags = ['*.htm', 'old', './s/x', '/y'].flatMap((pattern) => ['--exclude', pattern]);
  const { files } = site.report(...flags, 's', 's/a.html', 's/b.htm');
  expect(files).toMatchObject([{ path: 's/a.html' }]);
});

test('--write-config saves settings that repair the site, unless a file could not be read', () => {
  const pageOf = (words) => words.map((word) => `<a href="/tag/${word}">`).join('');
  const site = siteOf({ 'a.html': pageOf(['%A5%D8%A5%EB%A5%D7', '%A4%D2%A4%E9%A4%AC%A4%CA']) });
  expect(site.check('--write-config', 'a.json', '.', 'none').stderr).toContain('not written');
  expect(site.check('--write-config', 'a.json', '.').stdout).toContain('Wrote a.json');
  expect(site.check('--config', 'a.json', '--write', '.').status).toBe(0);
  const { 'a.json': settings, 'a.html': page } = site.files();
  expect(JSON.parse(settings)).toEqual({ charset: 'euc-jp' });
  expect(page).toBe(pageOf(['ヘルプ', 'ひらがな'].map(encodeURI)));
  expectOneLine(site.check('--write-config', 'a.json', '.'), 1, 'a.json: already exists');
});

test.each([
  [
    'a.html',
    '<a href="/Doc.aspx?file=%25u8cc7%25u6599.pptx">',
    'The notes show 1 link that may be garbled; see --garbled.',
    ['--garbled'],
    `<a href="/Doc.aspx?file=${encodeURI('資料')}.pptx">`,
  ],
  [
    'a.php',
    `${OLD}<?php go('/%u4EAC') ?>`,
    'The notes show 2 old links. Run with --format html on the templates to reach 1 of them.',
    ['--format', 'HTML'],
    `${NEW}<?php go('/%u4EAC') ?>`,
  ],
])('a note on %s is no all-clear, and its advice works', (name, before, advice, flags, after) => {
  const site = siteOf({ [name]: before });
  const { stdout, status } = site.check('.');
  expect([stdout.split('\n').at(-2), status]).toEqual([`Checked 1 file. ${advice}`, 0]);
  expect(site.check('--write', ...flags, '.').status).toBe(0);
  expect(site.files()).toEqual({ [name]: after });
});

describe('the report', () => {
  const files = {
    'site/index.html': `<h1>Tokyo</h1>\n<a href="/wiki/%u6771">\n<a href="/caf%E9">\n<a href="//other.example.org/%u6771">`,
    'site/app.js': `location = '/s?q=' + escape(q);`,
  };

  test('starts as the docs show, and goes on to notes, other hosts and charsets', () => {
    const { stdout, stderr, status } = siteOf(files).check('site/');
    const page = fs.readFileSync(join(ROOT, 'docs/files.md'), 'utf8');
    const [links, ...rest] = stdout.split('\n\n');
    expect(page).toContain(`\`\`\`text\n${links}\n\`\`\``);
    expect(rest.join('\n\n')).toBe(`Notes. These are never rewritten, and do not fail the check:
  site/app.js:1:22: escape() makes old links; use encodeURIComponent(): location = '/s?q=' + escape(q);

Old links to other hosts. These stay, and do not fail the check:
  other.example.org: 1 link (include with --host other.example.org)

Where the URLs are not UTF-8:
  1  /*  windows-1252  café

If the samples read well, run with --charset windows-1252, or save the settings for each section with --write-config FILE.
Checked 2 files. Found 2 old links in 1 file. Run with --write to repair 1 of them. 1 link cannot be repaired.
`);
    expect([stderr, status]).toEqual(['', 1]);
  });

  test('gives the same as JSON', () => {
    const repaired = { line: 2, column: 10, url: '/wiki/%u6771', repaired: '/wiki/%E6%9D%B1' };
    const left = {
      line: 3,
      column: 10,
      url: '/caf%E9',
      reason: expect.stringMatching(/--charset/),
    };
    const note = { line: 1, column: 22, kind: 'escape-call', text: files['site/app.js'] };
    expect(siteOf(files).report('--write', 'site')).toEqual({
      files: [
        { path: 'site/app.js', written: false, links: [], notes: [note] },
        { path: 'site/index.html', written: true, links: [repaired, left], notes: [] },
      ],
      otherHosts: [{ host: 'other.example.org', links: 1 }],
      places: [{ verdict: 'single', charsets: ['windows-1252'], requests: 1, samples: ['café'] }],
      summary: {
        ...{ files: 2, filesWithLinks: 1, filesWritten: 1 },
        ...{ links: 2, repairable: 1, repaired: 1, notes: 1, errors: 0 },
      },
    });
  });

  test('passes with notes and links to other hosts, and once all is repaired', () => {
    const site = siteOf({ ...files, 'site/index.html': '<a href=//a.test/%u6771>%u6771' });
    expect(site.check('.').status).toBe(0);
    expect(site.check('--host', 'https://A.test/', '.').status).toBe(1);
    expect(site.check('--host', 'b.test', '--host', '*', '--write', '.').status).toBe(0);
    expect(site.files()['site/index.html']).toBe('<a href=//a.test/%E6%9D%B1>%u6771');
  });

  test.each([[[]], [['--json']]])('%j cannot control the terminal', (flags) => {
    const site = siteOf({ '\x1b[2J\n.html': '<a href="/\x1b[2J\u009B\u202E%u6771">\x07%u6771' });
    const { stdout } = site.check(...flags, '.');
    expect(stdout).toContain('%E6%9D%B1');
    expect(stdout).not.toMatch(UNSAFE_ON_A_TERMINAL);
  });

  test('is not checked itself when it is saved in the site', () => {
    const site = siteOf({ 'a.html': OLD });
    expect(site.shell('$CHECK --write --json . > report.json').status).toBe(0);
    expect(JSON.parse(site.files()['report.json']).summary).toMatchObject({ files: 1, errors: 0 });
  });

  test('may lose its reader, and the other files are still repaired', () => {
    const site = siteOf({ 'a.html': OLD.repeat(5000), 'b.html': OLD });
    expect(site.shell('($CHECK --write .; echo $? >&2) | head -n 1').stderr).toBe('0\n');
    expect(site.files()['b.html']).toBe(NEW);
  });

  test('is an error if it is cut short', () => {
    const site = siteOf({ 'a.txt': '%u6771\n'.repeat(100) });
    expectOneLine(site.shell('ulimit -f 1; $CHECK --json a.txt > out'), 1, 'standard output');
  });
});

test.each([
  [[], 'path'],
  [['--host', 'a.test/ja', '.'], 'It takes a host'],
  [['--format', 'sql', '.'], 'The formats are'],
  [['--config', 'none.json', '.'], 'none.json'],
])('%j is a usage error', (args, cause) => {
  expectOneLine(siteOf().check(...args), 2, cause);
});
