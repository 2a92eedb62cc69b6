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
