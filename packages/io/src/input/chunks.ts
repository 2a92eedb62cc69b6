import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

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
  yield* head[0] === 0x1f && head[1] === 0x8b ? gunzipped(all) : all;
}

/** zlib takes a NUL after a member for the end, and would drop whatever follows without a word. */
async function* gunzipped(source: Chunks): Chunks {
  // With no room to buffer writes, zlib has finished each chunk before the next is asked for.
  const options = { chunkSize: 64 * 1024, writableHighWaterMark: 1 };
  const gunzip = createGunzip(options);
  let hasMore = false;
  async function* upToPadding(): Chunks {
    let offset = 0;
    for await (const chunk of source) {
      if (gunzip.bytesWritten === offset) yield chunk;
      hasMore = chunk.subarray(Math.max(gunzip.bytesWritten - offset, 0)).some(Boolean);
      if (hasMore) return;
      offset += chunk.length;
    }
  }
  // A failure of the pipeline is thrown by reading its last stream.
  const written = pipeline(upToPadding, gunzip).catch(() => {});
  try {
    yield* gunzip.iterator({ destroyOnReturn: false });
    await written;
  } finally {
    gunzip.destroy();
  }
  if (hasMore) throw new Error('the gzip data is followed by NUL bytes and more data');
}

/**
 * A whole file as text, without its BOM: UTF-16 if a BOM says so, and otherwise UTF-8. In any other
 * ASCII-compatible encoding, each ASCII byte is still read as itself, and that is all a link needs.
 */
export const decode: (bytes: Buffer) => string = legacyHookDecode;

/** As `decode`, for a stream. */
export async function* decodeStream(source: Chunks): AsyncGenerator<string> {
  const [head, all] = await peek(source, 2);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  for await (const chunk of all) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
