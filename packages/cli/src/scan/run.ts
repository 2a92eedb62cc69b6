import { writeOutput } from '@percent-u/io';
import { refuseExisting, writeConfiguration } from '../config-file.js';
import { readLogs } from '../read-logs.js';
import { configurationFrom, type RepairFlags } from '../repair-flags.js';
import { nextSteps } from './next-steps.js';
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
  const scanner = new Scanner(given, flags.urlField);
  const failures = await readLogs(scanner.logs, files);
  let summary = scanner.summary();

  if (file !== undefined) {
    const proposal = scanner.survey.propose();
    const obstacle = failures > 0 && 'a log could not be read';
    if (await writeConfiguration(file, proposal.settings, obstacle)) {
      summary = { ...summary, configuration: { file, ...proposal } };
    }
  }
  if (failures >= Math.max(files.length, 1) && summary.requests + summary.unparsed === 0) return;
  const steps = scanner.survey.hasRealLinks ? nextSteps(summary, files, flags, given) : [];
  await writeOutput(flags.json ? jsonReport(summary) : textReport(summary, steps));
}
