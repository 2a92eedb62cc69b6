import type { Report } from '@percent-u/core';
import { type AdapterOptions, createPolicy, warnIfPreloaded } from '@percent-u/core/for-adapters';
import { finishPlan, NODE_ADAPTER, repairHead } from '@percent-u/node/internal';
import type { Application, NextFunction, Request, RequestHandler, Response } from 'express';
import { planBeforeLayers, resumePlan } from './before-layers.js';

declare global {
  namespace Express {
    interface Request {
      /** What percent-u found in the URL, if anything. */
      percentU?: Report | undefined;
    }
  }
}

export type PercentUOptions = AdapterOptions<Request>;

/**
 * Middleware for Express 4 and 5. Given to `app.use()` with no path, it repairs the URL before any of
 * that app's middleware runs. Anywhere else it redirects, since a guard may have seen the old URL. A
 * refusal is passed to the app's error handler as a `PercentUError`.
 *
 * @example app.use(percentU());
 */
export function percentU(options?: PercentUOptions): RequestHandler {
  if (typeof (options as Partial<Request> | undefined)?.pipe === 'function') {
    throw new TypeError('percent-u: write app.use(percentU()), not app.use(percentU)');
  }
  const policy = createPolicy<Request>(options, NODE_ADAPTER);
  warnIfPreloaded();
  const plannedApps = new WeakSet<Application>();

  function percentU(req: Request, res: Response, next: NextFunction): void {
    if (plannedApps.has(req.app)) resumePlan(req, next);
    else if (!policy.mayNeedRepair(req, req.originalUrl)) next();
    else finishPlan(repairHead(policy, req, req.originalUrl, { isLate: true }), req, res, next);
  }

  // app.use() takes a function with `handle` and `set` for a sub-application, and emits 'mount' on it.
  const subApplication = Object.assign(percentU, {
    handle: percentU,
    set(): void {},
    mountpath: '/',
    emit(_event: 'mount', app: Application): void {
      if (subApplication.mountpath === '/' && planBeforeLayers(app, policy)) plannedApps.add(app);
    },
  });
  return subApplication;
}
