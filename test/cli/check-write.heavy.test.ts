import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../support/programs.js';
import { NEW, OLD, siteOf } from './check-support.js';
import { expectOneLine } from './support.js';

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

  test.each([
    ['000', 'not checked: permission denied'],
    ['444', 'not written: permission denied'],
  ])('in a file with the mode %s', (mode, cause) => {
    // Root may read and write anything, until it gives up that right.
    const prefix = process.getuid() ? '' : 'setpriv --bounding-set -dac_override,-dac_read_search';
    const run = (site) => site.shell(`chmod ${mode} a.html; ${prefix} $CHECK --write .`);
    expectFailure('a.html', OLD, run, cause);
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

  const setfacl = process.platform === 'linux' && findProgram('setfacl', 'apt-get install acl');
  test.skipIf(!setfacl)('of the ACL, and none is gained from the folder', () => {
    const site = siteOf({ 'a.html': OLD, 'b.html': OLD });
    site.shell('chmod 600 a.html; setfacl -m u:1234:rw a.html; setfacl -d -m u:5678:r .');
    const before = site.shell('getfacl *.html').stdout;
    expect(before).toContain('user:1234:rw-');
    expect(site.check('--write', '.').status).toBe(0);
    expect(site.files()).toEqual({ 'a.html': NEW, 'b.html': NEW });
    expect(site.shell('getfacl *.html').stdout).toBe(before);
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
