import { canBeOneUrl, LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { ALL_HOSTS, createLinkCollector } from '@percent-u/documents';
import type { Chunks } from '@percent-u/io';
import { batchesOf, decodeStream, Failure } from '@percent-u/io';
import { documentOf, piecesOf, type Source } from './pieces.js';

/** Hears all the links of a document, or else of a list, and settles each guess by the others. */
export async function pooledOptionsOf(
  chunks: Chunks,
  source: Source | undefined,
  options: RepairOptions,
): Promise<RepairOptions> {
  const study = new LinkPool();
  try {
    if (source) {
      const collect = createLinkCollector(options, [ALL_HOSTS]);
      for await (const piece of piecesOf(chunks, source)) {
        collect(documentOf(piece), source, (url) => study.add(url));
      }
    } else {
      for await (const { lines } of batchesOf(decodeStream(chunks))) {
        const links = lines.filter((line) => line.includes('%')).map((line) => line.trim());
        for (const link of links.filter(canBeOneUrl)) study.add(link);
      }
    }
  } catch (error) {
    // The repair meets the same failure, and reports it after all that could be read.
    if (!(error instanceof Failure)) throw error;
  }
  return study.pooledOptions(options);
}
