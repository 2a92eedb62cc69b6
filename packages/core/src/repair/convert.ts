/** The ways to write a part. Each returns its findings, or 0 where the part is invalid that way. */

import { ANY_FINDING, HIDDEN_ASCII, LEGACY_CHARSET } from '../report.js';
import type { Decoder } from '../text/charset.js';
import { BYTE_LENGTH, byteAt, PERCENT, spellByte, spellCodePoint } from '../text/notation.js';
import { stringOfUnits } from '../text/units.js';
import { RAW_NON_ASCII } from '../text/workspace.js';
import { type Cursor, PLUS } from './cursor.js';

/** With its high bytes as they came. `Cursor.read` has written it so already. */
export function asUtf8(part: Cursor): number {
  return part.traits & ANY_FINDING;
}

export function asLatin1(part: Cursor): number {
  part.read(part.start, true);
  return part.traits & ANY_FINDING;
}

export function startsWithUtf16Bom({ workspace: { input }, start }: Cursor): boolean {
  return byteAt(input, start) === 0xff && byteAt(input, start + BYTE_LENGTH) === 0xfe;
}

/** The UTF-16LE after a byte order mark, which must have at least one character. */
export function asUtf16(part: Cursor): number {
  const bytes = bytesOf(part);
  if (bytes === undefined || bytes.length === 2 || bytes.length % 2 === 1) return 0;
  const view = new DataView(bytes.buffer, 2, bytes.length - 2);
  const units = new Uint16Array(view.byteLength / 2);
  for (let at = 0; at < units.length; at++) units[at] = view.getUint16(2 * at, true);
  const text = stringOfUnits(units);
  if (/\p{Surrogate}/u.test(text)) return 0;

  const { workspace } = part;
  workspace.written = part.outputStart;
  for (const character of text) {
    const value = character.codePointAt(0) as number;
    workspace.written = spellCodePoint(workspace.outputView, workspace.written, value);
  }
  return /\p{ASCII}/u.test(text) ? LEGACY_CHARSET | HIDDEN_ASCII : LEGACY_CHARSET;
}

/** In the decoder's charset. ASCII outside multi-byte characters keeps its spelling. */
export function inCharset(part: Cursor, bytes: Uint8Array, decoder: Decoder): number {
  const text = decoder.decode(bytes);
  if (text === undefined) return 0;

  const { input, output, outputView } = part.workspace;
  let written = part.outputStart;
  let at = part.start;
  // It writes tones as marks, which browsers compose (RFC 3987, section 3.1, step 1b).
  const composes = decoder.name === 'windows-1258';
  for (let index = 0; index < text.length; index++) {
    const value = text.codePointAt(index) as number;
    const composed = composes ? compose(value, text.charCodeAt(index + 1)) : undefined;
    if (composed || value > 0xffff) index++;
    if (value >= 0x80) {
      written = spellCodePoint(outputView, written, composed ?? value);
      continue;
    }
    at = nextAsciiCharacter(input, at, decoder);
    const next = at + spellingLengthAt(input, at);
    if (composed) {
      written = spellCodePoint(outputView, written, composed);
    } else if (input[at] === PLUS && part.plus >= 0) {
      written = spellByte(outputView, written, part.plus);
    } else if (value === PERCENT) {
      // It is either `%25` already or, in a lone value, a stray `%`.
      written = spellByte(outputView, written, PERCENT);
    } else {
      while (at < next) output[written++] = input[at++] as number;
    }
    at = next;
  }
  part.workspace.written = written;
  return LEGACY_CHARSET;
}

/** `normalize` on each letter would stall a large form. Some hundred letters and five marks meet here. */
const compositions = new Map<number, number | undefined>();

/** The one character for this one and the combining mark after it, if Unicode has one. */
function compose(value: number, next: number): number | undefined {
  if (!(next >= 0x300 && next <= 0x323)) return undefined;
  const key = (value << 16) | next;
  if (!compositions.has(key)) {
    const text = String.fromCharCode(value, next).normalize('NFC');
    compositions.set(key, text.length === 1 ? text.charCodeAt(0) : undefined);
  }
  return compositions.get(key);
}

/** Passes over whole non-ASCII characters, whose trail bytes may look like ASCII. */
function nextAsciiCharacter(input: Uint8Array, start: number, decoder: Decoder): number {
  let at = start;
  for (let byte = byteAt(input, at); byte >= 0x80; byte = byteAt(input, at)) {
    at += BYTE_LENGTH;
    if (decoder.isLeadByte(byte)) at += spellingLengthAt(input, at);
  }
  return at;
}

function spellingLengthAt(input: Uint8Array, at: number): number {
  return byteAt(input, at) < 0 ? 1 : BYTE_LENGTH;
}

/** Each `%HH` and each raw ASCII character is one byte, and a part with raw non-ASCII has none. */
export function bytesOf({ workspace: { input }, start, end }: Cursor): Uint8Array | undefined {
  const bytes = new Uint8Array(end - start);
  let count = 0;
  for (let at = start; at < end; at += spellingLengthAt(input, at)) {
    if (input[at] === RAW_NON_ASCII) return undefined;
    const byte = byteAt(input, at);
    bytes[count++] = byte < 0 ? (input[at] as number) : byte;
  }
  return bytes.slice(0, count);
}
