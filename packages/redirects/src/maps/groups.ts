/** A server tries patterns one by one, so a large map is cut into groups by how its links start. */

import { groupBy } from '../group-by.js';
import { literal } from './patterns.js';
import { type Rule, withoutTracking } from './rules.js';

const MAX_START_LENGTH = 200;

interface Group {
  /** With case ignored, it matches each request that the rules can match, and no other group's. */
  readonly pattern: string;
  /** In their original order. */
  readonly rules: readonly Rule[];
}

/** A group has more than `size` rules only if no start tells them apart. */
export function groupsOf(rules: readonly Rule[], size: number, start = ''): Group[] {
  if (rules.length === 0) return [];
  const at = start.length;
  const hasEnded = start.endsWith('?') && rules.some((rule) => linkOf(rule).length < at);
  if (rules.length <= size || hasEnded || at === MAX_START_LENGTH) {
    return [{ pattern: literal(start).replaceAll('\\?', '[? ]'), rules }];
  }
  const byNext = groupBy(rules, (rule) => {
    // The end of a link counts as a `?`, since a path's rule takes any query.
    const next = linkOf(rule)[at] ?? '?';
    return next <= 'Z' ? next.toLowerCase() : next;
  });
  return [...byNext].flatMap(([next, branch]) => groupsOf(branch, size, start + next));
}

function linkOf({ scope, from }: Rule): string {
  return scope === 'exact' ? withoutTracking(from) : from;
}
