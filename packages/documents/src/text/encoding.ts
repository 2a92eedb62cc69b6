import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Report } from '@percent-u/core';
import type { Format, OtherFormat } from '../formats.js';
import { applyEdits } from './edits.js';
import { RawCodec } from './raw.js';
import { type Edit, Span } from './span.js';

/** `<meta charset>` in both its forms, the XML declaration, and CSS's `@charset`, outside comments. */
const DECLARATION =
  /<!--.*?(?:-->|$)|(?:<meta\s[^<>]*?charset\s*=|<\?xml\s[^<>]*encoding\s*=|^@charset)[\s"']*([\w.:-]+)/gis;
const HEAD_LENGTH = 64 * 1024;
const SAMPLE_LENGTH = 4096;

/** Feed readers and crawlers take the links of other XML as UTF-8, whatever the file's encoding. */
const SHOWN_XML = /<(?:\w+:)?(?:html|svg)[\s>]/i;
const FEED = /<(?:\w+:)?(?:rss|feed|rdf)[\s>]/i;

/** Bytes below 0x30 are never part of a longer character, so these words are whole. */
const HIGH_WORD = /[\x80-\xFF][\x30-\xFF]{0,200}(?![\x30-\xFF])/g;

const DOUBLE_BYTES = /(?:[\x81-\xFE][\x30-\x39\x40-\x7E\x80-\xFE]|[\x80-\xFF]){1,4096}/g;

/** Runs of characters that are not ASCII, in the encodings that need more than a byte for them. */
const RUNS: Readonly<Record<string, RegExp>> = {
  shift_jis: /(?:[\x81-\x9F\xE0-\xFC][\x40-\x7E\x80-\xFC]|[\x80-\xFF]){1,4096}/g,
  gbk: DOUBLE_BYTES,
  gb18030: DOUBLE_BYTES,
  big5: DOUBLE_BYTES,
  'euc-kr': DOUBLE_BYTES,
  'euc-jp': /[\x80-\xFF]+/g,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ESC switches between character sets.
  'iso-2022-jp': /\x1B(?:\$[@B]|\(I)[^\x1B]*(?:\x1B\([BJ])?/g,
};

/** The encoding of a document that is not Unicode. */
export interface PageEncoding {
  /** Absent if nothing says what its bytes mean. */
  readonly name: string | undefined;
  /** `default` is what browsers take for ASCII that declares nothing, unless its server does. */
  readonly source: 'file' | 'options' | 'guess' | 'default';
}

/** What the options make of some bytes, if they were the query of a link. */
type Inspect = (sample: Buffer) => Report | undefined;

/**
 * Gives a document's text as a `span`, and `splice`, which applies edits of that text to its bytes.
 * The second byte of `表` in Shift_JIS is that of `\`, which would end a JSON string in the wrong
 * place. So a file that is not Unicode is read in the encoding that it declares, or else in the one
 * that `inspect` reports for a sample of it.
 */
export function readPageText(bytes: Buffer, format: Format | OtherFormat, inspect: Inspect) {
  const head = bytes.toString('latin1', 0, HEAD_LENGTH);
  const own = legacyEncodingOf(bytes, head, inspect);
  // Only a browser that shows the document sends the text of its queries in its encoding.
  const isShown =
    format === 'html' ||
    format === 'css' ||
    (format === 'xml' && own?.source !== 'default' && SHOWN_XML.test(head) && !FEED.test(head));
  const codec = new RawCodec(bytes, isUtf8(bytes));
  const raw = new Span(codec.read(bytes.subarray(codec.bom.length)));
  const isLegacy = own?.name && own.source !== 'default';
  const span = isLegacy ? decodeLegacy(raw, bytes, own.name) : codec.decode(raw);
  const splice = (edits: Edit[]): Buffer => {
    const edited = applyEdits(raw.text, span.editsIn(raw, edits));
    return Buffer.concat([codec.bom, codec.bytesOf(edited), codec.rest]);
  };
  return { span, splice, encoding: isShown ? own : undefined };
}

function decodeLegacy(raw: Span, bytes: Buffer, encoding: string): Span {
  const decoder = new TextDecoder(encoding);
  const runs = RUNS[encoding];
  if (!runs) return new Span(decoder.decode(bytes), raw);
  // An invalid pair must not give up its second byte as ASCII, where an edit could reach it.
  return raw.decode(runs, (run, start) =>
    decoder.decode(bytes.subarray(start, start + run.length)).replace(/[\0-\x7F]/g, '\uFFFD'),
  );
}

function legacyEncodingOf(bytes: Buffer, head: string, inspect: Inspect): PageEncoding | undefined {
  if (getBOMEncoding(bytes)) return undefined;
  const isValidUtf8 = isUtf8(bytes);
  // ISO-2022-JP is valid UTF-8 too, and spells ヵ with the bytes of "%u".
  if (isValidUtf8 && bytes.includes('\x1B$B')) return { name: 'iso-2022-jp', source: 'file' };
  // A page that was converted often keeps its old declaration, and its server overrules that.
  if (isValidUtf8 && !isAscii(bytes)) return undefined;

  const declared = declaredIn(head);
  if (declared === 'utf-8' || (isValidUtf8 && declared?.startsWith('utf-16'))) return undefined;
  if (declared && !/^(?:utf-16|replacement)/.test(declared))
    return { name: declared, source: 'file' };
  if (isValidUtf8) return { name: 'windows-1252', source: 'default' };
  const report = inspect(sampleOf(bytes));
  const source = report?.findings.includes('guessed-charset') ? 'guess' : 'options';
  return { name: report?.charsets?.[0], source };
}

function declaredIn(head: string): string | undefined {
  for (const [, label] of head.matchAll(DECLARATION)) {
    const name = label && normalizeEncoding(label);
    // https://html.spec.whatwg.org/#prescan-a-byte-stream-to-determine-its-encoding
    if (name) return name === 'x-user-defined' ? 'windows-1252' : name;
  }
  return undefined;
}

function sampleOf(bytes: Buffer): Buffer {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const end = start + SAMPLE_LENGTH;
  const words = bytes.toString('latin1', start, end).match(HIGH_WORD) ?? [];
  // The last word of a full sample may be cut short.
  const whole = end < bytes.length && words.length > 1 ? words.slice(0, -1) : words;
  return Buffer.from(whole.slice(0, 16).join(' '), 'latin1');
}
