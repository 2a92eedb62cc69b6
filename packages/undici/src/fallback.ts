import { type Fallback, headersKeptFrom } from '@percent-u/core/for-adapters';
import { type DispatchHandler, type HeaderField, respond } from './respond.js';

/** The error page is read to its end, which keeps the connection, unless it takes longer than this. */
const PATIENCE_MS = 1000;

const LAST_CALLS = ['onComplete', 'onError', 'onResponseEnd', 'onResponseError'];

/**
 * Returns a handler that puts a redirect in place of the upstream's error. It is a Proxy, since
 * undici tells the old handler API from the new by the methods that a handler has.
 */
export function watchHandler(
  handler: DispatchHandler,
  fallback: Fallback,
  method: string,
): DispatchHandler {
  let abort: (() => void) | undefined;
  let discarding: NodeJS.Timeout | undefined;

  function onHead(status: number, fields: HeaderField[]): void {
    const answer = status < 200 ? undefined : fallback(status);
    if (answer === undefined) return;
    discarding = setTimeout(() => abort?.(), PATIENCE_MS).unref();
    respond(handler, answer, method, headersKeptFrom(fields));
  }

  function see(name: string, [first, second, third]: never[]): void {
    if (name === 'onConnect') abort = first;
    else if (name === 'onRequestStart') abort = () => abortWith(first as never);
    else if (name === 'onHeaders') onHead(Number(first), fieldsOfRaw(second ?? []));
    else if (name === 'onResponseStart') onHead(Number(second), fieldsOfParsed(third ?? {}));
    else if (LAST_CALLS.includes(name)) {
      clearTimeout(discarding);
      fallback(undefined);
    }
  }

  return new Proxy(handler, {
    get(_, name: string): unknown {
      const member: unknown = Reflect.get(handler, name);
      if (typeof member !== 'function') return member;
      return (...args: never[]) => {
        see(name, args);
        return discarding ? true : member.apply(handler, args);
      };
    },
  });
}

function abortWith(controller: { abort(reason: Error): void }): void {
  controller.abort(new Error('percent-u: a redirect has taken the place of this response'));
}

function fieldsOfRaw(raw: readonly Buffer[]): HeaderField[] {
  const texts = raw.map((bytes) => bytes.toString('latin1'));
  return texts.flatMap((name, at): HeaderField[] =>
    at % 2 === 0 ? [[name, texts[at + 1] ?? '']] : [],
  );
}

function fieldsOfParsed(headers: Record<string, string | string[]>): HeaderField[] {
  return Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value): HeaderField => [name, value]),
  );
}
