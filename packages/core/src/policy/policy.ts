/** The order in which every adapter deals with a request: its URL, then its cookies, then its form. */

import type { AdapterOptions } from '../options/adapter-options.js';
import { checkOptions } from '../options/check.js';
import { hostOfUrl } from '../options/hosts.js';
import { ADAPTER_RULES } from '../options/schema.js';
import { compileOptions, settingsFor, withoutOptIns } from '../options/settings.js';
import { GuessBudget } from '../repair/budget.js';
import { mayHaveFindings } from '../repair/screen.js';
import type { Report } from '../report.js';
import type { Redirect, Refusal } from './answer.js';
import { type Adapter, type Circumstances, requestSettings, type Setup } from './context.js';
import { repairCookies } from './cookies.js';
import type { Fallback } from './fallback.js';
import { type DecideForm, expectForm } from './form.js';
import { isFormType } from './form-headers.js';
import { type InboundRequest, isDecided, noteDecision } from './record.js';
import { decideUrl, reportOn } from './url.js';

/** An adapter's checked options. */
export interface Policy<Request> {
  /** Whether forms or cookies are repaired anywhere. */
  readonly readsForms: boolean;
  readonly readsCookies: boolean;
  /** The screen, which is all that clean traffic meets. It allocates nothing. */
  mayNeedRepair(request: Request, url: string): boolean;
  /** For a request that the screen has stopped. It never throws, and sets `request.percentU`. */
  plan(request: Request & InboundRequest, url: string, circumstances?: Circumstances): Plan;
}

/** What an adapter is to do with a request. */
export type Plan = Redirect | Refusal | Proceed;

/** The request goes to the app, after those of these steps that are present. */
interface Proceed {
  readonly action: 'proceed';
  /** Route this report's `url`. */
  readonly rewrite: Report | undefined;
  /** Put this in place of the `Cookie` header. */
  readonly cookie: string | undefined;
  /** Read the body ahead of the app, and ask this about it. */
  readonly decideForm: DecideForm | undefined;
  /** Tell this what the app answers. */
  readonly fallback: Fallback | undefined;
}

export function createPolicy<Request>(
  unchecked: AdapterOptions<Request> | undefined,
  adapter: Adapter<Request>,
): Policy<Request> {
  if (unchecked !== undefined) checkOptions<AdapterOptions<never>>(unchecked, ADAPTER_RULES);
  // A copy, so that what was checked is what applies.
  const given = { ...unchecked };
  const options = compileOptions(given);
  const setup = { adapter, given, options, withoutOptIns: withoutOptIns(options) };
  return {
    readsForms: options.forms,
    readsCookies: options.cookies,
    mayNeedRepair: (request, url) =>
      mayHaveFindings(url, options) ||
      (options.cookies && adapter.headerOf(request, 'cookie')?.includes('%')) ||
      (options.forms && isFormType(adapter.headerOf(request, 'content-type'))),
    plan: (request, url, circumstances) => plan(setup, request, url, circumstances),
  };
}

function plan<Request>(
  setup: Setup<Request>,
  request: Request & InboundRequest,
  url: string,
  circumstances: Circumstances | undefined,
): Plan {
  const { adapter, options } = setup;
  const hostname = options.hasHost ? hostOfUrl(url, adapter.hostOf(request)) : undefined;
  const settings = settingsFor(options, hostname, url);
  const budget = new GuessBudget();
  const context = { setup, request, hostname, options, settings, budget, ...circumstances };

  // An earlier adapter may have repaired the URL.
  const original = request.percentU?.original ?? url;
  const report = isDecided(request, 'url', setup) ? undefined : reportOn(url, context);
  context.settings = requestSettings(context, { original, url: report?.url ?? url });

  const decision = report && decideUrl(context, report);
  if (decision) {
    request.percentU ??= decision.report;
    noteDecision(request, { subject: 'url', by: setup, isRepaired: decision.action === 'rewrite' });
    if (decision.action === 'redirect' || decision.action === 'reject') return decision;
  }
  const rewrite = decision?.action === 'rewrite' ? decision.report : undefined;

  // Reports on a cookie or a form name the request by these, so a callback that was written for
  // URLs still tells routes apart, and logs no password or session.
  const urls = { original, url: rewrite?.url ?? url };
  const { mode, cookies, forms } = context.settings;
  return {
    action: 'proceed',
    rewrite,
    cookie: cookies && mode !== 'fallback' ? repairCookies(context, urls) : undefined,
    decideForm: forms && mode !== 'fallback' ? expectForm(context, urls) : undefined,
    fallback: decision?.fallback,
  };
}
