/** Follows each request of a server to its end, and prints the line that the proxy would. */

import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2';
import type { Server } from 'node:net';
import type { LegacyEvent } from '@percent-u/core';
import type { InboundRequest } from '@percent-u/core/for-adapters';
import {
  clientOf,
  createLog,
  type Exchange,
  type LegacyEvents,
  type LogSettings,
  noteEvent,
  refusalIn,
} from '@percent-u/node/internal';

/** Past this, lines are dropped: a slow reader must not cost the app its memory. */
const MAX_BACKLOG = 1024 * 1024;

type RequestLine = Pick<Exchange, 'client' | 'host' | 'method' | 'url'>;

export class RequestLog {
  readonly #log: (exchange: Exchange) => void;
  /** By HTTP/1 request, or by HTTP/2 stream. */
  readonly #events = new WeakMap<object, LegacyEvents>();
  /** The servers and the HTTP/1 requests that are followed already. */
  readonly #followed = new WeakSet<object>();

  constructor(settings: LogSettings) {
    this.#log = createLog(settings, print);
  }

  readonly onLegacy = (event: LegacyEvent<IncomingMessage | Http2ServerRequest>): void => {
    const { request } = event;
    const stream = request.httpVersionMajor === 2 && (request as Http2ServerRequest).stream;
    const key = stream || request;
    // A request that offers an upgrade is repaired before the server emits it.
    const events = this.#events.get(key) ?? {};
    this.#events.set(key, events);
    noteEvent(events, event);
  };

  /** Call it after the server is hooked, so that the log also sees the requests that are answered there. */
  watch(server: Server): void {
    // A server may listen more than once.
    if (this.#followed.has(server)) return;
    this.#followed.add(server);
    beforeEmit(server, (event, [first, second]) => {
      if (event === 'session') {
        beforeEmit(
          first,
          (name, args) => name === 'stream' && this.#followStream(args[0], args[1]),
        );
      } else if (event === 'upgrade') {
        this.#followRequest(first, undefined);
      } else if (event === 'request' || event === 'checkContinue' || event === 'checkExpectation') {
        this.#followRequest(first, second);
      }
    });
  }

  /** The answer to an upgrade is written on the bare socket, so its status is not known. */
  #followRequest(
    request: IncomingMessage & InboundRequest,
    response: ServerResponse | undefined,
  ): void {
    // An app that listens for 'checkContinue' often emits 'request' itself.
    if (request.httpVersionMajor === 2 || this.#followed.has(request)) return;
    this.#followed.add(request);
    const { method, headers, socket } = request;
    const url = request.percentU?.original ?? request.url;
    const end = this.#begin(request, { client: clientOf(socket), host: headers.host, method, url });
    if (response === undefined) end(undefined);
    else onceAnswered(response, end);
  }

  #followStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders): void {
    const end = this.#begin(stream, {
      client: clientOf(stream.session?.socket ?? {}),
      host: headers[':authority'] ?? headers.host,
      method: headers[':method'],
      url: headers[':path'],
    });
    stream.on('close', () => end(stream.sentHeaders?.[':status'] as number | undefined));
  }

  #begin(key: object, line: RequestLine): (status: number | undefined) => void {
    const startedAt = performance.now();
    // A tick later, since the same event may be what makes the adapter call onLegacy.
    return (status) =>
      process.nextTick(() => {
        const events = this.#events.get(key) ?? {};
        const { url, form, cookies } = events;
        const durationMs = performance.now() - startedAt;
        this.#log({ ...line, ...url, status, durationMs, form, cookies, code: refusalIn(events) });
      });
  }
}

/** Notes the status as the head is written, since Next.js changes `statusCode` after that. */
function onceAnswered(response: ServerResponse, end: (status: number | undefined) => void): void {
  const { writeHead } = response;
  let status: number | undefined;
  response.writeHead = (...args: unknown[]): ServerResponse => {
    Reflect.apply(writeHead, response, args);
    status = response.statusCode;
    return response;
  };
  response.on('close', () => end(status));
}

function print(line: string): void {
  const { stdout } = process;
  if (stdout.writableLength > MAX_BACKLOG) return;
  stdout.write(line, (error) => {
    // The reader has left. Node emits this error next, which would end the app.
    if (error && stdout.listenerCount('error') === 0) stdout.once('error', () => {});
  });
}

/** A listener would not do: it would miss what the adapter answers, and one for 'upgrade' changes Node's behaviour. */
function beforeEmit(
  emitter: EventEmitter,
  see: (event: string | symbol, args: [never, never]) => unknown,
): void {
  const { emit } = emitter;
  emitter.emit = function (
    this: EventEmitter,
    event: string | symbol,
    ...args: unknown[]
  ): boolean {
    see(event, args as [never, never]);
    return emit.call(this, event, ...args);
  };
}
