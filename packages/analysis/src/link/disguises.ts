/** Legacy text that is spelt so that no option reads it. People and sites can still recognise it. */

import { isNonsense, jointReadings, lookUp } from '@percent-u/charsets/internal';
import { normalizeUrl } from '@percent-u/core';
import {
  bytesOfSpelling,
  decodeUtf8,
  encodeByte,
  highBytesAreUtf8,
  type Part,
  replaceParts,
  respell,
  windows1252ByteOf,
} from '@percent-u/core/for-tools';
import { isOdd } from './garbled.js';
import { BETWEEN_BYTES, bytesBesideEscapes, C1_CONTROL, isForeignToEscapes } from './nonsense.js';
import { isUtf8Text, mayBeToken } from './text.js';

/** A link as it should have been written, if its disguised parts are in this charset. */
export interface Respelling {
  readonly link: string;
  readonly charset: string;
}

const WRAPPED_HIGH_BYTE = /%(?:25)+[89A-F][\dA-F]/gi;
/** A link, a query or JSON inside a link is rightly encoded twice. */
const NESTED = /\/|%(?:2F|3[DF]|22)|%(?:25)+2F/i;
/** As in `100%25Cashback`. */
const PERCENTAGE = /^[^%]*\d%25[^%]*$/;

/** No language in windows-1252 has this many characters beyond ASCII in a row. */
const LATIN_1_RUN = /(?:%C[23]%..){4}/i;

const MAX_CHANCE_LENGTH = 256;
/** Characters that are seldom a word, or in one that has no ASCII letter. */
const RARE = /[\p{Cn}\p{Sk}\xADĀ-ͯ\u03D0-\u03FF\u0460-\u0556\u0700-\u07FF\u1D00-\u1DFF]/u;
/** Up to six bytes, all of the kind that common characters of the legacy charsets have. */
const FEW_BYTES = /^(?:[^%]|%[0-7])*(?<![A-Z])(?:%[A-F].){2,6}(?![A-Z])(?:[^%]|%[0-7])*$/i;

/** For each plausible charset, likeliest first. */
export function respellingsOf(link: string, parts: readonly Part[]): Respelling[] {
  const revealed = new Map<number, string>();
  let bytesOfAll = '';
  let mayBeBinary = true;
  for (const part of parts) {
    const spelling = revealedOf(part.text) ?? (mayBeByChance(part) ? part.text : undefined);
    if (spelling === undefined) continue;
    revealed.set(part.start, spelling);
    bytesOfAll += `+${spelling}`;
    mayBeBinary &&= mayBeToken(part.name, bytesBesideEscapes(spelling));
  }
  if (revealed.size === 0) return [];

  const readings = jointReadings([{ bytes: bytesBesideEscapes(bytesOfAll), mayBeBinary }]);
  return readings.flatMap(({ charsets: [charset = ''] }) => {
    let isSafe = true;
    const respelt = replaceParts(link, ({ kind, text, start }) => {
      const spelling = revealed.get(start);
      if (spelling === undefined) return text;
      const result = inUtf8(spelling, charset);
      // The core would refuse such a path, but it is given one that is already valid.
      if (kind === 'segment' && /%(?:[01].|2F|5C|7F)/i.test(result)) isSafe = false;
      return result;
    });
    return isSafe ? { link: respelt, charset } : [];
  });
}

/** Whether a part is surely not the text that was meant, if it is text. */
export function isDisguised({ text }: Part): boolean {
  return revealedOf(text) !== undefined;
}

/** The part with its legacy bytes as `%HH`. */
function revealedOf(part: string): string | undefined {
  if (isForeignToEscapes(part)) return part;
  const spelling = withoutLayers(part) ?? beforeMisreading(part);
  // The garbled option reaches UTF-8.
  return spelling && !highBytesAreUtf8(spelling) ? spelling : undefined;
}

/** As `%2593%25FA`, which a redirect or a sitemap made of `%93%FA`. */
function withoutLayers(part: string): string | undefined {
  const [layers] = part.match(WRAPPED_HIGH_BYTE) ?? [];
  if (!layers || NESTED.test(part) || PERCENTAGE.test(part)) return undefined;
  if (/%(?!25|20)/.test(part)) return undefined;
  return part.replaceAll(layers.slice(0, -2), '%');
}

/** As `Ìîñêâà`, which is `Москва` in windows-1251, taken for windows-1252. */
function beforeMisreading(given: string): string | undefined {
  const part = given.replace(/%u00[89A-F][\dA-F]/gi, (latin1) => normalizeUrl(latin1));
  const hasControl = C1_CONTROL.test(part);
  if (!(hasControl || LATIN_1_RUN.test(part)) || !isUtf8Text(part)) return undefined;
  let isLatin1 = true;
  const spelling = respell(part, (character) => {
    const byte = windows1252ByteOf(character);
    isLatin1 &&= byte !== undefined;
    return encodeByte(byte ?? 0);
  });
  const isMisread = isLatin1 && (hasControl || isNonsense(bytesBesideEscapes(spelling), 'latin1'));
  return isMisread ? spelling : undefined;
}

/** Valid UTF-8 that is too short for the garbled option to doubt, as `Բ` is `圆` in GBK. */
function mayBeByChance(part: Part): boolean {
  const { text } = part;
  if (text.length > MAX_CHANCE_LENGTH) return false;
  return FEW_BYTES.test(text) && isUtf8Text(text) && RARE.test(decodeUtf8(text)) && !isOdd(part);
}

function inUtf8(spelling: string, charset: string): string {
  const pieces = spelling.split(BETWEEN_BYTES).map((piece, index) => {
    const text = index % 2 === 0 ? lookUp(charset)?.decode(bytesOfSpelling(piece)) : undefined;
    return text === undefined ? piece : encodeURIComponent(text);
  });
  return pieces.join('');
}
