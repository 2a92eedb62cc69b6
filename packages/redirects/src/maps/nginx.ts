import { patternOf, screenOf } from './patterns.js';
import {
  compareIgnoringCase,
  distinctKeysOf,
  type MapTable,
  type ServerMap,
} from './server-map.js';

/** nginx reads its configuration through a buffer of 4,096 bytes, which each string must fit in. */
const MAX_STRING_SIZE = 4000;
/**
 * Up to this many entries are patterns, which nginx tries one by one. More need a hash, and that
 * needs settings which nginx refuses once it has read another map.
 */
const MAX_PATTERNS = 2000;
/** nginx tries only the 1,000 largest sizes for a hash that may have more buckets than this. */
const MIN_HASH_SIZE = 10_001;
/** What a key takes in a bucket, beyond its text. */
const KEY_OVERHEAD = 24;
const KEYS_PER_BUCKET = 12;
const MAX_BUCKET_SIZE = 32_768;

const OPENING = `# Redirects for old links, written by percent-u redirects. Include this file in the http block.
# Then add these lines to the server block, before its own rewrites:
#
#   if ($percent_u_redirect) { return 301 $percent_u_redirect; }
#   absolute_redirect off;
#   error_page 400 /.percent-u-400;
#   location = /.percent-u-400 { internal; return 400; }
#
# nginx refuses %u in a path before it reads Host. The last two lines catch that, but only in the
# port's default server, and not on HTTP/2. A 400 page of your own can take their place.
`;

/** A few characters from the first `%` or raw byte on, but never across the `?`. */
const START = '[!->@-~]{0,18}';
const START_OF_TARGET = new RegExp(`^[^%\\x80-\\uFFFF]*(${START})`);

/** Each clean request with a % gets this far, and nginx's time goes with the length of the key. */
const SCREEN_BY_START = String.raw`
map $request $percent_u_redirect {
  "~^[^%\x80-\xff]*+(?=.)(?<percent_u_start>${START})" $percent_u_screened;
}

map $percent_u_start $percent_u_screened {
`;

const lookup = (variable: string, screen: string): string => String.raw`
# nginx has no escape for a dollar sign.
geo $percent_u_dollar {
  default "$";
}

# $request_uri is empty for a request that nginx has refused.
map $request ${variable} {
  "~^(?:GET|HEAD) ${screen}(?<percent_u_path>/[^ ?]*+)(?<percent_u_query>[!-~\x80-\xff]*+) HTTP/" $percent_u_known;
}

map $percent_u_targets$percent_u_paths $percent_u_known {
  "" "";
  default $percent_u_exact;
}

# Keys ignore case, but %83z and %83Z are different characters. So each value below lists
# "HOST FROM TO" for every spelling, and this picks the right one. A TO of "-" means no redirect.
map "$host $percent_u_path $percent_u_query$percent_u_targets$percent_u_paths" $percent_u_exact {
  "~^([^ ]*) ([^ ]*) ([^ ]*)(?: [^ ]+ [^ ]+ [^ ]+)*? (?:\1|\*) \2\3 (?:-|([^ ]+))" $4;
  "~^([^ ]*) ([^ ]*) ([^ ]*)(?: [^ ]+ [^ ]+ [^ ]+)*? (?:\1|\*) \2 ([^ ]+)" $4$3;
}
`;

/** `onTooLong` hears of each link that nginx could not read, and that is therefore left out. */
export function* nginxMap(map: ServerMap, onTooLong: () => void): Generator<string> {
  const isHashed = map.targets.links.length + map.paths.links.length > MAX_PATTERNS;
  const spell = (key: string): string => (isHashed ? escaped(key) : `~*^${patternOf(key)}$`);
  yield OPENING;
  if (isHashed) {
    yield hashSizes([map.targets, map.paths]) + SCREEN_BY_START;
    const starts = distinctKeysOf(map, ({ from }) => START_OF_TARGET.exec(from)?.[1] ?? '');
    for (const start of starts) yield `  "${escaped(start)}" $percent_u_found;\n`;
    yield `}\n${lookup('$percent_u_found', '')}`;
  } else {
    yield lookup('$percent_u_redirect', screenOf(map));
  }
  yield '\nmap $percent_u_path$percent_u_query $percent_u_targets {\n';
  yield* linesOf(map.targets, spell, onTooLong);
  yield '}\n\n# These are redirected with whatever query they come with.\n';
  yield 'map $percent_u_path $percent_u_paths {\n';
  yield* linesOf(map.paths, spell, onTooLong);
  yield '}\n';
}

function hashSizes(tables: readonly MapTable[]): string {
  let keys = 0;
  let bucketSize = 128;
  for (const { links, keyOf } of tables) {
    let longest = 0;
    let total = 0;
    for (const link of links) {
      const size = Math.min(Buffer.byteLength(keyOf(link)), MAX_STRING_SIZE) + KEY_OVERHEAD;
      longest = Math.max(longest, size);
      total += size;
    }
    const needed = 2 * longest + (KEYS_PER_BUCKET * total) / (links.length || 1);
    while (bucketSize < Math.min(needed, MAX_BUCKET_SIZE)) bucketSize *= 2;
    keys += links.length;
  }
  return `
# nginx takes these two lines only once, and only before the first map. If it calls them duplicates,
# include this file before any other map, and remove the smaller sizes that are set elsewhere.
map_hash_max_size ${Math.max(MIN_HASH_SIZE, 2 * keys)};
map_hash_bucket_size ${bucketSize};
`;
}

function* linesOf(
  { links, keyOf, destinationOf }: MapTable,
  spell: (key: string) => string,
  onTooLong: () => void,
): Generator<string> {
  let value = '';
  for (const [index, link] of links.entries()) {
    const key = keyOf(link);
    const spelling = escaped(
      ` ${link.host ?? '*'} ${key} ${destinationOf(link) ?? '-'}`,
    ).replaceAll('$', '$${percent_u_dollar}');
    const size = Math.max(Buffer.byteLength(value + spelling), Buffer.byteLength(spell(key)));
    if (size > MAX_STRING_SIZE) onTooLong();
    else value += spelling;

    const next = links[index + 1];
    if (value === '' || (next && compareIgnoringCase(key, keyOf(next)) === 0)) continue;
    yield `  "${spell(key)}" "${value}";\n`;
    value = '';
  }
}

function escaped(text: string): string {
  return text.replace(/["\\]/g, '\\$&');
}
