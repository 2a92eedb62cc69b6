// How the commands meet files, pipes and redirections. `fix` and `scan` share this code.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND } from '../support/programs.js';
import { expectOneLine, fileOf } from './support.js';

const lineOf = (_, index) => `/%u65E5/${'a'.repeat(99)}${index}\n`;
const LIST = Array.from({ length: 200 }, lineOf).join('');

/** Runs a shell line in which `pu` is the command, beside a file named `a`. */
function shell(line, content = LIST) {
  const file = fileOf(content, 'a');
  const script = `pu() { "$0" "$COMMAND" "$@"; }; ${line}`;
  const result = spawnSync('sh', ['-c', script, process.execPath], {
    cwd: dirname(file),
    env: { ...process.env, COMMAND },
    encoding: 'utf8',
    timeout: 50_000,
  });
  return { ...result, file: readFileSync(file, 'utf8') };
}

describe.each(['fix --file a', 'scan --json a'])('%s', (command) => {
  test('a last write that is short is a failure', () => {
    expectOneLine(shell(`ulimit -f 1; pu ${command} > out`), 1, 'standard output: file too large');
  });

  test('it refuses to append to its input', () => {
    const result = shell(`ulimit -f 1000; pu ${command} >> a`);
    expectOneLine(result, 1, 'a: the output is the input');
    expect(result.file).toBe(LIST);
  });
});

test.each([
  ['pu fix --file a > a', 'the shell empties the file'],
  ['ln a b; pu fix < a >> b', 'standard input: the output is the input'],
  ['pu fix --check < .', 'standard input: is a directory'],
  ['pu scan < .', 'standard input: is a directory'],
])('%s names the cause', (line, cause) => {
  expectOneLine(shell(`ulimit -f 1000; ${line}`), 1, cause);
});

test('the same device may be input and output', () => {
  expect(shell('pu fix < /dev/null > /dev/null').status).toBe(0);
});

test.each(['2>&1', '2>&1 > /dev/null'])('--check %s ends when its reader has left', (redirect) => {
  const { status, stdout } = shell(`yes /%u65E5 | pu fix --check ${redirect} | head -1`);
  expect([status, stdout]).toEqual([0, expect.stringContaining('line 1: needs repair')]);
});

test('the repairs are still written when nobody reads the messages', () => {
  const { stdout } = shell(
    'pu fix --file a 2>&1 > out | true; wc -l < out',
    '/%u002F\n'.repeat(20_000),
  );
  expect(Number(stdout)).toBe(20_000);
});
