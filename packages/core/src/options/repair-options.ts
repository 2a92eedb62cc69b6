import type { BuiltInCharset, Charset } from '../text/charset.js';

export interface RepairOptions {
  /**
   * Reads parts that are not UTF-8 in this charset, in every URL. windows-1252 is built in. For
   * another, pass `charset('shift_jis')` or `detect()` from `percent-u/charsets`.
   */
  readonly charset?: BuiltInCharset | Charset | undefined;
  /** Repairs `100%` in every URL, not only in those with an escape. Default: `false`. */
  readonly strayPercent?: boolean | undefined;
  /** For half a surrogate pair. Default: refused in the path, U+FFFD in the query. */
  readonly loneSurrogate?: 'reject' | 'replace' | undefined;
  /**
   * In a URL with an escape, `'literal'` makes `+` in the query `%2B`, and `'space'` makes `+` in
   * the path `%20`. `'keep'` changes none. By default, `+` becomes `%2B` only in a value that has an
   * escape and spells a space as `%20`.
   */
  readonly plus?: 'keep' | 'literal' | 'space' | undefined;
  /** Repairs `%25uHHHH` even in a nested URL, which `garbled` leaves. Default: `false`. */
  readonly doubleEncoded?: boolean | undefined;
  /**
   * Also repairs links that are valid UTF-8 but read as nonsense: text that was encoded twice,
   * mojibake, and text in `charset` that is valid UTF-8 by chance. Default: `false`.
   */
  readonly garbled?: boolean | undefined;
  /** Drops an escape or a UTF-8 character that was cut short at the end of the query. Default: `false`. */
  readonly dropTruncated?: boolean | undefined;
  /** Names of query parameters that are never read or changed. */
  readonly ignoreParams?: readonly string[] | undefined;
  /**
   * Names of query parameters that declare the query's charset, as `ie` does in `?ie=sjis&q=%93%8C`.
   * Some `charset` in the options must come from `percent-u/charsets`.
   */
  readonly charsetParams?: readonly string[] | undefined;
  /**
   * Longer input that needs repair is refused. In UTF-16 units. Default: 65,536 for a URL, and
   * 4,194,304 for `normalizeQuery` and `decodeComponent`.
   */
  readonly maxLength?: number | undefined;
  /** Other repair options for some hosts, paths or parameters. Where several entries match, later ones win. */
  readonly overrides?: readonly Override[] | undefined;
}

/** An entry of `overrides`. It has at least one of `host`, `path` and `param`. */
export interface Override extends Omit<RepairOptions, 'overrides'> {
  /**
   * The request's host in any case and on any port, or `*.example.com` for every subdomain. The
   * functions take the host from an absolute URL.
   */
  readonly host?: string | undefined;
  /** Whole segments that the path starts with, such as `/ru`. ASCII case is ignored. */
  readonly path?: string | undefined;
  /** The name of the query parameter to whose value the entry applies. */
  readonly param?: string | undefined;
}
