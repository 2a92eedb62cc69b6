import { createJudge, LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { type Chunks, Failure, Input } from '@percent-u/io';
import { formatOfPath } from '../formats.js';
import { detectsCharset } from '../options.js';
import { collectList, fixList } from './list.js';
import type { Fixed } from './url.js';

/** A chunk's results are held until it is written, and are many times its size. */
const CHUNK_SIZE = 8 * 1024;

/**
 * Repairs a document if the extension names its format, and otherwise a list. `explains` gives an
 * entry for every line, and judges each link alone, as a server would meet it.
 */
export async function* fixFile(
  path: string,
  options: RepairOptions,
  explains: boolean = false,
): AsyncGenerator<Fixed> {
  const input = new Input(path);
  const { name, realPath: file } = input;
  const format = formatOfPath(path.replace(/\.gz$/i, ''));
  // The parsers take longer to load than a short list takes to repair.
  const documents = format && (await import('./document.js'));

  let pooled = options;
  // Only a regular file can be read twice.
  if (file && !explains && detectsCharset(options)) {
    const pool = new LinkPool();
    const chunks = new Input(path).bytes();
    try {
      if (documents) await documents.collectDocument(chunks, { name, format, file }, options, pool);
      else await collectList(chunks, pool);
    } catch (error) {
      // The repair meets the same failure, and reports it after all that could be read.
      if (!(error instanceof Failure)) throw error;
    }
    pooled = pool.pooledOptions(options);
  }

  const chunks = inSmallChunks(input.bytes());
  if (documents) yield* documents.fixDocument(chunks, { name, format, file }, options, pooled);
  else yield* fixList(chunks, { name, judge: createJudge(pooled), everyLine: explains });
}

async function* inSmallChunks(chunks: Chunks): Chunks {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += CHUNK_SIZE) yield chunk.subarray(at, at + CHUNK_SIZE);
  }
}
