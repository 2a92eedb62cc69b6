/** From a map's entries to the rules that a server tries, whichever server it is. */

import {
  ESCAPE,
  encodeByte,
  hasEscape,
  hasStrayPercent,
  indexOrEnd,
} from '@percent-u/core/for-tools';
import { bytesOfTarget } from '@percent-u/logs';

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

export interface RuleSet {
  /** A server takes the first that matches. */
  readonly rules: Rule[];
  /** Each is a number of links. */
  readonly counts: {
    /** Left out for their length. */
    tooLong: number;
    /** Left out because the map sends visitors to them. */
    destinations: number;
    /** With a `%` in the path that starts no byte, which both servers refuse with 400. */
    malformed: number;
    /** With `%2F` in the path. */
    withSlash: number;
  };
}

/** Both servers refuse a request line of over 8 KiB, which also holds the method and the version. */
export const MAX_TARGET_LENGTH = 8176;

/** What social networks, advertisements and newsletters append to a link. */
const TRACKING_NAME =
  String.raw`utm_\w+|(?:fb|g|d|y|tt|tw)clid|msclkid|[gw]braid|gad_\w+|srsltid|_g[al]|` +
  String.raw`mc_[ce]id|_hs\w+|mkt_tok|igshid`;

/** For JavaScript and PCRE alike. The limit of 16 keeps the time to match it linear. */
export const TRACKING: string = `(?:[?&](?:${TRACKING_NAME})=[^?& ]*){1,16}`;
const TRACKING_AT_END = new RegExp(`${TRACKING}$`);

function pathOf(target: string): string {
  return target.slice(0, indexOrEnd(target, '?'));
}

export function withoutTracking(target: string): string {
  return target.replace(TRACKING_AT_END, '');
}

/** A rule of this length fits any server however it is escaped, so it need not be written twice. */
const SHORT_RULE = 200;

/** `entries` come busiest first. `canRead` says whether the server can read so long a rule. */
export function rulesOf(entries: Iterable<MapEntry>, canRead: (rule: Rule) => boolean): RuleSet {
  const fits = (rule: Rule): boolean =>
    Math.max(rule.from.length, rule.to?.length ?? 0) <= SHORT_RULE || canRead(rule);
  const exact: Rule[] = [];
  const links = new Map<string, Rule>();
  const paths = new Map<string, Rule>();
  const counts = { tooLong: 0, destinations: 0, malformed: 0, withSlash: 0 };

  // The busiest entry decides for its link and its path. One that differs gets an exact rule.
  function add(host: string | undefined, from: string, to: string | undefined): void {
    const link = withoutTracking(from);
    const linkTo = to && withoutTracking(to);
    const isRepaired = linkTo !== percentEncoded(link);
    const rule: Rule = { scope: 'link', host, from: link, to: isRepaired ? linkTo : undefined };
    const busiest = addIfFirst(links, rule);
    if (to !== (busiest.to && withQuery(busiest.to, from.slice(link.length)))) {
      exact.push({ scope: 'exact', host, from, to });
    }
    if (rule.to && queryOf(rule.to) === percentEncoded(queryOf(link))) {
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
    if (hasEscape(path) || hasStrayPercent(path)) counts.malformed++;
    else if (/%2F/i.test(path)) counts.withSlash++;
  }

  for (const rule of links.values()) {
    // Redirecting a destination again could loop. And a link that must stay needs a rule to say so.
    const spared = rule.to ?? (fits(rule) ? undefined : rule.from);
    if (spared === undefined) continue;
    for (const host of rule.host ? [rule.host, undefined] : [undefined]) {
      paths.delete(keyOf(host, pathOf(spared)));
      const key = keyOf(host, spared);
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
export const ENCODED: string = `(?:${ESCAPE}|%[0-9A-Fa-f]{2})`;
const EACH_ENCODED = new RegExp(ENCODED, 'g');

function keyOf(host: string | undefined, target: string): string {
  // Most links are in upper case already, and need no second string.
  const isUpperCase = !/%(?:u[\dA-F]{0,3}|[\dA-F]?)[a-f]/.test(target);
  const upperCase = (encoded: string): string => encoded.toUpperCase().replace('U', 'u');
  return (host ?? '') + (isUpperCase ? target : target.replace(EACH_ENCODED, upperCase));
}

const RANKS = { exact: 0, link: 2, path: 4 };

/** Narrow rules come first. */
function rankOf({ scope, host }: Rule): number {
  return RANKS[scope] + Number(!host);
}

/** As the servers carry parameters along. `query` starts with a separator, or is empty. */
function withQuery(to: string, query: string): string {
  if (query === '') return to;
  return to + (to.includes('?') ? '&' : '?') + percentEncoded(query.slice(1));
}

/** A link with raw text has two, since most clients percent-encode it and some do not. */
function spellingsOf(logged: string): string[] {
  if (!/[^!-~]/.test(logged)) return [logged];
  const bytes = bytesOfTarget(logged).toString('latin1');
  const canBeSentRaw = !/[^!-~\x80-\xFF]/.test(bytes);
  return canBeSentRaw ? [percentEncoded(bytes), bytes] : [percentEncoded(bytes)];
}

function percentEncoded(bytes: string): string {
  return bytes.replace(/[^!-~]/g, (byte) => encodeByte(byte.charCodeAt(0)));
}

function queryOf(target: string): string {
  return target.slice(indexOrEnd(target, '?'));
}
