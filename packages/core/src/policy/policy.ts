import type { PercentUError } from '../error.js';
import { ADAPTER_RULES, type AdapterOptions, type Mode } from '../options/adapter-options.js';
import { checkOptions } from '../options/check.js';
import { settingsFrom } from '../options/settings.js';
import { inspect, mayHaveFindings } from '../repair/inspect.js';
import { legacyEncoding } from '../repair/refusals.js';
import type { Report } from '../report.js';
import { callbacksOf } from './callbacks.js';
import { createCookieRepair, type RepairCookies } from './cookies.js';
import { createFormPolicy, type ExpectForm } from './form.js';
import { locationOf } from './location.js';

/** What an adapter is to do. A `reject` whose error is no PercentUError is a 500. */
export type Decision = { readonly report: Report } & (
  | { readonly action: 'pass' }
  | { readonly action: 'rewrite' }
  | { readonly action: 'redirect'; readonly status: number; readonly location: string }
  | { readonly action: 'reject'; readonly error: PercentUError | Error }
);

/** What the policy must know of a request, beyond its URL. */
export interface RequestFacts {
  readonly method: string | undefined;
  readonly hasHeader: (lowerCaseName: string) => boolean;
  /** Set where the adapter has no way to send an answer of its own. */
  readonly cannotRedirect?: boolean;
}

export interface Policy<Request> {
  /** Returns `false` for clean traffic, after one scan. */
  mayHaveFindings(url: string): boolean;
  inspect(url: string): Report | undefined;
  /** Asks the mode, tells `onLegacy`, and never throws. */
  decide(report: Report, request: Request, facts: RequestFacts): Decision;
  /** Absent unless the `cookies` option is on. */
  readonly repairCookies: RepairCookies<Request> | undefined;
  /** Absent unless the `forms` option is on. */
  readonly expectForm: ExpectForm<Request> | undefined;
}

/** Checks the options, and returns the one place where pass, rewrite, redirect or reject is chosen. */
export function createPolicy<Request>(options: AdapterOptions<Request> = {}): Policy<Request> {
  checkOptions<AdapterOptions<never>>(options, ADAPTER_RULES);
  const settings = settingsFrom(options);
  const callbacks = callbacksOf(options);
  const { redirectStatus, redirectPrefix = '', hiddenAscii } = options;

  function choose(report: Report, chosen: Mode, facts: RequestFacts): Decision {
    const { method } = facts;
    const pass: Decision = { report, action: 'pass' };
    if (chosen === 'report' || (report.url === report.original && !report.error)) return pass;

    // Browsers accept neither a redirect nor a refusal of a CORS preflight.
    const isPreflight = method === 'OPTIONS' && facts.hasHeader('access-control-request-method');
    const refuse = (): Decision =>
      isPreflight
        ? pass
        : { report, action: 'reject', error: report.error ?? legacyEncoding(report.url) };
    if (report.error || chosen === 'reject') return refuse();

    const hidesAscii = report.findings.includes('hidden-ascii');
    const wantsRedirect = chosen === 'redirect' || (hidesAscii && hiddenAscii !== 'rewrite');
    if (!wantsRedirect) return { report, action: 'rewrite' };
    if (isPreflight || facts.cannotRedirect) {
      return hidesAscii ? refuse() : { report, action: 'rewrite' };
    }

    // 308 and 307 keep the method and the body. 307 is not cached: the URL itself has not moved.
    const permanent = method === 'GET' || method === 'HEAD' ? 301 : 308;
    // A guess may be wrong, and a permanent redirect cannot be taken back.
    const usual = report.findings.includes('guessed-charset') ? 307 : permanent;
    const status = chosen === 'redirect' ? (redirectStatus ?? usual) : 307;
    return { report, action: 'redirect', status, location: locationOf(report.url, redirectPrefix) };
  }

  return {
    mayHaveFindings: (url) => mayHaveFindings(url, settings),
    inspect: (url) => inspect(url, settings),
    decide(report: Report, request: Request, facts: RequestFacts): Decision {
      const chosen = callbacks.modeFor(report, request);
      const decision: Decision =
        chosen instanceof Error
          ? { report, action: 'reject', error: chosen }
          : choose(report, chosen, facts);
      callbacks.notify(report, decision.action, request);
      return decision;
    },
    repairCookies: createCookieRepair(options, settings, callbacks),
    expectForm: createFormPolicy(options, settings, callbacks),
  };
}
