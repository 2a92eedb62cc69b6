import { optionsFrom } from '@percent-u/config/internal';
import { printError, writeOutput } from '@percent-u/io';
import { refuseExisting, writeConfiguration } from '../config-file.js';
import { readLogs } from '../read-logs.js';
import { configurationFrom, type RepairFlags } from '../repair-flags.js';
import { jsonReport, textReport } from './report.js';
import { Scanner } from './scanner.js';

export interface ScanFlags extends RepairFlags {
  readonly json?: boolean;
  readonly urlField?: string;
  readonly writeConfig?: string;
}

export async function runScan(files: readonly string[], flags: ScanFlags): Promise<void> {
  const { writeConfig: file } = flags;
  refuseExisting(file);

  const given = configurationFrom(flags);
  const scanner = new Scanner(optionsFrom(given), flags.urlField);
  const failures = await readLogs(scanner.logs, files);
  let summary = scanner.summary();

  if (file !== undefined && failures > 0) {
    printError(`${file} was not written, because a log could not be read`);
  } else if (file !== undefined) {
    const proposal = scanner.propose(given, summary);
    const failure = await writeConfiguration(file, proposal.settings);
    if (failure) {
      printError(failure.message);
      process.exitCode = failure.status;
    } else {
      summary = { ...summary, configuration: { file, ...proposal } };
    }
  }
  if (failures >= Math.max(files.length, 1) && summary.requests + summary.unparsed === 0) return;
  const invocation = { ...flags, files, hasOptions: Object.keys(given).length > 0 };
  await writeOutput(flags.json ? jsonReport(summary) : textReport(summary, invocation));
}
