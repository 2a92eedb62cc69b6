/** In the script, this takes the place of the library's decoders and of their large tables. */

export { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';

/** The codes that stand for two characters. Chromium gives other characters for them. */
const BIG5_PAIRS: Readonly<Record<number, string>> = {
  34914: '\u00CA\u0304',
  34916: '\u00CA\u030C',
  34979: '\u00EA\u0304',
  34981: '\u00EA\u030C',
};

/** The browser's own decoder, for one character at a time. */
export class TextDecoder {
  readonly #name: string;
  readonly #options: TextDecoderOptions;

  constructor(name: string, options: TextDecoderOptions) {
    this.#name = name;
    this.#options = options;
  }

  decode(bytes: Uint8Array): string {
    const code = bytes.reduce((sum, byte) => sum * 0x100 + byte, 0);
    const pair = this.#name === 'big5' ? BIG5_PAIRS[code] : undefined;
    // A new one each time: after invalid EUC-JP, Chromium's decoder misreads the next character.
    return pair ?? new globalThis.TextDecoder(this.#name, this.#options).decode(bytes);
  }
}
