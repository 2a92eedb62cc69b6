import { type Answer, type Fallback, headersKeptFrom } from '@percent-u/core/for-adapters';

/** Calls the handler, and puts a redirect in place of its error. What was synchronous stays so. */
export function withFallback(callHandler: () => unknown, fallback: Fallback): unknown {
  function onResult(result: unknown): unknown {
    // Not `instanceof`, since some servers replace the class. After an upgrade there is no response.
    const response = result as Response | undefined;
    const answer = fallback(response?.status);
    if (answer === undefined) return result;
    response?.body?.cancel().catch(() => {});
    return redirectOf(answer, response?.headers);
  }

  function onThrow(error: unknown): Response {
    // The server would answer 500. Anything else that is thrown may be a framework's own signal.
    const answer = fallback(error instanceof URIError ? 500 : undefined);
    if (answer === undefined) throw error;
    return redirectOf(answer);
  }

  let result: Partial<PromiseLike<unknown>> | undefined;
  try {
    result = callHandler() as typeof result;
  } catch (error) {
    return onThrow(error);
  }
  return typeof result?.then === 'function' ? result.then(onResult, onThrow) : onResult(result);
}

function redirectOf({ status, statusText, headers }: Answer, ofError?: Headers): Response {
  const fields = [...headersKeptFrom(ofError ?? []), ...Object.entries(headers)];
  return new Response(null, { status, statusText, headers: fields });
}
