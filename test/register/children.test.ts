/** Child processes and worker threads inherit the preload, wherever they start. */

import { describe, expect, test } from 'vitest';
import { snippet } from '../docs/snippets.js';
import { scratchFolder, start } from '../support/programs.js';
import { clientOf, ECHO, NEW, project } from './support.js';

const COMMAND = snippet('Child processes and workers', 'sh');

describe.each([
  [
    'a child process',
    `const child = require('node:child_process').fork(echo, { cwd: process.env.ELSEWHERE });
    process.once('SIGTERM', () => child.kill());`,
  ],
  [
    'a worker thread',
    `process.chdir(process.env.ELSEWHERE);
    new (require('node:worker_threads').Worker)(echo);`,
  ],
])('%s outside the project', (_name, source) => {
  const launch = (command) =>
    start('sh', ['-c', `exec env ${command}`], {
      cwd: project({
        'server.js': `const echo = require.resolve('./echo.mjs'); ${source}`,
        'echo.mjs': ECHO,
        'percent-u.json': { charset: 'shift_jis' },
      }),
      env: { ELSEWHERE: scratchFolder(), PERCENT_U_CONFIG: 'percent-u.json' },
    });

  test('cannot find the package by its name alone', async () => {
    const app = launch('NODE_OPTIONS="--import percent-u/register" node server.js');
    expect((await app.exited).stderr).toContain('ERR_MODULE_NOT_FOUND');
  });

  test('finds it, and the configuration, with the command in the docs', async () => {
    const ask = await clientOf(launch(COMMAND));
    expect((await ask('/wiki/%93%FA%96%7B')).body).toBe(NEW);
  });
});
