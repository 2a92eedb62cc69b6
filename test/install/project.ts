import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { scratchFolder, start } from '../support/programs.js';
import { require } from '../support/releases.js';
import { plainEnvironment } from './setup.js';

const { version } = require('percent-u/package.json');

/** A built and installed copy of the work tree. */
export const CLONE = inject('clone');
export const GIT_URL = inject('gitUrl');
export const TARBALL = join(CLONE, `tarballs/percent-u-${version}.tgz`);

/** The tarball of `@percent-u/NAME`. */
export const tarballOf = (name) => join(CLONE, `tarballs/percent-u-${name}-${version}.tgz`);

/** The last makes `require` take the CommonJS build, as Jest and bundlers do. */
export const LOADERS = [
  [(name) => `await import('${name}')`, '--input-type=module'],
  [(name) => `require('${name}')`],
  [(name) => `require('${name}')`, '--no-experimental-require-module'],
];

/** A user's project, outside the checkout, with these packages installed by npm. */
export async function makeProject(...packages) {
  const folder = scratchFolder();
  const project = {
    folder,
    write: (name, content) => writeFileSync(join(folder, name), content),
    start: (program, ...args) => start(program, args, { cwd: folder, env: plainEnvironment() }),
    async run(program, ...args) {
      const { status, stdout, stderr } = await project.start(program, ...args).exited;
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    },
  };
  project.write('package.json', '{ "private": true }');
  if (packages.length > 0) {
    await project.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  }
  return project;
}
