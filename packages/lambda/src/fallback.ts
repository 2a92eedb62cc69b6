import type { Fallback } from '@percent-u/core/for-adapters';
import type { HttpEvent } from './event.js';
import { type HttpResult, resultOf } from './result.js';

/** Calls the handler, and puts a redirect in place of its error. */
export function withFallback(
  handler: (event: HttpEvent, ...rest: unknown[]) => unknown,
  event: HttpEvent,
  rest: unknown[],
  fallback: Fallback,
): Promise<unknown> {
  const settled = new Promise<unknown>((resolve, reject) => {
    // Runtimes before Node 24 pass a callback after the context, which older handlers answer through.
    const hasCallback = typeof rest[1] === 'function';
    const callback = (error: unknown, result: unknown): void =>
      error ? reject(error) : resolve(result);
    const returned = handler(event, ...(hasCallback ? rest.with(1, callback) : rest));
    const isThenable = typeof (returned as Partial<PromiseLike<unknown>>)?.then === 'function';
    if (!hasCallback || isThenable) resolve(returned);
  });

  return settled.then(
    (result) => {
      const given = result as Partial<HttpResult> | null | undefined;
      // In payload format 2.0, any other result is the body of a 200.
      const answer = fallback(Number(given?.statusCode ?? 200));
      return answer ? resultOf(answer, event, given ?? {}) : result;
    },
    (error: unknown) => {
      // AWS would answer 500 or 502. Any other failure must reach its alarms.
      const answer = fallback(error instanceof URIError ? 500 : undefined);
      if (answer === undefined) throw error;
      return resultOf(answer, event);
    },
  );
}
