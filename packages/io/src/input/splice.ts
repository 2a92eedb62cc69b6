import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Replaces the ASCII from `start` to `end` of a text with other ASCII. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * A whole file as text, without its BOM: UTF-16 if a BOM says so, and otherwise UTF-8. In any other
 * ASCII-compatible encoding, each ASCII byte is still read as itself, and that is all a link needs.
 */
export const decode: (bytes: Buffer) => string = legacyHookDecode;

/** Applies edits, in ascending order, to the bytes of which `text` is the decoding. */
export function splice(bytes: Buffer, text: string, edits: readonly Edit[]): Buffer {
  const splicer = new Splicer(bytes);
  return Buffer.concat([splicer.take(text, edits), splicer.rest()]);
}

/** Splices a stream. Text is never encoded again, so bytes that did not decode are kept too. */
export class Splicer {
  #chunks: Buffer[];
  #encoding: string | undefined;

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.#chunks = [bytes];
  }

  /** Passes chunks on to the decoder, and holds them until their text is taken. */
  async *watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.#chunks.push(chunk);
      yield chunk;
    }
  }

  /** The bytes of the next stretch of text, with the edits applied. */
  take(text: string, edits: readonly Edit[]): Buffer {
    if (text === '') return Buffer.alloc(0);
    const bytes = this.rest();
    const bom = this.#encoding ? undefined : getBOMEncoding(bytes);
    this.#encoding ??= bom ?? 'utf-8';
    const start = bom ? (bom === 'utf-8' ? 3 : 2) : 0;
    const offsetOf =
      this.#encoding === 'utf-8'
        ? utf8Offsets(bytes, start, text)
        : (index: number): number => start + 2 * index;

    const pieces: Buffer[] = [];
    let copied = 0;
    for (const edit of edits) {
      pieces.push(bytes.subarray(copied, offsetOf(edit.start)), this.#encode(edit.text));
      copied = offsetOf(edit.end);
    }
    const end = offsetOf(text.length);
    this.#chunks = [bytes.subarray(end)];
    return Buffer.concat([...pieces, bytes.subarray(copied, end)]);
  }

  /** The bytes that no text has accounted for, such as half a character at the end. */
  rest(): Buffer {
    return this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks);
  }

  /** The start of another file in the encoding of this one. */
  startOfFile(ascii: string): Buffer {
    return this.#encode(this.#encoding === 'utf-8' ? ascii : `\uFEFF${ascii}`);
  }

  #encode(text: string): Buffer {
    if (this.#encoding === 'utf-8') return Buffer.from(text);
    const units = Buffer.from(text, 'utf16le');
    return this.#encoding === 'utf-16le' ? units : units.swap16();
  }
}

/**
 * Maps ascending indexes of a text to offsets in its bytes, even where those are invalid: ASCII is
 * one byte a character, and a run of other characters is a run of other bytes.
 */
function utf8Offsets(bytes: Buffer, start: number, text: string): (index: number) => number {
  const runs = text.matchAll(/[^\0-\x7F]+/g);
  let run = runs.next().value;
  let shift = start;
  return (index) => {
    for (; run && run.index < index; run = runs.next().value) {
      let end = run.index + shift;
      while ((bytes[end] ?? 0) > 0x7f) end++;
      shift = end - (run.index + run[0].length);
    }
    return index + shift;
  };
}
