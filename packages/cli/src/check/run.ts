import { setImmediate } from 'node:timers/promises';
import { LinkPool } from '@percent-u/analysis';
import { optionsFrom } from '@percent-u/config/internal';
import { detectsCharsets, namesCharset } from '@percent-u/documents';
import {
  ClosedPipe,
  clearProgress,
  counted,
  Failure,
  printError,
  withProgress,
  writeErrors,
  writeOutput,
} from '@percent-u/io';
import { refuseExisting, writeConfiguration } from '../config-file.js';
import { configurationFrom, type RepairFlags } from '../repair-flags.js';
import { Checker, type CheckerSettings, type FileResult, type Suspect } from './checker.js';
import { type CheckReport, type Conclusions, JsonReport, TextReport } from './report.js';
import { deliverSignals, StopSignals } from './signals.js';
import { CheckSummary } from './summary.js';
import { type FoundFile, type Unreadable, walk } from './walk.js';

const FILES_BETWEEN_PAUSES = 64;
const OUTPUT_CHUNK_LENGTH = 64 * 1024;

export interface CheckFlags extends RepairFlags, CheckerSettings {
  readonly exclude?: readonly string[];
  readonly json?: boolean;
  readonly writeConfig?: string;
}

type WalkEntry = FoundFile | Unreadable;

export async function runCheck(paths: readonly string[], flags: CheckFlags): Promise<void> {
  refuseExisting(flags.writeConfig);
  const given = configurationFrom(flags);
  const options = optionsFrom(given);
  const signals = new StopSignals(flags.write === true);
  const checker = new Checker(options, flags, signals);
  const study = new LinkPool();
  const report: CheckReport = flags.json ? new JsonReport() : new TextReport(flags);
  const summary = new CheckSummary();
  const addToStudy = (url: string): void => study.add(url);
  const pools = detectsCharsets(options);
  const showsCharsets = pools || !namesCharset(options) || flags.writeConfig !== undefined;

  /** Files are read synchronously, which is faster. A pause lets timers and signals through. */
  async function visit(
    entries: Iterable<WalkEntry>,
    work: (entry: WalkEntry) => Promise<void> | undefined,
  ) {
    let count = 0;
    for (const entry of entries) {
      const interruption = signals.interruptionBefore(entry.name);
      if (interruption) throw interruption;
      const pending = work(entry);
      if (pending) await pending.then(deliverSignals);
      else if (++count % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    }
  }

  async function tell(result: FileResult): Promise<void> {
    summary.add(result);
    clearProgress();
    await print(report.file(result));
    const message = result.error ?? result.warning;
    if (message) await writeErrors([`${result.path}: ${message}`]);
  }

  /** Counts a file with nothing to report, and gives any other to `onNews`. */
  const reading =
    (onNews: (entry: WalkEntry, read: Suspect | FileResult) => Promise<void>) =>
    (entry: WalkEntry) => {
      const read =
        'error' in entry ? { path: entry.name, error: entry.error } : checker.read(entry);
      if (!read) return undefined;
      if ('bytes' in read || read.error || read.warning) return onNews(entry, read);
      summary.add(read);
      return undefined;
    };

  /** Hears all links before any is judged, and resolves with the files that need a second look. */
  async function pool(entries: Iterable<WalkEntry>): Promise<WalkEntry[]> {
    const remaining: WalkEntry[] = [];
    await visit(
      entries,
      reading(async (entry, read) => {
        remaining.push(entry);
        if ('bytes' in read) await checker.study(read, addToStudy);
      }),
    );
    checker.settle(study.pooledOptions(options));
    return remaining;
  }

  async function checkAll(): Promise<void> {
    const entries = walk(paths, flags.exclude ?? []);
    const onLink = showsCharsets && !pools ? addToStudy : undefined;
    await visit(
      pools ? await pool(entries) : entries,
      reading(async (_, read) => tell('bytes' in read ? await checker.check(read, onLink) : read)),
    );
  }

  const describe = (): string =>
    `Checked ${counted(summary.files, 'file')}, found ${counted(summary.links, 'old link')}`;
  const interruption = await withProgress(describe, checkAll).catch((error: unknown) => {
    if (error instanceof Failure && error.status > 128) return error;
    throw error;
  });
  if (interruption) summary.addInterruption();

  let configuration: Conclusions['configuration'];
  const { writeConfig: file } = flags;
  if (file !== undefined && !interruption) {
    const settings = study.configuration(given);
    const failure =
      summary.errors > 0
        ? new Failure(`${file} was not written, because a file had an error`)
        : await writeConfiguration(file, settings);
    if (failure) {
      printError(failure.message);
      process.exitCode = failure.status;
    } else {
      configuration = { file, settings };
    }
  }
  const places = showsCharsets ? study.sections() : [];
  await print(report.end(summary, { places, configuration, needsCharset: !namesCharset(options) }));
  if (interruption) throw interruption;
  if (summary.hasFailed) process.exitCode = 1;
}

/** If the reader has left, as `head` does, the other files and the exit status are still wanted. */
async function print(pieces: Iterable<string>): Promise<void> {
  try {
    let chunk = '';
    for (const piece of pieces) {
      chunk += piece;
      if (chunk.length < OUTPUT_CHUNK_LENGTH) continue;
      await writeOutput(chunk);
      chunk = '';
    }
    await writeOutput(chunk);
  } catch (error) {
    if (!(error instanceof ClosedPipe)) throw error;
  }
}
