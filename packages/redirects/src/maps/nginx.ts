/**
 * Each link is a pattern. A hash of links would need `map_hash_bucket_size`, which nginx refuses
 * once it has read any other map.
 */

import { createHash } from 'node:crypto';
import { groupsOf } from './groups.js';
import { patternOf, REQUEST_LINE, screenOf } from './patterns.js';
import { MAX_TARGET_LENGTH, type Rule } from './rules.js';

/** nginx reads its configuration through a buffer of 4,096 bytes, which each string must fit in. */
const MAX_STRING_LENGTH = 4000;
const MIN_TABLE_SIZE = 500;
/** Each table is a variable. nginx warns of more than about 100, and of fewer with long names. */
const MAX_TABLES = 16;

/** Only a map with such links asks for these lines, since an error page affects other answers. */
const STEP_FOR_REFUSED_PATHS = `#
# nginx refuses %u in a path with 400, so those links reach the map only through an error page for 400.
# If the server has one, or inherits one, you are done. Otherwise add these lines after the others:
#
#   error_page 400 /.percent-u-400;
#   if ($uri = /.percent-u-400) { return 400; }
#
# If the server inherits other error_page lines from the http block, copy them beside these, since a
# server with one of its own inherits none. Under proxy_intercept_errors or fastcgi_intercept_errors,
# nginx's page replaces the app's own 400. Such links never work on HTTP/2, and without TLS they work
# only in the port's default server.
`;

/** The map's own variable. One that starts like this is empty, and no error, if nothing defines it. */
const variableOf = (name: string): string => `$sent_http_${name}`;

function opening(name: string): string {
  const own = variableOf(name);
  return `# Redirects for old links, written by percent-u redirects. Include this file in the http block.
# Then add these lines to the server block, before its own rewrites:
#
#   if (${own} = "") { set ${own} $percent_u_redirect; }
#   if (${own}) { rewrite ^ ${name} last; }
#   location = ${name} { absolute_redirect off; expires 1h; return 301 ${own}; }
#
# The name in them changes with the links. The first line then falls back to the last map included.
# So with several maps, leave that line out, and update the name whenever you write a map again.
`;
}

const lookup = (name: string, screen: string): string => String.raw`
# The destination, or 0 for none. Almost all good URLs stop here.
map "$request $1 $2 $3 $4" ${variableOf(name)} {
  "~${screen}.* HTTP/\S+ (?<percent_u_captures>.*)" $${name};
  default 0;
}

map "" $percent_u_redirect {
  default ${variableOf(name)};
}

# "LINK TRACKING HOST". It is read from $request, since a refused request has no $request_uri.
map $request $percent_u_link {
  "~${REQUEST_LINE}" "$1 $2 $host";
}

# Joins "DESTINATION PARAMETERS", unless nginx would refuse a URL of that length.
map $${name}_0 $${name} {
  "~^.{${MAX_TARGET_LENGTH + 2}}" $percent_u_none;
  "~^(\S+) $" $1;
  "~^([^?]+) .(.*)" $1?$2;
  "~^(\S+) .(.*)" $1&$2;
  default $percent_u_none;
}

# Any match overwrites the $1 to $4 from server_name. This puts them back.
map $percent_u_captures $percent_u_none {
  "~^(\S*) (\S*) (\S*) (\S*)" 0;
  default 0;
}

# nginx has no escape for a dollar sign.
geo $percent_u_dollar {
  default "$";
}
`;

export function fitsNginx(rule: Rule): boolean {
  return Math.max(patternOf(rule).length, destinationOf(rule).length) <= MAX_STRING_LENGTH;
}

export function* nginxMap(rules: readonly Rule[], hasRefusedPaths: boolean): Generator<string> {
  const name = nameOf(rules);
  yield opening(name);
  if (hasRefusedPaths) yield STEP_FOR_REFUSED_PATHS;
  yield lookup(name, screenOf(rules));
  for (const [index, lines] of tablesOf(rules, name).entries()) {
    yield `\nmap $percent_u_link $${name}_${index} {\n`;
    yield* lines;
    yield '}\n';
  }
}

/** The lines of each table. The first has the rules, or else says which other table has them. */
function tablesOf(rules: readonly Rule[], name: string): Iterable<string>[] {
  const size = Math.max(MIN_TABLE_SIZE, rules.length / MAX_TABLES);
  if (rules.length <= size) return [linesOf(rules)];
  const index: string[] = [];
  const tables: Rule[][] = [];
  let table: Rule[] = [];
  // Groups are smaller than tables, so that they fill them evenly.
  for (const group of groupsOf(rules, size / 2)) {
    if (table.length === 0) tables.push(table);
    for (const rule of group.rules) table.push(rule);
    index.push(`  "~*^${group.pattern}" $${name}_${tables.length};\n`);
    if (table.length >= size) table = [];
  }
  return [index, ...tables.map(linesOf)];
}

function* linesOf(rules: readonly Rule[]): Generator<string> {
  for (const rule of rules) yield `  "~^${patternOf(rule)}" "${destinationOf(rule)}";\n`;
}

function destinationOf({ to }: Rule): string {
  if (to === undefined) return '';
  return `${to.replace(/["\\]/g, '\\$&').replaceAll('$', `$\{percent_u_dollar}`)} $1$2`;
}

/** Maps with the same name have the same links, so it does not matter which of them answers. */
function nameOf(rules: readonly Rule[]): string {
  const hash = createHash('sha256');
  for (const { scope, host, from, to } of rules) hash.update(`${scope} ${host} ${from} ${to}\n`);
  return `pu_${hash.digest('hex').slice(0, 8)}`;
}
