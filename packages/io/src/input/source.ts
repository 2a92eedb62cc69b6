import { type BigIntStats, createReadStream, type ReadStream, realpathSync } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { causeOf, Failure, printError } from '../failure.js';
import { refuseOutputAsInput, statsOf } from '../output.js';
import { type Chunks, unzipped } from './gunzip.js';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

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
    refuseOutputAsInput(this.name, this.#stats);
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

  /**
   * The content, unzipped.
   *
   * @param readSize How many bytes to read from a file at a time.
   * @throws {Failure} With the name and the cause, after everything that could be read.
   */
  async *bytes(readSize?: number): Chunks {
    try {
      yield* unzipped(this.#open(readSize));
    } catch (error) {
      const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
      throw new Failure(`${this.name}: ${isFolder ? 'is a directory' : causeOf(error)}`);
    }
  }

  #open(highWaterMark?: number): Chunks {
    const isStandardInput = this.#path === STANDARD_INPUT;
    // `process.stdin` reads a directory as an empty file, and does not count the bytes of a file.
    if (isStandardInput && !this.#stats?.isFile() && !this.#stats?.isDirectory()) {
      if (process.stdin.isTTY) printError('reading standard input; press Ctrl-D to end it');
      return process.stdin;
    }
    const descriptor = isStandardInput && { fd: 0, autoClose: false };
    this.#file = createReadStream(this.#path, { ...descriptor, highWaterMark });
    return this.#file;
  }
}

/** The text of a stream, without its BOM: UTF-16 if a BOM says so, and otherwise UTF-8. */
export async function* decodeStream(chunks: Chunks): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
