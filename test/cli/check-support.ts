import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMAND, scratchFolder } from '../support/programs.js';

export const OLD = '<a href="/%u6771">';
export const NEW = '<a href="/%E6%9D%B1">';

/** A folder with these files, and ways to run the command in it. */
export function siteOf(files = {}) {
  const root = scratchFolder();
  const path = (name) => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  }
  const spawn = (program, args, env = {}) =>
    spawnSync(program, args, { cwd: root, encoding: 'utf8', env: { ...process.env, ...env } });
  const check = (...args) => spawn(process.execPath, [COMMAND, 'check', ...args]);
  const report = (...args) => JSON.parse(check('--json', ...args).stdout);
  return {
    path,
    check,
    report,
    files: () => filesIn(root),
    /** In `script`, `$CHECK` is the command. */
    shell: (script) =>
      spawn('sh', ['-c', script], { CHECK: `${process.execPath} ${COMMAND} check` }),
    /** Runs `code` in the command's process, each time that a repaired copy has been written. */
    checkWhile(code, ...args) {
      const hook = `import fs from 'node:fs'; import module from 'node:module';
        fs.fsyncSync = () => { ${code} }; module.syncBuiltinESMExports();`;
      const preload = `data:text/javascript,${encodeURIComponent(hook)}`;
      return spawn(process.execPath, ['--import', preload, COMMAND, 'check', ...args]);
    },
  };
}

/** Each character of a file's content is one byte. */
export function filesIn(root) {
  const names = fs.readdirSync(root, { recursive: true });
  return Object.fromEntries(
    names
      .filter((name) => fs.lstatSync(join(root, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(root, name), 'latin1')]),
  );
}
