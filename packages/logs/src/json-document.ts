/**
 * JSON whose entries are not one to a line: an array, or objects that were pretty-printed. Such a
 * log can be larger than memory, and neither JSON.parse() nor a parser of syntax trees can stream.
 */

import { JSONParser } from '@streamparser/json';
import type { RecordReader } from './record-reader.js';
import { BrokenLog, type EntrySink } from './request.js';

const MAX_ENTRY_LENGTH = 1024 * 1024;

/**
 * @param entries Where the entries are, as a JSONPath.
 * @throws {BrokenLog} At the first syntax error, after the entries before it.
 */
export async function readJsonDocument(
  text: AsyncIterable<string>,
  entries: string,
  records: RecordReader,
  sink: EntrySink,
): Promise<void> {
  let line = 1;
  let sinceEntry = 0;
  const parser = new JSONParser({ paths: [entries], keepStack: false, separator: '' });
  parser.onValue = ({ value }) => {
    sinceEntry = 0;
    const entry = records.readJson(value);
    sink.add(entry, line, entry ? '' : describe(value));
  };
  parser.onError = () => {
    throw new BrokenLog(`the JSON is invalid or cut short at line ${line}`);
  };

  for await (const chunk of text) {
    for (const piece of chunk.split(/(?<=\n)/)) {
      sinceEntry += piece.length;
      parser.write(piece);
      if (sinceEntry > MAX_ENTRY_LENGTH) {
        throw new BrokenLog(`the JSON entry at line ${line} is over 1 MiB long`);
      }
      if (piece.endsWith('\n')) line++;
    }
  }
  parser.end();
}

/** One level only, since JSON.stringify() runs out of stack on an entry that is nested deeply. */
function describe(entry: unknown): string {
  return JSON.stringify(entry, (key, value) =>
    key !== '' && typeof value === 'object' && value !== null ? '…' : value,
  );
}
