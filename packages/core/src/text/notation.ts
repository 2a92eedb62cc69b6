/** Reading and writing the two notations in a workspace: an escape, `%uHHHH`, and a byte, `%HH`. */

export const ESCAPE_LENGTH = 6;
export const BYTE_LENGTH = 3;

export const PERCENT: number = '%'.charCodeAt(0);
export const LOWER_U: number = 'u'.charCodeAt(0);

/** What the readers return where the notation is not found. Any negative number means the same. */
export const NONE = -1;

const DIGITS = '0123456789ABCDEF';

const HEX_VALUES = Int8Array.from({ length: 0x100 }, (_, code) =>
  code < 0x80 ? DIGITS.indexOf(String.fromCharCode(code).toUpperCase()) : NONE,
);

/** `%HH` for each byte, as a little-endian word, so that one store writes it. */
const SPELLINGS = Int32Array.from(
  { length: 0x100 },
  (_, byte) =>
    PERCENT | (DIGITS.charCodeAt(byte >> 4) << 8) | (DIGITS.charCodeAt(byte & 0xf) << 16),
);

/** Negative unless both are hex digits: NONE sets the sign bit of whatever it is or-ed into. */
export function hexPairAt(input: Uint8Array, at: number): number {
  // With no helper, since V8 inlines only so many calls into the loop that reads a part.
  return (
    ((HEX_VALUES[input[at] as number] as number) << 4) |
    (HEX_VALUES[input[at + 1] as number] as number)
  );
}

export function hexQuadAt(input: Uint8Array, at: number): number {
  return (hexPairAt(input, at) << 8) | hexPairAt(input, at + 2);
}

/** The byte of the `%HH` at `at`. */
export function byteAt(input: Uint8Array, at: number): number {
  return input[at] === PERCENT ? hexPairAt(input, at + 1) : NONE;
}

/** The UTF-16 unit of the `%uHHHH` at `at`. */
export function escapeAt(input: Uint8Array, at: number): number {
  return input[at] === PERCENT && input[at + 1] === LOWER_U ? hexQuadAt(input, at + 2) : NONE;
}

export function isHighSurrogate(unit: number): boolean {
  return unit >= 0xd800 && unit <= 0xdbff;
}

export function isLowSurrogate(unit: number): boolean {
  return unit >= 0xdc00 && unit <= 0xdfff;
}

/** How many bytes the UTF-8 sequence that starts with `lead` has; 0 if none starts with it. */
export function sequenceLength(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** How many bytes of the UTF-8 sequence at `at` are right, by table 3-7 of the Unicode Standard. */
export function wellFormedBytesAt(input: Uint8Array, at: number, lead: number): number {
  const length = sequenceLength(lead);
  // The second byte's range rules out overlong forms, surrogates and all past U+10FFFF.
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let count = 1; count < length; count++) {
    const byte = byteAt(input, at + count * BYTE_LENGTH);
    if (byte < lowest || byte > highest) return count;
    lowest = 0x80;
    highest = 0xbf;
  }
  return length;
}

/** Writes `%HH`, and returns the index after it. */
export function spellByte(output: DataView, at: number, byte: number): number {
  output.setInt32(at, SPELLINGS[byte] as number, true);
  return at + BYTE_LENGTH;
}

/** Writes a scalar value's UTF-8 bytes as `%HH`, ASCII too, so that a repair writes no delimiter. */
export function spellCodePoint(output: DataView, start: number, value: number): number {
  if (value < 0x80) return spellByte(output, start, value);
  let at = start;
  if (value < 0x800) {
    at = spellByte(output, at, 0xc0 | (value >> 6));
  } else {
    if (value < 0x10000) {
      at = spellByte(output, at, 0xe0 | (value >> 12));
    } else {
      at = spellByte(output, at, 0xf0 | (value >> 18));
      at = spellByte(output, at, 0x80 | ((value >> 12) & 0x3f));
    }
    at = spellByte(output, at, 0x80 | ((value >> 6) & 0x3f));
  }
  return spellByte(output, at, 0x80 | (value & 0x3f));
}
