import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

export type Chunks = AsyncIterable<Buffer>;

/** At least `length` bytes from the start, if there are so many, and then all the chunks again. */
export async function peek(source: Chunks, length: number): Promise<[head: Buffer, all: Chunks]> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < length) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* all(): Chunks {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      // A source that stays open keeps the process alive.
      await iterator.return?.();
    }
  }
  return [head, all()];
}

/** The bytes, unzipped if they start as gzip does. Rotated logs and pipes have no name to go by. */
export async function* unzipped(source: Chunks): Chunks {
  const [head, all] = await peek(source, 2);
  const isGzip = head[0] === 0x1f && head[1] === 0x8b;
  // A failure of the pipeline is thrown by reading its last stream.
  yield* isGzip ? pipeline(all, createGunzip({ chunkSize: 64 * 1024 }), () => {}) : all;
}

/** The text of a stream, without its BOM: UTF-16 if a BOM says so, and otherwise UTF-8. */
export async function* decodeStream(source: Chunks): AsyncGenerator<string> {
  const [head, all] = await peek(source, 2);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  for await (const chunk of all) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
