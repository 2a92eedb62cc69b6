import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import type { Configuration } from '@percent-u/config/internal';
import { causeOf, Failure, printError } from '../failure.js';
import { Input, STANDARD_INPUT, textOf } from '../input/source.js';
import { writeOutput } from '../output.js';
import { withProgress } from '../progress.js';
import { configurationFrom, type RepairFlags, repairOptionsOf } from '../repair-flags.js';
import { counted } from './numbers.js';
import { jsonReport, textReport } from './report.js';
import { Scanner } from './scanner.js';

const PIECE_SIZE = 16 * 1024;

export interface ScanFlags extends RepairFlags {
  readonly json?: boolean;
  readonly urlField?: string;
  readonly writeConfig?: string;
}

export async function runScan(files: readonly string[], flags: ScanFlags): Promise<void> {
  const { writeConfig: file } = flags;
  // Checked now as well, so that nobody waits for a long scan only to be refused.
  if (file !== undefined && existsSync(file)) throw alreadyExists(file);

  const given = configurationFrom(flags);
  const scanner = new Scanner(repairOptionsOf(given), flags.urlField);
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const failures = await scanAll(scanner, paths);
  let summary = scanner.summary();

  if (file !== undefined && failures > 0) {
    printError(`${file} was not written, because a log could not be read`);
  } else if (file !== undefined) {
    const proposal = scanner.propose(given, summary);
    // If this fails, the report is still printed, since the scan may have taken a long time.
    const failure = await writeConfiguration(file, proposal.settings);
    if (failure) fail(failure);
    else summary = { ...summary, configuration: { file, ...proposal } };
  }
  if (failures === paths.length && summary.requests + summary.unparsed === 0) return;
  await writeOutput(flags.json ? jsonReport(summary) : textReport(summary));
}

/** Goes on past a log that fails, and resolves with how many did. */
async function scanAll(scanner: Scanner, paths: readonly string[]): Promise<number> {
  const inputs = paths.map((path) => new Input(path));
  let failures = 0;
  for (const [index, input] of inputs.entries()) {
    const scan = () => scanner.scan(input.name, textOf(inPieces(input.bytes())));
    const describe = (): string => {
      const share = input.shareRead === undefined ? '' : `, ${Math.floor(100 * input.shareRead)}%`;
      return `Read ${counted(scanner.requests, 'request')} (file ${index + 1} of ${paths.length}${share})`;
    };
    // Progress would wipe out what is being typed or pasted.
    const isTyped = paths[index] === STANDARD_INPUT && process.stdin.isTTY;
    const failure = await (isTyped ? scan() : withProgress(describe, scan));
    if (failure) {
      fail(failure);
      failures++;
    }
  }
  return failures;
}

/** The text in hand survives each garbage collection, and V8 enlarges the heap by what survives. */
async function* inPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) yield chunk.subarray(at, at + PIECE_SIZE);
  }
}

function fail({ message, status }: Failure): void {
  printError(message);
  process.exitCode = status;
}

async function writeConfiguration(
  file: string,
  settings: Configuration,
): Promise<Failure | undefined> {
  try {
    await writeFile(file, `${JSON.stringify(settings, undefined, 2)}\n`, { flag: 'wx' });
    return undefined;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return alreadyExists(file);
    // Half a file would only stand in the way of the next attempt.
    if (syscall !== 'open') await rm(file, { force: true });
    return new Failure(`${file}: ${causeOf(error)}`);
  }
}

function alreadyExists(file: string): Failure {
  return new Failure(`${file}: already exists; remove it, or give --write-config another name`);
}
