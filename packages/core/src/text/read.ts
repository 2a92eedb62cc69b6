/** Reading the two notations: an escape, `%uHHHH`, and a byte, `%HH`. */

const ESCAPE_LENGTH = 6;
export const BYTE_LENGTH = 3;

/** What the readers return where the notation is not found. */
export const NONE = -1;

const PERCENT = '%'.charCodeAt(0);
const LOWER_U = 'u'.charCodeAt(0);

const HEX_VALUES = Int8Array.from({ length: 0x80 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

function hexDigitAt(text: string, index: number): number {
  return HEX_VALUES[text.charCodeAt(index)] ?? NONE;
}

/** Negative unless both are hex digits: NONE sets the sign bit of whatever it is or-ed into. */
export function hexPairAt(text: string, index: number): number {
  return (hexDigitAt(text, index) << 4) | hexDigitAt(text, index + 1);
}

// Both readers check the length first: V8 slows a function for good once it reads past an end.

/** The byte of the `%HH` at `index`, or NONE. */
export function byteAt(text: string, index: number): number {
  if (index + BYTE_LENGTH > text.length || text.charCodeAt(index) !== PERCENT) return NONE;
  return Math.max(hexPairAt(text, index + 1), NONE);
}

/** The UTF-16 unit of the `%uHHHH` at `index`, or NONE. */
function escapeAt(text: string, index: number): number {
  if (index + ESCAPE_LENGTH > text.length || text.charCodeAt(index) !== PERCENT) return NONE;
  if (text.charCodeAt(index + 1) !== LOWER_U) return NONE;
  return Math.max((hexPairAt(text, index + 2) << 8) | hexPairAt(text, index + 4), NONE);
}

/** As `codePointAt`, for escapes: a high-then-low pair is one code point, above U+FFFF. */
export function escapedCodePointAt(text: string, index: number): number {
  const high = escapeAt(text, index);
  if (high < 0xd800 || high > 0xdbff) return high;
  const low = escapeAt(text, index + ESCAPE_LENGTH);
  if (low < 0xdc00 || low > 0xdfff) return high;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

/** How much text `escapedCodePointAt` read. */
export function escapedLength(codePoint: number): number {
  return codePoint > 0xffff ? 2 * ESCAPE_LENGTH : ESCAPE_LENGTH;
}

export function isSurrogate(codePoint: number): boolean {
  return codePoint >= 0xd800 && codePoint <= 0xdfff;
}

export function holdsEscape(text: string): boolean {
  return /%u[0-9A-Fa-f]{4}/.test(text);
}

/** A `%` that starts neither an escape nor a byte. */
export const STRAY_PERCENT: RegExp = /%(?![0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4})/g;

export function holdsStrayPercent(text: string): boolean {
  return text.search(STRAY_PERCENT) !== -1;
}

/** Each `%HH` and each raw ASCII character is one byte. Raw non-ASCII has none: `undefined`. */
export function bytesOf(text: string): Uint8Array | undefined {
  if (/[^\0-\x7F]/.test(text)) return undefined;
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index += spellingLengthAt(text, index)) {
    const byte = byteAt(text, index);
    bytes[count++] = byte === NONE ? text.charCodeAt(index) : byte;
  }
  return bytes.subarray(0, count);
}

/** How much text spells the byte at `index`. */
export function spellingLengthAt(text: string, index: number): number {
  return byteAt(text, index) === NONE ? 1 : BYTE_LENGTH;
}

/** The string of `length` UTF-16 units. Built in chunks, which keeps long ones flat and small. */
export function textOf(length: number, unitAt: (index: number) => number): string {
  let text = '';
  const chunk: number[] = [];
  for (let index = 0; index < length; index++) {
    if (chunk.push(unitAt(index)) === 4096) text += String.fromCharCode(...chunk.splice(0));
  }
  return text + String.fromCharCode(...chunk);
}
