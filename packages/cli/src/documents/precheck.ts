import type { RepairOptions } from '@percent-u/core';

const HEX = String.raw`[\dA-Fa-f]`;
const TAIL = `%[89ABab]${HEX}`;

/** Encoded UTF-8, but for `%25`. One match passes a whole word, which the core's test cannot. */
const GOOD_BYTES = new RegExp(
  `(?:${[
    `%[Ee][1-9A-CEFa-cef]${TAIL}${TAIL}`,
    `%(?:[Cc][2-9A-Fa-f]|[Dd]${HEX})${TAIL}`,
    `%(?:[Ee]0%[ABab]|[Ee][Dd]%[89]|[Ff]0%[9ABab]${HEX}%[89ABab])${HEX}${TAIL}`,
    `%(?!25)[0-7]${HEX}`,
  ].join('|')}){1,1000}`,
  'y',
);

/** Where an escape or a byte is interrupted by a format's own escape, a line break or CDATA. */
const INTERRUPTION = String.raw`&(?:amp;)*#|\\u00[3-7]|\\${HEX}|[\t\r\n]+${HEX}|\]\]><!`;

/** What follows the `&` in an entity for `%`. In nested HTML the `&` is escaped too. */
const PERCENT_ENTITY = '(?:amp;|#38;)*(?:#0*37|#[xX]0*25|percnt;)';

const AT_AMPERSAND = new RegExp(`&${PERCENT_ENTITY}`, 'y');
const AT_BACKSLASH = new RegExp(String.raw`\\(?:u0025|0{0,4}25|u0026${PERCENT_ENTITY})`, 'y');
const AT_PARENTHESIS = /(?<=(?<![\w$])escape ?)\(/y;

/**
 * Returns a test that tells, without parsing, whether text can hold a finding. It may be wrong only
 * by saying yes. Most files meet nothing else, so each search leaps from one rare character to the
 * next, which is many times faster than a pattern that looks at them all.
 */
export function createPrecheck(options: RepairOptions): (text: string) => boolean {
  const scopes = [options, ...(options.overrides ?? [])];
  const signs = [`u${HEX}{4}`, `[89A-Fa-f]${HEX}`, `(?:u${HEX}{0,3}|${HEX})?(?:${INTERRUPTION})`];
  if (scopes.some((scope) => scope.strayPercent || scope.dropTruncated))
    signs.push(`(?!${HEX}{2})`);
  if (scopes.some((scope) => scope.doubleEncoded)) signs.push('(?:25)+u');
  const atPercent = new RegExp(`%(?:${signs.join('|')})`, 'y');

  const hasOldEncoding = (text: string): boolean => {
    for (let at = text.indexOf('%'); at !== -1; ) {
      const isGood = matchesAt(text, at, GOOD_BYTES);
      if (!isGood && matchesAt(text, at, atPercent)) return true;
      at = text.indexOf('%', isGood ? GOOD_BYTES.lastIndex : at + 1);
    }
    return false;
  };

  return (text) =>
    hasOldEncoding(text) || hasPercentEntity(text) || hasPercentEscape(text) || hasEscapeCall(text);
}

// Running a pattern costs far more than comparing a character, so these compare first.

function hasPercentEntity(text: string): boolean {
  for (let at = text.indexOf('&'); at !== -1; at = text.indexOf('&', at + 1)) {
    const next = text[at + 1] === 'a' ? text[at + '&amp;'.length] : text[at + 1];
    if ((next === '#' || next === 'p' || next === 'a') && matchesAt(text, at, AT_AMPERSAND))
      return true;
  }
  return false;
}

function hasPercentEscape(text: string): boolean {
  for (let at = text.indexOf('\\'); at !== -1; at = text.indexOf('\\', at + 1)) {
    if (matchesAt(text, at, AT_BACKSLASH)) return true;
  }
  return false;
}

function hasEscapeCall(text: string): boolean {
  for (let at = text.indexOf('('); at !== -1; at = text.indexOf('(', at + 1)) {
    if ((text[at - 2] === 'p' || text[at - 3] === 'p') && matchesAt(text, at, AT_PARENTHESIS))
      return true;
  }
  return false;
}

function matchesAt(text: string, at: number, sticky: RegExp): boolean {
  sticky.lastIndex = at;
  return sticky.test(text);
}
