import { canBeOneUrl, type Judge, type LinkPool } from '@percent-u/analysis';
import { batchesOf, type Chunks, decodeStream, type Edit, LONG_LINE, Splicer } from '@percent-u/io';
import { editsBetween } from '../text/edits.js';
import { type FixEntry, type Fixed, outcomeOf } from './url.js';

interface ListSettings {
  readonly name: string;
  readonly judge: Judge;
  /** Gives an entry for each line, and not only for those with a verdict. */
  readonly everyLine?: boolean | undefined;
  readonly pool?: LinkPool | undefined;
  readonly maxLineLength?: number;
}

/** Repairs a list with one URL on each line, as a stream. */
export async function* fixList(
  chunks: Chunks,
  { name, judge, everyLine, pool, maxLineLength }: ListSettings,
): AsyncGenerator<Fixed> {
  const splicer = new Splicer();
  for await (const batch of batchesOf(decodeStream(splicer.watch(chunks)), maxLineLength)) {
    const edits: Edit[] = [];
    const entries: FixEntry[] = [];
    const locationOf = (index: number): string => `${name}, line ${batch.firstNumber + index}`;
    if (batch.startsLongLine) {
      entries.push({ location: locationOf(0), text: '', reason: LONG_LINE, isNoUrl: true });
    }

    let offset = 0;
    for (const [index, line] of batch.lines.entries()) {
      const text = line.trim();
      if (pool && canBeOneUrl(text)) pool.add(text);
      const outcome = outcomeOf(text, judge, 'line');
      const { repaired, reason, warning } = outcome ?? {};
      if (repaired) edits.push(...editsOf(text, repaired, offset + line.indexOf(text)));
      if (outcome || (everyLine && text)) {
        entries.push({ location: locationOf(index), text, repaired, reason, warning });
      }
      offset += line.length;
      offset += batch.text.startsWith('\r\n', offset) ? 2 : 1;
    }
    yield { output: splicer.take(batch.text, edits), entries };
  }
  yield { output: splicer.rest(), entries: [] };
}

/** Characters beyond ASCII have to keep their bytes, so the edits go around them. */
function editsOf(url: string, repaired: string, start: number): Edit[] {
  // Without this, a long list takes 70% longer.
  if (!/[^\0-\x7F]/.test(url)) return [{ start, end: start + url.length, text: repaired }];
  return editsBetween(url, repaired, start);
}
