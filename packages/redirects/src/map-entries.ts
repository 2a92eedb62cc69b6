/** Decides which links a map redirects. */

import { isProved, type OldLink } from './links.js';
import type { MapEntry } from './maps/index.js';
import { isValidUtf8 } from './targets.js';

export function* mapEntriesOf(links: readonly OldLink[]): Generator<MapEntry> {
  for (const link of links) {
    if (!link.isFetched || link.result === 'probe') continue;
    yield { host: link.host, from: link.target, to: isMapped(link) ? link.to : undefined };
  }
}

export function isMapped(link: OldLink): boolean {
  return isProved(link) || (isUnprovedRepair(link) && !mayWorkAsItIs(link));
}

/** Whether the options' repair is left out of a map only for lack of a proof. */
export function needsProof(link: OldLink): boolean {
  return isUnprovedRepair(link) && mayWorkAsItIs(link);
}

function isUnprovedRepair({ to, isFetched, result = 'unproved' }: OldLink): boolean {
  return to !== undefined && isFetched && result === 'unproved';
}

/** Where no proof was sought, a log in which a valid link always failed has to do. */
function mayWorkAsItIs({ target, result, restriction, hasAlwaysFailed }: OldLink): boolean {
  if (result === undefined && restriction === 'fallback') return true;
  return (result !== undefined || !hasAlwaysFailed) && isValidUtf8(target);
}
