import { LinkPool } from '@percent-u/analysis';
import { optionsFrom } from '@percent-u/config/internal';
import { checkFiles, detectsCharset, type Format } from '@percent-u/documents';
import {
  ClosedPipe,
  clearProgress,
  counted,
  withProgress,
  writeErrors,
  writePieces,
} from '@percent-u/io';
import { refuseExisting, writeConfiguration } from '../config-file.js';
import { configurationFrom, type RepairFlags } from '../repair-flags.js';
import { JsonReport, TextReport } from './report.js';
import { CheckSummary } from './summary.js';

export interface CheckFlags extends RepairFlags {
  readonly write?: boolean;
  readonly host?: readonly string[];
  readonly exclude?: readonly string[];
  readonly format?: Format;
  readonly json?: boolean;
  readonly writeConfig?: string;
}

export async function runCheck(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const { write, host: hosts, exclude, format, writeConfig: file } = flags;
  refuseExisting(file);
  const given = configurationFrom(flags);
  const options = optionsFrom(given);
  const needsCharset = [options, ...(options.overrides ?? [])].every(({ charset }) => !charset);
  const pool = needsCharset || file || detectsCharset(options) ? new LinkPool() : undefined;
  const summary = new CheckSummary();
  const report = flags.json ? new JsonReport() : new TextReport();

  // A listener runs only between two files, so a signal leaves no half-written copy behind.
  for (const signal of write ? ['SIGINT', 'SIGTERM', 'SIGHUP'] : []) {
    process.once(signal, () => process.kill(process.pid, signal));
  }

  const { counts } = summary;
  const describe = (): string =>
    `Checked ${counted(counts.files, 'file')}, found ${counted(counts.links, 'old link')}`;
  const results = checkFiles(paths, { options, hosts, exclude, format, write, pool });
  await withProgress(describe, async () => {
    for await (const result of results) {
      summary.add(result);
      const message = result.error ?? result.warning;
      if (!message && !result.findings?.links.length && !result.findings?.notes.length) continue;
      clearProgress();
      await print(report.file(result));
      if (message) await writeErrors([`${result.path}: ${message}`]);
    }
  });

  if (counts.errors > 0 || counts.repaired < counts.links) process.exitCode = 1;
  const wanted = file && pool ? { file, settings: pool.configuration(given) } : undefined;
  const obstacle = counts.errors > 0 && 'a file had an error';
  const isWritten = wanted && (await writeConfiguration(wanted.file, wanted.settings, obstacle));
  const written = isWritten ? wanted : undefined;
  await print(report.end({ summary, sections: pool?.sections() ?? [], needsCharset, written }));
  if (!flags.json) await print([`${summary.lastLine(flags)}\n`]);
}

/** If the reader has left, as `head` does, the other files and the exit status are still wanted. */
async function print(pieces: Iterable<string>): Promise<void> {
  try {
    await writePieces(pieces);
  } catch (error) {
    if (!(error instanceof ClosedPipe)) throw error;
  }
}
