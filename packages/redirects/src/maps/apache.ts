/**
 * A RewriteMap would need a second file, so each link is a condition, which carries its destination.
 * They are grouped into few rules, because a clean request pays for each rule that it skips.
 */

import { patternOf, screenOf } from './patterns.js';
import { type MapEntry, type MapTable, pathOf, type ServerMap } from './server-map.js';

const BLOCK_SIZE = 100;
/** Apache compiles a pattern into at most 64 kB, and refuses a request line of over 8,190 bytes. */
const MAX_KEY_SIZE = 8190;

/** Links that share one rule. Either all of them have a destination, or none has. */
interface RuleBlock {
  readonly table: MapTable;
  readonly links: MapEntry[];
  readonly isRedirect: boolean;
}

const OPENING = `# Redirects for old links, written by percent-u redirects. It needs mod_rewrite. Include this file
# in the VirtualHost, before its own RewriteRule and ErrorDocument lines. It cannot go in .htaccess.
#
#   Include old-links.conf

RewriteEngine On
`;

/** `onTooLong` hears of each link that Apache could not receive, and that is therefore left out. */
export function* apacheMap(map: ServerMap, onTooLong: () => void): Generator<string> {
  const blocks = [map.targets, map.paths].flatMap((table) => blocksOf(table, onTooLong));
  // Apache answers 404 to an encoded slash in a path.
  const hasSlash = ({ links }: RuleBlock) => links.some(({ from }) => /^[^?]*%2F/i.test(from));
  const statuses = blocks.some(hasSlash) ? [400, 404] : [400];
  const errorRules = statuses.map(
    (status) => `RewriteRule ^/\\.percent-u-${status}$ - [R=${status}]\n`,
  );

  yield `${OPENING}
# Apache refuses some paths before any rule sees them. An error page brings them back to the rules.
${statuses.map((status) => `ErrorDocument ${status} /.percent-u-${status}\n`).join('')}`;
  yield `
# A request that cannot be one of the links skips them all.
RewriteCond %{THE_REQUEST} "!^(?:GET|HEAD) ${screenOf(map)}"
RewriteRule ^ - [S=${blocks.length}]
`;

  for (const [index, { table, links, isRedirect }] of blocks.entries()) {
    const start = patternOf(commonStartOf(links.map(table.keyOf)));
    const conditions = links.map((link) => conditionOf(link, table, table === map.paths));
    yield `\nRewriteCond %{THE_REQUEST} "^\\S+ ${start}"\n${conditions.join(' [OR]\n')}\n`;
    // Apache takes a ? only if the rule itself spells it. One with nothing after it is dropped.
    yield `RewriteRule ^ ${isRedirect ? '/%2?%1 [R=301,NE,QSD,L]' : `- [S=${blocks.length - index - 1}]`}\n`;
  }
  yield `\n# Any other bad request stays one.\n${errorRules.join('')}`;
}

function blocksOf(table: MapTable, onTooLong: () => void): RuleBlock[] {
  const blocks: RuleBlock[] = [];
  for (const link of table.links) {
    if (Buffer.byteLength(table.keyOf(link)) > MAX_KEY_SIZE) {
      onTooLong();
      continue;
    }
    const isRedirect = table.destinationOf(link) !== undefined;
    const last = blocks.at(-1);
    if (last?.isRedirect === isRedirect && last.links.length < BLOCK_SIZE) last.links.push(link);
    else blocks.push({ table, links: [link], isRedirect });
  }
  return blocks;
}

/** Captures the query as %1, and the path without its first slash as %2. */
function conditionOf(link: MapEntry, table: MapTable, keepsQuery: boolean): string {
  const to = table.destinationOf(link) ?? '/';
  const path = pathOf(to);
  const key = patternOf(table.keyOf(link));
  const [given, pattern] = keepsQuery
    ? [path, String.raw`\S+ ${key}(?:\?([^ ]*))? \S+ /(\S*)$`]
    : [`?${to.slice(path.length + 1)} ${path}`, String.raw`\S+ ${key} \S+ \?(\S*) /(\S*)$`];
  const [host, hostPattern] = link.host
    ? ['%{HTTP_HOST} ', String.raw`(?i:${patternOf(link.host)})\.?(?::\d*)? `]
    : ['', ''];
  return `RewriteCond "${host}%{THE_REQUEST} ${literal(given)}" "^${hostPattern}${pattern}"`;
}

/** A quote cannot be escaped in a rule, and browsers percent-encode it anyway. */
function literal(url: string): string {
  return url.replaceAll('"', '%22').replace(/[%${\\]/g, '\\$&');
}

function commonStartOf(keys: readonly string[]): string {
  let common = /^[!-~]*/.exec(keys[0] ?? '')?.[0] ?? '';
  for (const key of keys) {
    while (!key.startsWith(common)) common = common.slice(0, -1);
  }
  return common;
}
