import type { Judge } from '@percent-u/analysis';
import type { Chunks } from '@percent-u/io';
import { type Batch, batchesOf, decodeStream, type Edit, LONG_LINE, Splicer } from '@percent-u/io';
import { judgeLine } from './judge.js';
import type { FixEntry, Fixed } from './printer.js';

const NON_ASCII = /([^\0-\x7F]+)/;

export interface ListOptions {
  readonly name: string;
  readonly judge: Judge;
  /** Gives an entry for each line, and not only for those with a verdict. */
  readonly everyLine?: boolean | undefined;
  readonly maxLineLength?: number;
}

/** Repairs a list with one URL a line, as a stream. */
export async function* fixList(chunks: Chunks, options: ListOptions): AsyncGenerator<Fixed> {
  const splicer = new Splicer();
  for await (const batch of batchesOf(decodeStream(splicer.watch(chunks)), options.maxLineLength)) {
    const { edits, entries } = fixBatch(batch, options);
    yield { output: splicer.take(batch.text, edits), entries };
  }
  yield { output: splicer.rest(), entries: [] };
}

function fixBatch(
  batch: Batch,
  { name, judge, everyLine }: ListOptions,
): { edits: Edit[]; entries: FixEntry[] } {
  const edits: Edit[] = [];
  const entries: FixEntry[] = [];
  const placeOf = (index: number): string => `${name}, line ${batch.firstNumber + index}`;
  if (batch.startsLongLine) {
    entries.push({ place: placeOf(0), text: '', reason: LONG_LINE, isNoUrl: true });
  }

  let offset = 0;
  batch.lines.forEach((line, index) => {
    const text = line.trim();
    const verdict = judgeLine(text, judge);
    if (verdict?.repaired !== undefined) {
      addEdits(edits, text, verdict.repaired, offset + line.indexOf(text));
    }
    if (verdict || (everyLine && text)) {
      const { repaired, reason, warning } = verdict ?? {};
      entries.push({ place: placeOf(index), text, repaired, reason, warning });
    }
    offset += line.length;
    offset += batch.text.startsWith('\r\n', offset) ? 2 : 1;
  });
  return { edits, entries };
}

/** A repair changes only ASCII, so the two URLs have the same runs of other characters. */
function addEdits(edits: Edit[], url: string, repaired: string, offset: number): void {
  if (!NON_ASCII.test(url)) {
    edits.push({ start: offset, end: offset + url.length, text: repaired });
    return;
  }
  const pieces = repaired.split(NON_ASCII);
  let start = offset;
  url.split(NON_ASCII).forEach((piece, index) => {
    const text = pieces[index] as string;
    if (text !== piece) edits.push({ start, end: start + piece.length, text });
    start += piece.length;
  });
}
