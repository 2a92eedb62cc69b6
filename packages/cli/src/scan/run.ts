import { printError } from '../failure.js';
import { keepHeapFlat } from '../input/flat-heap.js';
import { Input, STANDARD_INPUT } from '../input/input.js';
import { writeOutput } from '../output.js';
import { withProgress } from '../progress.js';
import { type RepairFlags, repairOptionsFrom } from '../repair-flags.js';
import { counted } from './numbers.js';
import { jsonReport, textReport } from './report.js';
import { Scanner } from './scanner.js';

export interface ScanFlags extends RepairFlags {
  readonly json?: boolean;
}

export async function runScan(files: readonly string[], flags: ScanFlags): Promise<void> {
  keepHeapFlat();
  const scanner = new Scanner(await repairOptionsFrom(flags));
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  let failures = 0;

  for (const [index, path] of paths.entries()) {
    const input = new Input(path);
    const scan = () => scanner.scan(input.name, input.blocks());
    const describe = (): string => {
      const share = input.shareRead === undefined ? '' : `, ${Math.floor(100 * input.shareRead)}%`;
      return `Read ${counted(scanner.requests, 'request')} (file ${index + 1} of ${paths.length}${share})`;
    };
    // Progress would wipe out what is being typed or pasted.
    const isTyped = path === STANDARD_INPUT && process.stdin.isTTY;
    const failure = await (isTyped ? scan() : withProgress(describe, scan));
    if (failure) {
      printError(failure.message);
      process.exitCode = failure.status;
      failures++;
    }
  }

  const summary = scanner.summary();
  if (failures === paths.length && summary.requests + summary.unparsed === 0) return;
  await writeOutput(flags.json ? jsonReport(summary) : textReport(summary));
}
