/** What a server's map holds, whichever server it is for. */

import { highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { LoggedLink } from '../links.js';
import { asSent, pathOf, type Repairs } from '../repairs.js';

const MAPPED_RESULTS: readonly LoggedLink['result'][] = [
  undefined,
  'repaired',
  'found',
  'unproved',
];

/** It holds no keys and no destinations, of which a million would not fit in memory. */
export interface MapTable {
  /** Sorted by key with ASCII case ignored. For one key, a link with a host comes first. */
  readonly links: readonly LoggedLink[];
  /** A target or a path, as it arrives. It is matched exactly, letter case included. */
  readonly keyOf: (link: LoggedLink) => string;
  /** A link with none keeps a later one from redirecting its key. */
  readonly destinationOf: (link: LoggedLink) => string | undefined;
}

/** A server takes the first link that matches, from `targets` and then from `paths`. */
export interface ServerMap {
  readonly targets: MapTable;
  /** These are redirected with whatever query they come with. */
  readonly paths: MapTable;
}

const targetKey = ({ target }: LoggedLink): string => target;
const pathKey = ({ target }: LoggedLink): string => pathOf(target);

export function serverMapOf(links: readonly LoggedLink[], repairs: Repairs): ServerMap {
  const destinationOf = destinationsFor(links, repairs);
  const targets: LoggedLink[] = [];
  const paths: LoggedLink[] = [];
  for (const group of groupsByPath(links.flatMap(spellingsOf))) {
    // The busiest link of each host says where the path goes.
    const pathsByHost = new Map<string | undefined, string>();
    const unmapped: LoggedLink[] = [];
    for (const link of group) {
      const to = destinationOf(link);
      if (to === undefined) {
        unmapped.push(link);
      } else if (queryOf(to) !== asSent(queryOf(link.target))) {
        targets.push(link);
      } else {
        if (!pathsByHost.has(link.host)) {
          pathsByHost.set(link.host, pathOf(to));
          paths.push(link);
        }
        if (link.host || pathsByHost.get(link.host) !== pathOf(to)) targets.push(link);
      }
    }
    for (const link of unmapped) if (link.host || pathsByHost.size > 0) targets.push(link);
  }
  return {
    targets: { links: sortBy(targetKey, targets), keyOf: targetKey, destinationOf },
    paths: {
      links: paths,
      keyOf: pathKey,
      destinationOf: (link) => pathOf(destinationOf(link) ?? ''),
    },
  };
}

/** A key for each of the map's links. Those that differ only in ASCII case count as one. */
export function* distinctKeysOf(
  { targets, paths }: ServerMap,
  keyOf: MapTable['keyOf'],
): Generator<string> {
  let last: string | undefined;
  for (const link of sortBy(keyOf, paths.links.concat(targets.links))) {
    const key = keyOf(link);
    if (last === undefined || compareIgnoringCase(key, last) !== 0) yield key;
    last = key;
  }
}

function destinationsFor(
  links: readonly LoggedLink[],
  repairs: Repairs,
): MapTable['destinationOf'] {
  // Repairs by the options come to an end. A loop would need a step from one valid link to another.
  const provedPaths = new Set<string>();
  for (const { target, reading } of links) {
    if (reading && highBytesAreUtf8(target) && pathOf(reading) !== pathOf(target)) {
      provedPaths.add(pathOf(reading));
    }
  }
  return (link) => {
    if (!MAPPED_RESULTS.includes(link.result) || provedPaths.has(pathKey(link))) return undefined;
    if (link.reading !== undefined) return link.reading ?? undefined;
    const { to, isFallback } = repairs.of(link);
    return isFallback && link.result === undefined ? undefined : to;
  };
}

/** A link with raw text has two, since most clients percent-encode it and some do not. */
function spellingsOf(link: LoggedLink): LoggedLink[] {
  if (!link.isFetched) return [];
  const target = asSent(link.target);
  if (target === link.target) return [link];
  const encoded = { ...link, target };
  return /[^!-~\x80-\uFFFF]/.test(link.target) ? [encoded] : [encoded, link];
}

function* groupsByPath(links: LoggedLink[]): Generator<LoggedLink[]> {
  let start = 0;
  for (const [index, link] of sortBy(pathKey, links).entries()) {
    const next = links[index + 1];
    if (next && pathKey(next) === pathKey(link)) continue;
    yield links.slice(start, index + 1);
    start = index + 1;
  }
}

function queryOf(target: string): string {
  return target.slice(pathOf(target).length);
}

/** Sorts in place. Links with the same key and host stay in their order. */
function sortBy(keyOf: MapTable['keyOf'], links: LoggedLink[]): LoggedLink[] {
  return links.sort((one, other) => {
    const [a, b] = [keyOf(one), keyOf(other)];
    if (a === b) return Number(!one.host) - Number(!other.host);
    return compareIgnoringCase(a, b) || (a < b ? -1 : 1);
  });
}

/** As nginx compares keys: `toLowerCase` would also change letters beyond ASCII. */
export function compareIgnoringCase(a: string, b: string): number {
  for (let at = 0; at < a.length && at < b.length; at++) {
    const difference = lowerCase(a.charCodeAt(at)) - lowerCase(b.charCodeAt(at));
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

function lowerCase(code: number): number {
  return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
}
