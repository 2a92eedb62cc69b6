/** UTF-8 that a program read in a legacy charset, as `Привет` becomes `РџСЂРёРІРµС‚`. */

import { isUtf8 } from 'node:buffer';
// The first import registers the East Asian encoders for the second.
import '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { bytesOfSpelling, windows1252ByteOf } from '@percent-u/core/for-tools';

/** The charsets that programs assume. The core's `garbled` option covers windows-1252. */
const WINDOWS = [1251, 1250, 1256, 1254, 874, 1255, 1253, 1257].map((page) => `windows-${page}`);
const ONE_BYTE = [...WINDOWS, 'koi8-r', 'iso-8859-2', 'macintosh'];
const TWO_BYTES = ['gbk', 'shift_jis', 'euc-kr', 'big5', 'euc-jp'];
const FIRST_CJK = '\u2E80';

/** Many a word is misread UTF-8 by chance, but hardly ever of text that has one of these. */
const LATIN_WORD = /[a-z][À-žơưȘ-țẠ-ỹ–-…]|[À-žơưȘ-țẠ-ỹ‘-„][a-z]/;
const CJK_OR_EMOJI = /[ぁ-ー一-鿿가-힣].*[ぁ-ー一-鿿가-힣]|[🌀-🫶]/u;
const ALPHABETS = ['Α-ώ', 'Ё-ґ', 'Ա-և', 'א-ת', 'ء-ي', 'ऀ-ෟ', 'ก-ໆ', 'က-ჰ'];
const THREE_LETTERS = new RegExp(ALPHABETS.map((letters) => `[${letters}]{3}`).join('|'));
/** Where the misread text has a sign or a capital inside a word, less is enough. */
const BROKEN_WORD = /[^\p{L}\p{M}\p{ASCII}]\p{L}|\p{L}[^\p{L}\p{M}\p{ASCII}]|\p{Ll}\p{Lu}/u;
const TWO_LETTERS = new RegExp(
  `[A-Z][À-ž]|[À-ž][A-Z]|[ぁ-ー一-鿿가-힣]|[${ALPHABETS.join('')}]{2}`,
);

/** An accent or a punctuation mark, misread as windows-1252. After a capital, `Ã` is Portuguese. */
const WESTERN_MOJIBAKE = /Ã(?<!\p{Lu}Ã)\P{ASCII}|â€\P{ASCII}/gu;

/** The text that was meant, if `text` is UTF-8 that was misread. It is cheap enough for a screen. */
export function withoutMojibake(text: string): { charset: string; text: string } | undefined {
  const hasTwoBytes = (text[text.search(/[^\0-\x7F]/)] ?? '') >= FIRST_CJK;
  for (const charset of hasTwoBytes ? TWO_BYTES : ONE_BYTE) {
    const meant = misreadAs(charset, text);
    if (meant === undefined || !mayBeText(meant)) continue;
    if ([...text].every(windows1252ByteOf)) return undefined;
    const isSure = [LATIN_WORD, CJK_OR_EMOJI, THREE_LETTERS].some((sign) => sign.test(meant));
    if (isSure || (!hasTwoBytes && BROKEN_WORD.test(text) && TWO_LETTERS.test(meant))) {
      return { charset, text: meant };
    }
  }
  // The garbled option leaves a part alone if only some of it is mojibake.
  const meant = text.replace(WESTERN_MOJIBAKE, (one) => misreadAs('windows-1252', one) ?? one);
  const isPartly = meant !== text && misreadAs('windows-1252', text) === undefined;
  return isPartly ? { charset: 'windows-1252', text: meant } : undefined;
}

function mayBeText(text: string): boolean {
  const mixesScripts = /[Ā-߿]/.test(text) && /[㐀-힣]/.test(text);
  return !mixesScripts && !/[\p{Cc}\p{Cn}\p{Co}]/u.test(text);
}

/** No real link has a longer part. */
const bytes = Buffer.alloc(8192);
/** For each charset, the code of each character so far. The screen cannot afford to ask the library each time. */
const tables = new Map<string, Uint16Array>();
const NO_CODE = 0xffff;

/** The text whose UTF-8 gives `text` when it is read in `charset`, if there is one. */
export function misreadAs(charset: string, text: string): string | undefined {
  if (!tables.has(charset)) tables.set(charset, new Uint16Array(0x10000));
  const table = tables.get(charset) as Uint16Array;
  let length = 0;
  let missing = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    table[unit] ||= codeOf(text.charAt(index), charset);
    const code = table[unit] as number;
    if (code === NO_CODE) return undefined;
    for (let shift = code > 0xff ? 8 : 0; shift >= 0; shift -= 8) {
      // Good text fails at its first or second byte, so that is tested before all is encoded.
      const byte = (code >> shift) & 0xff;
      const isContinuation = byte >> 6 === 2;
      if (isContinuation !== missing > 0 || length === bytes.length) return undefined;
      missing = isContinuation ? missing - 1 : Math.max(0, Math.clz32(~byte << 24) - 1);
      bytes[length++] = byte;
    }
  }
  return isUtf8(bytes.subarray(0, length)) ? bytes.toString('utf8', 0, length) : undefined;
}

function codeOf(character: string, charset: string): number {
  const code = Buffer.from(bytesOfSpelling(percentEncodeAfterEncoding(charset, character, '')));
  return code.length > 2 ? NO_CODE : code.readUIntBE(0, code.length);
}
