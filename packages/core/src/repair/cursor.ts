import { HIDDEN_ASCII, LATIN1, LONE_SURROGATE, PERCENT_U, STRAY_PERCENT } from '../report.js';
import {
  BYTE_LENGTH,
  ESCAPE_LENGTH,
  escapeAt,
  hexPairAt,
  hexQuadAt,
  isHighSurrogate,
  isLowSurrogate,
  LOWER_U,
  NONE,
  PERCENT,
  sequenceLength,
  spellByte,
  spellCodePoint,
  wellFormedBytesAt,
} from '../text/notation.js';
import { stringOfUnits } from '../text/units.js';
import { END, type Workspace } from '../text/workspace.js';

// The kinds of part. In a bare query, `#` is data. A lone value has no delimiter.
export const SEGMENT = 1;
export const NAME = 2;
export const VALUE = 4;
export const BARE_NAME = 8;
export const BARE_VALUE = 16;
export const LONE_VALUE = 32;

// The traits that a part can have, beside the findings that `read` makes.
/** A high byte that belongs to no well-formed UTF-8 sequence. */
export const NOT_UTF8: number = 1 << 16;
/** A `%25`, which may wrap an escape. */
export const ENCODED_PERCENT: number = 1 << 17;
/** A character at which some servers end a path segment. */
export const SEPARATOR: number = 1 << 18;
/** A `+` that was spelled out. */
export const CHANGED_PLUS: number = 1 << 19;
/** A character that has two bytes in UTF-8, as mojibake and UTF-8 by chance do. */
export const TWO_BYTE_CHARACTER: number = 1 << 20;

/** A `%20`, which shows that a space was not written as `+`. */
export const ENCODED_SPACE: number = 1 << 21;
/** A high byte of any kind. */
export const HAS_HIGH_BYTE: number = 1 << 22;

export const PLUS: number = '+'.charCodeAt(0);
const REPLACEMENT_CHARACTER = 0xfffd;

/** The bit of STOPS for a part whose `+` is to be changed. */
export const WITH_PLUS = 64;

/** For each byte of the input, the kinds of part in which it cannot simply be copied. */
export const STOPS: Uint8Array = new Uint8Array(0x100);
/** For each ASCII byte, the trait that it gives a part when it is spelled as `%HH`. */
const TRAITS_OF_BYTES = new Int32Array(0x80);

function mark(table: Uint8Array | Int32Array, characters: string, value: number): void {
  for (const character of characters) table[character.charCodeAt(0)] = value;
}
mark(STOPS, `%${String.fromCharCode(END)}`, 0xff);
mark(STOPS, '/?\\;', SEGMENT);
mark(STOPS, '#', SEGMENT | NAME | VALUE);
mark(STOPS, '&', NAME | VALUE | BARE_NAME | BARE_VALUE);
mark(STOPS, '=', NAME | BARE_NAME);
mark(STOPS, '+', WITH_PLUS);
mark(TRAITS_OF_BYTES, '/\\;', SEPARATOR);
mark(TRAITS_OF_BYTES, '%', ENCODED_PERCENT);
mark(TRAITS_OF_BYTES, ' ', ENCODED_SPACE);

const BACKSLASH = '\\'.charCodeAt(0);
const SEMICOLON = ';'.charCodeAt(0);

/** The part that is being repaired, in a workspace. One cursor moves from part to part. */
export class Cursor {
  readonly workspace: Workspace;
  kind: number = SEGMENT;
  start = 0;
  end = 0;
  /** Where its repair starts in the output. */
  outputStart = 0;
  /** The byte that a `+` stands for, where it is to be spelled out. */
  plus: number = NONE;
  traits = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /**
   * Finds the part's end and its traits. On the way it writes the part with its escapes as UTF-8 and
   * each stray `%` as `%25`, which is what nearly every part needs. Other rows write it again.
   * What lies before `from` has been copied already.
   */
  read(from: number, highBytesAreLatin1: boolean): void {
    const { input, output, outputView } = this.workspace;
    const stops = this.plus < 0 ? this.kind : this.kind | WITH_PLUS;
    let at = from;
    let written = this.outputStart + (from - this.start);
    let traits = 0;
    /** The index up to which high bytes are known to be UTF-8. */
    let checked = 0;

    for (;;) {
      const character = input[at] as number;
      if (((STOPS[character] as number) & stops) === 0) {
        output[written++] = character;
        at++;
      } else if (character === PERCENT) {
        let unit = input[at + 1] === LOWER_U ? hexQuadAt(input, at + 2) : NONE;
        if (unit >= 0) {
          at += ESCAPE_LENGTH;
          traits |= unit < 0x80 ? PERCENT_U | HIDDEN_ASCII : PERCENT_U;
          if (unit >= 0xd800 && unit <= 0xdfff) {
            const low = escapeAt(input, at);
            if (isHighSurrogate(unit) && isLowSurrogate(low)) {
              unit = 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
              at += ESCAPE_LENGTH;
            } else {
              unit = REPLACEMENT_CHARACTER;
              traits |= LONE_SURROGATE;
            }
          }
          written = spellCodePoint(outputView, written, unit);
          continue;
        }

        const byte = hexPairAt(input, at + 1);
        if (byte < 0) {
          traits |= STRAY_PERCENT;
          written = spellByte(outputView, written, PERCENT);
          at++;
        } else if (byte >= 0x80 && highBytesAreLatin1) {
          traits |= LATIN1;
          written = spellCodePoint(outputView, written, byte);
          at += BYTE_LENGTH;
        } else {
          if (byte < 0x80) {
            traits |= TRAITS_OF_BYTES[byte] as number;
          } else if (at >= checked) {
            const length = wellFormedBytesAt(input, at, byte);
            const isUtf8 = length > 0 && length === sequenceLength(byte);
            traits |= HAS_HIGH_BYTE;
            if (!isUtf8) traits |= NOT_UTF8;
            else if (length === 2) traits |= TWO_BYTE_CHARACTER;
            checked = isUtf8 ? at + length * BYTE_LENGTH : input.length;
          }
          output[written++] = PERCENT;
          output[written++] = input[at + 1] as number;
          output[written++] = input[at + 2] as number;
          at += BYTE_LENGTH;
        }
      } else if (character === PLUS) {
        traits |= CHANGED_PLUS;
        written = spellByte(outputView, written, this.plus);
        at++;
      } else if (character === BACKSLASH || character === SEMICOLON) {
        traits |= SEPARATOR;
        output[written++] = character;
        at++;
      } else {
        break;
      }
    }

    this.end = at;
    this.traits = traits;
    this.workspace.written = written;
  }

  /** Puts `text`, which must be shorter, in place of the part's input, and reads it again. */
  replaceInput(text: string): void {
    const { input } = this.workspace;
    for (let at = 0; at < text.length; at++) input[this.start + at] = text.charCodeAt(at);
    input[this.start + text.length] = END;
    this.read(this.start, false);
  }

  /** The part's input. Here and in `written`, raw non-ASCII is U+0080. */
  given(): string {
    return stringOfUnits(this.workspace.input.subarray(this.start, this.end));
  }

  written(): string {
    return stringOfUnits(this.workspace.output.subarray(this.outputStart, this.workspace.written));
  }

  /** Writes ASCII text in place of what was written. */
  write(text: string): void {
    const { workspace, outputStart } = this;
    for (let at = 0; at < text.length; at++)
      workspace.output[outputStart + at] = text.charCodeAt(at);
    workspace.written = outputStart + text.length;
  }

  /** Writes the part as it came. */
  keep(): void {
    this.workspace.written = this.outputStart;
    this.workspace.copy(this.start, this.end);
    this.traits &= ~CHANGED_PLUS;
  }
}
