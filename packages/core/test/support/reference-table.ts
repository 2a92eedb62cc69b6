/** The reference's rules for one part. They work on token lists, and leave UTF-8 to the engine. */

import { TextDecoder } from '@exodus/bytes/encoding.js';
import { isUtf8ByChance, isWesternText, sampleOf } from '../../src/repair/latin1.js';

const hex = (digits) => Number.parseInt(digits, 16);
export const encode = (text) =>
  Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
export const isEscape = (token) => token.startsWith('%u');
export const isByte = (token) => token.length === 3;
export const isHigh = (token) => isByte(token) && hex(token.slice(1)) >= 0x80;
export const byteOf = (token) => (isByte(token) ? hex(token.slice(1)) : token.charCodeAt(0));

/** Pairs of escapes, escapes, bytes, and single characters. */
const TOKEN = new RegExp(
  '%u[Dd][89ABab]HH%u[Dd][C-Fc-f]HH|%uHHHH|%HH|.'.replaceAll('H', '[0-9A-Fa-f]'),
  'gs',
);
export const tokensOf = (text) => text.match(TOKEN) ?? [];

const decoders = new Map();

export function decodeStrictly(label, bytes) {
  if (!decoders.has(label)) decoders.set(label, new TextDecoder(label, { ignoreBOM: true }));
  const text = decoders.get(label).decode(Uint8Array.from(bytes));
  if (!text.includes('\uFFFD')) return text;
  // Only where UTF-8 or UTF-16 may spell U+FFFD is the slow, throwing decoder needed.
  if (!/efbfbd|fdff/.test(Buffer.from(bytes).toString('hex'))) return undefined;
  try {
    return new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));
  } catch {
    return undefined;
  }
}

export const isUtf8 = (tokens) =>
  !tokens.some(isHigh) ||
  decodeStrictly(
    'utf-8',
    tokens.map((token) => (isHigh(token) ? byteOf(token) : 0x20)),
  ) !== undefined;

export const hasRawNonAscii = (tokens) => tokens.some((token) => token > '\x7F');

function repairStray(token, found) {
  if (token !== '%') return token;
  found.push('stray-percent');
  return '%25';
}

function fromLatin1(token, found) {
  if (!isHigh(token)) return token;
  found.push('latin1');
  return encode(String.fromCharCode(byteOf(token)));
}

function fromEscape(token, found) {
  const text = unescape(token);
  found.push('percent-u');
  if (text < '\x80') found.push('hidden-ascii');
  if (!text.isWellFormed()) found.push('lone-surrogate');
  return encode(text.toWellFormed());
}

/** Finds each character by trying one byte, then two, and so on: it knows no lead bytes. */
function fromCharset(tokens, label) {
  let output = '';
  let pending = [];
  for (const token of tokens) {
    if (pending.length === 0 && !isHigh(token)) {
      output += token;
      continue;
    }
    pending.push(byteOf(token));
    const character = decodeStrictly(label, pending);
    if (character === undefined) continue;
    output += encode(character);
    pending = [];
  }
  if (pending.length > 0) return undefined;
  const compose = (pair) => {
    const [text, composed] = [decodeURIComponent(pair), decodeURIComponent(pair).normalize()];
    return composed.length < text.length ? encode(composed) : pair;
  };
  return label === 'windows-1258'
    ? output.replace(/(%[C-F].(%[89AB].)+|%..|.)(%CC%..)?/gi, compose)
    : output;
}

/**
 * The table. `undefined` is a part of unknown charset. `options.charset` is a canonical name, or a
 * function that guesses one. `found` gains the findings, and `charset:NAME` for a charset used.
 */
export function applyTable(text, inPath, legacy, options, found) {
  const tokens = tokensOf(text);
  const utf8 = isUtf8(tokens);
  const isByChance =
    utf8 && tokens.some(isHigh) && isUtf8ByChance(text.replace(/[^\0-\x7F]/g, '\x80'));
  const isEscaped = escape(unescape(text)) === text;
  const asLatin1 = () => tokens.map((token) => fromLatin1(token, found)).join('');
  if (tokens.some(isEscape)) {
    const other = (token) =>
      repairStray(utf8 && !isByChance ? token : fromLatin1(token, found), found);
    return tokens
      .map((token) => (isEscape(token) ? fromEscape(token, found) : other(token)))
      .join('');
  }
  if (legacy && isByChance && isEscaped && /%[CD]/.test(text) && !options.isCharsetSet)
    return asLatin1();
  if (utf8) {
    return legacy || options.strayPercent
      ? tokens.map((token) => repairStray(token, found)).join('')
      : text;
  }
  if (tokens.includes('%'))
    return legacy || options.charset || options.strayPercent ? undefined : text;
  if (!legacy && !options.charset) return text;
  if (text.toUpperCase().startsWith('%FF%FE')) {
    if (inPath || hasRawNonAscii(tokens)) return undefined;
    const decoded = decodeStrictly('utf-16le', tokens.slice(2).map(byteOf));
    if (!decoded) return undefined;
    found.push('legacy-charset', 'charset:utf-16le');
    if ([...decoded].some((character) => character < '\x80')) found.push('hidden-ascii');
    return encode(decoded);
  }
  if (options.charset) {
    if (hasRawNonAscii(tokens)) return undefined;
    const guesses = typeof options.charset === 'function';
    const name = guesses ? options.charset(Uint8Array.from(tokens, byteOf)) : options.charset;
    const output = name && fromCharset(tokens, name);
    if (output === undefined) return undefined;
    found.push('legacy-charset', `charset:${name}`, ...(guesses ? ['guessed-charset'] : []));
    return output;
  }
  const latin1 = sampleOf(text);
  const isOtherLetters = options.codePages?.some(({ differences }) => differences.test(latin1));
  return isEscaped && isWesternText(latin1) && !isOtherLetters ? asLatin1() : undefined;
}

export function readName(name, setting) {
  const charset = typeof setting === 'string' && setting;
  const tokens = tokensOf(name);
  const attempt = (options) => {
    const text = applyTable(
      name.replace(/%(?![0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4})/g, '%25'),
      false,
      true,
      options,
      [],
    );
    return text === undefined ? undefined : decodeURIComponent(text);
  };
  if (tokens.some(isEscape) || isUtf8(tokens)) return attempt({ isCharsetSet: true });
  const inCharset =
    charset && !hasRawNonAscii(tokens) && decodeStrictly(charset, tokens.map(byteOf));
  return (/^%FF%FE/i.test(name) && attempt({})) || inCharset || unescape(name);
}

/** What `dropTruncated` leaves of a value. */
export function withoutCutEnd(text) {
  if (tokensOf(text).some(isEscape)) {
    const tokens = tokensOf(text.replace(/%([0-9A-Fa-f]|u[0-9A-Fa-f]{0,3})?$/, ''));
    if (/^%u[Dd][89ABab]..$/.test(tokens.at(-1))) tokens.pop();
    return tokens.join('');
  }
  const tokens = tokensOf(text.replace(/%[0-9A-Fa-f]?$/, ''));
  if (tokens.includes('%')) return text;
  for (let dropped = 0; dropped <= 3; dropped++) {
    const whole = tokens.slice(0, Math.max(tokens.length - dropped, 0));
    const end = tokens.slice(whole.length);
    if (whole.some(isHigh) && isUtf8(whole) && isUnfinished(end)) return whole.join('');
  }
  return text;
}

/** Whether a streaming decoder takes these bytes and waits for more. */
function isUnfinished(tokens) {
  const bytes = Uint8Array.from(tokens, byteOf);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return tokens.every(isHigh) && decoder.decode(bytes, { stream: true }) === '';
}
