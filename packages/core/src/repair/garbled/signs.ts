/**
 * What each kind of garbling leaves in a URL, as expressions for the `i` flag. Good text seldom has
 * it, and so is spared the walk. Each follows a `%`, which lets the engine dismiss most places fast.
 */

const LAYER = '25(?:25|[C-FU])';

/** A letter of Latin-1, and then what windows-1252 or Latin-1 makes of a continuation byte. */
export const MISREAD_BYTES = 'C3%..%(?:C[256B]|E2)';

// The bounds only keep the engine's stack small: `doubtAbout` takes no part with longer runs.
const LATIN_RUN = 'C[2-9A-C]%..(?:%C[2-9A-C]%..){0,64}';
const ENDS_RUN = '(?!%[89A-F])';
const IN_LATIN_WORD = `${LATIN_RUN}[A-Z]|(?<=[A-Z]%)(?<!%..%)${LATIN_RUN}${ENDS_RUN}`;
const COMMON_PAIR = '[CD].%(?:B.|A[^0])';
/** A whole run of two-byte characters with no rare byte. */
const CHANCE = `(?=${COMMON_PAIR})(?<!%[89A-F].%)(?!${IN_LATIN_WORD}).{5}(?:%${COMMON_PAIR}){0,64}${ENDS_RUN}`;

export function signOfGarbling(hasCharset: boolean): string {
  return `%(?=[2CD])(?:${LAYER}|${MISREAD_BYTES}${hasCharset ? `|${CHANCE}` : ''})`;
}

const SIGN = /* @__PURE__ */ new RegExp(/* @__PURE__ */ signOfGarbling(false), 'i');
const SIGN_WITH_CHARSET = /* @__PURE__ */ new RegExp(/* @__PURE__ */ signOfGarbling(true), 'i');

/** If this says no of text whose every `%` starts ASCII or UTF-8, `garbled` finds nothing. */
export function mayBeGarbled(text: string, hasCharset: boolean): boolean {
  return (hasCharset ? SIGN_WITH_CHARSET : SIGN).test(text);
}
