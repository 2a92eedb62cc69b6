import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NEW, OLD, siteOf } from './support.js';

const write = true;
const pages = (...names) => Object.fromEntries(names.map((name) => [name, OLD]));
const withLinks = (results) =>
  Object.keys(results).filter((path) => results[path].findings?.links.length);

describe('the files that are checked', () => {
  test('follow .gitignore, above and below the named folder', async () => {
    const site = siteOf({
      ...pages('site/a.html', 'site/x.html', 'site/b/x.html', 'site/b/y.html', 'site/dist/a.html'),
      ...pages('site/node_modules/a.html', '.git/a.html'),
      '.gitignore': '\uFEFFx.html\r\n/site/dist/\r\n',
      'site/b/.gitignore': '!x.html\n/y.html',
    });
    const listed = async (...names) => withLinks(await site.check({}, names));
    expect(await listed('.')).toEqual(['site/a.html', 'site/b/x.html']);
    expect(await listed('site')).toEqual(['site/a.html', 'site/b/x.html']);
    expect(await listed('site/dist', 'site/x.html')).toEqual(['site/dist/a.html', 'site/x.html']);
  });

  test('are not reached through a symbolic link, unless it is named', async () => {
    const site = siteOf(pages('site/a.html', 'outside/a.html'));
    fs.symlinkSync('../outside', site.path('site/folder'));
    fs.symlinkSync('../outside/a.html', site.path('site/b.html'));
    fs.symlinkSync('nowhere', site.path('site/c.html'));
    expect(Object.keys(await site.check({ write }, ['site']))).toEqual(['site/a.html']);
    expect(site.read('outside/a.html')).toBe(OLD);

    await site.check({ write }, ['site/b.html']);
    expect(site.read('outside/a.html')).toBe(NEW);
    expect(fs.readlinkSync(site.path('site/b.html'))).toBe('../outside/a.html');
  });

  test('get their format from the extension in any case, unless one is given', async () => {
    const kept = { 'a.asp': OLD, 'a.png': `\0${OLD}`, '._a.html': `\0\x05${OLD}` };
    const site = siteOf({ ...kept, 'A.HTM': OLD });
    expect(Object.keys(await site.check({ write }))).toEqual(['A.HTM', 'a.asp']);
    expect(site.files()).toEqual({ ...kept, 'A.HTM': NEW });
    await site.check({ write, format: 'html' }, ['a.asp']);
    expect(site.read('a.asp')).toBe(NEW);
  });

  test('include UTF-16, and a page that looks binary is named', async () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const site = siteOf({ 'a.html': utf16(`\uFEFF${OLD}`), 'b.html': utf16(OLD) });
    expect((await site.check({ write }))['b.html'].error).toMatch(/byte order mark$/);
    expect(fs.readFileSync(site.path('a.html'))).toEqual(utf16(`\uFEFF${NEW}`));
  });

  test('include a table with a stray NUL, and a named binary file is not skipped in silence', async () => {
    const site = siteOf({ 'a.csv': 'url,text\n/%u6771,a\0b\n', 'b.dat': '\0\x01/%u6771' });
    const message = expect.stringContaining('not checked: it has NUL');
    expect(await site.check({ write }, ['a.csv', 'b.dat'])).toMatchObject({
      'b.dat': { warning: message },
    });
    expect(site.read('a.csv')).toBe('url,text\n/%E6%9D%B1,a\0b\n');
    expect((await site.check({ format: 'csv' }, ['b.dat']))['b.dat'].error).toEqual(message);
  });

  test.runIf(process.platform === 'linux')('may have names that are not UTF-8', async () => {
    const site = siteOf(pages('caf\xE9.html'));
    await site.check({ write });
    expect(site.read('caf\xE9.html')).toBe(NEW);
  });
});

describe('a map of redirects', () => {
  test.each([
    ['Redirects-2019.csv', '/%u6771,a'],
    ['old-links.csv', '\uFEFFfrom,to,requests,result\r\n/%u6771,/%E6%9D%B1,1,\r\n'],
    ['moved.csv', 'Pages that moved\n;;\n"Id";"Old URL";"New URL"\n1;"/%u6771";"/tokyo"\n'],
    ['moved.tsv', '/%u6771\t/tokyo\t301\n'],
    ['pairs.csv', 'https://a.test/%u6771,https://a.test/tokyo\n'],
    ['old-links.json', '{"links":[{"from":"/%u6771","to":"/%E6%9D%B1"}]}'],
    ['rules.jsonl', '{"destination":"/tokyo","source":"\\/%u6771"}\n'],
    ['maps.xml', '<rewriteMap name="a"><add key="/%u6771" value="/tokyo"/></rewriteMap>'],
  ])('keeps its old spelling in %s', async (name, text) => {
    const site = siteOf({ [name]: text });
    const { findings } = (await site.check({ write, hosts: ['*'] }))[name];
    expect(site.read(name)).toBe(text);
    expect(findings.notes).toMatchObject([{ reason: expect.stringContaining('--format') }]);
  });

  test('is repaired if its format is given', async () => {
    const site = siteOf({ 'redirects.csv': '/%u6771,/a' });
    await site.check({ write, format: 'csv' });
    expect(site.read('redirects.csv')).toBe('/%E6%9D%B1,/a');
  });

  test.each([
    ['events.csv', 'from,to,url\n2019-01-01,2019-02-01,/%u6771\n'],
    ['pages.csv', 'url,image\n/%u6771,/a.png\n'],
    ['links.csv', '/%u6771,/%u6771\n'],
    ['images.json', '[{"source":"/%u6771"},{"target":"/a"}]'],
    ['menu.json', '[{"source_url":"/%u6771","target":"_blank","new":true}]'],
  ])('is not seen in %s', async (name, text) => {
    const site = siteOf({ [name]: text });
    await site.check({ write });
    expect(site.read(name)).toBe(text.replaceAll('%u6771', '%E6%9D%B1'));
  });
});

test.each(['site.webmanifest', 'manifest.json'])('the id in %s stays', async (name) => {
  const site = siteOf({ [name]: '{"id":"/%u6771","scope":"/%u6771"}' });
  const expected = '{"id":"/%u6771","scope":"/%E6%9D%B1"}';
  expect((await site.fix(name)).text).toBe(expected);
  await site.check({ write });
  expect(site.read(name)).toBe(expected);
});

describe('nothing is lost', () => {
  test('in a malformed file, and the others are still repaired', async () => {
    const site = siteOf({ 'a.json': '["/%u6771"', 'b.html': OLD });
    const { error } = (await site.check({ write }))['a.json'];
    expect(error).toContain('not checked: not valid JSON at line 1, column 11');
    expect(site.files()).toEqual({ 'a.json': '["/%u6771"', 'b.html': NEW });
  });

  test('past the size limit, which is an error only if the file could hold links', async () => {
    const site = siteOf({ 'a.xml': OLD.repeat(1000), 'b.sql': OLD.repeat(1000) });
    for (const name of ['a.xml', 'b.sql']) fs.truncateSync(site.path(name), 64 * 1024 * 1024 + 1);
    const message = 'not checked: larger than the limit of 64 MiB';
    expect(await site.check({ write })).toMatchObject({
      'a.xml': { error: message },
      'b.sql': { warning: message },
    });
  });

  test('of the mode and the owner, and a split hard link is named', async () => {
    const site = siteOf(pages('a.html'));
    const path = site.path('a.html');
    fs.chmodSync(path, 0o751);
    fs.utimesSync(path, 0, 0);
    if (process.getuid() === 0) fs.chownSync(path, 1234, 5678);
    fs.linkSync(path, site.path('copy'));
    const { mode, uid, gid } = fs.statSync(path);
    expect((await site.check({ write }, ['a.html']))['a.html'].warning).toContain('hard links');
    expect(fs.statSync(path)).toMatchObject({ mode, uid, gid });
    expect(fs.statSync(path).mtimeMs).toBeGreaterThan(0);
    expect([site.read('a.html'), site.read('copy')]).toEqual([NEW, OLD]);
  });
});
