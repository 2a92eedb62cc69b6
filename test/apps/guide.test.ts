import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { SNIPPETS, tableRows } from '../docs/snippets.js';
import { send } from '../support/http.js';
import { COMMAND, scratchFolder, start } from '../support/programs.js';
import { APPLICATIONS } from './applications.js';
import { startApplication } from './server.js';

/** Each command of the guide, with the lines of output that are printed under it. */
const STEPS = SNIPPETS.filter(({ page }) => page === 'docs/guide.md')
  .flatMap(({ code }) => code.split(/^\$ /m).slice(1))
  .map((step) => step.trimEnd().split('\n'));
const ROWS = tableRows('docs/guide.md', '| from |');

/** Matches output that has these lines in this order. */
function patternOf(lines) {
  const pieces = lines.flatMap((line) => line.split('…')).map((piece) => piece.trim());
  const literal = (text) => text.replace(/[^\w\s\P{ASCII}]/gu, '\\$&');
  return new RegExp(pieces.filter(Boolean).map(literal).join('.*'), 's');
}

test("the guide's commands print what it shows", async () => {
  const site = await startApplication(APPLICATIONS.WordPress);
  const cwd = scratchFolder();
  const script = `#!/bin/sh\nexec '${process.execPath}' '${COMMAND}' "$@"\n`;
  writeFileSync(join(cwd, 'percent-u'), script, { mode: 0o755 });
  const env = { PATH: cwd + delimiter + process.env.PATH };

  const requests = ROWS.flatMap(([from, count]) => Array(Number(count)).fill(from));
  for (const from of requests) await send(site.port, from);
  await vi.waitUntil(
    () => String(readFileSync(site.log)).split('\n').length > requests.length,
    30_000,
  );
  copyFileSync(site.log, join(cwd, 'access.log'));

  for (const step of STEPS) {
    const [command, ...lines] = step.map((line) =>
      line.replace('https://blog.example', site.origin),
    );
    if (command === 'apachectl graceful') {
      await site.restart(`Include ${cwd}/old-links.conf`);
      continue;
    }
    const { status, stdout, stderr } = await start('sh', ['-c', command], { cwd, env }).exited;
    expect(stdout + stderr, command).toMatch(patternOf(lines));
    expect(status, command).toBe(0);
  }

  const [, ...lines] = String(readFileSync(join(cwd, 'old-links.csv')))
    .trim()
    .split('\n');
  const rows = lines.map((line) => line.replaceAll('"', '').split(','));
  const shown = rows.map((cells) => [0, 2, 3, 4, 5, 8].map((column) => cells[column]));
  expect(shown.toSorted()).toEqual(ROWS.toSorted());
});
