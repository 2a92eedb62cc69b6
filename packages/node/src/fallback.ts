/**
 * Puts a redirect in place of the app's error. Node has no event before a head is sent, so the
 * methods that send one are wrapped, on this response alone.
 */

import type {
  IncomingMessage,
  OutgoingHttpHeader,
  OutgoingHttpHeaders,
  ServerResponse,
} from 'node:http';
import type { ServerHttp2Stream } from 'node:http2';
import type { Writable } from 'node:stream';
import { type Answer, type Fallback, headersKeptFrom } from '@percent-u/core/for-adapters';
import type { RawResponse } from './adapter.js';

/**
 * The redirect is complete when the app has ended its error page, since a pipeline whose target
 * closes early throws. A page that takes longer than this is cut off, as if the client had left.
 */
const PATIENCE_MS = 1000;

export function watchResponse(raw: RawResponse, fallback: Fallback): void {
  const response = raw as ServerResponse;
  let redirect: Answer | undefined;
  const decide = (status: unknown): Answer | undefined => {
    redirect ??= fallback(response.headersSent ? undefined : Number(status));
    return redirect;
  };

  const isReplaced = (): boolean => {
    // Node would write the head next. Middleware that wraps writeHead must still see that call.
    if (decide(response.statusCode) && !response.headersSent) {
      response.writeHead(response.statusCode);
    }
    return redirect !== undefined;
  };
  const endSoon = discardBody(response, isReplaced, () => shieldSocket(response.req));
  wrap(response, 'writeHead', (writeHead, args) => {
    const answer = decide(args[0]);
    if (answer === undefined) return writeHead(...args);
    const given = headersOf(args.find((arg) => typeof arg === 'object' && arg !== null));
    const headers = headersFor(answer, { ...response.getHeaders(), ...given });
    for (const name of response.getHeaderNames()) {
      if (!(name in headers)) response.removeHeader(name);
    }
    endSoon();
    // Next.js sets its own status again after this, and a logger would take that for the one sent.
    response.prependOnceListener('finish', () => {
      response.statusCode = answer.status;
    });
    // HTTP/2 has no status text, and warns of one.
    if ('stream' in raw) return writeHead(answer.status, headers);
    return writeHead(answer.status, answer.statusText, headers);
  });
  onClose(response, () => fallback(undefined));
}

/** The same for an app that answers on the HTTP/2 stream itself. */
export function watchStream(stream: ServerHttp2Stream, fallback: Fallback): void {
  let isReplaced = false;
  const endSoon = discardBody(stream, () => isReplaced);

  wrap(stream, 'respond', (respond, [given, options]) => {
    const headers = headersOf(given);
    const answer = fallback(Number(headers[':status'] ?? 200));
    if (answer === undefined) return respond(given, options);
    isReplaced = true;
    endSoon();
    return respond({ ':status': answer.status, ...headersFor(answer, headers) }, options);
  });
  for (const name of ['respondWithFile', 'respondWithFD'] as const) {
    wrap(stream, name, (respondWith, args) => {
      const headers = headersOf(args[1]);
      // Any other status is not final: if the file is missing, the app goes on to respond().
      const status = Number(headers[':status']);
      const answer = status >= 400 ? fallback(status) : undefined;
      if (answer === undefined) return respondWith(...args);
      const head = { ':status': answer.status, ...headersFor(answer, headers) };
      return stream.respond(head, { endStream: true });
    });
  }
  onClose(stream, () => fallback(undefined));
}

/**
 * Drops what the app writes once `isReplaced`, while it sees its writes succeed. Returns a function
 * that starts the wait for the app's own `end()`.
 */
function discardBody(
  target: Writable,
  isReplaced: () => boolean,
  onCutOff?: () => void,
): () => void {
  const callbackIn = (args: unknown[]): (() => void) | undefined =>
    args.find((arg) => typeof arg === 'function') as (() => void) | undefined;

  wrap(target, 'write', (write, args) => {
    if (!isReplaced()) return write(...args);
    // Asking for a pause keeps a source that never ends from holding the event loop.
    setImmediate(() => {
      callbackIn(args)?.();
      target.emit('drain');
    });
    return false;
  });
  wrap(target, 'end', (end, args) => {
    if (!isReplaced()) return end(...args);
    const callback = callbackIn(args);
    // Not end(callback), which middleware such as compression takes for a chunk.
    if (callback) target.once('finish', callback);
    return end();
  });

  const end = target.end.bind(target);
  return () => {
    setTimeout(() => {
      if (target.writableEnded || target.destroyed) return;
      onCutOff?.();
      end();
    }, PATIENCE_MS).unref();
  };
}

/** Express destroys the socket of a request whose page fails, and by then it serves the next one. */
function shieldSocket(request: IncomingMessage): void {
  if (request.httpVersionMajor !== 1) return;
  request.socket = Object.create(request.socket, { destroy: { value: () => request.socket } });
}

/** A stack of plugins can be just below Node's limit on listeners, so ours does not count. */
export function onClose(target: Writable, listener: () => void): void {
  const limit = target.getMaxListeners();
  target.setMaxListeners(limit && limit + 1).once('close', listener);
}

function headersFor(redirect: Answer, ofError: OutgoingHttpHeaders): OutgoingHttpHeaders {
  return { ...Object.fromEntries(headersKeptFrom(Object.entries(ofError))), ...redirect.headers };
}

/** Node takes an object, a flat array of names and values, or an array of pairs. */
function headersOf(given: unknown): OutgoingHttpHeaders {
  const list: unknown[] = Array.isArray(given) ? given : Object.entries(given ?? {});
  const flat = Array.isArray(list[0]) ? list.flat() : list;
  const headers: OutgoingHttpHeaders = Object.create(null);
  for (let index = 0; index < flat.length; index += 2) {
    const name = String(flat[index]).toLowerCase();
    const [earlier, value] = [headers[name], flat[index + 1] as OutgoingHttpHeader];
    headers[name] = earlier === undefined ? value : [earlier, value].flat().map(String);
  }
  return headers;
}

type Method = (...args: unknown[]) => unknown;

function wrap<Target extends object>(
  target: Target,
  name: keyof Target,
  around: (original: Method, args: unknown[]) => unknown,
): void {
  const original = (target[name] as Method).bind(target);
  Reflect.set(target, name, (...args: unknown[]) => around(original, args));
}
