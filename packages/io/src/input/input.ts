import { type BigIntStats, createReadStream, type ReadStream, realpathSync } from 'node:fs';
import { causeOf, Failure, printError } from '../failure.js';
import { isOutput, statsOf } from '../output.js';
import { type Chunks, unzipped } from './chunks.js';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

const EMPTIED = ' (with >, the shell empties the file before the command starts)';

/** A file or standard input, plain or gzip. It can be read once. */
export class Input {
  readonly name: string;
  readonly #path: string;
  #stats: BigIntStats | undefined;
  #file: ReadStream | undefined;

  /** @throws {Failure} If the command's output is redirected to this same file. */
  constructor(path: string) {
    this.#path = path;
    this.name = path === STANDARD_INPUT ? 'standard input' : path;
    try {
      this.#stats = statsOf(path === STANDARD_INPUT ? 0 : path);
    } catch {
      // Reading fails in the same way, and reports it.
      return;
    }
    if (!isOutput(this.#stats)) return;
    const loss = this.#stats.size === 0n ? EMPTIED : '';
    throw new Failure(`${this.name}: the output is the input file; write to another file${loss}`);
  }

  /** Only a regular file has one, unless it has been deleted and is reached through `/dev/fd`. */
  get realPath(): Buffer | undefined {
    const isFile = this.#path !== STANDARD_INPUT && this.#stats?.isFile() && this.#stats.nlink > 0;
    return isFile ? realpathSync.native(this.#path, 'buffer') : undefined;
  }

  /** From 0 to 1, where the size is known. */
  get shareRead(): number | undefined {
    const size = Number(this.#stats?.size ?? 0);
    return this.#file && size ? Math.min(this.#file.bytesRead / size, 1) : undefined;
  }

  /** The content, unzipped. If reading fails, it throws a `Failure` with the name and the cause. */
  async *bytes(): Chunks {
    try {
      yield* unzipped(this.#open());
    } catch (error) {
      throw new Failure(`${this.name}: ${reasonOf(error as NodeJS.ErrnoException)}`);
    }
  }

  #open(): Chunks {
    const isStandardInput = this.#path === STANDARD_INPUT;
    // `process.stdin` reads a directory as an empty file, and does not count the bytes of a file.
    if (isStandardInput && !this.#stats?.isFile() && !this.#stats?.isDirectory()) {
      if (process.stdin.isTTY) printError('reading standard input; press Ctrl-D to end it');
      return process.stdin;
    }
    this.#file = createReadStream(this.#path, isStandardInput ? { fd: 0, autoClose: false } : {});
    return this.#file;
  }
}

function reasonOf(error: NodeJS.ErrnoException): string {
  if (error.code === 'EISDIR') return 'is a directory';
  if (error.code === 'Z_BUF_ERROR') return 'the gzip data is cut short';
  if (error.code?.startsWith('Z_')) return `the gzip data is damaged (${error.message})`;
  return causeOf(error);
}
