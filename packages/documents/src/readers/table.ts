/** CSV and TSV. The cells are cut here, since CSV libraries give their values but not their offsets. */

import { malformed } from '../text/positions.js';
import type { Range, Span } from '../text/span.js';
import type { Found } from './reader.js';

/** Where they fit equally well, the first wins: semicolons go with decimal commas. */
const SEPARATORS = ['\t', ';', ',', '|'];
const DECLARED_SEPARATOR = /^"?sep=(.)"?[\r\n]/i;
const SAMPLE_LENGTH = 64 * 1024;

interface Cell extends Range {
  /** `broken` if it starts with a quote that does not end it. */
  readonly quoting: 'none' | 'quoted' | 'broken';
  readonly endsRow: boolean;
  /** Where the next cell starts. */
  readonly next: number;
}

export function csvSeparatorOf(text: string): string {
  const fits = SEPARATORS.map((separator) => fitOf(text.slice(0, SAMPLE_LENGTH), separator));
  const [best] = fits.sort((a, b) => a.strayQuotes - b.strayQuotes || b.rows - a.rows);
  return DECLARED_SEPARATOR.exec(text)?.[1] ?? (best?.rows ? best.separator : ',');
}

/** Takes whole lines from the start of a table. The last row may go on, inside a quoted cell. */
export function endOfWholeRows(lines: string, separator: string): number {
  let rowStart = 0;
  for (const { start, quoting, endsRow, next } of cellsOf(lines, separator)) {
    const isOpen = quoting === 'broken' && closingQuoteOf(lines, lines.indexOf('"', start)) === -1;
    if (isOpen) return rowStart;
    if (endsRow) rowStart = next;
  }
  return lines.length;
}

export function readTable(table: Span, found: Found, separator = csvSeparatorOf(table.text)): void {
  for (const { start, end, quoting } of cellsOf(table.text, separator)) {
    // Databases write TSV with no quoting, so there a cell may simply start with a quote.
    if (quoting === 'broken' && separator !== '\t') {
      throw malformed('CSV', table.text, start, 'a quoted cell does not end with its quote');
    }
    const cell = table.slice(start, end);
    found('value', quoting === 'quoted' ? cell.decode(/""/g, () => '"') : cell);
  }
}

/**
 * The right separator leaves the fewest quotes unexplained, and cuts the most rows into the same
 * number of cells. A title row does not sway it.
 */
function fitOf(sample: string, separator: string) {
  const rowsByWidth = new Map<number, number>();
  let strayQuotes = 0;
  let width = 0;
  for (const { start, end, quoting, endsRow } of cellsOf(sample, separator)) {
    if (quoting !== 'quoted') strayQuotes += sample.slice(start, end).split('"').length - 1;
    width++;
    if (!endsRow) continue;
    if (width > 1) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
    width = 0;
  }
  const counts = [...rowsByWidth.values()];
  // Rows of differing widths still count for something, as some programs omit empty last cells.
  const rows = Math.max(0, ...counts) + counts.reduce((sum, count) => sum + count, 0);
  return { separator, strayQuotes, rows };
}

function* cellsOf(text: string, separator: string): Generator<Cell> {
  const isEnd = (at: number): boolean =>
    at >= text.length || text[at] === separator || text[at] === '\n' || text[at] === '\r';
  const afterSpaces = (from: number): number => {
    let at = from;
    while (text[at] === ' ' && !isEnd(at)) at++;
    return at;
  };

  for (let start = 0; start <= text.length; ) {
    const opening = afterSpaces(start);
    const hasQuote = text[opening] === '"';
    const closing = hasQuote ? closingQuoteOf(text, opening) : -1;
    const isQuoted = closing !== -1 && isEnd(afterSpaces(closing + 1));
    let end = isQuoted ? closing : start;
    while (!isEnd(end)) end++;
    const endsRow = text[end] !== separator;
    const next = end + 1;
    yield isQuoted
      ? { start: opening + 1, end: closing, quoting: 'quoted', endsRow, next }
      : { start, end, quoting: hasQuote ? 'broken' : 'none', endsRow, next };
    start = next;
  }
}

function closingQuoteOf(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
