import { layoutOfUrl } from '../repair/layout.js';
import type { Report } from '../report.js';
import type { Policy } from './policy.js';

/**
 * Repairs a URL that the app made from the client's, by a mount or a rewrite. Its segments and pairs
 * get the repair that they got in the client's URL, since that is the path which `overrides` match.
 */
export function repairDerived(
  policy: Pick<Policy<never>, 'inspect'>,
  report: Report,
  derived: string,
): string {
  if (derived === report.original) return report.url;
  const before = piecesOf(report.original);
  const after = piecesOf(report.url);
  const { origin, segments, mark, pairs, fragment } = piecesOf(derived);
  const path = carryOver(segments, before.segments, after.segments);
  const query = carryOver(pairs, before.pairs, after.pairs);
  if (path && query) return origin + path.join('/') + mark + query.join('&') + fragment;
  return policy.inspect(derived)?.url ?? derived;
}

interface Pieces {
  readonly origin: string;
  readonly segments: string[];
  readonly mark: string;
  readonly pairs: string[];
  readonly fragment: string;
}

function piecesOf(url: string): Pieces {
  const { pathStart, pathEnd, queryStart, end } = layoutOfUrl(url);
  return {
    origin: url.slice(0, pathStart),
    segments: url.slice(pathStart, pathEnd).split('/'),
    mark: url.slice(pathEnd, Math.min(queryStart, end)),
    pairs: url.slice(queryStart, end).split('&'),
    fragment: url.slice(end),
  };
}

/** `undefined` if one of the pieces is percent-encoded and is not the client's. */
function carryOver(pieces: string[], before: string[], after: string[]): string[] | undefined {
  const repairs = new Map(before.map((piece, index) => [piece, after[index]]));
  if (pieces.some((piece) => piece.includes('%') && !repairs.has(piece))) return undefined;
  return pieces.map((piece) => repairs.get(piece) ?? piece);
}
