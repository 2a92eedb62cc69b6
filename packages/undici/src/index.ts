import { type AdapterOptions, answerTo, createPolicy } from '@percent-u/core/for-adapters';
import { watchHandler } from './fallback.js';
import { ADAPTER, type DispatchOptions, discardBody, isUpgrade, targetOf } from './request.js';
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
      if (typeof request?.path !== 'string' || !policy.mayNeedRepair(request, request.path)) {
        return dispatch(request, handler);
      }
      // A copy takes the policy's marks, since the caller may send the same options again.
      const circumstances = { cannotRedirect: isUpgrade(request) };
      const plan = policy.plan({ ...request }, targetOf(request), circumstances);
      if (plan.action === 'proceed') {
        const { rewrite, fallback } = plan;
        return dispatch(
          rewrite
            ? { ...request, path: rewrite.url, ...('query' in request && { query: undefined }) }
            : request,
          fallback ? watchHandler(handler, fallback, request.method) : handler,
        );
      }

      discardBody(request);
      // Later, as an upstream would: callers expect no answer before dispatch() returns.
      queueMicrotask(() => {
        if (plan.action === 'reject' && isUpgrade(request)) fail(handler, plan.error);
        else respond(handler, answerTo(plan), request.method);
      });
      return true;
    };
  return intercept as unknown as Interceptor;
}
