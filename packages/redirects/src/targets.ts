/** Questions about a target, which is the path and query of a URL. */

import {
  encodeByte,
  hasEscape,
  hasHighByte,
  highBytesAreUtf8,
  indexOrEnd,
  type Part,
  partsOf,
} from '@percent-u/core/for-tools';
import { percentEncoded } from '@percent-u/logs';

const SEARCH_PARAM = /^(?:[kqs]|kw|wd|query|terms?|find|(?:key)?words?|.*search.*)$/i;
const SEARCH_PATH = /\b(?:search|find)\b/i;

/** In printable ASCII, as a browser sends it. */
export function asSent(target: string): string {
  return percentEncodedBytes(percentEncoded(target));
}

/** `bytes` has one character for each byte. */
export function percentEncodedBytes(bytes: string): string {
  return bytes.replace(/[^!-~]/g, (byte) => encodeByte(byte.charCodeAt(0)));
}

export function pathOf(target: string): string {
  return target.slice(0, indexOrEnd(target, '?'));
}

/** With its `?`. */
export function queryOf(target: string): string {
  return target.slice(indexOrEnd(target, '?'));
}

/** Such a link may be a good URL that only looks garbled. */
export function isValidUtf8(target: string): boolean {
  const sent = asSent(target);
  return !hasEscape(sent) && highBytesAreUtf8(sent);
}

/** A search has a page for any text, so finding nothing is no sign of a dead link. */
export function isSearch(target: string): boolean {
  const holdsQuery = ({ text, name = '' }: Part): boolean =>
    text.includes('%') && SEARCH_PARAM.test(name);
  return SEARCH_PATH.test(pathOf(target)) || partsOf(target).some(holdsQuery);
}

/**
 * The parts of `target` that a proof has to confirm, given that it differs from `other`. The last
 * segment that differs names the page. If the path is the same, the query does.
 */
export function partsToProve(target: string, other: string): Part[] {
  const known = new Set(partsOf(other).map(({ text }) => text));
  const parts = partsOf(target);
  const changed = parts.filter(({ text }) => !known.has(text));
  // A charset's label changes too, but it is no text.
  const isText = ({ kind, text }: Part): boolean =>
    hasHighByte(text) ||
    hasEscape(text) ||
    (kind === 'segment' && isSearch(target) && !known.has(text));
  const texts = (changed.length > 0 ? changed : parts).filter(isText);
  const candidates = texts.length > 0 ? texts : changed;
  const segment = candidates.findLast(({ kind }) => kind === 'segment');
  return segment ? [segment] : candidates;
}

/** A site's names with and without `www.` count as one. */
export function withoutWww(host: string): string {
  return host.replace(/^www\./, '');
}
