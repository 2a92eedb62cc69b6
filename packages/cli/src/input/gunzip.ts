import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';

export type Chunks = AsyncIterable<Buffer>;

const DATA_AFTER_PADDING =
  'the gzip data is followed by NUL bytes and then by more data, which was not read';

/** The bytes, unzipped if they start as gzip does. Rotated logs and pipes have no name to go by. */
export async function* unzipped(source: Chunks): Chunks {
  const chunks = withWholeSignature(source);
  for await (const first of chunks) {
    if (first[0] === 0x1f && first[1] === 0x8b)
      return yield* withWholeSignature(gunzipped(first, chunks));
    yield first;
    yield* chunks;
  }
}

/** A pipe can deliver a single byte first, but gzip's signature and UTF-16's BOM have two. */
async function* withWholeSignature(chunks: Chunks): Chunks {
  let start: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    start &&= Buffer.concat([start, chunk]);
    if (start && start.length < 2) continue;
    yield start ?? chunk;
    start = undefined;
  }
  if (start) yield start;
}

/** @throws {Error} If any of the data could not be unzipped, after everything that could be. */
async function* gunzipped(first: Buffer, rest: Chunks): Chunks {
  const gunzip = createGunzip({ chunkSize: 64 * 1024 });
  let length = first.length;
  let lengthWithoutPadding = first.findLastIndex(Boolean) + 1;
  const written = pipeline(async function* () {
    yield first;
    for await (const chunk of rest) {
      const last = chunk.findLastIndex(Boolean);
      if (last >= 0) lengthWithoutPadding = length + last + 1;
      length += chunk.length;
      yield chunk;
    }
  }, gunzip).catch(() => {});

  try {
    yield* gunzip.iterator({ destroyOnReturn: false });
    await written;
  } catch (error) {
    // Iteration stops at the error, although the text before it may still be buffered.
    for (let text = gunzip.read(); text !== null; text = gunzip.read()) yield text;
    if (!gunzip.readableEnded) throw inPlainWords(error as NodeJS.ErrnoException);
  } finally {
    gunzip.destroy();
  }
  // zlib takes a NUL byte after a member for the end, and ignores whatever follows.
  if (lengthWithoutPadding > gunzip.bytesWritten) throw new Error(DATA_AFTER_PADDING);
}

function inPlainWords(error: NodeJS.ErrnoException): Error {
  if (error.code === 'ERR_STREAM_PUSH_AFTER_EOF') return new Error(DATA_AFTER_PADDING);
  if (error.code === 'Z_BUF_ERROR') return new Error('the gzip data is cut short');
  if (!error.code?.startsWith('Z_')) return error;
  return new Error(`the gzip data is damaged (${error.message})`);
}
