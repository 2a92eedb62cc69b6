/** A server tries patterns one by one, so a large map is cut into groups by how its links start. */

import { groupBy } from '@percent-u/analysis';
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
export function groupsOf(all: readonly Rule[], size: number): Group[] {
  const groups: Group[] = [];
  // A queue, since recursion would hold a copy of the rules for each character that they share.
  const queue = new Map(all.length > 0 ? [['', all]] : []);
  for (const [start, rules] of queue) {
    queue.delete(start);
    const at = start.length;
    const hasEnded = start.endsWith('?') && rules.some((rule) => linkOf(rule).length < at);
    if (rules.length <= size || hasEnded || at === MAX_START_LENGTH) {
      groups.push({ pattern: literal(start).replaceAll('\\?', '[? ]'), rules });
      continue;
    }
    // The end of a link counts as a `?`, since a path's rule takes any query.
    const byNext = groupBy(rules, (rule) => asciiLowerCase(linkOf(rule)[at] ?? '?'));
    for (const [next, branch] of byNext) queue.set(start + next, branch);
  }
  return groups;
}

function asciiLowerCase(character: string): string {
  return character <= 'Z' ? character.toLowerCase() : character;
}

function linkOf({ scope, from }: Rule): string {
  return scope === 'exact' ? withoutTracking(from) : from;
}
