import { PercentUError } from '../error.js';
import { MAX_TEXT_LENGTH } from '../repair/repair.js';
import { repairValue } from '../repair/value.js';
import { type Report, reportOf, STRAY_PERCENT } from '../report.js';
import { modeFor, notify } from './callbacks.js';
import { type Context, type Urls, withoutOptIns } from './context.js';
import { roomForCookies } from './head-limits.js';
import { isDecided, noteDecision } from './record.js';

/** The client chooses how many cookies it sends, and must not choose how much gets logged. */
const MAX_REPORTS = 16;

const OUTGROWN = 'Repaired, the cookie would make the request too large for the usual servers.';

/**
 * Returns the `Cookie` header that the app is to get, if that is another. A cookie is never refused,
 * since the browser would send it again with every request and the visitor would be locked out.
 */
export function repairCookies<Request>(context: Context<Request>, urls: Urls): string | undefined {
  const { setup, request, settings } = context;
  const header = setup.adapter.headerOf(request, 'cookie');
  const { cookies: names } = settings;
  if (!names || !header?.includes('%') || isDecided(request, 'cookies', setup)) return undefined;

  const pairs = header.split(';');
  let room: number | undefined;
  let reports = 0;
  for (const [index, pair] of pairs.entries()) {
    const equals = pair.indexOf('=');
    const name = pair.slice(0, equals).trim();
    if (equals === -1 || (names !== true && !names.includes(name))) continue;
    const value = unquoted(pair.slice(equals + 1));
    const withAllOptions = inspectCookie(value, context);
    if (withAllOptions === undefined) continue;

    const about = { ...urls, source: 'cookie', cookie: name } as const;
    const mode = modeFor(context, { ...withAllOptions, ...about });
    const found =
      mode === 'auto'
        ? (inspectCookie(value, withoutOptIns(context, urls)) ?? { ...withAllOptions, url: value })
        : withAllOptions;
    let report: Report = { ...found, ...about };
    room ??= roomForCookies(context, urls.url, header);
    const growth = found.url.length - value.length;
    const isWanted =
      (mode === 'rewrite' || mode === 'auto' || mode === 'redirect') &&
      found.url !== value &&
      (setup.given.hiddenAscii === 'rewrite' || !found.findings.includes('hidden-ascii'));
    const isRepaired = isWanted && growth <= room;
    if (isRepaired) {
      const start = pair.indexOf(value, equals + 1);
      pairs[index] = pair.slice(0, start) + found.url + pair.slice(start + value.length);
      room -= growth;
    }
    if (++reports <= MAX_REPORTS) {
      if (isWanted && !isRepaired) {
        report = { ...report, error: new PercentUError('too-long', OUTGROWN) };
      }
      notify(context, report, isRepaired ? 'rewrite' : 'pass');
    }
    // Each failure prints a warning.
    if (mode instanceof Error) break;
  }

  if (reports === 0) return undefined;
  const repaired = pairs.join(';');
  noteDecision(request, { subject: 'cookies', by: setup, isRepaired: repaired !== header });
  return repaired === header ? undefined : repaired;
}

/** A repair spells the text that `decodeComponent` gives. */
function inspectCookie<Request>(value: string, context: Context<Request>): Report | undefined {
  if (!value.includes('%')) return undefined;
  const { settings, budget } = context;
  const result = repairValue(value, settings, settings.maxLength ?? MAX_TEXT_LENGTH, budget);
  if (result.findings === STRAY_PERCENT && !settings.strayPercent) return undefined;
  return reportOf(value, result);
}

/** RFC 6265 allows quotes around a value. Like the space around it, they keep their place. */
function unquoted(text: string): string {
  const value = text.trim();
  return value.startsWith('"') && value.endsWith('"') ? value.slice(1, -1) : value;
}
