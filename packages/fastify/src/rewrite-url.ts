/** The app's `rewriteUrl` option runs before any plugin can, so it has seen the URL as it came. */

import type { IncomingMessage } from 'node:http';
import type { Report } from '@percent-u/core';
import { type Part, partsOf, replaceParts } from '@percent-u/core/for-adapters';

/**
 * Lets `rewriteUrl` judge the repaired URL too, since it may be a guard. `routed` is what it made of
 * the old one, which still counts if it has no rule for the new one.
 */
export function rewriteRepair(
  raw: IncomingMessage,
  report: Report,
  routed: string,
  runRewriteUrl: (raw: IncomingMessage) => void,
): void {
  runRewriteUrl(raw);
  if (raw.url !== report.url || routed === report.original) return;
  const after = partsOf(report.url);
  const repairs = new Map(partsOf(report.original).map((part, at) => [keyOf(part), after[at]]));
  raw.url = replaceParts(routed, (part) => (repairs.get(keyOf(part)) ?? part).text);
}

/** The same text can get another repair in a query than in a path, or under another name. */
function keyOf({ kind, name, text }: Part): string {
  return `${kind}=${name}=${text}`;
}
