import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../support/programs.js';
import { NEW, OLD, siteOf } from './check-support.js';
import { expectOneLine } from './support.js';

describe('the files that are checked', () => {
  const pages = (...names) => Object.fromEntries(names.map((name) => [name, OLD]));

  test('follow .gitignore, above and below the named folder', () => {
    const site = siteOf({
      ...pages('site/a.html', 'site/x.html', 'site/b/x.html', 'site/b/y.html', 'site/dist/a.html'),
      ...pages('site/node_modules/a.html', '.git/a.html'),
      '.gitignore': '\uFEFFx.html\r\n/site/dist/\r\n',
      'site/b/.gitignore': '!x.html\n/y.html',
    });
    expect(site.listed('.')).toEqual(['site/a.html', 'site/b/x.html']);
    expect(site.listed('site')).toEqual(['site/a.html', 'site/b/x.html']);
    expect(site.listed('site/dist', 'site/x.html')).toEqual(['site/dist/a.html', 'site/x.html']);
  });

  test('leave out what --exclude matches, and none comes twice', () => {
    const site = siteOf(pages('s/a.html', 's/b.htm', 's/old/a.html', 's/x/a.html', 's/y/a.html'));
    const flags = ['*.htm', 'old', './s/x', '/y'].flatMap((pattern) => ['--exclude', pattern]);
    expect(site.listed(...flags, 's', 's/a.html', 's/b.htm')).toEqual(['s/a.html']);
  });

  test('are not reached through a symbolic link, unless it is named', () => {
    const site = siteOf(pages('site/a.html', 'outside/a.html'));
    fs.symlinkSync('../outside', site.path('site/folder'));
    fs.symlinkSync('../outside/a.html', site.path('site/b.html'));
    fs.symlinkSync('nowhere', site.path('site/c.html'));
    expect(site.check('--write', 'site').status).toBe(0);
    expect(fs.readFileSync(site.path('outside/a.html'), 'utf8')).toBe(OLD);

    expect(site.check('--write', 'site/b.html').status).toBe(0);
    expect(fs.readFileSync(site.path('outside/a.html'), 'utf8')).toBe(NEW);
    expect(fs.readlinkSync(site.path('site/b.html'))).toBe('../outside/a.html');
  });

  test('get their format from the extension in any case, or from --format', () => {
    const kept = { 'a.asp': OLD, 'a.png': `\0${OLD}`, 'Redirects-2019.csv': '/%u6771,/a' };
    const site = siteOf({ ...kept, 'A.HTM': OLD });
    expect(site.listed('--write', '.')).toEqual(['A.HTM', 'Redirects-2019.csv', 'a.asp']);
    expect(site.files()).toEqual({ ...kept, 'A.HTM': NEW });
    expect(site.check('--write', '--format', 'HTML', 'a.asp').status).toBe(0);
    expect(site.files()['a.asp']).toBe(NEW);
  });

  test('include UTF-16, and a page that looks binary is named', () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const site = siteOf({ 'a.html': utf16(`\uFEFF${OLD}`), 'b.html': utf16(OLD) });
    expect(site.check('--write', '.').stderr).toMatch(/^percent-u: b.html: .*byte order mark\n$/);
    expect(fs.readFileSync(site.path('a.html'))).toEqual(utf16(`\uFEFF${NEW}`));
  });

  test('include a table with a stray NUL, and a named file that is binary is never skipped in silence', () => {
    const site = siteOf({ 'a.csv': 'url,text\n/%u6771,a\0b\n', 'b.dat': '\0\x01/%u6771' });
    expect(site.check('--write', 'a.csv').status).toBe(0);
    expect(site.files()['a.csv']).toBe('url,text\n/%E6%9D%B1,a\0b\n');
    expectOneLine(site.check('--format', 'csv', 'b.dat'), 1, 'b.dat: not checked: it has NUL');
    expectOneLine(site.check('b.dat'), 0, 'b.dat: not checked: it has NUL');
  });

  test.runIf(process.platform === 'linux')('may have names that are not UTF-8', () => {
    const site = siteOf();
    const path = Buffer.from(site.path('caf\xE9.html'), 'latin1');
    fs.writeFileSync(path, OLD);
    site.check('--write', '.');
    expect(fs.readFileSync(path, 'utf8')).toBe(NEW);
    fs.rmSync(path);
  });
});

describe('nothing is lost', () => {
  /** The run names `a`, leaves it whole and leaves no copy, and still repairs `b.html`. */
  function expectFailure(name, content, run, cause) {
    const site = siteOf({ [name]: content, 'b.html': OLD });
    expectOneLine(run(site), 1, `${name}: ${cause}`);
    fs.chmodSync(site.path(name), 0o644);
    expect(site.files()).toEqual({ [name]: content, 'b.html': NEW });
  }

  test('on a disk that cannot take the file', () => {
    const run = (site) => site.shell('ulimit -f 1; $CHECK --write .');
    expectFailure('a.html', OLD.repeat(100), run, 'not written: file too large');
  });

  test('in a malformed file', () => {
    const run = (site) => site.check('--write', '.');
    expectFailure('a.json', '["/%u6771"', run, 'not checked: not valid JSON at line 1, column 11');
  });

  test.each([
    ['000', 'not checked: permission denied'],
    ['444', 'not written: permission denied'],
  ])('in a file with the mode %s', (mode, cause) => {
    // Root may read and write anything, until it gives up that right.
    const prefix = process.getuid() ? '' : 'setpriv --bounding-set -dac_override,-dac_read_search';
    const run = (site) => site.shell(`chmod ${mode} a.html; ${prefix} $CHECK --write .`);
    expectFailure('a.html', OLD, run, cause);
  });

  test('past the size limit, which fails the check only if the file could hold links', () => {
    const site = siteOf({ 'a.xml': OLD.repeat(1000), 'b.html': OLD });
    const size = 64 * 1024 * 1024 + 1;
    fs.truncateSync(site.path('a.xml'), size);
    expectOneLine(site.check('--write', '.'), 1, 'a.xml: not checked: larger than the limit of 64');
    fs.renameSync(site.path('a.xml'), site.path('a.sql'));
    expectOneLine(site.check('.'), 0, 'a.sql: not checked');
    expect(fs.statSync(site.path('a.sql')).size).toBe(size);
  });

  test('beside an argument that is missing or a pipe', () => {
    const site = siteOf({ 'b.html': OLD });
    const { status, stdout, stderr } = site.shell('mkfifo pipe; $CHECK --write none pipe .');
    expect(stderr).toMatch(/^percent-u: none: no such file.*\npercent-u: pipe: not a file.*\n$/);
    expect(stdout).toContain('Checked 1 file.');
    expect([status, site.files()]).toEqual([1, { 'b.html': NEW }]);
  });

  test('when someone saves the file meanwhile', () => {
    const site = siteOf({ 'a.html': OLD });
    const result = site.checkWhile(`fs.appendFileSync('a.html', 'more')`, '--write', '.');
    expectOneLine(result, 1, 'a.html: not written: it changed');
    expect(site.files()).toEqual({ 'a.html': `${OLD}more` });
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'to %s, which takes effect between two files',
    (name) => {
      const site = siteOf({ 'a.html': OLD, 'b.html': OLD, 'c.html': OLD });
      expect(site.checkWhile(`process.kill(process.pid, '${name}')`, '--write', '.').signal).toBe(
        name,
      );
      expect(site.files()).toEqual({
        'a.html': NEW,
        'b.html': expect.toBeOneOf([OLD, NEW]),
        'c.html': OLD,
      });
    },
  );

  test('to SIGKILL, whose leftover the next run names', () => {
    const site = siteOf({ 'a.html': OLD });
    expect(site.checkWhile('process.kill(process.pid, 9)', '--write', '.').signal).toBe('SIGKILL');
    expect(site.files()['a.html']).toBe(OLD);
    expectOneLine(site.check('--write', '.'), 0, '.tmp: a copy left by a run that was killed');
    expect(site.files()['a.html']).toBe(NEW);
  });

  test('of the mode and the owner, and a split hard link is named', () => {
    const site = siteOf({ 'a.html': OLD });
    const path = site.path('a.html');
    fs.chmodSync(path, 0o751);
    if (process.getuid() === 0) fs.chownSync(path, 1234, 5678);
    fs.linkSync(path, site.path('copy'));
    const { mode, uid, gid } = fs.statSync(path);
    expectOneLine(site.check('--write', 'a.html'), 0, 'a.html: it had other hard links');
    expect(fs.statSync(path)).toMatchObject({ mode, uid, gid });
    expect(site.files()).toEqual({ 'a.html': NEW, copy: OLD });
  });
});

const script = process.platform === 'linux' && findProgram('script', 'apt-get install bsdutils');
test.skipIf(!script)('a terminal shows progress', () => {
  const slowly = `const fs = require('node:fs'); fs.fsyncSync = () =>
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);`;
  const site = siteOf({
    'site/a.html': OLD,
    'site/b.html': OLD,
    'site/c.html': OLD,
    'slowly.cjs': slowly,
  });
  const variables = `TERM=xterm NODE_OPTIONS='-r ./slowly.cjs'`;
  const { stdout } = site.shell(`${variables} ${script} -qec "$CHECK --write site" /dev/null`);
  expect(stdout).toContain('\r\x1b[KChecked 2 files, found 2 old links\r\x1b[K');
});
