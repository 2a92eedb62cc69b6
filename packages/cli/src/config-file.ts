/** `--write-config`, which never overwrites a file. */

import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { causeOf, Failure, printError } from '@percent-u/io';

const EXISTS = 'already exists; remove it, or give --write-config another name';

/** For use before the work starts, so that nobody waits for a long run only to be refused. */
export function refuseExisting(file: string | undefined): void {
  if (file !== undefined && existsSync(file)) throw new Failure(`${file}: ${EXISTS}`);
}

/**
 * Resolves with whether it wrote the file, which it does not if there is an `obstacle`. A failure is
 * printed and sets the exit status, so that the caller can still print its report.
 */
export async function writeConfiguration(
  file: string,
  settings: object,
  obstacle: string | false,
): Promise<boolean> {
  if (obstacle) return fail(`${file} was not written, because ${obstacle}`);
  try {
    await writeFile(file, `${JSON.stringify(settings, undefined, 2)}\n`, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    // Half a file would only stand in the way of the next attempt.
    if (syscall !== 'open') await rm(file, { force: true });
    return fail(`${file}: ${code === 'EEXIST' ? EXISTS : causeOf(error)}`);
  }
}

function fail(message: string): false {
  printError(message);
  process.exitCode = 1;
  return false;
}
