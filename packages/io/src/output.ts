import { type BigIntStats, fstatSync, statSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { promisify } from 'node:util';
import { causeOf, errorLine, Failure } from './failure.js';

const WRITE_LENGTH = 32 * 1024;

/** The reader has left, as `head` does. It ends the command with no message. */
export class ClosedPipe extends Error {}

/** Resolves once standard output has taken all of `data`, so a slow reader slows the command down. */
export async function writeOutput(data: string | Buffer): Promise<void> {
  try {
    await write(process.stdout, data);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') throw new ClosedPipe();
    throw new Failure(`standard output: ${causeOf(error)}`);
  }
}

/** For output that can be larger than a string, in pieces too small for a write each. */
export async function writePieces(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    await writeOutput(text);
    text = '';
  }
  await writeOutput(text);
}

/**
 * Writes messages to standard error, and resolves with whether that worked. If nobody reads them,
 * the results may still be wanted, so it is for the caller to stop.
 */
export function writeErrors(messages: readonly string[]): Promise<boolean> {
  return write(process.stderr, messages.map(errorLine).join('')).then(
    () => true,
    () => false,
  );
}

/**
 * Uses BigInt, because a file's number can be too large for a double. Also, after a plain stat of a
 * pipe, Node's `realpathSync` stops following links, and the next `import()` fails under pnpm.
 */
export function statsOf(file: string | Buffer | number): BigIntStats {
  const options = { bigint: true } as const;
  return typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
}

/** Whether standard output or standard error goes to this file. */
export function isOutput(file: BigIntStats): boolean {
  // Some file systems give every file the number 0.
  if (!file.isFile() || file.ino === 0n) return false;
  const outputs = [process.stdout, process.stderr].map(({ fd }) => statsOf(fd));
  return outputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

async function write(
  stream: NodeJS.WriteStream & { fd: number },
  data: string | Buffer,
): Promise<void> {
  if (data.length === 0) return;
  const { fd } = stream;
  // For a file, Node's stream takes a short write for a whole one, and so hides a full disk.
  if (!(stream instanceof Socket)) return writeFileSync(fd, data);
  await promisify<string | Buffer, void>(stream.write).call(stream, data);
}
