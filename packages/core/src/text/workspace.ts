/**
 * A repair reads bytes and writes bytes, and makes a string once at the end. A version that read
 * characters and joined strings took 3.5 times as long.
 */

import { stringOfUnits } from './units.js';

// Every runtime has these, though the language does not define them.
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
};
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Stands for a raw non-ASCII UTF-16 unit. A repair never drops, adds or moves one. */
export const RAW_NON_ASCII = 0x80;

/** Follows the input, so that no loop needs to compare its index with a length. */
export const END = 0xff;

/** Input up to this length reuses buffers. It is Node's limit on the head of a request. */
const REUSED_LENGTH = 16 * 1024;

/** The most that a repair grows: in UTF-16, two raw ASCII bytes can become nine characters. */
const MAX_GROWTH = 5;

/** Room to read a pair of escapes, or to write one word, past the end. */
const PADDING = 16;

/** Making a view costs a tenth of a repair, so those of common lengths are kept. */
const KEPT_VIEWS = 512;

// Jest's jsdom environment hides them. There, all text takes the way of non-ASCII text.
const codec =
  typeof TextEncoder === 'undefined'
    ? undefined
    : { encoder: new TextEncoder(), decoder: new TextDecoder() };

export class Workspace {
  /** The text, one byte for each UTF-16 unit, so that an index is the same in both. */
  readonly input: Uint8Array;
  readonly output: Uint8Array;
  readonly outputView: DataView;
  /** How much of `output` is in use. */
  written = 0;
  #text = '';
  #isAscii = true;
  readonly #views: Uint8Array[] = new Array(KEPT_VIEWS);

  constructor(capacity: number = REUSED_LENGTH) {
    this.input = new Uint8Array(capacity + PADDING);
    this.output = new Uint8Array(capacity * MAX_GROWTH + PADDING);
    this.outputView = new DataView(this.output.buffer);
  }

  /** This workspace with `text` in it, or a larger one that is not kept. */
  holding(text: string): Workspace {
    const workspace = text.length <= REUSED_LENGTH ? this : new Workspace(text.length);
    workspace.#load(text);
    return workspace;
  }

  #load(text: string): void {
    const { input } = this;
    const { length } = text;
    const encoded = codec?.encoder.encodeInto(text, input);
    this.#isAscii = encoded !== undefined && encoded.read === length && encoded.written === length;
    if (!this.#isAscii) {
      for (let at = 0; at < length; at++) input[at] = Math.min(text.charCodeAt(at), RAW_NON_ASCII);
      this.#text = text;
    }
    input[length] = END;
    this.written = 0;
  }

  /** Appends a stretch of the input to the output. */
  copy(start: number, end: number): void {
    const { input, output } = this;
    let { written } = this;
    for (let at = start; at < end; at++) output[written++] = input[at] as number;
    this.written = written;
  }

  /** The whole output. */
  text(): string {
    const { output, written } = this;
    if (this.#isAscii && codec) {
      if (written >= KEPT_VIEWS) return codec.decoder.decode(output.subarray(0, written));
      this.#views[written] ??= output.subarray(0, written);
      return codec.decoder.decode(this.#views[written]);
    }
    const units = new Uint16Array(output.subarray(0, written));
    for (let at = 0, next = 0; at < written; at++) {
      if (units[at] !== RAW_NON_ASCII) continue;
      while (this.#text.charCodeAt(next) < RAW_NON_ASCII) next++;
      units[at] = this.#text.charCodeAt(next++);
    }
    return stringOfUnits(units);
  }
}
