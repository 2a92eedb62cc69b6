import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** What a user's shell has: none of the settings and programs of the npm script that runs us. */
export function plainEnvironment() {
  const isInherited = (name) =>
    /^npm_(?:package|lifecycle|config_(?:\w*prefix|loglevel))|^NODE_(?:ENV|PATH)$/.test(name);
  const PATH = process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, '');
  const inherited = Object.keys(process.env).filter(isInherited);
  return {
    ...process.env,
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH,
  };
}

/** Commits the work tree to a repository outside it, and packs that as docs/install.md says. */
export default function setup({ provide }) {
  const clone = mkdtempSync(join(tmpdir(), 'percent-u-clone-'));
  const run = (cwd, program, ...args) =>
    execFileSync(program, args, { cwd, env: plainEnvironment(), encoding: 'utf8', stdio: 'pipe' });

  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').slice(0, -1)) {
    if (existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  }
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  );
  run(clone, 'npm', 'run', 'pack:all');

  provide('gitUrl', `git+${pathToFileURL(clone)}`);
  provide('clone', clone);
  return () => rmSync(clone, { recursive: true, force: true });
}
