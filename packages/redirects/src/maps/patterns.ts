/** PCRE patterns, which both servers use. */

import { hasEscape, hasStrayPercent, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import { bytesOfTarget } from '@percent-u/logs';
import type { MapTable, ServerMap } from './server-map.js';

const MAX_SIGNATURES = 100;
const MAX_SIGNATURE_LENGTH = 12;

/** Looks ahead for a `%` or a raw byte, which most requests do not have. */
const IS_ENCODED = String.raw`(?=[^%\x80-\xff]*+[%\x80-\xff])`;

const HEX = '[0-9a-f]';
const TAIL = `%[89ab]${HEX}`;
/** Flat, and with the common ones first, since the servers interpret it for each request. */
const CLEAN_PIECES = [
  `%e[1-9a-cef]${TAIL}${TAIL}`,
  `%d${HEX}${TAIL}`,
  String.raw`[^%\x80-\xff]++`,
  `%c[2-9a-f]${TAIL}`,
  `%[0-7]${HEX}`,
  `%e(?:0%[ab]|d%[89])${HEX}${TAIL}`,
  `%f(?:0%[9ab]|[1-3]%[89ab]|4%8)${HEX}${TAIL}${TAIL}`,
];
/** Reaches a raw byte, or a % that starts neither an ASCII character nor a valid UTF-8 one. */
const NOT_UTF8 = `(?i:${CLEAN_PIECES.join('|')})*+.`;

/** Matches exactly the bytes of `text`, and has nothing that either server would expand. */
export function patternOf(text: string): string {
  return bytesOfTarget(text)
    .toString('latin1')
    .replace(/[.?+]|([^\w%/=&-])/g, (character, unusual?: string) =>
      unusual ? `\\x${Buffer.from(unusual, 'latin1').toString('hex')}` : `\\${character}`,
    );
}

/** Looks ahead from the start of a target. It passes every link of the map, and few clean URLs. */
export function screenOf(map: ServerMap): string {
  const signatures = signaturesOf(map);
  const garbled = String.raw`|[^%]*+(?:%[%\w]*+[^%]*+)*?(?:${signatures.join('|')})`;
  return `${IS_ENCODED}(?=${NOT_UTF8}${signatures.length > 0 ? garbled : ''})`;
}

/**
 * A garbled link is valid UTF-8. It is told from clean traffic by the start of the run of escapes
 * in which its repair begins. The more of these there are, the shorter they must be.
 */
function signaturesOf(map: ServerMap): string[] {
  let length = MAX_SIGNATURE_LENGTH;
  let signatures = new Set<string>();
  for (const signature of [map.targets, map.paths].flatMap(runsOf)) {
    signatures.add(signature.slice(0, length));
    while (signatures.size > MAX_SIGNATURES) {
      length--;
      signatures = new Set([...signatures].map((longer) => longer.slice(0, length)));
    }
  }
  return [...signatures];
}

function runsOf({ links, keyOf, destinationOf }: MapTable): string[] {
  const runs = new Set<string>();
  for (const link of links) {
    const key = keyOf(link);
    if (!looksClean(key)) continue;
    const to = destinationOf(link) ?? '';
    const all = [...key.matchAll(/%[%\w]*/g)];
    const changed = all.find((run) => !to.startsWith(key.slice(0, run.index + run[0].length)));
    runs.add((changed ?? all[0])?.[0].slice(0, MAX_SIGNATURE_LENGTH) ?? '%');
  }
  return [...runs];
}

function looksClean(key: string): boolean {
  if (/[^!-~]/.test(key) || !key.includes('%')) return false;
  return !hasEscape(key) && !hasStrayPercent(key) && highBytesAreUtf8(key);
}
