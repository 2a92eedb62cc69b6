import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { Decoder } from '@percent-u/core/for-tools';
import { usableNameOf } from './labels.js';

/** How many bytes a character has, given its first byte, which is not ASCII, and the next one. */
type Width = (first: number, second: number) => number;

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const gbWidth: Width = (first, second) => (first === 0x80 ? 1 : isDigit(second) ? 4 : 2);

/** The multi-byte charsets. */
const WIDTHS: Readonly<Record<string, Width>> = {
  shift_jis: (first) => (first === 0x80 || (first >= 0xa0 && first < 0xe0) ? 1 : 2),
  'euc-jp': (first) => (first === 0x8f ? 3 : 2),
  gbk: gbWidth,
  gb18030: gbWidth,
  big5: () => 2,
  'euc-kr': () => 2,
  'utf-8': (first) => (first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4),
};

/** The library writes U+FFFD for invalid bytes. Only these four, in GB18030, really spell it. */
const REPLACEMENT_CHARACTER_CODE = 0x8431a437;

/** Keeps the arguments of `String.fromCharCode` well within the stack. */
const MAX_UNITS = 4096;

export interface TableDecoder extends Decoder {
  readonly isMultiByte: boolean;
}

/**
 * Decodes one character at a time and remembers the library's answers. A call to the library costs
 * several times what a short value does here, and its `fatal` mode a stack trace for each error.
 */
class CachingDecoder implements TableDecoder {
  readonly name: string;
  readonly isMultiByte: boolean;
  readonly #width: Width | undefined;
  // Not the runtime's own TextDecoder: Node 20's misreads EUC-KR and Big5, and refuses some GBK.
  readonly #library: InstanceType<typeof TextDecoder>;
  /** The UTF-16 code unit for each code of one or two bytes, or 0 where it is not known yet. */
  readonly #units: Uint16Array;

  constructor(name: string) {
    this.name = name;
    this.#width = WIDTHS[name];
    this.isMultiByte = name in WIDTHS;
    this.#library = new TextDecoder(name, { ignoreBOM: true });
    this.#units = new Uint16Array(this.#width ? 0x10000 : 0x100);
    // The library unpacks its tables on first use, which should not be left to a request.
    this.#library.decode(Uint8Array.of(0xb0, 0xa1));
  }

  decode(bytes: Uint8Array): string | undefined {
    let text = '';
    let units: number[] = [];
    for (let index = 0; index < bytes.length; ) {
      if (units.length >= MAX_UNITS) {
        text += String.fromCharCode(...units);
        units = [];
      }
      const start = index;
      let code = bytes[index++] as number;
      if (code < 0x80) {
        units.push(code);
        continue;
      }
      const end = start + (this.#width?.(code, bytes[index] ?? 0) ?? 1);
      if (end > bytes.length) return undefined;
      while (index < end) code = code * 0x100 + (bytes[index++] as number);

      const unit = code < 0x10000 ? this.#units[code] : 0;
      if (unit === 0xfffd) return undefined;
      if (unit) units.push(unit);
      else if (!this.#learn(code, bytes.subarray(start, end), units)) return undefined;
    }
    return text + String.fromCharCode(...units);
  }

  /** Asks the library for one character and adds it to `units`. Returns whether it is valid. */
  #learn(code: number, bytes: Uint8Array, units: number[]): boolean {
    const text = this.#library.decode(bytes);
    const isValid = !text.includes('\uFFFD') || code === REPLACEMENT_CHARACTER_CODE;
    if (code < 0x10000 && (text.length === 1 || !isValid)) {
      this.#units[code] = isValid ? text.charCodeAt(0) : 0xfffd;
    }
    for (let index = 0; index < text.length; index++) units.push(text.charCodeAt(index));
    return isValid;
  }

  /** GBK's four-byte form counts as two pairs. In EUC-JP, no trail byte looks like ASCII. */
  isLeadByte(byte: number): boolean {
    return byte > 0x80 && this.#width?.(byte, 0) === 2 && this.name !== 'euc-jp';
  }
}

const decoders = new Map<string, TableDecoder>();

/** The one decoder for a canonical name. */
export function decoderFor(name: string): TableDecoder {
  const decoder = decoders.get(name) ?? new CachingDecoder(name);
  decoders.set(name, decoder);
  return decoder;
}

/** The decoder for a label that a request declares, unless it is unknown, unusable or UTF-8. */
export function lookUp(label: string): Decoder | undefined {
  const name = usableNameOf(label);
  return name === undefined || name === 'utf-8' ? undefined : decoderFor(name);
}
