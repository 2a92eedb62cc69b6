/**
 * Counts instructions with callgrind: a difference of 1% is lost in the noise of any timing.
 * Arguments choose among the frameworks and "forms".
 */

import { deepStrictEqual, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, type Dispatcher } from 'undici';
import { printTable, verdict } from '../report.js';
import { scratchFolder } from '../scratch.js';
import { requirePrograms, startServer } from '../servers.js';
import { cleanUrls } from '../urls.js';

const APP = fileURLToPath(new URL('app.js', import.meta.url));
const FRAMEWORKS = ['Express', 'Fastify', 'node:http', 'Hono'];
const WARM_UP_PASSES = 20;
const PASSES = 10;
const MAX_RATIO = 1.01;

type Hook = 'empty' | 'both-off' | 'both-on';
type Exchange = readonly [request: Dispatcher.RequestOptions, expected: object];

const CLEAN_URLS = cleanUrls(2000).map(
  ({ url }): Exchange => [{ method: 'GET', path: url }, { url }],
);

/** Forms of 1 KB with 21 fields, sent with three cookies. */
function forms(encode: (text: string) => string): Exchange[] {
  const city = `city=${encode('東京')}`;
  const fields = Array.from({ length: 20 }, (_, index) => `f${index}=${'some%20text'.repeat(4)}`);
  const headers = {
    'content-type': 'application/x-www-form-urlencoded',
    cookie: `sid=s%3A${'x'.repeat(64)}; theme=dark; ${city}`,
  };
  const body = [city, ...fields].join('&');
  return Array(500).fill([{ method: 'POST', path: '/', headers, body }, { city: '東京' }]);
}

async function count(framework: string, hook: Hook, exchanges: Exchange[]): Promise<number> {
  const file = join(folder, String(runs++));
  const { child, pid, origin } = await startServer('valgrind', [
    ...['--tool=callgrind', '--instr-atstart=no', `--callgrind-out-file=${file}`],
    // Otherwise compiling and collecting would depend on the timing of threads.
    ...[process.execPath, '--predictable', '--predictable-gc-schedule', APP, framework, hook],
  ]);
  const control = (flag: string): unknown =>
    execFileSync('callgrind_control', [flag, String(pid)], { stdio: 'ignore' });
  const client = new Client(origin);
  const sendAll = async (): Promise<void> => {
    for (const [request, expected] of exchanges) {
      deepStrictEqual(await (await client.request(request)).body.json(), expected);
    }
  };

  for (let pass = 0; pass < WARM_UP_PASSES; pass++) await sendAll();
  control('--instr=on');
  // One long count, and no median of short ones: each would hold a collection more or less.
  for (let pass = 0; pass < PASSES; pass++) await sendAll();
  control('--dump');
  const total = Number(/^totals: (\d+)/m.exec(readFileSync(`${file}.1`, 'latin1'))?.[1]);

  const { statusCode } = await client.request({ method: 'GET', path: '/a?%u0061' });
  strictEqual(statusCode, hook === 'empty' ? 200 : 307);
  await client.destroy();
  child.kill('SIGKILL');
  return total / (PASSES * exchanges.length);
}

async function compareCleanUrls(framework: string): Promise<string[]> {
  const [empty, ours] = await Promise.all([
    count(framework, 'empty', CLEAN_URLS),
    count(framework, 'both-off', CLEAN_URLS),
  ]);
  const ratio = ours / empty;
  const target = verdict(`at most ${MAX_RATIO}`, ratio <= MAX_RATIO);
  return [framework, empty.toFixed(0), ours.toFixed(0), ratio.toFixed(4), target];
}

async function compareForms(): Promise<string[][]> {
  const empty = await count('Express', 'empty', forms(encodeURIComponent));
  const [clean, legacy] = await Promise.all([
    count('Express', 'both-on', forms(encodeURIComponent)),
    count('Express', 'both-on', forms(escape)),
  ]);
  return Object.entries({
    'Empty hook': empty,
    'forms and cookies on, nothing to repair': clean,
    'forms and cookies on, both repaired': legacy,
  }).map(([name, ours]) => [name, ours.toFixed(0), (ours / empty).toFixed(3)]);
}

requirePrograms('valgrind');
const folder = scratchFolder();
let runs = 0;
const named = process.argv.slice(2);
const isChosen = (name: string): boolean => named.length === 0 || named.includes(name);

const rows: string[][] = [];
for (const framework of FRAMEWORKS.filter(isChosen)) rows.push(await compareCleanUrls(framework));
if (rows.length > 0) {
  printTable("The server's instructions for a clean GET with default options, outside the kernel", [
    ['Framework', 'Empty hook', 'percent-u', 'Relative to the empty hook', 'Target'],
    ...rows,
  ]);
}
if (isChosen('forms')) {
  printTable("Express's instructions for a form of 1 KB with three cookies, outside the kernel", [
    ['Hook', 'Instructions', 'Relative to the empty hook'],
    ...(await compareForms()),
  ]);
}
