/** The common and combined formats: `host - user [time] "GET /a HTTP/1.1" 200 512 "referrer"`. */

import type { BlindSpots } from './blind-spots.js';
import { hasHaproxyEscapes, unescapeField, unescapeHaproxy } from './escapes.js';
import { isBlank, type LoggedRequest } from './request.js';

/** Apache's `vhost_combined` and its like have the site's name before the client's address. */
const VIRTUAL_HOST =
  /^(?:[^"[]*: )?((?=[\d.]*[a-z])[\w.-]+(?::\d+)?) [\da-f]*[.:][\da-f.:]+ \S+ \S+ \[/i;
/** Servers log a target with spaces in it as it came, and HTTP/0.9 has no version. */
const REQUEST_LINE = /^([A-Za-z_-]+) +(?! )(?:(.*) HTTP\/|(\/.*))/s;
const STATUS_AND_SIZE = /" +(\d{3})(?!\S)(?: +\S+ +(")?)?/y;

/** HAProxy and AWS's load balancers put the status before the request, after their timers. */
const STATUS_AFTER_TIMERS =
  / (?:(?:[-+]?\d+\/){4}\+?\d+|(?:(?:-1|\d+\.\d+) ){2}(?:-1|\d+\.\d+)) (\d{3}) /;

/** Its name in syslog, or how the session ended (`----`) before the counts of connections. */
const HAPROXY_LINE = /\bhaproxy\[\d+\]: | [A-Za-z-]{2}[A-Z-]{2} (?:\d+[/ ]){4}\+?\d+ \d+[/ ]\d+ /;

/** What servers log when a client sent nothing, or something other than HTTP, such as TLS. */
const NO_REQUEST =
  /^"(?:-?" +[1-5]\d\d\b|(?:<BADREQ>|- \S+ - ?)"|[^"\\]{0,8}\\[xnr][^"]*" +4\d\d\b)/;

/** Traefik adds a count, the router, the server and the duration to the combined format. */
const TRAEFIK_END = /" \d+ (?:"[^"]*"|-) (?:"[^"]*"|-) \d+ms$/;

/** Not after `request: "`, where nginx's error log repeats a request of its access log. */
const REQUEST_LINE_ANYWHERE =
  /(?<!\w|request: ")([A-Z]{3,7}) (\S+) HTTP\/\d(?:\.\d)?(?:["|,;\s]+([1-5]\d\d)\b)?/;

/** Printable ASCII, but for the `\` and `#` with which servers write other bytes. */
const TEXT = String.raw`[!$-[\]-~]*`;
const SIMPLE_LINE = new RegExp(
  String.raw`[\w:][^"\t\]]*\] "[A-Z]+ /${TEXT} HTTP/[\d.]+" \d{3} [\d-]+(?: "${TEXT}"|$)`,
  'y',
);

/** Where the referrer ends, if the line is a request whose URLs are written as they were sent. */
export function endOfSimpleRequest(line: string): number | undefined {
  SIMPLE_LINE.lastIndex = 0;
  // Traefik's lines, which end in a duration, have to be read for its warning.
  return !line.endsWith('s') && SIMPLE_LINE.test(line) ? SIMPLE_LINE.lastIndex : undefined;
}

export function readCommonLine(line: string, blindSpots: BlindSpots): LoggedRequest | undefined {
  const opening = openingQuoteOfRequest(line);
  if (opening === -1) return undefined;
  const closing = closingQuote(line, opening + 1);
  const field = line.slice(opening + 1, closing);
  // A line that was cut inside its target would be read in part.
  const isWhole = closing < line.length || field.includes(' HTTP/');
  const request = isWhole ? requestLineIn(field) : undefined;
  if (!request && !NO_REQUEST.test(line.slice(opening))) return undefined;
  if (line.endsWith('ms') && TRAEFIK_END.test(line)) blindSpots.note('traefik');

  STATUS_AND_SIZE.lastIndex = closing;
  const after = STATUS_AND_SIZE.exec(line);
  return {
    target: unescapeTarget(request?.target ?? '', line),
    method: request?.method,
    host: VIRTUAL_HOST.exec(line)?.[1],
    status: (after ?? STATUS_AFTER_TIMERS.exec(line.slice(0, opening)))?.[1],
    referrer: after?.[2] && quotedFrom(line, STATUS_AND_SIZE.lastIndex),
  };
}

/** A layout of the owner's own, in which only the request line can be recognized. */
export function readOtherLine(line: string): LoggedRequest | undefined {
  const [, method, target, status] = REQUEST_LINE_ANYWHERE.exec(line) ?? [];
  return target ? { target: unescapeTarget(target, line), method, status } : undefined;
}

export function requestLineIn(field: string): LoggedRequest | undefined {
  const [, method, target, withoutVersion] = REQUEST_LINE.exec(field) ?? [];
  return method ? { method, target: target ?? (withoutVersion as string) } : undefined;
}

function unescapeTarget(target: string, line: string): string {
  if (!target.includes('#') && !target.includes('\\')) return target;
  const isFromHaproxy = HAPROXY_LINE.test(line) || hasHaproxyEscapes(target);
  return isFromHaproxy ? unescapeHaproxy(target) : unescapeField(target);
}

function quotedFrom(line: string, start: number): string | undefined {
  const end = closingQuote(line, start);
  const field = line.slice(start, end);
  return end === line.length || isBlank(field) ? undefined : unescapeField(field);
}

/** The request is the field after the time or, in other layouts, the first that is quoted. */
function openingQuoteOfRequest(line: string): number {
  const afterTime = line.indexOf('] "');
  return afterTime === -1 ? line.indexOf('"') : afterTime + 2;
}

/** The line's length, if it was cut before the quote. */
function closingQuote(line: string, start: number): number {
  for (let at = line.indexOf('"', start); at !== -1; at = line.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (line[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return line.length;
}
