import { canBeOneUrl, type Judge, type LinkPool } from '@percent-u/analysis';
import { batchesOf, type Chunks, LONG_LINE } from '@percent-u/io';
import { applyEdits, editsBetween } from '../text/edits.js';
import { readRaw } from '../text/raw.js';
import { Span } from '../text/span.js';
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
  const [codec, rawText] = await readRaw(chunks);
  yield { output: codec.bom, entries: [] };
  for await (const batch of batchesOf(rawText, maxLineLength)) {
    const entries: FixEntry[] = [];
    const locationOf = (index: number): string => `${name}, line ${batch.firstNumber + index}`;
    if (batch.startsLongLine) {
      entries.push({ location: locationOf(0), text: '', reason: LONG_LINE, isNoUrl: true });
    }

    const lineEnds = batch.text.match(/\r\n?|\n/g) ?? [];
    const lines = batch.lines.map((line, index) => {
      const lineEnd = lineEnds[index] ?? '';
      if (!everyLine && !line.includes('%')) return line + lineEnd;
      const raw = new Span(line);
      const decoded = codec.decode(raw);
      const text = decoded.text.trim();
      if (pool && canBeOneUrl(text)) pool.add(text);
      const outcome = outcomeOf(text, judge, 'line');
      const { repaired, reason, warning } = outcome ?? {};
      if (outcome || (everyLine && text)) {
        entries.push({ location: locationOf(index), text, repaired, reason, warning });
      }
      return (repaired ? withRepair(raw, decoded, repaired) : line) + lineEnd;
    });
    yield { output: codec.bytesOf(lines.join('') || batch.text), entries };
  }
  yield { output: codec.rest, entries: [] };
}

/** Characters beyond ASCII have to keep their bytes, so the edits go around them. */
function withRepair(raw: Span, decoded: Span, repaired: string): string {
  const url = decoded.text.trim();
  // Without this, a long list takes 70% longer.
  if (url === raw.text) return repaired;
  const edits = editsBetween(url, repaired, decoded.text.indexOf(url));
  return applyEdits(raw.text, decoded.editsIn(raw, edits));
}
