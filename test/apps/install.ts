/** Installs the Debian packages that the tests of the real applications need, if any is missing. */

import { execFileSync, spawnSync } from 'node:child_process';

const PACKAGES = [
  'apache2-bin',
  'dokuwiki',
  'libapache2-mod-php',
  'mariadb-server-core',
  'mediawiki',
  'php-mysql',
  'php-sqlite3',
  'wordpress',
  'wordpress-theme-twentytwentyone',
];

function isInstalled(name) {
  const args = ['--status', name];
  return /^Status: .* installed$/m.test(String(spawnSync('dpkg-query', args).stdout));
}

export function setup() {
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(`These tests need Debian, with: apt-get install ${missing.join(' ')}`);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const options = { env, stdio: ['ignore', 'ignore', 'inherit'] };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}
