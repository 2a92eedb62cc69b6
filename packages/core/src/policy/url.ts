/** The one place where pass, rewrite, redirect or reject is chosen for a URL. */

import { PercentUError } from '../error.js';
import { legacyEncodingError } from '../repair/refusals.js';
import { repair } from '../repair/repair.js';
import { type Report, reportOf } from '../report.js';
import { layoutOfUrl, withQuestionMark } from '../text/layout.js';
import { type Redirect, type Refusal, redirectTo } from './answer.js';
import { modeFor, notify } from './callbacks.js';
import { type Context, withoutOptIns } from './context.js';
import { type Fallback, fallbackTo, hasDecodablePath } from './fallback.js';
import { roomForUrl } from './head-limits.js';

type Decision = { readonly report: Report } & (
  | { readonly action: 'pass' | 'rewrite'; readonly fallback?: Fallback }
  | Redirect
  | Refusal
);

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'];

/** A server behind the app may read `/..;x/` as `/../`, so the rules for paths still apply to it. */
const DOTS_BEFORE_SEMICOLON = /^[^?;]*\/(?:\.|%2E){1,2};/i;

export function reportOn<Request>(url: string, context: Context<Request>): Report | undefined {
  const { setup, options, settings, hostname, budget } = context;
  const splits = setup.adapter.splitsAtSemicolon && !DOTS_BEFORE_SEMICOLON.test(url);
  const text = splits ? withQuestionMark(url) : url;
  const input = { text, isBare: false, options, settings, hostname, declared: undefined };
  const result = repair(input, budget);
  // A repair writes no "?" into the path, so the first one is the one that was put there.
  return reportOf(url, text === url ? result : { ...result, text: result.text.replace('?', ';') });
}

/** Asks the mode, tells `onLegacy` unless a fallback is going to, and never throws. */
export function decideUrl<Request>(context: Context<Request>, report: Report): Decision {
  const decision = choose(context, report);
  if (!('fallback' in decision)) notify(context, decision.report, decision.action);
  return decision;
}

function choose<Request>(context: Context<Request>, report: Report): Decision {
  const mode = modeFor(context, report);
  const pass: Decision = { report, action: 'pass' };
  if (mode instanceof Error) return { report, action: 'reject', error: mode };
  if (mode === 'report' || (report.url === report.original && !report.error)) return pass;
  if (mode === 'fallback') return withFallback(context, report, pass);
  if (mode !== 'auto') return actOn(context, report, mode);

  const { original } = report;
  const byDefault = reportOn(original, withoutOptIns(context, { original, url: original }));
  return withFallback(context, report, byDefault ? actOn(context, byDefault, 'rewrite') : pass);
}

/** Adds a redirect to the report's URL, for the case that the app fails after `first`. */
function withFallback<Request>(
  context: Context<Request>,
  report: Report,
  first: Decision,
): Decision {
  if (first.action === 'redirect' || first.action === 'reject') return first;
  const routed = first.action === 'rewrite' ? first.report.url : report.original;
  if (report.error || report.url === routed || !isRead(context) || context.cannotRedirect) {
    return first;
  }
  if (!fits(context, report.original, report.url)) {
    return first.action === 'pass' ? { report: outgrown(report), action: 'pass' } : first;
  }
  const redirect = redirectTo(report.url, usualStatus(context, report), context.setup.given);
  const fallback = fallbackTo(redirect, routed, report.url, context, (redirects) =>
    redirects ? notify(context, report, 'redirect') : notify(context, first.report, first.action),
  );
  return { ...first, fallback };
}

function actOn<Request>(
  context: Context<Request>,
  report: Report,
  mode: 'rewrite' | 'redirect' | 'reject',
): Decision {
  if (report.error || mode === 'reject') return refuse(context, report);
  const { adapter, given } = context.setup;
  const { original, url } = report;

  // A check that has judged the old spelling must get to judge the new one (RFC 9112, section 3.2).
  const mayHaveFilter = mode === 'redirect' || given.hiddenAscii !== 'rewrite';
  const showsAll = context.isLate || (mayHaveFilter && report.findings.includes('hidden-ascii'));
  const showsPath = given.hiddenAscii !== 'rewrite' && isOldPathFromProxy(context, report);

  if (mode === 'redirect' || showsAll || showsPath) {
    const canRedirect = !context.cannotRedirect && !isPreflight(context);
    // In rewrite mode the page has not moved, so it gets a 307, which is not cached.
    const status = mode === 'redirect' ? usualStatus(context, report) : 307;
    if (canRedirect && fits(context, original, url)) {
      return { report, ...redirectTo(url, status, given) };
    }
    // A query that is too long to be sent again is rewritten when it comes with the new path.
    const newPath = pathOf(url) + original.slice(pathOf(original).length);
    if (canRedirect && !showsAll && showsPath && fits(context, original, newPath)) {
      return { report, ...redirectTo(newPath, 307, given) };
    }
    if (showsAll || showsPath) return refuse(context, canRedirect ? outgrown(report) : report);
  }
  // A server that is strict about a line's length refuses a path that it cannot decode anyway.
  return !adapter.forwards || fits(context, original, url, hasDecodablePath(original))
    ? { report, action: 'rewrite' }
    : { report: outgrown(report), action: 'pass' };
}

function refuse<Request>(context: Context<Request>, report: Report): Decision {
  if (isPreflight(context)) return { report, action: 'pass' };
  const problem = 'The URL has %uHHHH escapes or another legacy encoding.';
  return {
    report,
    action: 'reject',
    error: report.error ?? legacyEncodingError(problem, report.url),
  };
}

function isOldPathFromProxy<Request>(
  context: Context<Request>,
  { original, url }: Report,
): boolean {
  const { setup, request, isOwnUrl } = context;
  const isProxied = PROXY_HEADERS.some(
    (name) => typeof setup.adapter.headerOf(request, name) === 'string',
  );
  return isProxied && !isOwnUrl && pathOf(original) !== pathOf(url);
}

function pathOf(url: string): string {
  return url.slice(0, layoutOfUrl(url).pathEnd);
}

/** A guess may be wrong, so its redirect is not cached. 308 keeps the method. */
function usualStatus<Request>(context: Context<Request>, { findings }: Report): number {
  const status = findings.includes('guessed-charset') ? 307 : isRead(context) ? 301 : 308;
  return context.settings.redirectStatus ?? status;
}

function isRead<Request>({ setup, request }: Context<Request>): boolean {
  const method = setup.adapter.methodOf(request);
  return method === 'GET' || method === 'HEAD';
}

/** Browsers accept neither a redirect nor a refusal of a CORS preflight. */
function isPreflight<Request>({ setup: { adapter }, request }: Context<Request>): boolean {
  return (
    adapter.methodOf(request) === 'OPTIONS' &&
    typeof adapter.headerOf(request, 'access-control-request-method') === 'string'
  );
}

function fits<Request>(
  context: Context<Request>,
  original: string,
  url: string,
  hasLineLimit = true,
): boolean {
  return url.length - original.length <= roomForUrl(context, original, hasLineLimit);
}

function outgrown(report: Report): Report {
  const message = 'Repaired, the URL would make the request too large for the usual servers.';
  return { ...report, url: report.original, error: new PercentUError('too-long', message) };
}
