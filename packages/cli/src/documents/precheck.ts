import type { RepairOptions } from '@percent-u/core';
import { highBytesAreUtf8, holdsEscape, holdsStrayPercent } from '@percent-u/core/internal';

/** A `%` as HTML, JSON or CSS may spell it. The `&` of an entity may itself be escaped. */
const SPELLED_PERCENT = /#0*37|#[xX]0*25|percnt;|\\u0025|\\0{0,4}25/;

/** An escape or a byte, of which a later character is spelled in such a way. */
const SPELLED_TAIL =
  /%u?[\dA-Fa-f]{0,3}(?:&(?:amp;)*#|\\u00|\\[\dA-Fa-f]|[\t\r\n]+[\dA-Fa-f]|\]\]><)/y;

const WRAPPED_ESCAPE = /%(?:25)+u[\dA-Fa-f]{4}/;
const CALL = /(?<![\w$])escape ?\(/y;

/**
 * Returns a test that tells, without parsing, whether text can hold a finding. It may be wrong only
 * by saying yes. Most files meet nothing else, so each search leaps from one rare character to the
 * next, which is many times faster than a pattern that looks at them all.
 */
export function createPrecheck(
  options: RepairOptions & { overrides?: readonly RepairOptions[] },
): (text: string) => boolean {
  const scopes = [options, ...(options.overrides ?? [])];
  const wantsStrays = scopes.some((scope) => scope.strayPercent);
  const wantsWrapped = scopes.some((scope) => scope.doubleEncoded);

  const hasOldBytes = (text: string): boolean =>
    holdsEscape(text) ||
    !highBytesAreUtf8(text) ||
    (wantsStrays && holdsStrayPercent(text)) ||
    (wantsWrapped && WRAPPED_ESCAPE.test(text)) ||
    matchesAt(text, '%', SPELLED_TAIL);

  return (text) =>
    (text.includes('%') && hasOldBytes(text)) || mayHidePercent(text) || mayCallEscape(text);
}

function mayHidePercent(text: string): boolean {
  return SPELLED_PERCENT.test(text);
}

function mayCallEscape(text: string): boolean {
  for (let at = text.indexOf('('); at !== -1; at = text.indexOf('(', at + 1)) {
    const end = text[at - 1] === ' ' ? at - 1 : at;
    if (text[end - 2] !== 'p') continue;
    CALL.lastIndex = end - 'escape'.length;
    if (CALL.test(text)) return true;
  }
  return false;
}

function matchesAt(text: string, character: string, sticky: RegExp): boolean {
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) {
    sticky.lastIndex = at;
    if (sticky.test(text)) return true;
  }
  return false;
}
