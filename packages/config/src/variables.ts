/** Each flag of the proxy has an environment variable: `--skip-path` is `PERCENT_U_SKIP_PATH`. */

import { describe } from '@percent-u/core/for-tools';
import { type ConfigOptions, optionsFrom, reasonOf } from './configuration.js';
import { camelCase, configurationOf, FLAGS, type Flag, itemsOf } from './flags.js';

type Variables = Readonly<Record<string, string | undefined>>;

const PREFIX = 'PERCENT_U_';

/** The flags of the proxy's own server. A preload may share its environment, and passes over them. */
const SERVER_FLAGS = `upstream listen forwarded tls-cert tls-key upstream-ca admin-listen
  client-timeout keep-alive-timeout connect-timeout upstream-timeout upstream-body-timeout
  upstream-keep-alive shutdown-timeout original-header`.split(/\s+/);

/** What Kubernetes sets for a service named percent-u or percent-u-anything, as `NAME=value`. */
const SERVICE_LINK =
  /^\w+_(?:SERVICE_(?:HOST|PORT\w*)=|PORT_\d+_(?:TCP|UDP|SCTP)\w*=|PORT=\w+:\/\/)/;

export function variableOf(flagName: string): string {
  return PREFIX + flagName.toUpperCase().replaceAll('-', '_');
}

/** What the flag's variable gives. An empty one is not set, and a repeatable flag's is a list. */
export function readVariable(
  { name, isRepeatable, parse }: Pick<Flag, 'name' | 'isRepeatable' | 'parse'>,
  variables: Variables,
): unknown {
  const text = variables[variableOf(name)];
  if (!text) return undefined;
  try {
    return isRepeatable ? itemsOf(text).map((item) => parse(item)) : parse(text);
  } catch (error) {
    throw new TypeError(`percent-u: ${variableOf(name)} is invalid. ${reasonOf(error)}`);
  }
}

interface Environment {
  /** Those of the file in `PERCENT_U_CONFIG` and of the other variables, which win over it. */
  readonly options: ConfigOptions;
  readonly log: 'legacy' | 'all' | 'none';
  readonly logQueryValues: boolean;
}

/** The preload's settings. */
export function readEnvironment(variables: Variables): Environment {
  const entries = FLAGS.map((flag) => [camelCase(flag.name), readVariable(flag, variables)]);
  const values = Object.fromEntries(entries);
  const { log = 'none', logQueryValues = false } = values;
  return { options: optionsFrom(configurationOf(values)), log, logQueryValues };
}

/** One line for each variable that has our prefix and means nothing. Its value may be a secret. */
export function warningsAbout(variables: Variables): string[] {
  const known = [...FLAGS.map(({ name }) => name), ...SERVER_FLAGS].map(variableOf);
  return Object.entries(variables).flatMap(([name, value]) => {
    if (!name.startsWith(PREFIX) || !value || known.includes(name)) return [];
    if (SERVICE_LINK.test(`${name}=${value}`)) return [];
    const meant = known.find((other) => differsSlightly(name, other));
    const shown = /^\w+$/.test(name) ? name : describe(name);
    return `warning: unknown variable ${shown} is ignored${meant ? `; did you mean ${meant}?` : ''}`;
  });
}

/** Whether the two are the same but for at most two characters in one place. */
function differsSlightly(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return Math.max(one.length, other.length) - start - end <= 2;
}
