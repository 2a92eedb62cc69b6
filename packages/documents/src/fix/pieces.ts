import { batchesOf, type Chunks, Failure } from '@percent-u/io';
import { type Format, MAX_DOCUMENT_BYTES, TOO_LARGE } from '../formats.js';
import { csvSeparatorOf, endOfWholeRows } from '../readers/table.js';
import { createLocator } from '../text/positions.js';
import { readRaw } from '../text/raw.js';

const PIECE_LENGTH = 8 * 1024;

/** A stretch of a file, as a document of its own. */
export interface Piece {
  readonly bytes: Buffer;
  /** How many of the bytes only repeat the file's BOM, and the separator of a CSV file. */
  readonly leadLength: number;
  readonly firstLine: number;
  /** Added to the number of a line in the piece, this gives its number in the file. */
  readonly lineShift: number;
}

export interface Source {
  readonly name: string;
  readonly format: Format;
  /** Its real path, if it is a file. */
  readonly file?: Buffer | undefined;
  readonly pieceLength?: number;
}

/** Cuts tables and JSON lines between rows, so they can have any size. Other files stay whole. */
export function piecesOf(chunks: Chunks, source: Source): AsyncGenerator<Piece> {
  const hasRows = ['csv', 'tsv', 'jsonl'].includes(source.format);
  return hasRows ? byRows(chunks, source) : whole(chunks, source);
}

async function* whole(chunks: Chunks, { name }: Source): AsyncGenerator<Piece> {
  const held: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > MAX_DOCUMENT_BYTES) throw new Failure(`${name}: ${TOO_LARGE}`);
    held.push(chunk);
  }
  yield { bytes: Buffer.concat(held.splice(0)), leadLength: 0, firstLine: 1, lineShift: 0 };
}

async function* byRows(chunks: Chunks, source: Source): AsyncGenerator<Piece> {
  const { name, format, pieceLength = PIECE_LENGTH } = source;
  const [codec, rawText] = await readRaw(chunks);
  let separator = format === 'tsv' ? '\t' : undefined;
  let held = '';
  // The first piece is longer, because the separator is chosen from it.
  let wanted = 8 * pieceLength;
  let nextLine = 1;
  let isFirst = true;

  function take(length: number): Piece {
    const text = held.slice(0, length);
    held = held.slice(length);
    const firstLine = nextLine;
    nextLine += createLocator(text)(length).line - 1;
    const declaration = format === 'csv' && !isFirst ? `sep=${separator}\r\n` : '';
    const lead = Buffer.concat([codec.bom, codec.bytesOf(declaration)]);
    const bytes = Buffer.concat([lead, codec.bytesOf(text)]);
    const lineShift = firstLine - (declaration ? 2 : 1);
    const leadLength = isFirst ? 0 : lead.length;
    isFirst = false;
    return { bytes, leadLength, firstLine, lineShift };
  }

  for await (const { text, lines } of batchesOf(rawText)) {
    held += text;
    if (held.length < wanted) continue;
    if (format === 'csv') separator ??= csvSeparatorOf(held);
    const end = separator ? endOfWholeRows(held, separator) : held.length;
    if (end > 0 && lines.length > 0) yield take(end);
    if (held.length >= MAX_DOCUMENT_BYTES) {
      throw new Failure(`${name}, line ${nextLine}: the row is ${TOO_LARGE}`);
    }
    // Doubling keeps the time linear for a very long row.
    wanted = Math.min(Math.max(pieceLength, 2 * held.length), MAX_DOCUMENT_BYTES);
  }
  const last = take(held.length);
  yield { ...last, bytes: Buffer.concat([last.bytes, codec.rest]) };
}
