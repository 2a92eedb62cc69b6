import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';

export type Chunks = AsyncIterable<Buffer>;

// With no room to buffer writes, zlib has finished each chunk before the next is asked for.
const OPTIONS = { chunkSize: 64 * 1024, writableHighWaterMark: 1 };

/** The bytes, unzipped if they start as gzip does. Rotated logs and pipes have no name to go by. */
export async function* unzipped(source: Chunks): Chunks {
  const chunks = withWholeSignature(source);
  for await (const first of chunks) {
    const all = (async function* () {
      yield first;
      yield* chunks;
    })();
    return yield* first[0] === 0x1f && first[1] === 0x8b ? withWholeSignature(gunzipped(all)) : all;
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
async function* gunzipped(chunks: Chunks): Chunks {
  const gunzip = createGunzip(OPTIONS);
  let hasDataAfterPadding = false;

  // zlib takes a NUL byte after a member for the end, and drops whatever follows without a word.
  async function* upToPadding(): Chunks {
    let offset = 0;
    for await (const chunk of chunks) {
      if (gunzip.bytesWritten === offset) yield chunk;
      hasDataAfterPadding = chunk.subarray(Math.max(gunzip.bytesWritten - offset, 0)).some(Boolean);
      if (hasDataAfterPadding) return;
      offset += chunk.length;
    }
  }

  const written = pipeline(upToPadding, gunzip);
  // A failure reaches the loop below first.
  written.catch(() => {});
  try {
    yield* gunzip.iterator({ destroyOnReturn: false });
    await written;
  } catch (error) {
    // Iteration stops at the error, although the text before it may still be buffered.
    for (let text = gunzip.read(); text !== null; text = gunzip.read()) yield text;
    throw inPlainWords(error as NodeJS.ErrnoException);
  } finally {
    gunzip.destroy();
  }
  if (hasDataAfterPadding) {
    throw new Error(
      'the gzip data is followed by NUL bytes and then by more data, which was not read',
    );
  }
}

function inPlainWords(error: NodeJS.ErrnoException): Error {
  if (error.code === 'Z_BUF_ERROR') return new Error('the gzip data is cut short');
  if (!error.code?.startsWith('Z_')) return error;
  return new Error(`the gzip data is damaged (${error.message})`);
}
