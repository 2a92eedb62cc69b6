import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { decode, type Edit, splice } from '../input/splice.js';
import { applyEdits } from './edits.js';
import { Span } from './span.js';

/** `<meta charset>` in both its forms, the XML declaration, and CSS's `@charset`. */
const DECLARATION =
  /(?:<meta\s[^<>]*charset\s*=|<\?xml\s[^<>]*encoding\s*=|^@charset)[\s"']*([\w-]+)/i;
const HEAD_LENGTH = 4096;

/** Bytes below 0x30 are never part of a longer character, so these words are whole. */
const HIGH_WORD = /[\x80-\xFF][\x30-\xFF]{0,200}(?![\x30-\xFF])/g;

const DOUBLE_BYTES = /(?:[\x81-\xFE][\x30-\x39\x40-\x7E\x80-\xFE]|[\x80-\xFF]){1,4096}/g;

/** Runs of characters that are not ASCII, in the encodings where their bytes can look like it. */
const RUNS: Readonly<Record<string, RegExp>> = {
  shift_jis: /(?:[\x81-\x9F\xE0-\xFC][\x40-\x7E\x80-\xFC]|[\x80-\xFF]){1,4096}/g,
  gbk: DOUBLE_BYTES,
  gb18030: DOUBLE_BYTES,
  big5: DOUBLE_BYTES,
  'euc-kr': DOUBLE_BYTES,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ESC switches between character sets.
  'iso-2022-jp': /\x1B(?:\$[@B]|\(I)[^\x1B]*(?:\x1B\([BJ])?/g,
};

/** A document as text, and the way back to its bytes. */
export interface PageText {
  readonly span: Span;
  splice(edits: readonly Edit[]): Buffer;
}

/**
 * The second byte of `表` in Shift_JIS is that of `\`, which would end a JSON string in the wrong
 * place. So a file that is not Unicode is read in the encoding that it declares, or else in the one
 * that `charsetOf` gives for a sample of it.
 */
export function readPageText(
  bytes: Buffer,
  charsetOf: (sample: Buffer) => string | undefined,
): PageText {
  const encoding = legacyEncodingOf(bytes, charsetOf);
  if (!encoding) {
    const text = decode(bytes);
    return { span: new Span(text), splice: (edits) => splice(bytes, text, edits) };
  }
  const decoder = new TextDecoder(encoding);
  const raw = new Span(bytes.toString('latin1'));
  const span = raw.decode(RUNS[encoding] ?? /[\x80-\xFF]+/g, (run) =>
    // An invalid pair must not give up its second byte as ASCII, where an edit could reach it.
    decoder.decode(Buffer.from(run, 'latin1')).replace(/\p{ASCII}/gu, '\uFFFD'),
  );
  return {
    span,
    splice: (edits) => Buffer.from(applyEdits(raw.text, span.editsIn(raw, edits)), 'latin1'),
  };
}

function legacyEncodingOf(
  bytes: Buffer,
  charsetOf: (sample: Buffer) => string | undefined,
): string | undefined {
  if (getBOMEncoding(bytes)) return undefined;
  // ISO-2022-JP is valid UTF-8 too, and spells ヵ with the bytes of "%u".
  if (isUtf8(bytes)) return bytes.includes('\x1B$B') ? 'iso-2022-jp' : undefined;
  const label = DECLARATION.exec(bytes.toString('latin1', 0, HEAD_LENGTH))?.[1];
  const declared = label && normalizeEncoding(label);
  if (declared === 'utf-8') return undefined;
  return declared && !/^(?:utf-16|replacement)/.test(declared)
    ? declared
    : charsetOf(sampleOf(bytes));
}

function sampleOf(bytes: Buffer): Buffer {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const words = bytes.toString('latin1', start, start + HEAD_LENGTH).match(HIGH_WORD) ?? [];
  // The last word of a full head may be cut short.
  const whole = start + HEAD_LENGTH < bytes.length && words.length > 1 ? words.slice(0, -1) : words;
  return Buffer.from(whole.slice(0, 16).join(' '), 'latin1');
}
