/** What a server's map holds, whichever server it is for. */

import { encodeByte, indexOrEnd } from '@percent-u/core/for-tools';
import { percentEncoded } from '@percent-u/logs';

export interface MapEntry {
  /** The only host that the entry is for. Without one, it is for every host. */
  readonly host: string | undefined;
  /** The path and query, as they were logged. */
  readonly from: string;
  /** A path and query that is safe as a `Location`, or none if the link must stay as it is. */
  readonly to: string | undefined;
}

export interface MapTable {
  /** Sorted by key with ASCII case ignored. For one key, a link with a host comes first. */
  readonly links: readonly MapEntry[];
  /** A target or a path, as it arrives. It is matched exactly, letter case included. */
  readonly keyOf: (link: MapEntry) => string;
  /** A link with none keeps a later one from redirecting its key. */
  readonly destinationOf: (link: MapEntry) => string | undefined;
}

/** A server takes the first link that matches, from `targets` and then from `paths`. */
export interface ServerMap {
  readonly targets: MapTable;
  /** These are redirected with whatever query they come with. */
  readonly paths: MapTable;
}

const targetKey = ({ from }: MapEntry): string => from;
const pathKey = ({ from }: MapEntry): string => pathOf(from);

export function serverMapOf(entries: Iterable<MapEntry>): ServerMap {
  const destinationOf = ({ to }: MapEntry) => to;
  const targets: MapEntry[] = [];
  const paths: MapEntry[] = [];
  for (const group of groupsByPath([...entries].flatMap(spellingsOf))) {
    // The busiest link of each host says where the path goes.
    const pathsByHost = new Map<string | undefined, string>();
    const unmapped: MapEntry[] = [];
    for (const link of group) {
      const to = destinationOf(link);
      if (to === undefined) {
        unmapped.push(link);
      } else if (queryOf(to) !== asSent(queryOf(link.from))) {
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

function asSent(target: string): string {
  return percentEncoded(target).replace(/[^!-~]/g, (unsafe) => encodeByte(unsafe.charCodeAt(0)));
}

export function pathOf(target: string): string {
  return target.slice(0, indexOrEnd(target, '?'));
}

/** A link with raw text has two, since most clients percent-encode it and some do not. */
function spellingsOf(link: MapEntry): MapEntry[] {
  const target = asSent(link.from);
  if (target === link.from) return [link];
  const encoded = { ...link, from: target };
  return /[^!-~\x80-\uFFFF]/.test(link.from) ? [encoded] : [encoded, link];
}

function* groupsByPath(links: MapEntry[]): Generator<MapEntry[]> {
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
function sortBy(keyOf: MapTable['keyOf'], links: MapEntry[]): MapEntry[] {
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
