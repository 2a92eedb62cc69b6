/**
 * Raw text turns back into exactly the bytes that it came from, even invalid ones, so it is what
 * edits are applied to. It has a character for each byte, or for each unit of UTF-16.
 */

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type Chunks, peek } from '@percent-u/io';
import type { Span } from './span.js';

/** Reads one file, in one piece or in several. */
export class RawCodec {
  readonly bom: Buffer;
  /** Half a unit of UTF-16, at the end of what has been read. */
  rest: Buffer = Buffer.alloc(0);
  readonly #encoding: 'latin1' | 'utf8' | 'utf16le';
  readonly #isBigEndian: boolean;

  /** Valid UTF-8 loses nothing by being decoded at once, which takes far less memory. */
  constructor(head: Buffer, isValidUtf8 = false) {
    const name = getBOMEncoding(head);
    this.bom = head.subarray(0, name ? (name === 'utf-8' ? 3 : 2) : 0);
    this.#encoding = this.bom.length === 2 ? 'utf16le' : isValidUtf8 ? 'utf8' : 'latin1';
    this.#isBigEndian = name === 'utf-16be';
  }

  /** Takes the next bytes after the BOM. */
  read(chunk: Buffer): string {
    if (this.#encoding !== 'utf16le') return chunk.toString(this.#encoding);
    const bytes = Buffer.concat([this.rest, chunk]);
    const units = bytes.subarray(0, bytes.length - (bytes.length % 2));
    this.rest = bytes.subarray(units.length);
    return (this.#isBigEndian ? units.swap16() : units).toString('utf16le');
  }

  bytesOf(raw: string): Buffer {
    const bytes = Buffer.from(raw, this.#encoding);
    return this.#isBigEndian ? bytes.swap16() : bytes;
  }

  /** Raw text as Unicode, with U+FFFD for whatever is invalid. */
  decode(raw: Span): Span {
    if (this.#encoding !== 'latin1') return raw.decode(/\p{Surrogate}/gu, () => '\uFFFD');
    return raw.decode(/[\x80-\xFF]+/g, (run) => this.bytesOf(run).toString());
  }
}

/** The raw text of a stream, without its BOM. */
export async function readRaw(source: Chunks): Promise<[RawCodec, AsyncIterable<string>]> {
  const [head, chunks] = await peek(source, 3);
  const codec = new RawCodec(head);
  async function* text(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      yield codec.read(chunk === head ? head.subarray(codec.bom.length) : chunk);
    }
  }
  return [codec, text()];
}
