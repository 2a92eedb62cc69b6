import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  decideInbound,
  factsOfMessage,
  layoutOfUrl,
  warnIfPreloaded,
} from '@percent-u/core/internal';
import type { Application, NextFunction, Request, RequestHandler, Response } from 'express';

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
 * Middleware for Express 4 and 5. It goes first, with no path. A refusal is passed to the app's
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
      case 'rewrite': {
        // Under a mount, req.url is only the rest of the URL, so it is repaired from itself.
        const own = req.url === req.originalUrl ? decision.report : policy.inspect(req.url);
        req.originalUrl = decision.report.url;
        if (own) setUrl(req, own.url);
      }
    }
    next();
  };
}

function setUrl(req: Request, url: string): void {
  const query = queryOf(url);
  const queryChanged = query !== queryOf(req.url);
  req.url = url;
  // In Express 5, req.query is a getter that follows req.url. Express 4 has stored it already,
  // from the outermost app's parser.
  if (queryChanged && Object.hasOwn(req, 'query')) {
    Reflect.set(req, 'query', rootOf(req.app).get('query parser fn')?.(query) ?? req.query);
  }
}

function queryOf(url: string): string {
  const { queryStart, end } = layoutOfUrl(url);
  return url.slice(queryStart, end);
}

function rootOf(app: Application & { parent?: Application }): Application {
  return app.parent ? rootOf(app.parent) : app;
}
