import { stringOfUnits } from './units.js';

/** The seam between the repair rules and a charset's tables. */
export interface Decoder {
  /** The Encoding Standard's name for it, in lower case. */
  readonly name: string;
  /**
   * The text, or `undefined` if any byte is invalid. A byte below 0x80 that follows no lead byte
   * must be that ASCII character, and nothing else may become ASCII.
   */
  decode(bytes: Uint8Array): string | undefined;
  /** Whether the next byte belongs to this one's character, even where it looks like ASCII. */
  isLeadByte(byte: number): boolean;
}

/** What a `Charset` can do. It has `decoder` or `guess`, or neither if it only reads labels. */
export interface CharsetSource {
  readonly decoder?: Decoder;
  /**
   * The charset of one part, or `undefined` if that is not sure. What looks like UTF-8 has none,
   * unless it is known to do so `byChance`.
   */
  guess?(bytes: Uint8Array, byChance?: boolean): Decoder | undefined;
  /** The decoder for a label that a request declares, unless it is unknown, unusable or UTF-8. */
  lookUp?(label: string): Decoder | undefined;
}

declare const opaque: unique symbol;

/** What `charset(label)` from `percent-u/charsets` returns. It is opaque. */
export interface Charset {
  readonly [opaque]: true;
}

// A registered symbol, so that the ESM and CommonJS builds accept each other's charsets.
const SOURCE = Symbol.for('percent-u.charset');

export function defineCharset(source: CharsetSource): Charset {
  return Object.freeze({ [SOURCE]: source }) as unknown as Charset;
}

const BUILT_IN_LABELS = ['windows-1252', 'latin1', 'iso-8859-1'] as const;

export type BuiltInCharset = (typeof BUILT_IN_LABELS)[number];

/** Bytes 0x80 to 0x9F. Elsewhere windows-1252 is Latin-1. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

// Not TextDecoder: Node 20's reads windows-1252 as Latin-1.
const WINDOWS_1252: Decoder = {
  name: 'windows-1252',
  decode: (bytes) => stringOfUnits(bytes).replace(/[\x80-\x9F]/g, fromWindows1252),
  isLeadByte: () => false,
};

function fromWindows1252(control: string): string {
  return WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80);
}

/** The byte that windows-1252 or Latin-1 has for a character, if either has one. */
export function windows1252ByteOf(character: string): number | undefined {
  if (character <= '\xFF') return character.charCodeAt(0);
  const index = WINDOWS_1252_EXTRAS.indexOf(character);
  return index === -1 ? undefined : 0x80 + index;
}

const BUILT_IN: CharsetSource = { decoder: WINDOWS_1252 };

/** What a `charset` option stands for, if it stands for anything. */
export function sourceOf(charset: unknown): CharsetSource | undefined {
  if (isBuiltInLabel(charset)) return BUILT_IN;
  return (charset as { [SOURCE]?: CharsetSource } | null | undefined)?.[SOURCE];
}

function isBuiltInLabel(label: unknown): label is BuiltInCharset {
  return (BUILT_IN_LABELS as readonly unknown[]).includes(label);
}

/** What is known of labels without the tables of `percent-u/charsets`. */
export function lookUpBuiltIn(label: string): Decoder | undefined {
  return isBuiltInLabel(label.toLowerCase()) ? WINDOWS_1252 : undefined;
}

/** The Encoding Standard ignores ASCII white space around a label, and no other. */
const UTF8_LABEL =
  /^[\t\n\f\r ]*(?:utf-?8|unicode-1-1-utf-8|unicode11utf8|(?:x-)?unicode20utf8)[\t\n\f\r ]*$/i;

export function isUtf8Label(label: string): boolean {
  return UTF8_LABEL.test(label);
}

/** A declared charset in which no bytes but UTF-8 can be read. */
export const UNREADABLE: CharsetSource = {
  decoder: { name: 'utf-8', decode: () => undefined, isLeadByte: () => false },
};
