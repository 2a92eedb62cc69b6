import { printTable, verdict } from '../report.js';
import { COMMAND } from '../servers.js';
import { checkScanOutput } from './answers.js';
import { measure, type Usage } from './measure.js';
import type { Workload } from './workload.js';

/** Ten times the lines, with room for a noisy machine. */
const TARGET_GROWTH = 12;
const TARGET_MIB = 150;
const TARGET_AGAINST_FIX = 2;

type Sizes = readonly [small: Usage, large: Usage];

export async function measureGrowth(): Promise<void> {
  const scanned = await grow(scan, { format: 'log' });
  const fixed = await grow(fix, { format: 'list' });
  printTable('1 and 10 million lines from a pipe, with every URL legacy and different', [
    ['Work', 'CPU, 1M', 'CPU, 10M', 'Ratio', 'Peak RSS, 1M', 'Peak RSS, 10M', 'Time', 'Memory'],
    rowOf('scan, combined log', scanned),
    rowOf('scan, JSON array', await grow(scan, { format: 'json-array' })),
    rowOf('fix, list', fixed),
  ]);
  const ratio = scanned[1].cpuSeconds / fixed[1].cpuSeconds;
  const target = verdict(`at most ${TARGET_AGAINST_FIX}`, ratio <= TARGET_AGAINST_FIX);
  console.log(
    `\nOn 10 million lines, scan takes ${ratio.toFixed(2)} times as long as fix (${target}).`,
  );

  const rows = [['Input', 'CPU time', 'Peak RSS']];
  for (const [name, shape] of [
    ['Combined log, in two legacy charsets', { format: 'log', inCharsets: true }],
    ['CSV', { format: 'csv' }],
  ] as const) {
    const { cpuSeconds, peakMiB } = await scan({ ...shape, lines: 1_000_000, legacyEvery: 1 });
    rows.push([name, `${cpuSeconds.toFixed(1)} s`, `${peakMiB.toFixed(0)} MiB`]);
  }
  printTable('scan on 1 million lines of slower input, with every URL legacy and different', rows);
}

async function scan(input: Workload): Promise<Usage> {
  const usage = await measure([COMMAND, 'scan', '--json'], { input, keepOutput: true });
  checkScanOutput(usage.output, input);
  return usage;
}

function fix(input: Workload): Promise<Usage> {
  return measure([COMMAND, 'fix'], { input });
}

async function grow(
  run: (input: Workload) => Promise<Usage>,
  shape: Pick<Workload, 'format'>,
): Promise<Sizes> {
  const ofSize = (lines: number): Promise<Usage> => run({ ...shape, lines, legacyEvery: 1 });
  return [await ofSize(1_000_000), await ofSize(10_000_000)];
}

function rowOf(name: string, sizes: Sizes): string[] {
  const ratio = sizes[1].cpuSeconds / sizes[0].cpuSeconds;
  return [
    name,
    ...sizes.map(({ cpuSeconds }) => `${cpuSeconds.toFixed(1)} s`),
    ratio.toFixed(1),
    ...sizes.map(({ peakMiB }) => `${peakMiB.toFixed(0)} MiB`),
    verdict(`at most ${TARGET_GROWTH}`, ratio <= TARGET_GROWTH),
    verdict(
      `under ${TARGET_MIB} MiB`,
      sizes.every(({ peakMiB }) => peakMiB < TARGET_MIB),
    ),
  ];
}
