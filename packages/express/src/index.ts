import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  createPolicy,
  type Policy,
  repairDerived,
  warnIfPreloaded,
} from '@percent-u/core/for-adapters';
import { finishPlan, NODE_ADAPTER, repairHead } from '@percent-u/node/internal';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import { setUrl } from './query.js';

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
 * Middleware for Express 4 and 5. Add it first, with no path. A refusal is passed to the app's
 * error handler as a `PercentUError`.
 *
 * @example app.use(percentU({ mode: 'redirect' }));
 */
export function percentU(options?: PercentUOptions): RequestHandler {
  if (typeof (options as Partial<Request> | undefined)?.pipe === 'function') {
    throw new TypeError('percent-u: write app.use(percentU()), not app.use(percentU)');
  }
  const policy = createPolicy<Request>(options, NODE_ADAPTER);

  return function percentU(req: Request, res: Response, next: NextFunction): void {
    const url = req.originalUrl;
    warnIfPreloaded(url);
    if (!policy.mayNeedRepair(req, url)) next();
    else finishPlan(repairHead(policy, req, url, setUrls), req, res, next);
  };
}

function setUrls(req: Request, report: Report, policy: Policy<Request>): void {
  // Under a mount, req.url is only the rest of the URL.
  setUrl(req, repairDerived(policy, req, report, req.url));
  req.originalUrl = report.url;
}
