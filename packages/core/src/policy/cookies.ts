import type { AdapterOptions } from '../options/adapter-options.js';
import type { Settings } from '../options/settings.js';
import { inspectValue } from '../repair/inspect.js';
import type { Report } from '../report.js';
import type { Callbacks } from './callbacks.js';
import {
  COOKIE_DECISIONS,
  type InboundRequest,
  isDecided,
  noteDecision,
  urlsOf,
} from './inbound.js';

/** Returns the `Cookie` header that the app is to get. */
export type RepairCookies<Request> = (
  header: string,
  url: string,
  request: Request & InboundRequest,
) => string;

/**
 * A cookie is never refused, since the browser would send it again with every request and the
 * visitor would be locked out. Where a URL would be refused, the cookie stays as it came.
 */
export function createCookieRepair<Request>(
  { cookies, hiddenAscii }: AdapterOptions<Request>,
  settings: Settings,
  callbacks: Callbacks<Request>,
): RepairCookies<Request> | undefined {
  const names = cookies === true ? undefined : new Set(cookies || []);
  if (names?.size === 0) return undefined;

  function repairPair(pair: string, url: string, request: Request & InboundRequest): string {
    const equals = pair.indexOf('=');
    const name = pair.slice(0, equals).trim();
    if (equals === -1 || names?.has(name) === false) return pair;

    const value = unquoted(pair.slice(equals + 1));
    const urls = urlsOf(request, url);
    const found = inspectValue(value, urls.original, settings);
    if (found === undefined) return pair;

    const report: Report = { ...found, ...urls, source: 'cookie', cookie: name };
    const mode = callbacks.modeFor(report, request);
    const isRewritten =
      (mode === 'rewrite' || mode === 'redirect') &&
      found.url !== value &&
      (hiddenAscii === 'rewrite' || !found.findings.includes('hidden-ascii'));
    callbacks.notify(report, isRewritten ? 'rewrite' : 'pass', request);
    noteDecision(request, COOKIE_DECISIONS, callbacks, 'pass');
    if (!isRewritten) return pair;
    const start = pair.indexOf(value, equals + 1);
    return pair.slice(0, start) + found.url + pair.slice(start + value.length);
  }

  return (header, url, request) => {
    if (!header.includes('%') || isDecided(request, COOKIE_DECISIONS, callbacks)) return header;
    const repaired = header
      .split(';')
      .map((pair) => repairPair(pair, url, request))
      .join(';');
    if (repaired !== header) noteDecision(request, COOKIE_DECISIONS, callbacks, 'rewrite');
    return repaired;
  };
}

/** RFC 6265 allows quotes around a value. Like the space around it, they keep their place. */
function unquoted(text: string): string {
  const value = text.trim();
  return value.startsWith('"') && value.endsWith('"') ? value.slice(1, -1) : value;
}
