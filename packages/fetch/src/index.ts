import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  decideInbound,
  describe,
  pathStartOf,
  type RequestFacts,
  warnIfPreloaded,
} from '@percent-u/core/internal';
import { repairingContent } from './content.js';
import { responseOf } from './response.js';
import { withUrl } from './with-url.js';

declare global {
  interface Request {
    /** What percent-u found in the URL, if anything. */
    percentU?: Report | undefined;
  }
}

export type PercentUOptions<Incoming extends Request = Request> = AdapterOptions<Incoming>;

type Handler<This, Incoming, Rest extends unknown[], Result> = (
  this: This,
  request: Incoming,
  ...rest: Rest
) => Result;

/** With `forms`, the result is a promise whenever a form has to be read before the handler runs. */
export function percentU<
  Rest extends unknown[],
  Result,
  This = unknown,
  Incoming extends Request = Request,
>(
  handler: Handler<This, Incoming, Rest, Result>,
  options: PercentUOptions<Incoming> & { readonly forms: true },
): Handler<This, Incoming, Rest, Result | Response | Promise<Awaited<Result> | Response>>;
/**
 * Wraps a `Request` handler, and passes `this` and further arguments on to it. A refusal is
 * answered as `application/problem+json`.
 *
 * @example serve({ fetch: percentU(app.fetch) });
 */
export function percentU<
  Rest extends unknown[],
  Result,
  This = unknown,
  Incoming extends Request = Request,
>(
  handler: Handler<This, Incoming, Rest, Result>,
  options?: PercentUOptions<Incoming>,
): Handler<This, Incoming, Rest, Result | Response>;
export function percentU(
  handler: Handler<unknown, Request, unknown[], unknown>,
  options?: PercentUOptions,
): Handler<unknown, Request, unknown[], unknown> {
  if (typeof handler !== 'function') {
    throw new TypeError(
      `percent-u: percentU(handler) takes a function, such as app.fetch; got ${describe(handler)}`,
    );
  }
  const policy = createPolicy(options);
  const next =
    policy.repairCookies || policy.expectForm ? repairingContent(handler, policy) : handler;

  return function (this: unknown, request: Request, ...rest: unknown[]): unknown {
    const { url } = request;
    warnIfPreloaded(url);
    if (!policy.mayHaveFindings(url)) return next.call(this, request, ...rest);

    // The origin comes from the Host header, so it stays out of reports and answers.
    const pathStart = pathStartOf(url);
    const decision = decideInbound(policy, url.slice(pathStart), request, factsOf);
    if (decision === undefined || decision.action === 'pass') {
      return next.call(this, request, ...rest);
    }
    if (decision.action === 'rewrite') {
      const repaired = withUrl(request, url.slice(0, pathStart) + decision.report.url);
      return next.call(this, repaired, ...rest);
    }
    return responseOf(answerTo(decision), request);
  };
}

function factsOf(request: Request): RequestFacts {
  return { method: request.method, hasHeader: (name) => request.headers.has(name) };
}
