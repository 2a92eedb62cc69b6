/** What each option takes. */

import { sourceOf } from '../text/charset.js';
import { quote } from '../text/quote.js';
import type { AdapterOptions, AdapterOverride } from './adapter-options.js';
import {
  checkOptions,
  isListOfStrings,
  type KeyPath,
  oneOf,
  optionError,
  type Rule,
  type Rules,
} from './check.js';
import { isHostPattern } from './hosts.js';
import type { RepairOptions } from './repair-options.js';

export const MODE_NAME: Rule = oneOf('rewrite', 'redirect', 'reject', 'report', 'fallback', 'auto');

const SWITCH = oneOf(true, false);
const NAMES: Rule = { accepts: isListOfStrings, takes: 'an array of strings' };

/** RFC 3986's path-absolute, or nothing. */
const PATH_PREFIX = /^(?!\/\/)(?:\/(?:[\w.~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})*)*$/;

/** RFC 6265's cookie-name, and the other names that browsers send: anything but a delimiter. */
const COOKIE_NAME = /^[^\0- ;=\x7F]+$/;

const REPAIR_RULES: Rules<Omit<RepairOptions, 'overrides'>> = {
  charset: {
    accepts: (value) => sourceOf(value) !== undefined,
    takes: '"windows-1252", "latin1", "iso-8859-1" or charset(label) from percent-u/charsets',
    adviceOn: adviceOnCharset,
  },
  strayPercent: SWITCH,
  loneSurrogate: oneOf('reject', 'replace'),
  plus: oneOf('keep', 'literal', 'space'),
  doubleEncoded: SWITCH,
  garbled: SWITCH,
  dropTruncated: SWITCH,
  ignoreParams: NAMES,
  charsetParams: NAMES,
  maxLength: {
    accepts: (value) => value === Infinity || (Number.isInteger(value) && (value as number) > 0),
    takes: 'a positive integer or Infinity',
  },
};

/** The adapter options that an entry of `overrides` can set too. */
const REQUEST_RULES = {
  mode: {
    ...MODE_NAME,
    accepts: (value) => typeof value === 'function' || MODE_NAME.accepts(value),
    takes: `${MODE_NAME.takes}, or a function that returns one`,
  },
  redirectStatus: oneOf(301, 302, 307, 308),
  forms: SWITCH,
  cookies: {
    accepts: (value) =>
      typeof value === 'boolean' ||
      (isListOfStrings(value) && value.every((name) => COOKIE_NAME.test(name))),
    takes: 'true, false or an array of cookie names',
  },
} satisfies Record<string, Rule>;

export const OVERRIDE_RULES: Rules<AdapterOverride<never>> = {
  host: {
    accepts: isHostPattern,
    takes: 'a host with no scheme, port or path, such as "ru.example.com" or "*.example.com"',
  },
  path: {
    accepts: (value) =>
      typeof value === 'string' && /^\/[^?#\p{Surrogate}]*$/u.test(value) && !hasWildcard(value),
    takes: 'a path that starts with a slash and has no query, such as "/ru"',
    adviceOn: adviceOnPath,
  },
  param: { accepts: (value) => typeof value === 'string', takes: "a parameter's name" },
  ...REPAIR_RULES,
  ...REQUEST_RULES,
};

/** These concern a whole URL or request, so they mean nothing for one parameter. */
const WHOLE_URL_OPTIONS = [
  'ignoreParams',
  'charsetParams',
  'maxLength',
  ...Object.keys(REQUEST_RULES),
];

/** The options that a configuration file can hold. The functions take them all, so one file serves. */
export const STORED_RULES: Rules<Omit<AdapterOptions<never>, 'onLegacy'>> = {
  ...REPAIR_RULES,
  overrides: {
    accepts: Array.isArray,
    takes: 'an array of entries such as { path: "/ru", charset }',
    checkWithin(entries: readonly AdapterOverride<never>[], keys: KeyPath): void {
      for (const [index, entry] of entries.entries()) checkOverride(entry, [...keys, index]);
    },
  },
  ...REQUEST_RULES,
  redirectPrefix: {
    accepts: (value) => typeof value === 'string' && PATH_PREFIX.test(value),
    takes: 'a percent-encoded path that starts with one slash, such as "/app"',
  },
  hiddenAscii: oneOf('redirect', 'rewrite'),
};

export const ADAPTER_RULES: Rules<AdapterOptions<never>> = {
  ...STORED_RULES,
  onLegacy: { accepts: (value) => typeof value === 'function', takes: 'a function' },
};

function checkOverride(entry: AdapterOverride<never>, keys: KeyPath): void {
  checkOptions(entry, OVERRIDE_RULES, keys);
  if ((entry.host ?? entry.path ?? entry.param) === undefined) {
    throw optionError(keys, (name) => `${name} needs a host, a path or a param`);
  }
  const misplaced = WHOLE_URL_OPTIONS.find((key) => Reflect.get(entry, key) !== undefined);
  if (entry.param !== undefined && misplaced) {
    throw optionError(
      [...keys, misplaced],
      (name) => `option ${name} applies to a whole URL, so its entry cannot have a param`,
    );
  }
}

/** A `*` between two letters is more likely part of a name. */
function hasWildcard(path: string): boolean {
  return /\W\*|\*(?!\w)/.test(path);
}

function adviceOnPath(path: unknown): string | undefined {
  if (typeof path !== 'string' || path[0] !== '/' || !hasWildcard(path)) return undefined;
  // As routers spell it: /jp/*, /jp/*.html, /jp/(.*), /jp/:rest* or /jp/{*rest}.
  const prefix = path.replace(/\/?(?::\w+|[({.]+)?\*.*/s, '') || '/';
  return `A path has no wildcards, and covers all that lies below it. Write ${JSON.stringify(prefix)}`;
}

/** For a charset that is spelt as in a configuration file. */
function adviceOnCharset(value: unknown): string | undefined {
  const quoted = (label: string): string => quote(label).replaceAll('"', "'");
  const line = (name: string, argument: string): string =>
    `Write charset: ${name}(${argument}), after import { ${name} } from 'percent-u/charsets'`;
  if (isListOfStrings(value)) return line('detect', `[${value.map(quoted).join(', ')}]`);
  if (typeof value !== 'string') return undefined;
  return value.toLowerCase() === 'auto' ? line('detect', '') : line('charset', quoted(value));
}
