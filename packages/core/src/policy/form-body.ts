import { indexOrEnd } from '../text/layout.js';
import { BYTE_LENGTH, byteAt, sequenceLength, wellFormedBytesAt } from '../text/notation.js';
import { bytesOfString } from '../text/units.js';

export const MAX_FORM_BYTES: number = 2 ** 20;

/** The body of a form as it arrives. It is one buffer, since a client may send a byte at a time. */
export class FormBody {
  #buffer = new Uint8Array(0);
  #length = 0;

  /** Returns `false`, and takes none of the chunk, if the body would become too large. */
  add(chunk: Uint8Array): boolean {
    const length = this.#length + chunk.length;
    if (length > MAX_FORM_BYTES) return false;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(Math.min(Math.max(length, this.#length * 2), MAX_FORM_BYTES));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, this.#length);
    this.#length = length;
    return true;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.subarray(0, this.#length);
  }
}

/** The default limits of the form parsers of Koa, of Express, and of Fastify and nginx. */
const PARSER_LIMITS = [56 * 1024, 100 * 1024, MAX_FORM_BYTES];

/**
 * A form may hold UTF-8 as raw bytes, which are no longer than the legacy text that they replace. So
 * the repaired fields are written that way where percent-encoding would take the form past a limit.
 */
export function bytesOfRepair(original: string, repaired: string): Uint8Array<ArrayBuffer> {
  const bytes = bytesOfString(repaired);
  const limit = PARSER_LIMITS.find((size) => original.length <= size) as number;
  if (bytes.length <= limit) return bytes;

  const compact = new Uint8Array(limit);
  let written = 0;
  for (let at = 0, from = 0; at < bytes.length; ) {
    const [end, to] = [indexOrEnd(repaired, '&', at) + 1, indexOrEnd(original, '&', from) + 1];
    const isRepaired = repaired.slice(at, end) !== original.slice(from, to);
    while (at < Math.min(end, bytes.length)) {
      const length = isRepaired ? characterLengthAt(bytes, at) : 0;
      if (length === 0) compact[written++] = bytes[at++] as number;
      for (let count = 0; count < length; count++, at += BYTE_LENGTH) {
        compact[written++] = byteAt(bytes, at);
      }
      if (written > limit) return bytes;
    }
    from = to;
  }
  return compact.subarray(0, written);
}

/** Whole characters only, since a parser decodes the raw bytes and the encoded ones apart. */
function characterLengthAt(bytes: Uint8Array, at: number): number {
  const lead = byteAt(bytes, at);
  const length = sequenceLength(lead);
  return length > 0 && wellFormedBytesAt(bytes, at, lead) === length ? length : 0;
}
