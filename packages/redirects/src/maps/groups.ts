/** A server tries patterns one by one, so a large map is cut into groups by how its links start. */

import { literal } from './patterns.js';
import { type Rule, withoutTracking } from './rules.js';

export interface Group {
  /** With case ignored, it matches each request that the rules can match, and no other group's. */
  readonly start: string;
  /** In their original order. */
  readonly rules: readonly Rule[];
}

const MAX_START_LENGTH = 200;
const QUESTION_MARK = 0x3f;

/** A group has more than `size` rules only if no start tells them apart. */
export function groupsOf(rules: readonly Rule[], size: number): Group[] {
  if (rules.length === 0) return [];
  const { shared, isWhole } = sharedStartOf(rules);
  const start = literal(shared).replaceAll('\\?', '[? ]');
  if (rules.length <= size || isWhole) return [{ start, rules }];

  const branches = new Map<number, Rule[]>();
  for (const rule of rules) {
    const code = codeAt(linkOf(rule), shared.length);
    if (!branches.get(code)?.push(rule)) branches.set(code, [rule]);
  }

  const groups: Group[] = [];
  const small: { next: string; rules: Rule[] }[] = [];
  for (const [code, branch] of branches) {
    const next = literal(String.fromCharCode(code)).replace('-', '\\-').replace('\\?', '? ');
    const last = small.at(-1);
    if (branch.length > size) {
      for (const group of groupsOf(branch, size)) groups.push(group);
    } else if (last && last.rules.length + branch.length <= size) {
      last.next += next;
      last.rules = last.rules.concat(branch);
    } else {
      small.push({ next, rules: branch });
    }
  }
  return groups.concat(small.map(({ next, rules }) => ({ start: `${start}[${next}]`, rules })));
}

/** It `isWhole` if it cannot be continued, because one of the links ends there or it is too long. */
function sharedStartOf(rules: readonly Rule[]): { shared: string; isWhole: boolean } {
  const model = `${linkOf(rules[0] as Rule)}?`;
  let limit = MAX_START_LENGTH;
  let length = limit;
  for (const rule of rules) {
    const link = linkOf(rule);
    limit = Math.min(limit, link.length + 1);
    let at = 0;
    while (at < length && at < limit && codeAt(link, at) === codeAt(model, at)) at++;
    length = at;
  }
  return { shared: model.slice(0, length), isWhole: length === limit };
}

function linkOf({ scope, from }: Rule): string {
  return scope === 'exact' ? withoutTracking(from) : from;
}

/** In lower case. The end of a link counts as a `?`, since a path's rule takes any query. */
function codeAt(link: string, at: number): number {
  const code = at < link.length ? link.charCodeAt(at) : QUESTION_MARK;
  return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
}
