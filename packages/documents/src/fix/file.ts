import { createJudge, LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { Failure, Input } from '@percent-u/io';
import { formatOfPath } from '../formats.js';
import { ALL_HOSTS } from '../hosts.js';
import { detectsCharset } from '../settings.js';
import { fixList } from './list.js';
import type { Fixed } from './url.js';

/**
 * Repairs a document, on any host, if the extension names its format, and otherwise a list.
 * `explains` gives an entry for every line, and judges each link alone, as a server would meet it.
 */
export async function* fixFile(
  path: string,
  options: RepairOptions,
  explains: boolean = false,
): AsyncGenerator<Fixed> {
  const { name, realPath: file } = new Input(path);
  const format = formatOfPath(path.replace(/\.gz$/i, ''));

  async function* pass(pooled: RepairOptions, pool?: LinkPool): AsyncGenerator<Fixed> {
    const chunks = new Input(path).bytes();
    if (format) {
      // The parsers take longer to load than a short list takes to repair.
      const { fixDocument } = await import('./document.js');
      const settings = { options, hosts: [ALL_HOSTS], pooled, pool };
      yield* fixDocument(chunks, { name, format, file }, settings);
    } else {
      const judge = createJudge(pool ? {} : pooled);
      yield* fixList(chunks, { name, judge, pool, everyLine: explains });
    }
  }

  // Only a regular file can be read twice.
  if (!file || explains || !detectsCharset(options)) return yield* pass(options);
  const pool = new LinkPool();
  try {
    for await (const _ of pass(options, pool));
  } catch (error) {
    // The second pass meets the same failure, and reports it after all that could be read.
    if (!(error instanceof Failure)) throw error;
  }
  yield* pass(pool.pooledOptions(options));
}
