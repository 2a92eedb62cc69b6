import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { Decoder } from '@percent-u/core/for-tools';
import { usableNameOf } from './labels.js';

const isAbove0x80 = (byte: number): boolean => byte > 0x80;

/** The multi-byte charsets, and the bytes after which one of ASCII can be part of a character. */
const LEAD_BYTES: Readonly<Record<string, (byte: number) => boolean>> = {
  shift_jis: (byte) => byte > 0x80 && (byte < 0xa0 || byte >= 0xe0),
  'euc-jp': () => false,
  // The four-byte form counts as two pairs.
  gbk: isAbove0x80,
  gb18030: isAbove0x80,
  big5: isAbove0x80,
  'euc-kr': isAbove0x80,
};

export interface CharsetDecoder extends Decoder {
  readonly isMultiByte: boolean;
}

function createDecoder(name: string): CharsetDecoder {
  // Not the runtime's own TextDecoder: Node 20's misreads EUC-KR and Big5, and refuses some GBK.
  const library = new TextDecoder(name, { ignoreBOM: true });
  // The library unpacks its tables on first use, which should not be left to a request.
  library.decode(Uint8Array.of(0xb0, 0xa1));
  return {
    name,
    isMultiByte: name in LEAD_BYTES,
    isLeadByte: LEAD_BYTES[name] ?? (() => false),
    decode(bytes) {
      // The `fatal` mode would build a stack trace for each charset that a guess rules out.
      const text = library.decode(bytes);
      return text.includes('\uFFFD') ? undefined : text;
    },
  };
}

const decoders = new Map<string, CharsetDecoder>();

/** The one decoder for a canonical name. */
export function decoderFor(name: string): CharsetDecoder {
  const decoder = decoders.get(name) ?? createDecoder(name);
  decoders.set(name, decoder);
  return decoder;
}

/** The decoder for a label that a request declares, unless it is unknown, unusable or UTF-8. */
export function lookUp(label: string): Decoder | undefined {
  const name = usableNameOf(label);
  return name === undefined || name === 'utf-8' ? undefined : decoderFor(name);
}
