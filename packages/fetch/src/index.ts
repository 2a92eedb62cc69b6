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
import { withUrl } from './with-url.js';

declare global {
  interface Request {
    /** What percent-u found in the URL, if anything. */
    percentU?: Report | undefined;
  }
}

export type PercentUOptions<Incoming extends Request = Request> = AdapterOptions<Incoming>;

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
  handler: (this: This, request: Incoming, ...rest: Rest) => Result,
  options?: PercentUOptions<Incoming>,
): (this: This, request: Incoming, ...rest: Rest) => Result | Response {
  if (typeof handler !== 'function') {
    throw new TypeError(
      `percent-u: percentU(handler) takes a function, such as app.fetch; got ${describe(handler)}`,
    );
  }
  const policy = createPolicy(options);

  return function (this: This, request: Incoming, ...rest: Rest): Result | Response {
    const { url } = request;
    warnIfPreloaded(url);
    if (!policy.mayHaveFindings(url)) return handler.call(this, request, ...rest);

    // The origin comes from the Host header, so it stays out of reports and answers.
    const pathStart = pathStartOf(url);
    const decision = decideInbound<Incoming>(policy, url.slice(pathStart), request, factsOf);
    if (decision === undefined || decision.action === 'pass') {
      return handler.call(this, request, ...rest);
    }
    if (decision.action === 'rewrite') {
      const repaired = withUrl(request, url.slice(0, pathStart) + decision.report.url);
      return handler.call(this, repaired as Incoming, ...rest);
    }
    const { body, ...init } = answerTo(decision);
    return new Response(body === '' || request.method === 'HEAD' ? null : body, init);
  };
}

function factsOf(request: Request): RequestFacts {
  return { method: request.method, hasHeader: (name) => request.headers.has(name) };
}
