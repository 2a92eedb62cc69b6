import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPage } from '../docs/snippets.js';
import { COMMAND, ROOT, scratchFolder, start } from '../support/programs.js';
import { expectOneLine, fileOf, run } from './support.js';

test('--version is that of the package', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('with no subcommand it shows them all, and an unknown one is a usage error', () => {
  const usage = expect.stringMatching(/redirects.*scan.*proxy.*check.*fix/s);
  expect(run([])).toEqual({ status: 2, stdout: '', stderr: usage });
  expectOneLine(run(['scna']), 2, "'scna' (Did you mean scan?)");
});

test('help that cannot be written is an error', async () => {
  const args = ['-c', '"$0" "$1" --help > /dev/full', process.execPath, COMMAND];
  expectOneLine(await start('sh', args).exited, 1, 'standard output: no space left');
});

test.each(
  Object.entries({
    scan: 'logs',
    redirects: 'redirects',
    script: 'files',
    proxy: 'proxy',
    check: 'files',
    fix: 'files',
  }),
)('%s --help has examples, and the docs have its flags', (name, pageName) => {
  const { status, stdout } = run([name, '--help']);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Examples:\n  percent-u ${name} `)]);
  const page = readPage('docs/configuration.md') + readPage(`docs/${pageName}.md`);
  const flags = stdout.match(/(?<=^ {2})--[a-z-]+/gm);
  expect(flags).toContain('--ignore-param');
  expect(flags.filter((flag) => !page.includes(`\`${flag}`))).toEqual([]);
});

describe.each([
  ['fix', '--file'],
  ['scan', '--'],
])('%s', (name, beforeFile) => {
  test.each([
    ['--nope'],
    ['--charset'],
    ['--charset', 'klingon'],
    ['--charset', 'utf-16le'],
    ['--plus', 'minus'],
    ['--lone-surrogate', '\x1b[31m\n'],
    ['--max-length', '0'],
  ])('%s %j is a usage error that names the flag', (...args) => {
    expectOneLine(run([name, ...args]), 2, args[0]);
  });

  test('a file that cannot be read is one line', () => {
    const folder = scratchFolder();
    expectOneLine(run([name, beforeFile, join(folder, 'gone')]), 1, 'gone: no such file');
    expectOneLine(run([name, beforeFile, folder]), 1, 'is a directory');
  });

  test('a closed pipe ends it quietly', async () => {
    const list = fileOf('/%u65E5\n'.repeat(100_000));
    const { child, exited } = start(process.execPath, [COMMAND, name, beforeFile, list]);
    child.stdout.destroy();
    expect(await exited).toMatchObject({ status: 0, stderr: '' });
  });
});
