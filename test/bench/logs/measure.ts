import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export interface Usage {
  /** User and system time of all threads, start-up included. */
  readonly cpuSeconds: number;
  readonly elapsedSeconds: number;
  readonly peakMiB: number;
  readonly output: string;
}

export async function measure(args: string[], { keepOutput = false } = {}): Promise<Usage> {
  const preload = new URL('report-usage.js', import.meta.url).href;
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', preload, ...args], {
    stdio: ['ignore', keepOutput ? 'pipe' : 'ignore', 'inherit', 'pipe'],
  });
  const [output, usage, exit] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    text(child.stdio[3] as Readable),
    once(child, 'exit'),
  ]);
  deepStrictEqual(exit, [0, null], `${args.join(' ')} failed`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(usage);
  return {
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    elapsedSeconds: (performance.now() - start) / 1000,
    peakMiB: maxRSS / 1024,
    output,
  };
}
