import { strictEqual } from 'node:assert';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, pairedRatio, printTable, verdict } from '../report.js';
import { COMMAND } from '../servers.js';
import { checkScanOutput } from './answers.js';
import { COUNT_LINES, measure, writeWorkload } from './measure.js';
import type { Workload } from './workload.js';

const LINES = 1_000_000;
const ROUNDS = 5;

export async function compareWithReadline(folder: string): Promise<void> {
  printTable(
    `CPU time for 1 million lines, 1% of them legacy (median of ${ROUNDS} paired rounds). ` +
      'readline only counts the lines, and calls JSON.parse on those that are JSON.',
    [
      ['Command', 'Input', 'CPU time', 'readline', 'Ratio', 'Target'],
      await compare(['scan', '--json'], 'log', 2, folder),
      await compare(['scan', '--json'], 'json-lines', 1.5, folder),
      await compare(['fix', '--file'], 'list', 2, folder),
    ],
  );
}

async function compare(
  args: [string, string],
  format: Workload['format'],
  target: number,
  folder: string,
): Promise<string[]> {
  const path = join(folder, format);
  const workload = { format, lines: LINES, legacyEvery: 100 };
  await writeWorkload(workload, path);

  const isScan = args[0] === 'scan';
  const ours: number[] = [];
  const baseline: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const command = await measure([COMMAND, ...args, path], { keepOutput: isScan });
    const counter = await measure([COUNT_LINES, path, format], { keepOutput: true });
    if (isScan) checkScanOutput(command.output, workload);
    strictEqual(Number(counter.output), LINES);
    ours.push(command.cpuSeconds);
    baseline.push(counter.cpuSeconds);
  }
  rmSync(path);
  const ratio = pairedRatio(ours, baseline);
  return [
    args[0],
    format,
    `${median(ours).toFixed(2)} s`,
    `${median(baseline).toFixed(2)} s`,
    ratio.toFixed(2),
    verdict(`at most ${target}`, ratio <= target),
  ];
}

export async function measureLongUrls(folder: string): Promise<void> {
  const path = join(folder, 'long');
  const rows = [['URLs', 'CPU time']];
  for (const [name, urls] of [
    ['2 of 1 MB', [1, 2].map((id) => `/${id}?${'%E9&'.repeat(250_000)}`)],
    ['250 of 8 kB', Array.from({ length: 250 }, (_, id) => `/${id}?${'%E9&'.repeat(2000)}`)],
  ] as const) {
    writeFileSync(path, urls.join('\n'));
    const { cpuSeconds, output } = await measure([COMMAND, 'scan', '--json', path], {
      keepOutput: true,
    });
    strictEqual(JSON.parse(output).notUtf8, urls.length);
    rows.push([name, `${cpuSeconds.toFixed(2)} s`]);
  }
  printTable('scan on long URLs of %E9& repeated', rows);
}
