/** The settings as people type them: as flags of the command, and so as environment variables. */

import { describe, OVERRIDE_RULES, type Rule, STORED_RULES } from '@percent-u/core/for-tools';
import { type Configuration, optionsFrom, reasonOf } from './configuration.js';
import { readConfigFile } from './file.js';

export interface Flag {
  /** Without its dashes, such as `ignore-param`. */
  readonly name: string;
  readonly help: string;
  /** What `--help` calls its argument. A switch has none. */
  readonly argument?: string;
  readonly choices?: readonly string[] | undefined;
  /** Whether it gives one item of a list. */
  readonly isRepeatable?: boolean;
  /** The option that it sets, if it stands for one. */
  readonly key?: keyof Configuration;
  /** @throws {TypeError} With a sentence that says what the flag takes. */
  parse(text: string): unknown;
}

export const REPAIR_FLAGS: readonly Flag[] = [
  {
    name: 'config',
    argument: 'file',
    help: 'read the options from this JSON file; flags win over it',
    parse: (file) => file,
  },
  {
    ...valueFlag(
      'charset',
      'label',
      'read text that is not UTF-8 in this charset; a list with commas, or auto, detects it',
    ),
    parse: parseCharset,
  },
  switchFlag('garbled', 'repair UTF-8 that reads as nonsense (%25u65E5, %25C3%25BC, %C3%83%C2%A9)'),
  switchFlag('strayPercent', 'repair a stray % (as in 100%) in every URL'),
  valueFlag(
    'loneSurrogate',
    'action',
    'what to do with half a surrogate pair; unless set, reject in the path and replace in the query',
  ),
  valueFlag(
    'plus',
    'meaning',
    'in a URL with an escape, literal makes + in the query %2B, space makes + in the path %20, and keep changes none',
  ),
  switchFlag('doubleEncoded', 'repair %25uHHHH even inside a nested URL, which --garbled leaves'),
  switchFlag('dropTruncated', 'drop a character that was cut short at the end of the query'),
  namesFlag('ignoreParams', 'never read or change this query parameter'),
  namesFlag('charsetParams', "take the query's charset from this parameter"),
  valueFlag('maxLength', 'count', 'refuse a longer URL that needs repair (default: 65536)'),
];

export const POLICY_FLAGS: readonly Flag[] = [
  valueFlag('mode', 'mode', 'what to do with a URL that needs repair; unless set, rewrite'),
  valueFlag(
    'redirectStatus',
    'status',
    'the status of a redirect; unless set, 301 for GET and HEAD, 308 for other methods, and 307 for a detected charset',
  ),
  valueFlag(
    'redirectPrefix',
    'path',
    'put this before Location, behind a gateway that strips a prefix',
  ),
  valueFlag(
    'hiddenAscii',
    'action',
    'redirect (the default) lets a filter in front see each repair; rewrite says there is no filter',
  ),
  switchFlag('forms', 'also repair the bodies of URL-encoded forms'),
  namesFlag('cookies', 'also repair the value of this cookie'),
  {
    name: 'skip-path',
    argument: 'prefix',
    help: 'leave requests for this path and below it unchanged, such as signed ones',
    isRepeatable: true,
    parse: parseSkipPath,
  },
];

const LOG_CHOICES = ['legacy', 'all', 'none'];

export const LOG_FLAG: Flag = {
  name: 'log',
  argument: 'requests',
  help: 'which requests to log as JSON lines; legacy means those with a finding or an error',
  choices: LOG_CHOICES,
  parse(text: string): string {
    if (LOG_CHOICES.includes(text)) return text;
    throw notOneOf(LOG_CHOICES);
  },
};

export const LOG_QUERY_VALUES_FLAG: Flag = {
  name: 'log-query-values',
  help: 'include the values of query parameters in the log',
  parse: parseSwitch,
};

/** The flags that the proxy has, and whose variables the preload reads too. */
export const FLAGS: readonly Flag[] = [
  ...REPAIR_FLAGS,
  ...POLICY_FLAGS,
  LOG_FLAG,
  LOG_QUERY_VALUES_FLAG,
];

/** What flags or their variables gave, under the flags' names in camel case. */
export interface FlagValues {
  readonly config?: string | undefined;
  readonly skipPath?: readonly string[] | undefined;
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The configuration in the file, if there is one, with the other flags over it. */
export function configurationOf(values: FlagValues): Configuration {
  const stored = values.config === undefined ? {} : readConfigFile(values.config).configuration;
  const given = FLAGS.flatMap(({ name, key }) => {
    const value: unknown = Reflect.get(values, camelCase(name));
    return key === undefined || value === undefined ? [] : [[key, value]];
  });
  const skipped = values.skipPath?.map((path) => ({ path, mode: 'report' }));
  return {
    ...stored,
    ...Object.fromEntries(given),
    ...(skipped && { overrides: [...(stored.overrides ?? []), ...skipped] }),
  };
}

function kebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function switchFlag(key: keyof Configuration, help: string): Flag {
  return { name: kebabCase(key), key, help, parse: parseSwitch };
}

function valueFlag(key: keyof Configuration, argument: string, help: string): Flag {
  const rule: Rule = STORED_RULES[key];
  const choices = rule.choices?.map(String);
  const parse = (text: string): unknown => {
    const value = /^(?:[1-9]\d{0,14}|Infinity)$/.test(text) ? Number(text) : text;
    if (rule.accepts(value)) return value;
    throw choices ? notOneOf(choices) : new TypeError(`It takes ${rule.takes}.`);
  };
  return { name: kebabCase(key), key, argument, help, choices, parse };
}

/** `--cookie` gives one of `cookies`. */
function namesFlag(key: keyof Configuration, help: string): Flag {
  const parse = (text: string): string => {
    if (STORED_RULES[key].accepts([text])) return text;
    throw new TypeError(`${describe(text)} is not a valid name.`);
  };
  const name = kebabCase(key).replace(/s$/, '');
  return { name, key, argument: 'name', help, isRepeatable: true, parse };
}

function notOneOf(choices: readonly string[]): TypeError {
  return new TypeError(`Allowed choices are ${choices.join(', ')}.`);
}

export function parseSwitch(text: string): boolean {
  if (/^(?:true|1)$/i.test(text)) return true;
  if (/^(?:false|0)$/i.test(text)) return false;
  throw new TypeError('It takes true, false, 1 or 0.');
}

export function itemsOf(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

function parseCharset(text: string): string | string[] {
  const charset = text.includes(',') ? itemsOf(text) : text;
  try {
    optionsFrom({ charset });
    return charset;
  } catch (error) {
    throw new TypeError(`${reasonOf(error).replace(/^./, (first) => first.toUpperCase())}.`);
  }
}

function parseSkipPath(text: string): string {
  const { accepts, takes, adviceOn } = OVERRIDE_RULES.path;
  if (accepts(text)) return text;
  throw new TypeError(`${adviceOn?.(text) ?? `It takes ${takes}`}.`);
}
