import type { CharsetDecoder } from '../decoder.js';

const FNV_PRIME = 0x01000193;

function isControl(unit: number): boolean {
  if (unit >= 0x20) return unit >= 0x7f && unit < 0xa0;
  return unit !== 0x09 && unit !== 0x0a && unit !== 0x0d;
}

/** Decodes samples in one charset into a buffer, since strings would cost more than the scoring. */
export class SampleReader {
  readonly decoder: CharsetDecoder;
  /** The last text, as UTF-16 code units. A sample, or an alphabet, has at most 256 bytes. */
  readonly units: Uint16Array = new Uint16Array(0x100);
  length = 0;
  hash = 0;
  /** The code unit for each byte on its own, or 0 where it is invalid. */
  readonly #unitOfByte: Uint16Array;

  constructor(decoder: CharsetDecoder) {
    this.decoder = decoder;
    this.#unitOfByte = new Uint16Array(0x100).map(
      (_, byte) => decoder.decode(Uint8Array.of(byte))?.charCodeAt(0) ?? 0,
    );
  }

  /** Returns whether the bytes are text: valid in the charset, and free of control characters. */
  read(bytes: Uint8Array): boolean {
    const { units, decoder } = this;
    const text = decoder.isMultiByte ? decoder.decode(bytes) : '';
    if (text === undefined) return false;
    const length = decoder.isMultiByte ? text.length : bytes.length;
    let hash = length;
    for (let index = 0; index < length; index++) {
      const unit = text ? text.charCodeAt(index) : (this.#unitOfByte[bytes[index] as number] ?? 0);
      if (isControl(unit)) return false;
      units[index] = unit;
      hash = Math.imul(hash ^ unit, FNV_PRIME);
    }
    this.length = length;
    this.hash = hash >> 1;
    return true;
  }

  /** Like `read`, for bytes that end in the first byte of a character, which is left out. */
  readUnfinished(bytes: Uint8Array): boolean {
    const last = bytes[bytes.length - 1] as number;
    return last >= 0x80 && this.#unitOfByte[last] === 0 && this.read(bytes.slice(0, -1));
  }
}
