/** From checked options to the settings for one URL: the defaults, and the overrides that match. */

import { type CharsetSource, type Decoder, lookUpBuiltIn, sourceOf } from '../text/charset.js';
import { layoutOfUrl } from '../text/layout.js';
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
  /** The settings where no host and no path matches. */
  readonly base: Settings;
  readonly params: ReadonlySet<string | undefined>;
  /** Finds the decoder for a charset that a request names. */
  readonly lookUp: (label: string) => Decoder | undefined;
  readonly hasOptIn: boolean;
  readonly hasCharset: boolean;
  readonly hasPath: boolean;
  /** Whether a repair can change which paths match, as with `/日本`. */
  readonly hasEncodedPath: boolean;
  readonly hasHost: boolean;
  readonly doubleEncoded: boolean;
  readonly garbled: boolean;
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

const DEFAULTS: Values = {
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

export function compileOptions(options: AdapterOptions<never>): CompiledOptions {
  const given = [options, ...(options.overrides ?? [])];
  return compile(given.map(entryFrom), findTables(given));
}

/** The options with which `'auto'` mode rewrites. */
export function withoutOptIns({ entries }: CompiledOptions): CompiledOptions {
  const reduced = entries.map((one) => ({ ...one, values: { ...one.values, ...NO_OPT_INS } }));
  return compile(reduced, lookUpBuiltIn);
}

/** An entry's path may match any of `urls`, which are the spellings of one URL. */
export function settingsFor(
  options: CompiledOptions,
  hostname: string | undefined,
  ...urls: string[]
): Settings {
  if (!options.hasPath && !options.hasHost) return options.base;
  const sent = urls.map((url) => {
    const { pathStart, pathEnd } = layoutOfUrl(url);
    return `${lowerAscii(url.slice(pathStart, pathEnd))}/`;
  });
  const entries = options.entries.filter(
    ({ host, paths }) =>
      (host === undefined || matchesHost(host, hostname)) &&
      (paths === undefined || paths.some((path) => sent.some((one) => one.startsWith(path)))),
  );
  return entries.length === options.base.entries.length ? options.base : merge(entries);
}

/** The settings of these entries, for the value of `param` if one is given. Later entries win. */
export function merge(entries: readonly Entry[], param?: string): Settings {
  const settings = { ...DEFAULTS, entries };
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
    base: merge(entries.filter(({ host, paths }) => !host && !paths)),
    params: new Set(entries.flatMap(({ param }) => param ?? [])),
    lookUp,
    hasOptIn: entries.some(hasOptIn),
    hasCharset: anyValue(({ charset, charsetParams }) => charset || charsetParams?.length),
    hasPath: entries.some(({ paths }) => paths),
    hasEncodedPath: entries.some(({ paths }) => paths?.some((path) => /[%+]/.test(path))),
    hasHost: entries.some(({ host }) => host),
    doubleEncoded: anyValue(({ doubleEncoded }) => doubleEncoded),
    garbled: anyValue(({ garbled }) => garbled),
    changesPlus: anyValue(({ plus = 'keep' }) => plus !== 'keep'),
    forms: anyValue(({ forms }) => forms),
    cookies: anyValue(({ cookies }) => cookies === true || (cookies || []).length),
  };
}

/** A copy, so that a later change to the options has no effect. They may be inherited, or getters. */
function entryFrom(given: AdapterOverride<never>): Entry {
  const values: Record<string, unknown> = {};
  for (const key of Object.keys(DEFAULTS) as (keyof Values)[]) {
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
