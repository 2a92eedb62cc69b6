const MAX_LINE_LENGTH = 1024 * 1024;
export const LONG_LINE = 'the line is over 1 MiB long';

/** A stretch of the input. The `text` of all batches, in order, is the whole input. */
export interface Batch {
  readonly text: string;
  /** The lines of `text`, without their ends. A piece of a line that is too long has none. */
  readonly lines: readonly string[];
  /** The number of the line on which `text` starts. */
  readonly firstNumber: number;
  /** Set on the first piece of a line that is too long. Its end comes later, as an empty line. */
  readonly startsLongLine?: boolean;
}

/**
 * Cuts text at LF, CRLF and CR. `readline` has no limit on a line's length, and awaits each line.
 * If the source fails, everything that it gave comes first. Chunks must be shorter than the limit.
 */
export async function* batchesOf(
  chunks: AsyncIterable<string>,
  maxLength: number = MAX_LINE_LENGTH,
): AsyncGenerator<Batch> {
  let held = '';
  let number = 1;
  let isInLongLine = false;

  function take(length: number): string {
    const text = held.slice(0, length);
    held = held.slice(length);
    return text;
  }

  function takeLines(length: number): Batch {
    const text = take(length);
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    if (lines.at(-1) === '') lines.pop();
    number += lines.length;
    return { text, lines, firstNumber: number - lines.length };
  }

  try {
    for await (const chunk of chunks) {
      held += chunk;
      const firstEnd = held.search(/[\r\n]|$/);
      if (isInLongLine || firstEnd > maxLength) {
        const startsLongLine = !isInLongLine;
        yield { text: take(firstEnd), lines: [], firstNumber: number, startsLongLine };
        isInLongLine = held === '';
      }
      let end = held.length;
      // A CR at the very end has to wait, because it may be half of a CRLF.
      if (held.endsWith('\r')) end--;
      while (end > 0 && held[end - 1] !== '\n' && held[end - 1] !== '\r') end--;
      if (end > 0) yield takeLines(end);
    }
  } catch (error) {
    yield takeLines(held.length);
    throw error;
  }
  yield takeLines(held.length);
}
