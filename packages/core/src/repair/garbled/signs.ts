/**
 * What each kind of garbling leaves in a URL, as expressions for the `i` flag. Good text seldom has
 * it, and so is spared the walk. Each follows a `%`, which lets the engine dismiss most places fast.
 */

export const LAYER = '25(?:25|[C-FU])';

/** A letter of Latin-1, and then what windows-1252 or Latin-1 makes of a continuation byte. */
export const MISREAD_BYTES = 'C3%..%(?:C[256B]|E2)';

// The bounds only keep the engine's stack small: `doubtAbout` takes no part with longer runs.
const LATIN_RUN = 'C[2-9A-C]%..(?:%C[2-9A-C]%..){0,64}';
const ENDS_RUN = '(?!%[89A-F])';
const IN_LATIN_WORD = `${LATIN_RUN}[A-Z]|(?<=[A-Z]%)(?<!%..%)${LATIN_RUN}${ENDS_RUN}`;
const COMMON_PAIR = '[CD].%(?:B.|A[^0])';
/** A whole run of two-byte characters with no rare byte. */
const COMMON_RUN = `(?=${COMMON_PAIR})(?<!%[89A-F].%)(?!${IN_LATIN_WORD})`;
const REST_OF_RUN = `.{5}(?:%${COMMON_PAIR}){0,64}${ENDS_RUN}`;
/** Any three of the small letters from а to п are spelt in one alphabet, and many words have no others. */
const RUSSIAN_WORD = `D0%B.(?:%D0%B.){2,64}${ENDS_RUN}`;
const RARE_BYTE = '%(?:[89].|A0)';
const NO_RARE_BYTE_IN_PART = `(?![^/?&=#]{0,256}?${RARE_BYTE})(?<!${RARE_BYTE}[^/?&=#]{0,256}?)`;

export const BY_CHANCE: string = `${COMMON_RUN}(?=${REST_OF_RUN})(?!${RUSSIAN_WORD})${NO_RARE_BYTE_IN_PART}`;

const SIGN = /* @__PURE__ */ new RegExp(`%(?:${LAYER}|${MISREAD_BYTES})`, 'i');
const SIGN_WITH_CHARSET = /* @__PURE__ */ new RegExp(
  `%(?:${LAYER}|${MISREAD_BYTES}|${BY_CHANCE})`,
  'i',
);

/** If this says no of text whose every `%` starts ASCII or UTF-8, `garbled` finds nothing. */
export function mayBeGarbled(text: string, hasCharset: boolean): boolean {
  return (hasCharset ? SIGN_WITH_CHARSET : SIGN).test(text);
}
