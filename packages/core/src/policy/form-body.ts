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

/** Engines limit the number of a call's arguments. */
const SLICE = 8192;

/** One character for each byte. `TextDecoder` cannot do this: its "latin1" is windows-1252. */
export function textOfBytes(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += SLICE) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + SLICE));
  }
  return text;
}

export function bytesOfText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
