/**
 * A URL is repaired before an app's first layer, so that guards, sanitizers and the router all see the
 * same one. A redirect or a refusal waits for the middleware's own turn, so that loggers see it.
 */

import { answerTo, layoutOfUrl, type Plan, type Policy } from '@percent-u/core/for-adapters';
import { finishPlan, onClose, repairHead, watchResponse } from '@percent-u/node/internal';
import type { Application, Express, NextFunction, Request, Response } from 'express';

type Handle = (req: Request, res: Response, next?: NextFunction) => void;

// A registered symbol, so that the ESM and CommonJS builds see each other's work.
const IS_PLANNED: unique symbol = Symbol.for('percent-u.express');

/** The rest of a plan, on its way to the middleware's own turn. */
const pending = new WeakMap<Request, (next: NextFunction) => void>();

/** Returns `false` if an earlier percent-u has taken this position, and must keep the first say. */
export function planBeforeLayers(app: Application, policy: Policy<Request>): boolean {
  if (IS_PLANNED in app) return false;
  const { handle } = app as unknown as { handle: Handle };
  const planAndHandle: Handle = (req, res, next) => {
    const url = req.originalUrl ?? req.url;
    if (policy.mayNeedRepair(req, url)) startPlan(app, policy, req, res);
    handle.call(app, req, res, next);
  };
  Object.assign(app, { handle: planAndHandle, [IS_PLANNED]: true });
  return true;
}

export function resumePlan(req: Request, next: NextFunction): void {
  const resume = pending.get(req);
  if (resume) resume(next);
  else next();
}

function startPlan(app: Application, policy: Policy<Request>, req: Request, res: Response): void {
  // Only an outer app or a host's own helpers set these, and they have read the URL as it came.
  const isLate = req.originalUrl !== undefined || Object.hasOwn(req, 'query');
  // onLegacy may use what earlier middleware adds to the request, such as a logger.
  const deferred: (() => void)[] = [];
  const defer = (call: () => void): unknown => (pending.has(req) ? deferred.push(call) : call());
  const stopWaiting = (): void => {
    pending.delete(req);
    for (const call of deferred.splice(0)) call();
  };

  let plan: Plan;
  pending.set(req, (next) => {
    stopWaiting();
    finishPlan(plan.action === 'proceed' ? { ...plan, fallback: undefined } : plan, req, res, next);
  });
  onClose(res, stopWaiting);
  const planRequest = (): Plan =>
    repairHead(policy, req, req.originalUrl ?? req.url, { isLate, defer });
  plan = isLate ? planRequest() : asExpressRequest(app, req, res, planRequest);

  if (plan.action === 'proceed' && plan.fallback) watchResponse(res, plan.fallback);
  if (plan.action !== 'redirect') return;
  // An earlier route with a parameter makes Express fail on an old path, before the middleware's turn.
  const redirect = answerTo(plan);
  watchResponse(res, (status) => (pending.has(req) && status === 400 ? redirect : undefined));
}

/** A `mode` function gets Express's request, which Express itself has not made yet. */
function asExpressRequest(app: Application, req: Request, res: Response, plan: () => Plan): Plan {
  Object.setPrototypeOf(req, (app as Express).request);
  Object.assign(req, { originalUrl: req.url, res });
  // In Express 4 this is no getter, and is not parsed again while it exists.
  if (!('query' in req)) {
    const { queryStart, end } = layoutOfUrl((req as Request).url);
    const query = (req as Request).url.slice(queryStart, end);
    Object.defineProperty(req, 'query', {
      configurable: true,
      get: () => app.get('query parser fn')?.(query),
    });
  }
  const result = plan();
  Reflect.deleteProperty(req, 'query');
  req.originalUrl = req.url;
  return result;
}
