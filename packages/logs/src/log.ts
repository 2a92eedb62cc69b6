import { stripVTControlCharacters } from 'node:util';
import { type Batch, batchesOf, LONG_LINE } from '@percent-u/io';
import { BlindSpots } from './blind-spots.js';
import { Fields } from './fields.js';
import { isServerLine, LineReader } from './lines.js';
import { isPlainLine } from './plain-line.js';
import { BrokenLog, type EntrySink } from './request.js';

/** How much of a file is examined to choose its format. */
const HEAD_LENGTH = 64 * 1024;
const HEAD_LINES = 50;

/** A log line may start with `[` too, but with a time after it. */
const JSON_ARRAY = /^\s*\[\s*[{"\]]/;
/** As in `{"records": [{`, which is how the APIs of cloud services return entries. */
const WRAPPED_JSON_ARRAY = /^\s*\{\s*"(records|entries|result|results|events|logs|data)"\s*:\s*\[/i;
const PRETTY_JSON = /^\s*\{\s*[\r\n]\s*"/;
/** Search Console downloads its tables in one, and an .xlsx file is one too. */
const ZIP_ARCHIVE = 'PK\x03\x04';
/** Not NUL, which `copytruncate` leaves at the start of a log. */
const BINARY_CONTROL = /[^\P{Cc}\0\t\n\r\x7F-\x9F]/gu;
/** Random bytes have over 10%. */
const MAX_CONTROL_SHARE = 0.04;

/** One file: it chooses the format from the start of the text, and hands on each entry. */
export class Log {
  readonly #blindSpots = new BlindSpots();
  readonly #urlField: string | undefined;
  readonly #lines: LineReader;

  constructor(urlField?: string) {
    this.#urlField = urlField;
    this.#lines = new LineReader(new Fields(urlField), this.#blindSpots);
  }

  /** What this kind of log cannot show. */
  get warnings(): string[] {
    return this.#blindSpots.warnings();
  }

  /** The names of the fields in entries that had no URL. */
  get unknownFields(): string[] {
    return [...this.#lines.records.fields.unknown];
  }

  async read(source: AsyncGenerator<string>, sink: EntrySink): Promise<void> {
    const { head, text } = await withHead(source);
    const problem = whyNoText(head);
    if (problem !== undefined) {
      await source.return(undefined);
      throw new BrokenLog(problem);
    }

    const { records } = this.#lines;
    // The parsers are loaded on demand, since most logs need neither.
    const entries = jsonPathOfEntries(head);
    if (entries !== undefined) {
      const { readJsonDocument } = await import('./json-document.js');
      return readJsonDocument(text, entries, records, sink);
    }
    const lines = head.split(/\r\n?|\n/, HEAD_LINES + 1);
    if (lines.length > HEAD_LINES || head.length >= HEAD_LENGTH) lines.pop();
    // A log may start with other lines, such as one that `tail -c` has cut.
    const firstOfServer = lines.findIndex((line) => isServerLine(line.trim()));
    if (firstOfServer !== 0) {
      const { findHeader, readTable } = await import('./table.js');
      const header = findHeader(lines.join('\n'), records, this.#urlField !== undefined);
      if (header && (firstOfServer === -1 || (header.isNamed && header.position < firstOfServer))) {
        return readTable(text, header, records, sink);
      }
    }
    for await (const batch of batchesOf(text)) this.#readLines(batch, sink);
  }

  #readLines({ lines, firstNumber, startsLongLine }: Batch, sink: EntrySink): void {
    if (startsLongLine) sink.unreadable(firstNumber, `(${LONG_LINE})`);
    let plain = 0;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] as string;
      if (sink.plain && isPlainLine(line)) {
        plain++;
        continue;
      }
      const trimmed = line.trim();
      const entry = this.#lines.read(trimmed);
      if (entry === undefined) sink.unreadable(firstNumber + index, trimmed);
      else if (entry !== 'no-entry') sink.request(entry);
    }
    if (plain > 0) sink.plain?.(plain);
  }
}

function whyNoText(head: string): string | undefined {
  if (head.startsWith(ZIP_ARCHIVE)) {
    return 'is a ZIP archive or a spreadsheet; unzip it, or save the sheet as CSV';
  }
  const controls = stripVTControlCharacters(head).match(BINARY_CONTROL)?.length ?? 0;
  // Some servers log a client's binary data as it came.
  if (controls <= MAX_CONTROL_SHARE * head.length || head.includes(' HTTP/')) return undefined;
  return 'not an access log; it holds binary data. If it is compressed, but not with gzip, unpack it first';
}

function jsonPathOfEntries(head: string): string | undefined {
  if (JSON_ARRAY.test(head)) return '$.*';
  const wrapper = WRAPPED_JSON_ARRAY.exec(head)?.[1];
  if (wrapper !== undefined) return `$.${wrapper}.*`;
  return PRETTY_JSON.test(head) ? '$' : undefined;
}

/** The start of the text, and all of it again. If the source fails, what it gave still comes first. */
async function withHead(
  source: AsyncGenerator<string>,
): Promise<{ head: string; text: AsyncGenerator<string> }> {
  let head = '';
  let failure: unknown;
  try {
    while (head.length < HEAD_LENGTH) {
      const { done, value } = await source.next();
      if (done) break;
      head += value;
    }
  } catch (error) {
    failure = error;
  }
  async function* text(): AsyncGenerator<string> {
    try {
      yield head;
      if (failure) throw failure;
      yield* source;
    } finally {
      // A reader that stops early must still close the source, or it keeps the process alive.
      await source.return(undefined);
    }
  }
  return { head, text: text() };
}
