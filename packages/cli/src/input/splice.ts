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
export function decode(bytes: Buffer): string {
  return legacyHookDecode(bytes);
}

/** Applies edits, in ascending order, to the bytes of which `text` is the decoding. */
export function splice(bytes: Buffer, text: string, edits: readonly Edit[]): Buffer {
  const splicer = new Splicer(bytes);
  return Buffer.concat([splicer.take(text, edits), splicer.rest()]);
}

/** Splices a stream. Text is never encoded again, so bytes that did not decode are kept too. */
export class Splicer {
  #bytes: Buffer;
  #offset = 0;
  #encoding: string | undefined;

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.#bytes = bytes;
  }

  /** Passes chunks on to the decoder, and holds them until their text is taken. */
  async *watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.#bytes = Buffer.concat([this.#bytes, chunk]);
      yield chunk;
    }
  }

  /** The bytes of the next stretch of text, with the edits applied. */
  take(text: string, edits: readonly Edit[]): Buffer {
    if (text === '') return Buffer.alloc(0);
    if (!this.#encoding) {
      const bom = getBOMEncoding(this.#bytes);
      this.#encoding = bom ?? 'utf-8';
      this.#offset = bom ? (bom === 'utf-8' ? 3 : 2) : 0;
    }
    const pieces: Buffer[] = [];
    let index = 0;
    for (const edit of edits) {
      pieces.push(this.#pass(text.slice(index, edit.start)), this.#encode(edit.text));
      this.#pass(text.slice(edit.start, edit.end));
      index = edit.end;
    }
    return Buffer.concat([...pieces, this.#pass(text.slice(index))]);
  }

  /** The bytes that no text has accounted for, such as half a character at the end. */
  rest(): Buffer {
    return this.#bytes;
  }

  #pass(text: string): Buffer {
    let end = this.#offset;
    if (this.#encoding === 'utf-8') {
      // ASCII is one byte a character, and a run of other characters is a run of other bytes.
      let index = 0;
      for (const run of text.matchAll(/[^\0-\x7F]+/g)) {
        end += run.index - index;
        while ((this.#bytes[end] ?? 0) > 0x7f) end++;
        index = run.index + run[0].length;
      }
      end += text.length - index;
    } else {
      end += 2 * text.length;
    }
    const passed = this.#bytes.subarray(0, end);
    this.#bytes = this.#bytes.subarray(end);
    this.#offset = 0;
    return passed;
  }

  #encode(ascii: string): Buffer {
    if (this.#encoding === 'utf-8') return Buffer.from(ascii);
    const units = Buffer.from(ascii, 'utf16le');
    return this.#encoding === 'utf-16le' ? units : units.swap16();
  }
}
