/** In the script, this takes the place of the library's decoders and of their large tables. */

export { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';

/** The codes that stand for two characters. Chromium gives other characters for them. */
const BIG5_PAIRS: Readonly<Record<string, string>> = {
  '\x88\x62': '\u00CA\u0304',
  '\x88\x64': '\u00CA\u030C',
  '\x88\xA3': '\u00EA\u0304',
  '\x88\xA5': '\u00EA\u030C',
};
const BIG5_CODE = /[\x81-\xFF].|./gs;

/** The browser's own decoder. */
export class TextDecoder {
  readonly #name: string;
  readonly #options: TextDecoderOptions;

  constructor(name: string, options: TextDecoderOptions) {
    this.#name = name;
    this.#options = options;
  }

  decode(bytes: Uint8Array): string {
    if (this.#name !== 'big5') return this.#decodeNatively(bytes);
    const latin1 = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    return latin1.replace(BIG5_CODE, (code, at: number) => {
      return BIG5_PAIRS[code] ?? this.#decodeNatively(bytes.subarray(at, at + code.length));
    });
  }

  /** A new one each time: after invalid EUC-JP, Chromium's decoder misreads the next character. */
  #decodeNatively(bytes: Uint8Array): string {
    return new globalThis.TextDecoder(this.#name, this.#options).decode(bytes);
  }
}
