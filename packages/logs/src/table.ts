/** CSV and TSV exports with a header, as crawlers write them and spreadsheets save them again. */

import { pipeline } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { givesTarget } from './field-names.js';
import type { Column } from './fields.js';
import type { RecordReader } from './record-reader.js';
import { BrokenLog, type EntrySink, startsLikeUrl } from './request.js';

/** The tab is first, so that a list under a one-word header keeps the commas in its URLs. */
const DELIMITERS = ['\t', ',', ';', '|'];
const ROWS_EXAMINED = 50;
const MAX_ROW_LENGTH = 1024 * 1024;

const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_LENGTH,
};

type Row = readonly string[];

export interface Header {
  readonly delimiter: string;
  /** How many rows, such as a title, stand above it. */
  readonly position: number;
  readonly names: Row;
  readonly columns: readonly Column[];
  /** Whether a name in it is known. If not, it is a header only by the shape of the rows. */
  readonly isNamed: boolean;
}

/** Looks for a header in the first lines of a file. Without one, the file is no table. */
export function findHeader(
  head: string,
  records: RecordReader,
  isUrlNamed: boolean,
): Header | undefined {
  const tables = DELIMITERS.map((delimiter) => {
    const options = { ...DIALECT, delimiter, to: ROWS_EXAMINED, skip_records_with_error: true };
    return { delimiter, rows: parseAll(head, options).map(trimmed) };
  });
  const candidates = tables.flatMap(({ delimiter, rows }) =>
    rows.flatMap((names, position) => {
      if (names.some(startsLikeUrl)) return [];
      const below = rows.slice(position + 1).filter((row) => !isEmpty(row));
      const columns = records.fields.columnsOf(names);
      return [{ delimiter, position, names, columns, below, isNamed: false }];
    }),
  );
  // The widest first, since a title may hold a word such as "Page".
  candidates.sort((a, b) => widthOf(b.names) - widthOf(a.names));

  const named = candidates.find(({ columns, below }) =>
    columns.some(([index, { role }]) =>
      role === 'message'
        ? below.some((row) => row[index]?.includes(' HTTP/'))
        : givesTarget(role) &&
          (!head.includes('/') || below.some((row) => row[index]?.includes('/'))),
    ),
  );
  if (named) return { ...named, isNamed: true };

  // The names are in another language, or the user's own. One column of URLs is still plain.
  const shaped = candidates.find(
    ({ names, below }) =>
      widthOf(names) > 1 && below.length > 0 && below.every((row) => row.length === names.length),
  );
  if (!shaped) return undefined;
  const [index, ...others] = [...shaped.names.keys()].filter((column) =>
    shaped.below.some((row) => startsLikeUrl(row[column] ?? '')),
  );
  if (isUrlNamed || index === undefined || others.length > 0) return shaped;
  const details = shaped.columns.filter(
    ([column, { role }]) => column !== index && !givesTarget(role),
  );
  return { ...shaped, columns: [...details, [index, { role: 'url', rank: 0 }]] };
}

/** @throws {BrokenLog} If a quote is never closed, after the rows before it. */
export async function readTable(
  text: AsyncIterable<string>,
  { delimiter, position, names, columns }: Header,
  records: RecordReader,
  sink: EntrySink,
): Promise<void> {
  let rowCount = 0;
  let nextLine = 1;
  const addRow = (cells: Row, line: number): void => {
    const isHeader = cells.length === names.length && cells.every((cell, at) => cell === names[at]);
    const isTitle = rowCount++ < position;
    if (isHeader || isEmpty(cells) || cells[0]?.startsWith('#')) return;
    // With a cell too many, a delimiter in a URL was not quoted, and the URL would be read in part.
    const fits = isEmpty(cells.slice(names.length));
    const request = fits ? records.readRow(columns, cells) : undefined;
    // A URL above the header is still read, in case the header is not what it seems.
    if (request === 'no-entry' || (isTitle && !request?.target)) return;
    if (request) {
      // A crawler's export has no method, and may show a URL as people read it.
      sink.request({ ...request, mayBeDecoded: request.mayBeDecoded ?? !request.method });
    } else {
      records.fields.listUnknown(names);
      sink.unreadable(line, cells.join(delimiter));
    }
  };

  const parser = parse({
    ...DIALECT,
    delimiter,
    on_record(cells, { lines }) {
      addRow(trimmed(cells), nextLine);
      nextLine = lines + 1;
      return null;
    },
  });
  try {
    await pipeline(text, parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BrokenLog(
      `the row at line ${nextLine} has a quote that is not closed, or is over 1 MiB long`,
    );
  }
}

function trimmed(cells: Row): Row {
  return cells.map((cell) => cell.trim());
}

function isEmpty(cells: Row): boolean {
  return cells.every((cell) => cell === '');
}

function widthOf(cells: Row): number {
  return cells.filter((cell) => cell !== '').length;
}
