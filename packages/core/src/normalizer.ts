import { checkOptions, describe } from './options/check.js';
import type { RepairOptions } from './options/repair-options.js';
import { STORED_RULES } from './options/schema.js';
import { type CompiledOptions, compileOptions } from './options/settings.js';
import { inputOf, inspect, MAX_TEXT_LENGTH, repair } from './repair/repair.js';
import { mayHaveFindings } from './repair/screen.js';
import { decodeValue } from './repair/value.js';
import type { Repair, Report } from './report.js';

const DEFAULTS = compileOptions({});

/**
 * Returns `url`, a request target or an absolute URL, with its path and query in UTF-8
 * percent-encoding. Whatever needs no repair keeps its spelling, and with default options a URL
 * with no `%uHHHH` comes back as the same string.
 *
 * @throws {PercentUError} If the URL cannot be repaired safely.
 * @example normalizeUrl('/wiki/%u65E5?q=%uD83D%uDE00') // '/wiki/%E6%97%A5?q=%F0%9F%98%80'
 */
export function normalizeUrl(url: string, options?: RepairOptions): string {
  return normalize(checkText(url), resolve(options));
}

/**
 * Says what {@link normalizeUrl} would find and do, or `undefined` if it would find nothing.
 * It never throws for a string: a refusal is the report's `error`.
 */
export function inspectUrl(url: string, options?: RepairOptions): Report | undefined {
  return inspect(checkText(url), resolve(options));
}

/**
 * As {@link normalizeUrl}, for a bare query or a form body, in which `?` and `#` are data.
 *
 * @example normalizeQuery('city=%u6771%u4EAC') // 'city=%E6%9D%B1%E4%BA%AC'
 */
export function normalizeQuery(text: string, options?: RepairOptions): string {
  return normalizeBare(checkText(text), resolve(options));
}

/**
 * Returns the text of one query value or cookie, whether `escape()` or `encodeURIComponent()`
 * wrote it. It keeps `+` and a stray `%`, and by default throws only `too-long`.
 *
 * @example decodeComponent('caf%E9%20%u2615') // 'café ☕'
 */
export function decodeComponent(text: string, options?: RepairOptions): string {
  return decode(checkText(text), resolve(options));
}

/** The four functions, bound to one set of options. They can be passed around on their own. */
export interface Normalizer {
  readonly normalizeUrl: (url: string) => string;
  readonly inspectUrl: (url: string) => Report | undefined;
  readonly normalizeQuery: (text: string) => string;
  readonly decodeComponent: (text: string) => string;
}

/**
 * Checks `options` once, where the plain functions check them on every call. It takes what
 * `loadConfig` returns, and has no use for the adapter options in that, such as `mode`.
 */
export function createNormalizer(options?: RepairOptions): Normalizer {
  const compiled = resolve(options);
  return {
    normalizeUrl: (url) => normalize(checkText(url), compiled),
    inspectUrl: (url) => inspect(checkText(url), compiled),
    normalizeQuery: (text) => normalizeBare(checkText(text), compiled),
    decodeComponent: (text) => decode(checkText(text), compiled),
  };
}

function resolve(options: RepairOptions | undefined): CompiledOptions {
  if (options === undefined) return DEFAULTS;
  checkOptions(options, STORED_RULES);
  return compileOptions(options);
}

function normalize(url: string, options: CompiledOptions): string {
  return mayHaveFindings(url, options) ? textOrThrow(repair(inputOf(url, options))) : url;
}

function normalizeBare(text: string, options: CompiledOptions): string {
  if (!mayHaveFindings(text, options)) return text;
  const settings = options.base;
  return textOrThrow(
    repair({ text, isBare: true, options, settings, hostname: undefined, declared: undefined }),
  );
}

function decode(text: string, { base }: CompiledOptions): string {
  return decodeValue(text, base, base.maxLength ?? MAX_TEXT_LENGTH);
}

function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`percent-u: expected a string, not ${describe(text)}`);
}

function textOrThrow({ text, error }: Repair): string {
  if (error) throw error;
  return text;
}
