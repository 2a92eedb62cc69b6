/** What a map adds to the CPU time of a clean request for a small static file, the cheapest there is. */

import { ok, strictEqual } from 'node:assert';
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { HOST, reservePort } from '../../support/ports.js';
import { median, pairedRatio, printTable, verdict } from '../report.js';
import { scratchFolder } from '../scratch.js';
import {
  COMMAND,
  cpuNanoseconds,
  type Running,
  requirePrograms,
  startProcess,
} from '../servers.js';
import { FLAGS, oldLink, writeLog } from './links.js';

const ROUNDS = 25;
const MAX_RATIO = 1.05;

const PAGES = { ASCII: '/wiki/some-article.html', 'UTF-8': '/wiki/日本語の記事.html' };
const QUERY = '?utm_source=news&page=2';

/** The arguments that run a server as one process, with the map in this file or with none. */
type Setup = (folder: string, port: number, map: string | undefined) => string[];

const nginx: Setup = (folder, port, map) => {
  const serverLines = map ? readFileSync(map, 'utf8').match(/(?<=^# {3}).*/gm) : [];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, `${port}.conf`),
    `daemon off; master_process off; pid ${port}.pid; events {}
    http {
      access_log /dev/null;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${map ? `include ${map};` : ''}
      server { listen ${HOST}:${port}; root site; ${serverLines?.join(' ')} }
    }`,
  );
  return ['-p', folder, '-e', 'stderr', '-c', `${port}.conf`];
};

function apacheWith(folder: string, port: number, lines: string): string[] {
  const modules = ['mpm_event', 'authz_core', 'rewrite'].map(
    (name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`,
  );
  writeFileSync(
    join(folder, `${port}.conf`),
    `${modules.join('\n')}
    ServerName ${HOST}
    Listen ${HOST}:${port}
    PidFile ${port}.pid
    ErrorLog ${port}.log
    CustomLog /dev/null "%h %l %u %t \\"%r\\" %>s %b"
    User nobody
    Group nogroup
    DocumentRoot site
    ${lines}\n`,
  );
  return ['-X', '-d', folder, '-f', `${port}.conf`];
}

const apache: Setup = (folder, port, map) => apacheWith(folder, port, map ? `Include ${map}` : '');

/** Each server has its own name for .htaccess. The one with no map reads a file too. */
const htaccess: Setup = (folder, port, map) => {
  writeFileSync(join(folder, `site/.${port}`), map ? readFileSync(map) : 'RewriteEngine On\n');
  const directory = `<Directory ${folder}/site>\nAllowOverride FileInfo\n</Directory>`;
  return apacheWith(folder, port, `AccessFileName .${port}\n${directory}`);
};

async function start(
  program: string,
  setup: Setup,
  folder: string,
  map?: string,
): Promise<Running> {
  const port = await reservePort();
  const origin = `http://${HOST}:${port}`;
  const child = startProcess(program, setup(folder, port, map));
  while (!(await fetch(origin).then(Boolean, () => false))) {
    if (child.exitCode !== null) throw new Error(`${program} ended: ${child.stderr?.read()}`);
    await setTimeout(50);
  }
  const { status } = await fetch(origin + oldLink(1), { redirect: 'manual' });
  strictEqual(status, map ? 301 : 404);
  return { child, pid: child.pid as number, origin };
}

function writeMap(folder: string, format: string, links: number): string {
  const [log, map] = [join(folder, 'access.log'), join(folder, `${links}.${format}`)];
  writeLog(log, links);
  const args = [COMMAND, 'redirects', log, ...FLAGS, '--format', format];
  writeFileSync(map, execFileSync(process.execPath, args, { maxBuffer: 1 << 26, stdio: 'pipe' }));
  return map;
}

async function microsecondsPerRequest({ pid, origin }: Running, page: string): Promise<number> {
  const before = cpuNanoseconds(pid);
  const url = origin + encodeURI(page) + QUERY;
  const { stdout } = await promisify(execFile)('wrk', ['-t1', '-c8', '-d1s', url]);
  ok(!stdout.includes('Non-2xx'), stdout);
  return (cpuNanoseconds(pid) - before) / 1000 / Number(/(\d+) requests in/.exec(stdout)?.[1]);
}

export async function measureMaps(): Promise<void> {
  requirePrograms('nginx', 'apache2', 'wrk');
  const folder = scratchFolder();
  // Apache reads it as another user.
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'site/wiki'), { recursive: true });
  for (const page of Object.values(PAGES))
    writeFileSync(join(folder, 'site', page), '.'.repeat(1000));

  const rows: string[][] = [];
  let worst = 0;
  for (const [program, format, setup, links] of [
    ['nginx', 'nginx', nginx, 100],
    ['nginx', 'nginx', nginx, 10_000],
    ['apache2', 'apache', apache, 10_000],
    ['apache2', 'htaccess', htaccess, 200],
    ['apache2', 'htaccess', htaccess, 1000],
  ] as const) {
    const plain = await start(program, setup, folder);
    const mapped = await start(program, setup, folder, writeMap(folder, format, links));
    for (const [name, page] of Object.entries(PAGES)) {
      const without: number[] = [];
      const withMap: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        // At the same time, so that whatever else the machine does slows both alike.
        const [one, other] = await Promise.all([
          microsecondsPerRequest(plain, page),
          microsecondsPerRequest(mapped, page),
        ]);
        without.push(one);
        withMap.push(other);
      }
      const ratio = pairedRatio(withMap, without);
      if (format === 'nginx') worst = Math.max(worst, ratio);
      const medians = [without, withMap].map((times) => median(times).toFixed(1));
      rows.push([format, String(links), name, ...medians, ratio.toFixed(3)]);
    }
    for (const { child } of [plain, mapped]) child.kill('SIGKILL');
  }
  printTable(`CPU time of a clean request for a 1 kB file, median of ${ROUNDS} rounds`, [
    ['Server', 'Links', 'URL', 'No map (µs)', 'With the map (µs)', 'Ratio'],
    ...rows,
  ]);
  console.log(`\nFor nginx, ${verdict('at most 5% more', worst <= MAX_RATIO)}`);
}
