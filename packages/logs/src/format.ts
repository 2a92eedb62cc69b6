/** Chooses a file's format from its start, and reads it in that format. */

import { stripVTControlCharacters } from 'node:util';
import { batchesOf, type Chunks, decode, decodeStream, LONG_LINE, peek } from '@percent-u/io';
import { isServerLine, type LineReader } from './lines.js';
import { BrokenLog, type EntrySink } from './request.js';

const HEAD_BYTES = 64 * 1024;
const HEAD_LINES = 50;

/** A log line may start with `[` too, but with a time after it. */
const JSON_ARRAY = /^\s*\[\s*[{"\]]/;
/** As in `{"records": [{`, which is how the APIs of cloud services return entries. */
const WRAPPED_JSON_ARRAY = /^\s*\{\s*"(records|entries|result|results|events|logs|data)"\s*:\s*\[/i;
const PRETTY_JSON = /^\s*\{\s*[\r\n]\s*"/;
/** Not NUL, which `copytruncate` leaves at the start of a log. */
const BINARY_CONTROL = /[^\P{Cc}\0\t\n\r\x7F-\x9F]/gu;
/** Random bytes have over 10%. */
const MAX_CONTROL_SHARE = 0.04;

/** @throws {BrokenLog} */
export async function readEntries(
  chunks: Chunks,
  reader: LineReader,
  sink: EntrySink,
): Promise<void> {
  const [start, bytes] = await peek(chunks, HEAD_BYTES);
  const head = decode(start);
  const text = decodeStream(bytes);
  refuseBinary(head);

  // The parsers are loaded on demand, since most logs need neither.
  const entries = jsonPathOfEntries(head);
  if (entries !== undefined) {
    const { readJsonDocument } = await import('./json-document.js');
    return readJsonDocument(text, entries, reader.records, sink);
  }
  const lines = head.split(/\r\n?|\n/, HEAD_LINES + 1);
  if (lines.length > HEAD_LINES || start.length >= HEAD_BYTES) lines.pop();
  // A log may start with other lines, such as one that `tail -c` has cut.
  const firstOfServer = lines.findIndex((line) => isServerLine(line.trim()));
  if (firstOfServer !== 0) {
    const { findHeader, readTable } = await import('./table.js');
    const header = findHeader(lines.join('\n'), reader.records.urlField);
    if (header && (firstOfServer === -1 || (header.isNamed && header.position < firstOfServer))) {
      return readTable(text, header, reader.records, sink);
    }
  }
  for await (const { lines, firstNumber, startsLongLine } of batchesOf(text)) {
    if (startsLongLine) sink.add(undefined, firstNumber, `(${LONG_LINE})`);
    lines.forEach((line, index) => {
      if (!sink.skips(line)) sink.add(reader.read(line.trim()), firstNumber + index, line);
    });
  }
}

function refuseBinary(head: string): void {
  // Search Console downloads its tables in one, and an .xlsx file is one too.
  if (head.startsWith('PK\x03\x04')) {
    throw new BrokenLog('is a ZIP archive or a spreadsheet; unzip it, or save the sheet as CSV');
  }
  // Some servers log a client's binary data as it came.
  if (head.includes(' HTTP/')) return;
  const controls = stripVTControlCharacters(head).match(BINARY_CONTROL)?.length ?? 0;
  if (controls <= MAX_CONTROL_SHARE * head.length) return;
  throw new BrokenLog(
    'not an access log; it holds binary data. If it is compressed, but not with gzip, unpack it first',
  );
}

function jsonPathOfEntries(head: string): string | undefined {
  if (JSON_ARRAY.test(head)) return '$.*';
  const wrapper = WRAPPED_JSON_ARRAY.exec(head)?.[1];
  if (wrapper !== undefined) return `$.${wrapper}.*`;
  return PRETTY_JSON.test(head) ? '$' : undefined;
}
