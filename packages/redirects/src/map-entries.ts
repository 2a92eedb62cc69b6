/** Decides which links a map redirects. */

import { highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { LoggedLink } from './links.js';
import type { MapEntry } from './maps/index.js';
import { pathOf, type Repairs } from './repairs.js';

const MAPPED_RESULTS: readonly LoggedLink['result'][] = [
  undefined,
  'repaired',
  'found',
  'unproved',
];

export function* mapEntriesOf(links: readonly LoggedLink[], repairs: Repairs): Generator<MapEntry> {
  // Repairs by the options come to an end. A loop would need a step from one valid link to another.
  const provedPaths = new Set<string>();
  for (const { target, reading } of links) {
    if (reading && highBytesAreUtf8(target) && pathOf(reading) !== pathOf(target)) {
      provedPaths.add(pathOf(reading));
    }
  }

  function destinationOf(link: LoggedLink): string | undefined {
    if (!MAPPED_RESULTS.includes(link.result) || provedPaths.has(pathOf(link.target))) {
      return undefined;
    }
    if (link.reading !== undefined) return link.reading ?? undefined;
    const { to, isFallback } = repairs.of(link);
    return isFallback && link.result === undefined ? undefined : to;
  }

  for (const link of links) {
    if (link.isFetched) yield { host: link.host, from: link.target, to: destinationOf(link) };
  }
}
