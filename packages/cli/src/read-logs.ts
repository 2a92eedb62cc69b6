import { counted, Input, printError, STANDARD_INPUT, withProgress } from '@percent-u/io';
import type { LogReader } from '@percent-u/logs';

/**
 * Reads the files, or standard input if there are none, and shows progress. A file that fails is
 * reported and sets the exit status, and the others are still read. Resolves with how many failed.
 */
export async function readLogs(reader: LogReader, files: readonly string[]): Promise<number> {
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const inputs = paths.map((path) => new Input(path));
  let failures = 0;
  for (const [index, input] of inputs.entries()) {
    const read = () => reader.read(input);
    const describe = (): string => {
      const { shareRead } = input;
      const share = shareRead === undefined ? '' : `, ${Math.floor(100 * shareRead)}%`;
      const requests = counted(reader.summary().requests, 'request');
      return `Read ${requests} (file ${index + 1} of ${paths.length}${share})`;
    };
    // Progress would wipe out what is being typed or pasted.
    const isTyped = paths[index] === STANDARD_INPUT && process.stdin.isTTY;
    const failure = await (isTyped ? read() : withProgress(describe, read));
    if (!failure) continue;
    printError(failure.message);
    process.exitCode = failure.status;
    failures++;
  }
  return failures;
}
