/** The PCRE patterns that both servers use. */

import { groupBy } from '@percent-u/analysis';
import { UTF8_CHARACTER } from '@percent-u/core/for-tools';
import { ENCODED, type Rule, TRACKING, withoutTracking } from './rules.js';

/**
 * Captures the link and the tracking parameters in a request line. Rules are matched against
 * "LINK TRACKING HOST".
 */
export const REQUEST_LINE = String.raw`^(?:GET|HEAD) (/[!-~\x80-\xff]*?)(${TRACKING}|) HTTP/`;

const UNUSUAL = /[^\w%/=&-]/g;
const ENCODED_OR_UNUSUAL = new RegExp(`${ENCODED}+|${UNUSUAL.source}`, 'g');

/** Its groups, of which there are at most two, capture the parameters to carry along. */
export function patternOf({ scope, host, from }: Rule): string {
  const onHost = host ? `(?i:${literal(host)})\\.?(?::\\d*)?$` : '';
  if (scope === 'exact') {
    const link = withoutTracking(from);
    return `${literal(link)} ${literal(from.slice(link.length))} ${onHost}`;
  }
  const link = from.replace(ENCODED_OR_UNUSUAL, (found) =>
    found.length > 1 ? `(?i:${found})` : escapeByte(found),
  );
  return `${link}${scope === 'path' ? '(\\?\\S*|)' : ''} (\\S*) ${onHost}`;
}

/** Matches exactly these bytes, and has nothing that either server would expand. */
export function literal(bytes: string): string {
  return bytes.replace(UNUSUAL, escapeByte);
}

function escapeByte(byte: string): string {
  return '.?+'.includes(byte) ? `\\${byte}` : `\\x${Buffer.from(byte, 'latin1').toString('hex')}`;
}

const PLAIN = String.raw`[^%\x80-\xff]`;
/** What follows the `%` of an ASCII or a UTF-8 character. It needs the `i` flag. */
const CHARACTER = `(?:${UTF8_CHARACTER.slice('%'.length)}|[0-7][0-9A-F])`;
const STARTS_WELL = new RegExp(`^${PLAIN}*%${CHARACTER}`, 'i');
const IS_WELL_FORMED = new RegExp(`^(?:${PLAIN}|%${CHARACTER})*$`, 'i');

/** Two trees must fit in one string of nginx's configuration. */
const MAX_TREE_LENGTH = 1500;
const MAX_TREE_DEPTH = 48;

/**
 * Matches each request line that a rule can match, and few good ones. Every request pays for it, so
 * it looks only at the first `%`, and reads on only if one of the map's links starts that way.
 */
export function screenOf(rules: readonly Rule[]): string {
  const mixed: string[] = [];
  const wellFormed: string[] = [];
  let hasRawBytes = false;
  for (const { from, to } of rules) {
    if (to === undefined) continue;
    hasRawBytes ||= /[\x80-\xFF]/.test(from);
    if (!STARTS_WELL.test(from)) continue;
    (IS_WELL_FORMED.test(from) ? wellFormed : mixed).push(from.slice(from.indexOf('%') + 1));
  }
  const branches = [`(?!${CHARACTER})`];
  if (hasRawBytes) branches.push('(?<!%)');
  if (mixed.length > 0) branches.push(`(?=${treeOf(mixed)})(?:${CHARACTER}${PLAIN}*+%?)*+(?!$)`);
  if (wellFormed.length > 0) branches.push(treeOf(wellFormed));
  return `${hasRawBytes ? String.raw`[%\x80-\xff]` : '%'}(*COMMIT)(?i:${branches.join('|')})`;
}

/** Matches as much of the texts' starts as fits in `room`, and spells a shared start once: `C(?:2|3)`. */
function treeOf(texts: readonly string[], at = 0, room = MAX_TREE_LENGTH): string {
  const byNext = groupBy(texts, (text) => text.charAt(at));
  const join = (branches: string[]): string =>
    branches.length > 1 ? `(?:${branches.join('|')})` : branches.join('');
  const roomForEach = (room - join([...byNext.keys()].map(literal)).length) / byNext.size;
  if (byNext.has('') || roomForEach < 0 || at === MAX_TREE_DEPTH) return '';
  return join([...byNext].map(([next, rest]) => literal(next) + treeOf(rest, at + 1, roomForEach)));
}
