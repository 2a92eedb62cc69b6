/** The reference's rules for `garbled`. It takes from the core only what that knows of languages. */

import {
  hasLatinWord,
  isSpeltInOneAlphabet,
  onlyLooksMisread,
} from '../../src/repair/garbled/writing.js';
import {
  byteOf,
  decodeStrictly,
  encode,
  hasRawNonAscii,
  isByte,
  isEscape,
  isHigh,
  isUtf8,
  tokensOf,
  withoutCutEnd,
} from './reference-table.js';

/** Each run of high bytes replaced, or `undefined` if `replace` has nothing for one of them. */
function mapRuns(text, replace) {
  const pieces = text
    .split(/((?:%[89A-F][0-9A-F])+)/i)
    .map((piece, index) => (index % 2 ? replace(tokensOf(piece).map(byteOf)) : piece));
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

const read = (text) => Buffer.from(tokensOf(text).map(byteOf)).toString();

/** The part without its extra layers, if it has any. */
export function unwrap(text, layers = 8) {
  const isAscii = (token) => (isByte(token) ? !isHigh(token) : /^[^%\x80-\uFFFF]$/.test(token));
  if (layers === 8 && !tokensOf(text).every(isAscii)) return undefined;
  const isNested = /["#/=?]/.test(read(text)) || /^(mailto|sms|tel|urn):/i.test(read(text));
  if (layers === 0 || isNested) return undefined;
  const inner = text.replace(/%25([0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4})/g, '%$1');
  const tokens = tokensOf(inner);
  if (!tokens.some(isHigh) && !tokens.some(isEscape)) return unwrap(inner, layers - 1);
  const units = unescape(inner);
  const isText = tokens.some(isEscape)
    ? units.isWellFormed() && hasRawNonAscii([...units])
    : isUtf8(tokens);
  return isText && !/^%2F|%3A%2F%2F/i.test(inner) ? inner : undefined;
}

const MISREAD = new Map(
  Array.from({ length: 0x80 }, (_, index) => 0x80 + index).flatMap((byte) => [
    [String.fromCharCode(byte), byte],
    [decodeStrictly('windows-1252', [byte]), byte],
  ]),
);

function unmixOnce(text) {
  if (onlyLooksMisread(read(text))) return undefined;
  return mapRuns(text, (bytes) => {
    const inner = [...Buffer.from(bytes).toString()].map((character) => MISREAD.get(character));
    const meant = inner.includes(undefined) ? undefined : decodeStrictly('utf-8', inner);
    return meant && encode(meant);
  });
}

function unmix(text) {
  const layers = [text];
  while (unmixOnce(layers.at(-1))) layers.push(unmixOnce(layers.at(-1)));
  const isText = !/[\x80-\x9F]/.test(read(layers.at(-1)));
  return layers.length > 1 && layers.length <= 6 && isText ? layers.at(-1) : undefined;
}

const highBytesOf = (text) => tokensOf(text).filter(isHigh).map(byteOf);

const hasCommonBytes = (text) =>
  text.length <= 256 &&
  !hasRawNonAscii(tokensOf(text)) &&
  highBytesOf(text).every((byte) => byte > 0xa0) &&
  !hasLatinWord(read(text));

const isOdd = (text) =>
  hasCommonBytes(text) &&
  highBytesOf(text).every((byte) => byte < 0xe0) &&
  !isSpeltInOneAlphabet(read(text));

const isShort = (text) => hasCommonBytes(text) && highBytesOf(text).length <= 4;

const asLetters = (text, name) =>
  mapRuns(text, (bytes) => {
    const letters = decodeStrictly(name, bytes) ?? '';
    return /^[\p{L}\p{M}]+$/u.test(letters) && !/[ªµº]/.test(letters) ? encode(letters) : undefined;
  });

function fromChance(text, charset, proven, found) {
  if (!highBytesOf(text).some((byte) => byte >= 0xc0 && byte < 0xe0)) return text;
  if (!isOdd(text) && !(proven && isShort(text))) return text;
  const guess = () => charset(Uint8Array.from(tokensOf(text), byteOf), true);
  const name = proven ?? (typeof charset === 'function' ? guess() : charset);
  const legacy = name && asLetters(text, name);
  if (!legacy) return text;
  if (isOdd(text) ? isOdd(legacy) : /[\x80-\u07FF]/.test(read(legacy))) return text;
  found.push('utf8-by-chance', 'legacy-charset', 'guessed-charset', `charset:${name}`);
  return legacy;
}

/** What becomes of a part that the table has written. `proven` names a charset that the URL shows. */
export function ungarble(written, charset, proven, found) {
  const tokens = tokensOf(written);
  if (hasRawNonAscii(tokens) || !isUtf8(tokens)) return written;
  const isConverted = found.some((finding) => /percent-u|latin1|legacy-charset/.test(finding));

  const unmixed = unmix(written);
  if (unmixed) found.push('mojibake');
  const text = unmixed ?? written;
  return charset && !isConverted ? fromChance(text, charset, proven, found) : text;
}

/** What is left of the path's last segment. */
export function withoutCutPath(text, charset) {
  const tokens = tokensOf(text);
  if (tokens.some(isEscape)) return text;
  const whole = withoutCutEnd(text);
  const mayBeLegacy =
    charset &&
    !isUtf8(tokens) &&
    highBytesOf(text).every((byte) => byte > 0xa0) &&
    (isOdd(whole) || isShort(whole)) &&
    (typeof charset === 'function' || asLetters(text, charset));
  return mayBeLegacy ? text : whole;
}
