import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  decideInbound,
  factsOfMessage,
  repairDerived,
  warnIfPreloaded,
} from '@percent-u/core/internal';
import { expectForm, repairCookies, repairForm } from '@percent-u/node/internal';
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
  const policy = createPolicy(options);

  return function percentU(req: Request, res: Response, next: NextFunction): void {
    warnIfPreloaded(req.originalUrl);
    const decision = decideInbound(policy, req.originalUrl, req, factsOfMessage);
    switch (decision?.action) {
      case 'redirect': {
        // Not res.redirect(), which encodes the location again.
        const { status, headers } = answerTo(decision);
        res.writeHead(status, headers).end();
        return;
      }
      case 'reject':
        next(decision.error);
        return;
      case 'rewrite':
        // Under a mount, req.url is only the rest of the URL.
        setUrl(req, repairDerived(policy, decision.report, req.url));
        req.originalUrl = decision.report.url;
    }
    repairCookies(policy, req, req.originalUrl);
    const decideForm = expectForm(policy, req, req.originalUrl);
    if (decideForm) repairForm(decideForm, req, res, next);
    else next();
  };
}
