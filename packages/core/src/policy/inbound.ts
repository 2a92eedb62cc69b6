/**
 * A request can meet several adapters. Its URL, its form and its cookies are each decided once by
 * every adapter, and repaired by one at most.
 */

import type { Action } from '../options/adapter-options.js';
import type { Report } from '../report.js';
import type { Decision, Policy, RequestFacts } from './policy.js';

// Registered symbols, so that the ESM and CommonJS builds see each other's work.
const URL_DECISIONS: unique symbol = Symbol.for('percent-u.decisions');
export const FORM_DECISIONS: unique symbol = Symbol.for('percent-u.form-decisions');
export const COOKIE_DECISIONS: unique symbol = Symbol.for('percent-u.cookie-decisions');

const KEYS = [URL_DECISIONS, FORM_DECISIONS, COOKIE_DECISIONS] as const;

type Key = typeof URL_DECISIONS | typeof FORM_DECISIONS | typeof COOKIE_DECISIONS;
type Decisions = Map<unknown, { readonly action: Action }>;

export type InboundRequest = { percentU?: Report | undefined } & { [Name in Key]?: Decisions };

export function isDecided(request: InboundRequest, key: Key, by: unknown): boolean {
  for (const [decider, { action }] of request[key] ?? []) {
    if (decider === by || action === 'rewrite') return true;
  }
  return false;
}

export function noteDecision(request: InboundRequest, key: Key, by: unknown, action: Action): void {
  request[key] = (request[key] ?? new Map()).set(by, { action });
}

export function hasDecisions(request: InboundRequest): boolean {
  return KEYS.some((key) => request[key] !== undefined);
}

/** Decides on the URL, and leaves the first report at `request.percentU`. */
export function decideInbound<Request extends InboundRequest>(
  policy: Policy<Request>,
  url: string,
  request: Request,
  factsOf: (request: Request) => RequestFacts,
): Decision | undefined {
  const report = policy.inspect(url);
  if (report === undefined || isDecided(request, URL_DECISIONS, policy)) return undefined;
  const decision = policy.decide(report, request, factsOf(request));
  request.percentU ??= report;
  noteDecision(request, URL_DECISIONS, policy, decision.action);
  return decision;
}

/**
 * The `original` and `url` of a report on a form or a cookie. They name the request, so a callback
 * that was written for URLs still tells routes apart, and logs no password or session.
 */
export function urlsOf(request: InboundRequest, url: string): Pick<Report, 'original' | 'url'> {
  return { original: request.percentU?.original ?? url, url };
}

/** Gives the report and the decisions to another object that stands for the same request. */
export function handOver(from: InboundRequest, to: InboundRequest): void {
  if (from.percentU) to.percentU = from.percentU;
  for (const key of KEYS) {
    const decisions = from[key];
    if (decisions) to[key] = decisions;
  }
}

/** The facts of a request with a plain object of lower-case headers, as Node's has. */
export function factsOfMessage(message: {
  readonly method?: string | undefined;
  readonly headers: object;
}): RequestFacts {
  return { method: message.method, hasHeader: (name) => name in message.headers };
}
