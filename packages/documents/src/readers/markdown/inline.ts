/**
 * Finds the links in a paragraph or a heading, in one pass. Emphasis hides no link, so it is not
 * read. https://github.github.com/gfm/#inlines
 */

import { decodeHTMLStrict } from 'entities/decode';
import type { Range, Span } from '../../span.js';
import type { Found } from '../reader.js';

const TOKEN = /\\[!-/:-@[-`{-~]|`+|<|!?\[|\]|\b(?:https?:\/\/|www\.)/g;
const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w+;/g;

const upTo = (stops: string): string => String.raw`[^${stops}\\]*(?:\\[^][^${stops}\\]*)*`;
const POINTED = `<${upTo('<>\\n')}>`;
const TITLE = String.raw`(?:\s+(?:"${upTo('"')}"|'${upTo("'")}'|\(${upTo('()')}\)))?`;

/** The `^` starts a footnote. */
const DEFINITION = new RegExp(
  String.raw`([ \t]*\[(?!\^)${upTo('[\\]')}\]:\s*)(${POINTED}|\S+)${TITLE}[ \t]*(?:\n|$)`,
  'y',
);
const LINK_OPENING = /\(\s*/y;
const POINTED_DESTINATION = new RegExp(POINTED, 'y');
const LINK_CLOSING = new RegExp(String.raw`${TITLE}\s*\)`, 'y');

/** The specification allows a limit, and this is that of its reference implementation. */
const MAX_PARENTHESES = 32;

const AUTOLINK = /<[a-z][\w+.-]+:[^\s<>]+>/iy;
const RAW_ELEMENT = /<(script|style|textarea)(?=[\s>])(?![^<>]*\/>).*?(?:<\/\1\s*>|$)/isy;
const TAG =
  /<[a-z][\w.:-]*(?:\s+[^\s"'=<>/]+(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?)*\s*\/?>/iy;
const NO_TAGS = Object.entries({ '<!--': '-->', '<?': '?>', '<![CDATA[': ']]>' });

/** Chinese and Japanese put no space between a bare URL and the rest of the sentence. */
const URL_STOPS = String.raw`\s<\u3000-\u3003\u3008-\u3011\uFF01\uFF08\uFF09\uFF0C\uFF1F`;
const HOST = String.raw`[\w-]+\.[\w.:-]+`;
const BARE_URL = new RegExp(`${HOST}(?:[/?][^${URL_STOPS}]*)?`, 'y');
const BARE_URL_IN_BRACKETS = new RegExp(String.raw`${HOST}(?:[/?][^${URL_STOPS}[\]]*)?`, 'y');

const QUOTE_MARKS = /(?<=\n)[ \t]*>[ \t>]*/g;
const TABLE_RULE = /\n(?=[^|\n]*\|)(?=[^\n-]*-)[ \t|:-]+(?:\n|$)/;
const CELL = /(?:[^|\n]|(?<=\\)\|)[^|\n]*(?:(?<=\\)\|[^|\n]*)*/g;

/** `lines` is the text of `block` as the block parser saw it. */
export function readProse(block: Span, lines: string, found: Found): void {
  const text = lines.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length));
  const read = (start: number, end: number): void =>
    readInline(block.slice(start, end), text.slice(start, end), found);

  let start = 0;
  for (let match = matchAt(DEFINITION, text, 0); match; match = matchAt(DEFINITION, text, start)) {
    const [definition, lead = '', destination = ''] = match;
    const from = start + lead.length;
    foundDestination(block.slice(from, from + destination.length), found);
    start += definition.length;
  }

  // Nothing reaches from one cell of a table into the next, not even code.
  const rule = text.search(TABLE_RULE);
  const tableStart = rule > start ? text.lastIndexOf('\n', rule - 1) + 1 : text.length;
  read(start, tableStart);
  for (const { 0: cell, index } of text.slice(tableStart).matchAll(CELL)) {
    read(tableStart + index, tableStart + index + cell.length);
  }
}

function readInline(span: Span, text: string, found: Found): void {
  const endOfCodeSpan = createCodeSpanFinder(text);
  const missingEnds = new Set<string>();
  // A bare URL is no link if it turns out to be the text of one.
  const bareUrls: Range[] = [];
  // For each open bracket, how many bare URLs came before it.
  const brackets: number[] = [];

  function readPointed(start: number): number {
    const autolink = endOfMatch(AUTOLINK, text, start);
    if (autolink) found('link', span.slice(start + 1, autolink - 1));
    const html = autolink
      ? 0
      : (endOfMatch(RAW_ELEMENT, text, start) ?? endOfMatch(TAG, text, start));
    if (html) found('html', span.slice(start, html));
    return autolink ?? html ?? endOfNoTag(start);
  }

  function endOfNoTag(start: number): number {
    const closer = NO_TAGS.find(([opener]) => text.startsWith(opener, start))?.[1];
    if (closer === undefined || missingEnds.has(closer)) return start + 1;
    const end = text.indexOf(closer, start + 2);
    if (end === -1) missingEnds.add(closer);
    return end === -1 ? start + 1 : end + closer.length;
  }

  function readLinkEnd(after: number): number {
    const urlsBefore = brackets.pop();
    if (urlsBefore === undefined) return after;
    bareUrls.length = urlsBefore;
    const start = endOfMatch(LINK_OPENING, text, after);
    const end = start && endOfDestination(text, start);
    const linkEnd = end && endOfMatch(LINK_CLOSING, text, end);
    if (!linkEnd) return after;
    foundDestination(span.slice(start, end), found);
    return linkEnd;
  }

  function readBareUrl(start: number, hostStart: number): number {
    const end = endOfMatch(brackets.length > 0 ? BARE_URL_IN_BRACKETS : BARE_URL, text, hostStart);
    if (end)
      bareUrls.push({ start, end: start + lengthWithoutPunctuation(text.slice(start, end)) });
    return end ?? hostStart;
  }

  let next = 0;
  for (let match = matchAt(TOKEN, text, 0); match; match = matchAt(TOKEN, text, next)) {
    const { 0: token, index } = match;
    next = index + token.length;
    if (token[0] === '\\') continue;
    if (token[0] === '`') next = endOfCodeSpan(index, token.length);
    else if (token === '<') next = readPointed(index);
    else if (token === ']') next = readLinkEnd(next);
    else if (token.endsWith('[')) brackets.push(bareUrls.length);
    else next = readBareUrl(index, next);
  }
  for (const { start, end } of bareUrls) found('address', span.slice(start, end));
}

/** The function gives the end of the code that some backticks open, or else their own end. */
export function createCodeSpanFinder(text: string): (start: number, length: number) => number {
  let lastRuns: Map<number, number> | undefined;
  return (start, length) => {
    if (!lastRuns) {
      lastRuns = new Map();
      for (const run of text.matchAll(/`+/g)) lastRuns.set(run[0].length, run.index);
    }
    const runs = /`+/g;
    runs.lastIndex = start + length;
    if ((lastRuns.get(length) ?? -1) > start) while (runs.exec(text)?.[0].length !== length);
    return runs.lastIndex;
  };
}

function endOfDestination(text: string, start: number): number | undefined {
  if (text[start] === '<') return endOfMatch(POINTED_DESTINATION, text, start);
  let end = start;
  for (let depth = 0; text.charCodeAt(end) > 0x20; end++) {
    if (text[end] === '\\' && text.charCodeAt(end + 1) > 0x20) end++;
    else if (text[end] === ')' && depth-- === 0) break;
    else if (text[end] === '(' && ++depth > MAX_PARENTHESES) return undefined;
  }
  return end;
}

/** https://github.github.com/gfm/#extended-autolink-path-validation */
function lengthWithoutPunctuation(url: string): number {
  let unopened = 0;
  for (const character of url) unopened += Number(character === ')') - Number(character === '(');
  for (let end = url.length; ; ) {
    const last = url.charAt(end - 1);
    const entity = last === ';' && /&#?\w+;$/.exec(url.slice(Math.max(end - 32, 0), end));
    if (entity) end -= entity[0].length;
    else if ('?!.,:*_~'.includes(last) || (last === ')' && unopened-- > 0)) end--;
    else return end;
  }
}

function foundDestination(url: Span, found: Found): void {
  const destination = url.text.startsWith('<') ? url.slice(1, url.text.length - 1) : url;
  found('link', destination.decode(ESCAPE_OR_ENTITY, decodeSequence));
}

function decodeSequence(sequence: string): string {
  return sequence.startsWith('\\') ? sequence.slice(1) : decodeHTMLStrict(sequence);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function endOfMatch(sticky: RegExp, text: string, at: number): number | undefined {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}
