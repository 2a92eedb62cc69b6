import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { IncomingHttpHeaders, ServerHttp2Session } from 'node:http2';
import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';
import {
  type AdapterOptions,
  type Answer,
  createPolicy,
  handOver,
  type InboundRequest,
  notePreloaded,
  type Policy,
} from '@percent-u/core/internal';
import { answerOnSocket, answerOnStream, requestOfStream, type Stream } from './raw.js';
import { type RawRequest, type RawResponse, repairUrl, sendAnswer } from './request.js';

// A registered symbol, since the preload and the app may each load their own copy of this module.
const HOOKED_BY: unique symbol = Symbol.for('percent-u.hooked-by');

type Hooker = 'app' | 'preload';
type HookedServer = Server & { [HOOKED_BY]?: Hooker };

/**
 * Checks the options, and returns a function that hooks a server unless it is hooked already. A
 * later `percentU(server, options)` replaces that hook.
 */
export function createPreload(options?: AdapterOptions<RawRequest>): (server: Server) => void {
  const policy = createPolicy(options);
  return (server: HookedServer) => {
    if (server[HOOKED_BY] === undefined) hookServer(server, policy, 'preload');
  };
}

export function hookServer(server: HookedServer, policy: Policy<RawRequest>, by: Hooker): void {
  server[HOOKED_BY] = by;
  const isReplaced = (): boolean => server[HOOKED_BY] !== by;

  function repair(request: RawRequest & InboundRequest): Answer | undefined {
    const answer = repairUrl(policy, request);
    if (by === 'preload' && !answer && request.percentU) notePreloaded(request.url ?? '');
    return answer;
  }

  function answeredRequest(request: RawRequest, response: RawResponse): boolean {
    if ('stream' in request) handOver(request.stream as Stream, request);
    const answer = repair(request);
    if (answer) sendAnswer(response, answer);
    return answer !== undefined;
  }

  function answeredUpgrade(request: IncomingMessage, socket: Duplex): boolean {
    const answer = repair(request);
    if (answer) answerOnSocket(socket, answer, request.method);
    return answer !== undefined;
  }

  function answeredStream(stream: Stream, headers: IncomingHttpHeaders): boolean {
    if (!policy.mayHaveFindings(headers[':path'] ?? '')) return false;
    const request = requestOfStream(stream, headers);
    handOver(stream, request);
    const answer = repair(request);
    handOver(request, stream);
    if (answer) answerOnStream(stream, answer);
    return answer !== undefined;
  }

  function hookSession(session: ServerHttp2Session): void {
    intercept(session, (event, stream, headers) => {
      // The one listener that Node adds itself only emits 'stream' on the server.
      if (event !== 'stream' || session.listenerCount('stream') === 1) return false;
      return !isReplaced() && answeredStream(stream, headers);
    });
  }

  intercept(server, (event, first, second) => {
    if (isReplaced()) return false;
    switch (event) {
      case 'request':
      case 'checkContinue':
      case 'checkExpectation':
        return answeredRequest(first, second);
      case 'connect':
        // On HTTP/2 this is how a WebSocket starts. On HTTP/1 the target is only a host.
        return 'stream' in first && answeredRequest(first, second);
      case 'upgrade':
        return answeredUpgrade(first, second);
      case 'session':
        hookSession(first);
        return false;
      case 'stream':
        // The one listener that Node adds itself only emits 'request'.
        if (server.listenerCount('stream') === 1 && server.listenerCount('request') > 0) break;
        return answeredStream(first, second);
    }
    return false;
  });
}

/**
 * Keeps an event from all listeners if `takes` returns true. Wrapping `emit` adds no listener: one
 * for 'upgrade' or 'checkContinue' would make those requests hang in an app that has none of its own.
 */
function intercept(
  emitter: EventEmitter,
  takes: (event: string | symbol, first: never, second: never) => boolean,
): void {
  const { emit } = emitter;
  emitter.emit = function (this: EventEmitter, event: string | symbol, ...args: never[]): boolean {
    return takes(event, args[0] as never, args[1] as never) || emit.call(this, event, ...args);
  };
}
