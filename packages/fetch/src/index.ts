import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  describe,
  type Policy,
  pathStartOf,
  warnIfPreloaded,
} from '@percent-u/core/for-adapters';
import { FETCH_ADAPTER } from './adapter.js';
import { hasUnreadBody, repairForm, withCookies } from './content.js';
import { withUrl } from './copy.js';
import { withFallback } from './fallback.js';
import { responseOf } from './response.js';

declare global {
  interface Request {
    /** What percent-u found in the URL, if anything. */
    percentU?: Report | undefined;
  }
}

export type PercentUOptions<Incoming extends Request = Request> = AdapterOptions<Incoming>;

type FetchHandler<This, Incoming, Rest extends unknown[], Result> = (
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
  handler: FetchHandler<This, Incoming, Rest, Result>,
  options: PercentUOptions<Incoming> & { readonly forms: true },
): FetchHandler<This, Incoming, Rest, Result | Response | Promise<Awaited<Result> | Response>>;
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
  handler: FetchHandler<This, Incoming, Rest, Result>,
  options?: PercentUOptions<Incoming>,
): FetchHandler<This, Incoming, Rest, Result | Response>;
export function percentU(
  handler: FetchHandler<unknown, Request, unknown[], unknown>,
  options?: PercentUOptions,
): FetchHandler<unknown, Request, unknown[], unknown> {
  if (typeof handler !== 'function') {
    throw new TypeError(
      `percent-u: percentU(handler) takes a function, such as app.fetch; got ${describe(handler)}`,
    );
  }
  const policy = createPolicy(options, FETCH_ADAPTER);
  warnIfPreloaded();

  return function (this: unknown, given: Request, ...rest: unknown[]): unknown {
    if (!policy.mayNeedRepair(given, given.url)) return handler.call(this, given, ...rest);
    return repairAndCall(policy, given, handler.bind(this), rest);
  };
}

/** Apart, since a function that holds a closure allocates even when it returns early. */
function repairAndCall(
  policy: Policy<Request>,
  given: Request,
  handler: FetchHandler<void, Request, unknown[], unknown>,
  rest: unknown[],
): unknown {
  const { url } = given;
  // The origin comes from the Host header, so it stays out of reports and answers.
  const pathStart = pathStartOf(url);
  const plan = policy.plan(given, url.slice(pathStart));
  if (plan.action !== 'proceed') return responseOf(answerTo(plan), given);

  let request = given;
  if (plan.rewrite) request = withUrl(request, url.slice(0, pathStart) + plan.rewrite.url);
  if (plan.cookie !== undefined) request = withCookies(request, plan.cookie);
  if (plan.fallback) return withFallback(() => handler(request, ...rest), plan.fallback);
  if (!plan.decideForm || !hasUnreadBody(request)) return handler(request, ...rest);
  return repairForm(plan.decideForm, request).then((result) =>
    'refusal' in result ? result.refusal : handler(result.request, ...rest),
  );
}
