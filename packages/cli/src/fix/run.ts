import { existsSync } from 'node:fs';
import { createJudge } from '@percent-u/analysis';
import { type FixEntry, type Fixed, fixFile, fixUrls } from '@percent-u/documents';
import { ClosedPipe, clip, STANDARD_INPUT, statsOf, writeErrors, writeOutput } from '@percent-u/io';
import { optionsOf, type RepairFlags } from '../repair-flags.js';
import { explainerFor } from './explain.js';

const EXCERPT_LENGTH = 100;

export interface FixFlags extends RepairFlags {
  readonly file?: string;
  readonly check?: boolean;
  readonly explain?: boolean;
}

export async function runFix(urls: readonly string[], flags: FixFlags): Promise<void> {
  const options = optionsOf(flags);
  const judge = createJudge(options);
  const explain = explainerFor(judge);

  async function print({ output, entries }: Fixed): Promise<void> {
    const fails = ({ reason, repaired }: FixEntry): boolean =>
      reason !== undefined || (flags.check === true && repaired !== undefined);
    if (entries.some(fails)) process.exitCode = 1;
    const hasReader = await writeErrors(
      entries.flatMap((entry) => {
        const { location, text, reason, warning } = entry;
        const message = fails(entry) ? (reason ?? 'needs repair') : warning;
        return message ? `${location}: ${message}${text && `: ${clip(text, EXCERPT_LENGTH)}`}` : [];
      }),
    );
    if (flags.explain) {
      await writeOutput(entries.map((entry) => (entry.isNoUrl ? '' : explain(entry))).join(''));
    } else if (!flags.check) {
      await writeOutput(output);
    } else if (!hasReader && process.exitCode) {
      // The messages are all that --check prints, so it ends when their reader has left.
      throw new ClosedPipe();
    }
  }

  if (urls.length > 0) {
    await warnOfPaths(urls, flags);
    return print(fixUrls(urls, judge));
  }
  const path = flags.file ?? STANDARD_INPUT;
  for await (const fixed of fixFile(path, options, flags.explain)) await print(fixed);
}

/** Without this, `fix --check .` would pass and never open a file. */
async function warnOfPaths(urls: readonly string[], { check }: FixFlags): Promise<void> {
  // On Windows, looking up a URL such as //host/path would contact that host.
  for (const url of urls.filter((url) => !/^[\\/]{2}/.test(url) && existsSync(url))) {
    const isFolder = statsOf(url).isDirectory();
    // An argument such as /home or / is far more likely to be a URL than a folder.
    const isAbsolute = url.startsWith('/');
    if (isAbsolute && isFolder) continue;
    if (check && !isAbsolute) process.exitCode = 1;
    const advice = `use "percent-u check"${isFolder ? '' : ', or use --file for a list of URLs'}`;
    await writeErrors([
      `${url} is a ${isFolder ? 'folder' : 'file'}, but was taken as a URL; to find the old links in it, ${advice}`,
    ]);
  }
}
