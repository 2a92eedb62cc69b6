/** The time that `scan` takes beside `readline`, and its memory on a log of nothing but old links. */

import { deepStrictEqual, strictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, pairedRatio, printTable, verdict } from '../report.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND } from '../servers.js';
import { measure, type Usage } from './measure.js';
import { type Workload, writeWorkload } from './workload.js';

const COUNT_LINES = fileURLToPath(new URL('count-lines.js', import.meta.url));
const LINES = 1_000_000;
const ROUNDS = 5;
const TARGET_RATIO = 1.1;
const TARGET_MIB = 150;

const CHARSETS = ['gbk', 'windows-1251', 'euc-kr', 'windows-1252'];
const CONFIGURATION = {
  charset: ['shift_jis', 'euc-jp'],
  charsetParams: ['ie', '_charset_'],
  ignoreParams: ['sig', 'token'],
  overrides: Array.from({ length: 50 }, (_, index) => ({
    ...(index < 40 ? { path: `/section-${index}` } : { param: `field${index}` }),
    charset: CHARSETS[index % CHARSETS.length],
  })),
};

const [log, file] = [join(scratchFolder(), 'log'), join(scratchFolder(), 'percent-u.json')];
writeFileSync(file, JSON.stringify(CONFIGURATION));

/** Scans the log that was last written, and checks the counts. */
async function scan({ legacyEvery, inCharsets }: Workload, ...flags: string[]): Promise<Usage> {
  const usage = await measure([COMMAND, 'scan', '--json', ...flags, log], { keepOutput: true });
  const { requests, repaired, notUtf8, unparsed } = JSON.parse(usage.output);
  const old = LINES / legacyEvery;
  deepStrictEqual(
    { requests, repaired, notUtf8, unparsed },
    { requests: LINES, repaired: inCharsets ? 0 : old, notUtf8: inCharsets ? old : 0, unparsed: 0 },
  );
  return usage;
}

const times = [['Log', 'scan', 'readline', 'Ratio', 'Ratio of CPU time', 'Target']];
for (const [name, shape, flags] of [
  ['Combined', {}, []],
  ['The same, with charsets and 50 overrides', {}, ['--config', file]],
  ['The same, every URL with UTF-8', { allText: true }, ['--config', file]],
  ['JSON lines', { format: 'json-lines' }, []],
] as const) {
  const workload: Workload = { format: 'log', lines: LINES, legacyEvery: 100, ...shape };
  writeWorkload(workload, log);
  const [ours, baseline]: [Usage[], Usage[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await scan(workload, ...flags));
    baseline.push(await measure([COUNT_LINES, log, workload.format], { keepOutput: true }));
    strictEqual(Number(baseline[round]?.output), LINES);
  }
  const elapsed = (all: Usage[]): number[] => all.map((usage) => usage.elapsedSeconds);
  const cpu = (all: Usage[]): number[] => all.map((usage) => usage.cpuSeconds);
  const ratio = pairedRatio(elapsed(ours), elapsed(baseline));
  times.push([
    name,
    ...[ours, baseline].map((all) => `${median(elapsed(all)).toFixed(2)} s`),
    ratio.toFixed(2),
    pairedRatio(cpu(ours), cpu(baseline)).toFixed(2),
    name === 'Combined' ? verdict(`at most ${TARGET_RATIO}`, ratio <= TARGET_RATIO) : '',
  ]);
}
printTable(
  `Elapsed time for a million lines, 1% of them old links (median of ${ROUNDS} paired rounds). ` +
    'readline only counts the lines, and calls JSON.parse on those that are JSON.',
  times,
);

const memory = [['Old links', 'CPU time', 'Peak RSS']];
for (const inCharsets of [false, true]) {
  const workload: Workload = { format: 'log', lines: LINES, legacyEvery: 1, inCharsets };
  writeWorkload(workload, log);
  const { cpuSeconds, peakMiB } = await scan(workload);
  memory.push([
    inCharsets ? 'In two legacy charsets' : 'With escapes',
    `${cpuSeconds.toFixed(1)} s`,
    verdict(`${peakMiB.toFixed(0)} MiB, under ${TARGET_MIB}`, peakMiB < TARGET_MIB),
  ]);
}
printTable('scan on a million old links, all different', memory);
