import { type AdapterOptions, answerTo, createPolicy } from '@percent-u/core/for-adapters';
import { watchHandler } from './fallback.js';
import { ADAPTER, type DispatchOptions, discardBody, isUpgrade, withQuery } from './request.js';
import { type DispatchHandler, fail, respond } from './respond.js';

export type PercentUOptions = Omit<AdapterOptions<DispatchOptions>, 'forms' | 'cookies'>;

/** Typed without undici, since each major's types refuse an interceptor typed with another's. */
type Interceptor = <Dispatch extends (options: never, handler: never) => boolean>(
  dispatch: Dispatch,
) => Dispatch;

/**
 * An interceptor for undici 6, 7 and 8 that repairs the URLs of outgoing requests. A redirect or a
 * refusal is returned as if the upstream had sent it, and the upstream is not contacted.
 *
 * @example const dispatcher = new Pool(upstream).compose(percentU());
 */
export function percentU(options?: PercentUOptions): Interceptor {
  if (typeof options === 'function') {
    throw new TypeError('percent-u: write compose(percentU()), not compose(percentU)');
  }
  const policy = createPolicy(options, ADAPTER);
  if (policy.readsForms || policy.readsCookies) {
    throw new TypeError(
      `percent-u: option ${policy.readsForms ? 'forms' : 'cookies'} is not supported by ` +
        "'percent-u/undici', which repairs only URLs. Set it on the server that receives the " +
        "request, with percentU(server, options) from 'percent-u/node'.",
    );
  }

  const intercept = (dispatch: (request: DispatchOptions, handler: DispatchHandler) => boolean) =>
    // undici refuses a function that does not declare exactly two parameters.
    function percentU(request: DispatchOptions, handler: DispatchHandler): boolean {
      // A path that is no string is undici's to refuse, through the handler.
      const report =
        typeof request?.path === 'string' ? policy.inspect(request.path, request) : undefined;
      if (report === undefined) return dispatch(request, handler);

      const decision = policy.decide(withQuery(report, request), request, isUpgrade(request));
      if (decision.action === 'pass') {
        const { fallback } = decision;
        return dispatch(
          request,
          fallback ? watchHandler(handler, fallback, request.method) : handler,
        );
      }
      if (decision.action === 'rewrite') return dispatch({ ...request, path: report.url }, handler);

      discardBody(request);
      // Later, as an upstream would: callers expect no answer before dispatch() returns.
      queueMicrotask(() => {
        if (decision.action === 'reject' && isUpgrade(request)) fail(handler, decision.error);
        else respond(handler, answerTo(decision), request.method);
      });
      return true;
    };
  return intercept as unknown as Interceptor;
}
