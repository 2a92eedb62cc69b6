import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Installs the built package from its tarball into `work`, in which the apps are then built. */
export function setup() {
  const work = join(import.meta.dirname, 'work');
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work);
  const npm = (...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--loglevel=error'], {
      cwd: work,
      encoding: 'utf8',
    });
  const tarball = npm('pack', join(import.meta.dirname, '../..'))
    .trim()
    .split('\n')
    .at(-1);
  npm(
    'install',
    '--prefix',
    work,
    '--no-audit',
    '--no-fund',
    '--no-package-lock',
    join(work, tarball),
  );
}
