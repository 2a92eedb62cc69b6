import { ClosedPipe, clip, writeErrors, writeOutput } from '@percent-u/io';
import type { LineResult } from './judge.js';

const EXCERPT_LENGTH = 100;

/** An argument, a line of a list or a link in a document. */
export interface FixEntry extends LineResult {
  /** Such as `old.txt, line 3`. */
  readonly place: string;
  readonly text: string;
  /** The entry is only a message, with no URL to explain. */
  readonly isNoUrl?: boolean;
}

/** What `fix` made of a stretch of its input. */
export interface Fixed {
  readonly output: string | Buffer;
  readonly entries: readonly FixEntry[];
}

export interface Modes {
  readonly check?: boolean | undefined;
  readonly explain?: ((entry: FixEntry) => string) | undefined;
}

/** Prints what the modes ask for, and sets the exit status. */
export async function print({ output, entries }: Fixed, { check, explain }: Modes): Promise<void> {
  const messages = entries.flatMap(({ place, text, repaired, reason, warning }) => {
    const problem = reason ?? (check && repaired !== undefined ? 'needs repair' : undefined);
    if (problem) process.exitCode = 1;
    const message = problem ?? warning;
    if (!message) return [];
    const excerpt = text && `: ${clip(text, EXCERPT_LENGTH)}`;
    return [`${place}: ${message}${excerpt}`];
  });
  const isRead = await writeErrors(messages);

  if (explain) {
    const urls = entries.filter(({ isNoUrl }) => !isNoUrl);
    return writeOutput(urls.map(explain).join(''));
  }
  if (!check) return writeOutput(output);
  // The messages are all that --check prints, so it ends when their reader has left.
  if (!isRead && process.exitCode) throw new ClosedPipe();
}
