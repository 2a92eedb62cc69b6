/** CSV and TSV exports with a header, as crawlers write them and spreadsheets save them again. */

import { pipeline } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { meaningOf } from './field-names.js';
import type { RecordReader } from './record-reader.js';
import { BrokenLog, type EntrySink, startsLikeUrl } from './request.js';

/** The tab is first, so that a list under a one-word header keeps the commas in its URLs. */
const DELIMITERS = ['\t', ',', ';', '|'];

const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

type Row = readonly string[];

export interface Header {
  readonly delimiter: string;
  /** How many rows, such as a title, stand above it. */
  readonly position: number;
  readonly names: Row;
  /** The name by which each column is read. */
  readonly fields: Row;
  /** Whether a name in it is known. If not, it is a header only by the shape of the rows. */
  readonly isNamed: boolean;
}

/** Looks for a header in the first lines of a file. Without one, the file is no table. */
export function findHeader(head: string, urlField: string | undefined): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const options = { ...DIALECT, delimiter, skip_records_with_error: true };
    const rows = parseAll(head, options).map(trimmed);
    return rows.flatMap((names, position) => {
      const below = rows.slice(position + 1).filter((row) => widthOf(row) > 0);
      return names.some(startsLikeUrl) ? [] : { delimiter, position, names, fields: names, below };
    });
  });
  // The widest first, since a title may hold a word such as "Page".
  candidates.sort((a, b) => widthOf(b.names) - widthOf(a.names));

  const roleOf = (name: string) => meaningOf(name, urlField)?.role;
  const named = candidates.find(({ names, below }) =>
    names.some((name, index) => {
      const holds = (text: string): boolean => below.some((row) => row[index]?.includes(text));
      if (roleOf(name) === 'message') return holds(' HTTP/');
      return roleOf(name) === 'target' && (holds('/') || !head.includes('/'));
    }),
  );
  if (named) return { ...named, isNamed: true };

  // The names are in another language, or the user's own. One column of URLs is still plain.
  const shaped = candidates.find(
    ({ names, below }) =>
      widthOf(names) > 1 && below.length > 0 && below.every((row) => row.length === names.length),
  );
  if (!shaped) return undefined;
  const { names, below } = shaped;
  const hasUrls = names.map((_, index) => below.some((row) => startsLikeUrl(row[index] ?? '')));
  const isPlain = urlField === undefined && hasUrls.filter(Boolean).length === 1;
  const fields = names.map((name, index) => (isPlain && hasUrls[index] ? 'url' : name));
  return { ...shaped, fields, isNamed: false };
}

/** @throws {BrokenLog} If a quote is never closed, after the rows before it. */
export async function readTable(
  text: AsyncIterable<string>,
  { delimiter, position, names, fields }: Header,
  records: RecordReader,
  sink: EntrySink,
): Promise<void> {
  let rowCount = 0;
  let line = 1;
  const addRow = (cells: Row): void => {
    const isHeader = cells.length === names.length && cells.every((cell, at) => cell === names[at]);
    const isTitle = rowCount++ < position;
    if (isHeader || widthOf(cells) === 0 || cells[0]?.startsWith('#')) return;
    // With a cell too many, a delimiter in a URL was not quoted, and the URL would be read in part.
    const fits = widthOf(cells.slice(names.length)) === 0;
    const request = fits ? records.readRow(fields, cells) : undefined;
    // A URL above the header is still read, in case the header is not what it seems.
    if (request === 'no-entry' || (isTitle && !request?.target)) return;
    // A crawler's export has no method, and may show a URL as people read it.
    const entry = request && { mayBeDecoded: !request.method, ...request };
    sink.add(entry, line, cells.join(delimiter));
  };

  const parser = parse({
    ...DIALECT,
    delimiter,
    on_record(cells, { lines }) {
      addRow(trimmed(cells));
      line = lines + 1;
      return null;
    },
  });
  await pipeline(text, parser.resume()).catch((error: unknown) => {
    const problem = `the row at line ${line} has a quote that is not closed, or is over 1 MiB long`;
    throw error instanceof CsvError ? new BrokenLog(problem) : error;
  });
}

function trimmed(cells: Row): Row {
  return cells.map((cell) => cell.trim());
}

function widthOf(cells: Row): number {
  return cells.filter((cell) => cell !== '').length;
}
