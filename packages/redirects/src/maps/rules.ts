/** From a map's entries to the rules that a server tries, whichever server it is. */

import { ESCAPE, hasEscape, hasStrayPercent } from '@percent-u/core/for-tools';
import { bytesOfTarget } from '@percent-u/logs';
import { pathOf, percentEncodedBytes, queryOf } from '../targets.js';

export interface MapEntry {
  /** The only host that the entry is for. Without one, it is for every host. */
  readonly host: string | undefined;
  /** The path and query, as they were logged. */
  readonly from: string;
  /** A path and query that is safe as a `Location`, or none if the link must stay as it is. */
  readonly to: string | undefined;
}

/** Its `from` has one character for each byte. A rule with no `to` stops the rules after it. */
export interface Rule extends MapEntry {
  /**
   * - `exact` matches one spelling of one link.
   * - `link` also matches either case of hexadecimal digits, and carries tracking parameters along.
   * - `path` does the same, and carries any query along.
   */
  readonly scope: 'exact' | 'link' | 'path';
}

/** Both servers refuse a request line of over 8 KiB, which also holds the method and the version. */
export const MAX_TARGET_LENGTH = 8176;

/** What social networks, advertisements and newsletters append to a link. */
const TRACKING_NAME =
  String.raw`utm_\w+|(?:fb|g|d|y|tt|tw)clid|msclkid|[gw]braid|gad_\w+|srsltid|_g[al]|` +
  String.raw`mc_[ce]id|_hs\w+|mkt_tok|igshid`;

/** For JavaScript and PCRE alike. The limit of 16 keeps the time to match it linear. */
export const TRACKING = `(?:[?&](?:${TRACKING_NAME})=[^?& ]*){1,16}`;
const TRACKING_AT_END = new RegExp(`${TRACKING}$`);

export function withoutTracking(target: string): string {
  return target.replace(TRACKING_AT_END, '');
}

/**
 * `entries` come busiest first, and a server takes the first rule that matches. `fits` says whether
 * it can read so long a rule. The counts are of links that the map leaves out or may not reach.
 */
export function rulesOf(entries: Iterable<MapEntry>, fits: (rule: Rule) => boolean) {
  const exact: Rule[] = [];
  const links = new Map<string, Rule>();
  const paths = new Map<string, Rule>();
  const counts = { tooLong: 0, destinations: 0, refusedWith400: 0, withEncodedSlash: 0 };

  // The busiest entry decides for its link and its path. One that differs gets an exact rule.
  function add(host: string | undefined, from: string, to: string | undefined): void {
    const link = withoutTracking(from);
    const linkTo = to && withoutTracking(to);
    const isRepaired = linkTo !== percentEncodedBytes(link);
    const rule: Rule = { scope: 'link', host, from: link, to: isRepaired ? linkTo : undefined };
    const busiest = addIfFirst(links, rule);
    if (to !== (busiest.to && withQuery(busiest.to, from.slice(link.length)))) {
      exact.push({ scope: 'exact', host, from, to });
    }
    if (rule.to && queryOf(rule.to) === percentEncodedBytes(queryOf(link))) {
      addIfFirst(paths, { scope: 'path', host, from: pathOf(link), to: pathOf(rule.to) });
    }
  }

  for (const { host, from, to } of entries) {
    if (to && to.length > MAX_TARGET_LENGTH) {
      counts.tooLong++;
      continue;
    }
    for (const spelling of spellingsOf(from)) add(host, spelling, to);
    const path = to ? pathOf(from) : '';
    if (hasEscape(path) || hasStrayPercent(path)) counts.refusedWith400++;
    else if (/%2F/i.test(path)) counts.withEncodedSlash++;
  }

  for (const rule of links.values()) {
    // Redirecting a destination again could loop. And a link that must stay needs a rule to say so.
    const kept = rule.to ?? (fits(rule) ? undefined : rule.from);
    if (kept === undefined) continue;
    for (const host of rule.host ? [rule.host, undefined] : [undefined]) {
      paths.delete(keyOf(host, pathOf(kept)));
      const key = keyOf(host, kept);
      if (links.get(key)?.to && links.delete(key)) counts.destinations++;
    }
  }

  function isNeeded({ host, from, to }: Rule): boolean {
    const pathTo = paths.get(keyOf(undefined, pathOf(from)))?.to;
    return host !== undefined || to !== (pathTo && withQuery(pathTo, queryOf(from)));
  }

  const rules: Rule[] = [];
  for (const rule of [...exact, ...[...links.values()].filter(isNeeded), ...paths.values()]) {
    if (fits(rule)) rules.push(rule);
    else if (rule.to) counts.tooLong++;
  }
  return { rules: rules.sort((a, b) => rankOf(a) - rankOf(b)), counts };
}

function addIfFirst(rules: Map<string, Rule>, rule: Rule): Rule {
  const key = keyOf(rule.host, rule.from);
  const first = rules.get(key);
  if (first === undefined) rules.set(key, rule);
  return first ?? rule;
}

/** Any escape or percent-encoded byte. Its digits mean the same in either case. */
export const ENCODED = `(?:${ESCAPE}|%[0-9A-Fa-f]{2})`;
const EACH_ENCODED = new RegExp(ENCODED, 'g');

function keyOf(host: string | undefined, target: string): string {
  // Most links are in upper case already, and a copy of each would add a fifth to the memory.
  if (!/%(?:u[\dA-F]{0,3}|[\dA-F]?)[a-f]/.test(target)) return (host ?? '') + target;
  const upperCase = (encoded: string): string => encoded.toUpperCase().replace('U', 'u');
  return (host ?? '') + target.replace(EACH_ENCODED, upperCase);
}

/** Narrow rules come first. */
function rankOf({ scope, host }: Rule): number {
  return 2 * ['exact', 'link', 'path'].indexOf(scope) + Number(!host);
}

/** As the servers carry parameters along. `query` starts with a separator, or is empty. */
function withQuery(to: string, query: string): string {
  if (query === '') return to;
  return to + (to.includes('?') ? '&' : '?') + percentEncodedBytes(query.slice(1));
}

/** A link with raw text has two, since most clients percent-encode it and some do not. */
function spellingsOf(logged: string): string[] {
  if (!/[^!-~]/.test(logged)) return [logged];
  const bytes = bytesOfTarget(logged).toString('latin1');
  const canBeSentRaw = !/[^!-~\x80-\xFF]/.test(bytes);
  return canBeSentRaw ? [percentEncodedBytes(bytes), bytes] : [percentEncodedBytes(bytes)];
}
