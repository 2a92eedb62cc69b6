/** From checked options to the settings for one URL: the defaults, and the overrides that match. */

import { wellFormedUnder } from '../repair/screen.js';
import { type CharsetSource, type Decoder, lookUpBuiltIn, sourceOf } from '../text/charset.js';
import { layoutOfUrl, pathStartOf } from '../text/layout.js';
import type { AdapterOptions, AdapterOverride } from './adapter-options.js';
import { optionError } from './check.js';
import { hostnameOf, matchesHost } from './hosts.js';

/** The options that `overrides` can set. Those that may be `undefined` have no fixed default. */
interface Values {
  readonly charset: CharsetSource | undefined;
  readonly strayPercent: boolean;
  readonly loneSurrogate: 'reject' | 'replace' | undefined;
  readonly plus: 'keep' | 'literal' | 'space' | undefined;
  readonly doubleEncoded: boolean;
  readonly garbled: boolean;
  readonly dropTruncated: boolean;
  readonly ignoreParams: readonly string[];
  readonly charsetParams: readonly string[];
  readonly maxLength: number | undefined;
  readonly mode: NonNullable<AdapterOptions<never>['mode']>;
  readonly redirectStatus: number | undefined;
  readonly forms: boolean;
  readonly cookies: boolean | readonly string[];
}

export interface Settings extends Values {
  /** The entries that match the URL, with those that are only for one of its parameters. */
  readonly entries: readonly Entry[];
}

/** The top level of the options, or one of their `overrides`. */
interface Entry {
  readonly host: string | undefined;
  /** Each way to send the path, in lower case and with a final slash. */
  readonly paths: readonly string[] | undefined;
  readonly param: string | undefined;
  readonly values: Partial<Values>;
}

/** The options in the form in which requests use them. Each flag holds if any entry makes it true. */
export interface CompiledOptions {
  readonly entries: readonly Entry[];
  /** The entries that can match a path, by its first segment. Under `''` are those for any other. */
  readonly bySegment: ReadonlyMap<string, readonly Entry[]>;
  /** The settings where no host and no path matches. */
  readonly base: Settings;
  readonly params: ReadonlySet<string | undefined>;
  /** The length of the longest parameter name in the options. */
  readonly longestName: number;
  /** Finds the decoder for a charset that a request names. */
  readonly lookUp: (label: string) => Decoder | undefined;
  readonly hasOptIn: boolean;
  /** What the screen takes for well-formed text, if any option makes it look at more than escapes. */
  readonly wellFormed: RegExp | undefined;
  /** Whether a repair can change which paths match, as with `/日本`. */
  readonly hasEncodedPath: boolean;
  readonly hasHost: boolean;
  readonly changesPlus: boolean;
  readonly forms: boolean;
  readonly cookies: boolean;
}

/** The options that reach URLs with no escape, and so can misread a good one, all switched off. */
const NO_OPT_INS = {
  charset: undefined,
  charsetParams: [],
  strayPercent: false,
  doubleEncoded: false,
  garbled: false,
  dropTruncated: false,
} satisfies Partial<Values>;

const DEFAULT_VALUES: Values = {
  ...NO_OPT_INS,
  loneSurrogate: undefined,
  plus: undefined,
  ignoreParams: [],
  maxLength: undefined,
  mode: 'rewrite',
  redirectStatus: undefined,
  forms: false,
  cookies: false,
};

const DEFAULTS: Settings = { ...DEFAULT_VALUES, entries: [] };

export function compileOptions(options: AdapterOptions<never>): CompiledOptions {
  const given = [options, ...(options.overrides ?? [])];
  return compile(given.map(entryFrom), findTables(given));
}

/** The options with which `'auto'` mode rewrites. */
export function withoutOptIns({ entries }: CompiledOptions): CompiledOptions {
  return compile(withValues(entries, NO_OPT_INS), lookUpBuiltIn);
}

export function withValues(entries: readonly Entry[], values: Partial<Values>): Entry[] {
  return entries.map((entry) => ({ ...entry, values: { ...entry.values, ...values } }));
}

/** A path in `overrides` may match `url`, or another spelling of it that is given as `repaired`. */
export function settingsFor(
  options: CompiledOptions,
  hostname: string | undefined,
  url: string,
  repaired: string = url,
): Settings {
  const { base, bySegment } = options;
  if (base.entries.length === options.entries.length) return base;
  const indexed = bySegment.get(firstSegmentOf(url)) ?? bySegment.get('');
  const candidates = (repaired === url && indexed) || options.entries;
  if (candidates.length === base.entries.length) return base;
  const sent = (repaired === url ? [url] : [url, repaired]).map(comparablePathOf);
  const entries = candidates.filter(
    ({ host, paths }) =>
      (host === undefined || matchesHost(host, hostname)) &&
      (paths === undefined || paths.some((prefix) => sent.some((path) => path.startsWith(prefix)))),
  );
  return entries.length === base.entries.length ? base : merge(entries);
}

function comparablePathOf(url: string): string {
  const { pathStart, pathEnd } = layoutOfUrl(url);
  return lowerAscii(`${url.slice(pathStart, pathEnd)}/`);
}

/** Beyond ASCII, this joins more spellings than `lowerAscii` does, which only adds candidates. */
function firstSegmentOf(url: string): string {
  const start = pathStartOf(url) + 1;
  let end = start;
  while (end < url.length && url[end] !== '/' && url[end] !== '?' && url[end] !== '#') end++;
  return url.slice(start, end).toLowerCase();
}

/** Without this index, an old link takes twice as long under 50 overrides. */
function indexBySegment(entries: readonly Entry[]): Map<string, Entry[]> {
  const forAny: Entry[] = [];
  const index = new Map([['', forAny]]);
  for (const entry of entries) {
    const own = new Set(entry.paths?.map(firstSegmentOf) ?? ['']);
    for (const segment of own.has('') ? index.keys() : own) {
      const list = index.get(segment) ?? [...forAny];
      index.set(segment, list);
      list.push(entry);
    }
  }
  return index;
}

/** The settings of these entries, for the value of `param` if one is given. Later entries win. */
export function merge(entries: readonly Entry[], param?: string): Settings {
  const settings = { ...DEFAULTS };
  settings.entries = entries;
  for (const entry of entries) {
    if (entry.param === undefined || entry.param === param) Object.assign(settings, entry.values);
  }
  return settings;
}

export function hasOptIn({ values }: Entry): boolean {
  const { charset, charsetParams, strayPercent, doubleEncoded, garbled, dropTruncated } = values;
  return Boolean(
    charset || charsetParams?.length || strayPercent || doubleEncoded || garbled || dropTruncated,
  );
}

function compile(entries: readonly Entry[], lookUp: CompiledOptions['lookUp']): CompiledOptions {
  const anyValue = (test: (values: Partial<Values>) => unknown): boolean =>
    entries.some(({ values }) => test(values));
  return {
    entries,
    bySegment: indexBySegment(entries),
    base: merge(entries.filter(({ host, paths }) => !host && !paths)),
    params: new Set(entries.flatMap(({ param }) => param ?? [])),
    longestName: entries
      .flatMap(({ param = '', values }) =>
        [param, values.ignoreParams ?? [], values.charsetParams ?? []].flat(),
      )
      .reduce((longest, { length }) => Math.max(longest, length), 0),
    lookUp,
    hasOptIn: entries.some(hasOptIn),
    wellFormed: entries.some(hasOptIn)
      ? wellFormedUnder({
          doubleEncoded: anyValue(({ doubleEncoded }) => doubleEncoded),
          garbled: anyValue(({ garbled }) => garbled),
          hasCharset: anyValue(({ charset, charsetParams }) => charset || charsetParams?.length),
        })
      : undefined,
    hasEncodedPath: entries.some(({ paths }) => paths?.some((path) => /[%+]/.test(path))),
    hasHost: entries.some(({ host }) => host),
    changesPlus: anyValue(({ plus = 'keep' }) => plus !== 'keep'),
    forms: anyValue(({ forms }) => forms),
    cookies: anyValue(({ cookies }) => cookies === true || (cookies || []).length),
  };
}

/** A copy, so that a later change to the options has no effect. They may be inherited, or getters. */
function entryFrom(given: AdapterOverride<never>): Entry {
  const values: Record<string, unknown> = {};
  for (const key of Object.keys(DEFAULT_VALUES) as (keyof Values)[]) {
    const value = given[key];
    if (value !== undefined) values[key] = Array.isArray(value) ? [...value] : value;
  }
  const source = sourceOf(given.charset);
  // A charset with neither only brings the tables for `charsetParams`.
  if (source) values.charset = source.decoder || source.guess ? source : undefined;
  const { host, path, param } = given;
  return { host: host && hostnameOf(host), paths: spellingsOf(path), param, values };
}

/** A path such as `/日本` is usually sent encoded. */
function spellingsOf(path: string | undefined): string[] | undefined {
  if (path === undefined) return undefined;
  const spellings = new Set([path, path.replace(/[^!-~]+/g, encodeURIComponent)]);
  return [...spellings].map((spelling) => lowerAscii(spelling).replace(/\/*$/, '/'));
}

/** On other text, `toLowerCase` would also make a `k` of the Kelvin sign. */
function lowerAscii(text: string): string {
  if (!/[^\0-\x7F]/.test(text)) return text.toLowerCase();
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function findTables(given: readonly AdapterOverride<never>[]): CompiledOptions['lookUp'] {
  const lookUp = given.map(({ charset }) => sourceOf(charset)?.lookUp).find(Boolean);
  if (lookUp) return lookUp;

  const index = given.findIndex(({ charsetParams }) => charsetParams?.length);
  if (index === -1) return lookUpBuiltIn;
  throw optionError(
    index === 0 ? ['charsetParams'] : ['overrides', index - 1, 'charsetParams'],
    (name) =>
      `option ${name} needs the tables of 'percent-u/charsets'. Set some charset to a value ` +
      "from there; charset('utf-8') converts only the queries that declare their charset",
  );
}
