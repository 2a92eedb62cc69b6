/** The notations as regular expressions. Every package takes its patterns from here. */

const HEX = '[0-9A-Fa-f]';
const TAIL = '%[89AB][0-9A-F]';

/** `%uHHHH`. The `u` is in lower case, so do not use it with the `i` flag. */
export const ESCAPE: string = `%u${HEX}{4}`;

/** One of `%80` to `%FF`. */
export const HIGH_BYTE: string = `%[89A-Fa-f]${HEX}`;

// One character beyond ASCII, by table 3-7 of the Unicode Standard. These need the `i` flag, and the
// first two follow a `%`.
export const TWO_BYTE_CHARACTER: string = `(?:C[2-9A-F]|D[0-9A-F])${TAIL}`;
export const LONGER_CHARACTER: string = `(?:E(?!0%[89]|D%[AB])[0-9A-F]|F(?!0%8|4%[9AB])[0-4]${TAIL})${TAIL}${TAIL}`;
export const UTF8_CHARACTER: string = `%(?:${LONGER_CHARACTER}|${TWO_BYTE_CHARACTER})`;

const ANY_ESCAPE = new RegExp(ESCAPE);
const ANY_HIGH_BYTE = new RegExp(HIGH_BYTE);
const ANY_STRAY_PERCENT = new RegExp(`%(?!${HEX}{2}|u${HEX}{4})`);

export function hasEscape(text: string): boolean {
  return ANY_ESCAPE.test(text);
}

export function hasHighByte(text: string): boolean {
  return ANY_HIGH_BYTE.test(text);
}

/** Whether `text` has a `%` that starts neither an escape nor a byte. */
export function hasStrayPercent(text: string): boolean {
  return ANY_STRAY_PERCENT.test(text);
}
