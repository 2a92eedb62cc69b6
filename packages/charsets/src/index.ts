import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Charset } from '@percent-u/core';
import { defineCharset, describe } from '@percent-u/core/internal';

const NOT_ASCII_COMPATIBLE =
  'its bytes for "/", "&" and "=" are not those of ASCII, so a URL cannot be cut into parts';

const UNUSABLE: Readonly<Record<string, string>> = {
  'utf-16le': `${NOT_ASCII_COMPATIBLE}. A query value that starts with %FF%FE is read as UTF-16LE under any charset`,
  'utf-16be': NOT_ASCII_COMPATIBLE,
  'iso-2022-jp': 'it writes other characters with the bytes of ASCII, "/" and "&" among them',
  replacement: 'the Encoding Standard defines no decoder for it, as it is not ASCII-compatible',
};

/**
 * Lead bytes, where the next byte may look like ASCII. GBK's four-byte form is two such pairs.
 * EUC-JP needs no entry: all its trail bytes are high.
 */
const LEAD_BYTES: Readonly<Record<string, (byte: number) => boolean>> = {
  shift_jis: (byte) => byte > 0x80 && (byte < 0xa0 || byte >= 0xe0),
  gbk: (byte) => byte > 0x80,
  gb18030: (byte) => byte > 0x80,
  big5: (byte) => byte > 0x80,
  'euc-kr': (byte) => byte > 0x80,
};

/**
 * A value for the `charset` option, from any ASCII-compatible label of the
 * {@link https://encoding.spec.whatwg.org/#names-and-labels Encoding Standard}.
 *
 * @throws {TypeError} If the label is unknown, or its encoding cannot be used in a URL.
 * @example app.use(percentU({ charset: charset('shift_jis') }));
 */
export function charset(label: string): Charset {
  const name = typeof label === 'string' ? normalizeEncoding(label) : null;
  if (name === null) {
    throw new TypeError(
      `percent-u: unknown charset label ${describe(label)}; ` +
        'use one from the WHATWG Encoding Standard, such as "shift_jis", "gbk" or "euc-kr"',
    );
  }
  const reason = UNUSABLE[name];
  if (reason) throw new TypeError(`percent-u: charset ${describe(label)} cannot work: ${reason}`);

  // Not the runtime's own TextDecoder: Node 20's misreads EUC-KR and Big5, and refuses some GBK.
  const strict = new TextDecoder(name, { fatal: true, ignoreBOM: true });
  const lenient = new TextDecoder(name, { ignoreBOM: true });
  return defineCharset({
    decoder: {
      name,
      decode(bytes: Uint8Array): string | undefined {
        // A throw costs a stack trace, which one URL could ask for thousands of times. So the strict
        // decoder is asked only where U+FFFD can be real text: gb18030 spells it 84 31 A4 37.
        const text = lenient.decode(bytes);
        if (!text.includes('\uFFFD')) return text;
        if (!bytes.some((byte, index) => byte === 0x84 && bytes[index + 1] === 0x31))
          return undefined;
        try {
          return strict.decode(bytes);
        } catch {
          return undefined;
        }
      },
      isLeadByte: LEAD_BYTES[name] ?? (() => false),
    },
  });
}
