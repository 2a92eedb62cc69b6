/** `--write-config`, which never overwrites a file. */

import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import type { Configuration } from '@percent-u/config/internal';
import { causeOf, Failure } from '@percent-u/io';

/** For use before the work starts, so that nobody waits for a long run only to be refused. */
export function refuseExisting(file: string | undefined): void {
  if (file !== undefined && existsSync(file)) throw alreadyExists(file);
}

/** Resolves with the failure, if any, so that the caller can still print its report. */
export async function writeConfiguration(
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
