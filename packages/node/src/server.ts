import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { IncomingHttpHeaders, ServerHttp2Session } from 'node:http2';
import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';
import {
  type AdapterOptions,
  answerToError,
  createPolicy,
  handOver,
  hasDecisions,
  notePreloaded,
  type Policy,
} from '@percent-u/core/internal';
import { expectForm, type RawRequest, type RawResponse, repairForm } from './content.js';
import { answerOnSocket, answerOnStream, requestOfStream, type Stream } from './raw.js';
import { repairHead, takeRequest } from './request.js';

// A registered symbol, since the preload and the app may each load their own copy of this module.
const HOOKED_BY: unique symbol = Symbol.for('percent-u.hooked-by');

type Hooker = 'app' | 'preload';
type Arguments = [never, never];
type StreamEvent = [Stream, IncomingHttpHeaders, flags: number, rawHeaders?: string[]];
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
  const repairsOnlyUrls = !policy.repairCookies && !policy.expectForm;

  /** On HTTP/2, a URL may look clean because it was repaired on the stream, which has its report. */
  const isClean = (request: RawRequest): boolean =>
    repairsOnlyUrls && request.httpVersionMajor === 1 && !policy.mayHaveFindings(request.url ?? '');

  /** Lets an adapter inside the app warn that the preload came first. */
  function noteIfPreload(request: RawRequest): void {
    if (by === 'preload' && hasDecisions(request)) notePreloaded(request.url ?? '');
  }

  function takesRequest(request: RawRequest, response: RawResponse, emit: () => void): boolean {
    if ('stream' in request) handOver(request.stream as Stream, request);
    const isTaken = takeRequest(policy, request, response, () => {
      noteIfPreload(request);
      emit();
    });
    if (!isTaken) noteIfPreload(request);
    return isTaken;
  }

  function takesUpgrade(request: IncomingMessage, socket: Duplex): boolean {
    const answer = repairHead(policy, request);
    if (answer) answerOnSocket(socket, answer, request.method);
    else noteIfPreload(request);
    return answer !== undefined;
  }

  function takesStream([stream, headers, , rawHeaders]: StreamEvent, emit: () => void): boolean {
    const mayNeedRepair =
      policy.mayHaveFindings(headers[':path'] ?? '') ||
      (policy.repairCookies && headers.cookie) ||
      (policy.expectForm && headers['content-type']);
    if (!mayNeedRepair) return false;

    const request = requestOfStream(stream, headers, rawHeaders);
    handOver(stream, request);
    const answer = repairHead(policy, request);
    const decide =
      !answer && request.method !== 'CONNECT' && expectForm(policy, request, request.url);
    handOver(request, stream);
    if (answer) answerOnStream(stream, answer);
    if (!decide) return answer !== undefined;

    repairForm(decide, request, undefined, (refusal) => {
      handOver(request, stream);
      if (refusal) answerOnStream(stream, answerToError(refusal));
      else emit();
    });
    return true;
  }

  function hookSession(session: ServerHttp2Session): void {
    intercept(session, isClean, (event, args, emit) => {
      // The one listener that Node adds itself only emits 'stream' on the server.
      if (event !== 'stream' || session.listenerCount('stream') === 1) return false;
      return !isReplaced() && takesStream(args as unknown as StreamEvent, emit);
    });
  }

  intercept(server, isClean, (event, args, emit) => {
    if (isReplaced()) return false;
    switch (event) {
      case 'request':
      case 'checkContinue':
      case 'checkExpectation':
        return takesRequest(args[0], args[1], emit);
      case 'connect':
        // On HTTP/2 this is how a WebSocket starts. On HTTP/1 the target is only a host.
        return 'stream' in args[0] && takesRequest(args[0], args[1], emit);
      case 'upgrade':
        return takesUpgrade(args[0], args[1]);
      case 'session':
        hookSession(args[0]);
        return false;
      case 'stream':
        // The one listener that Node adds itself only emits 'request'.
        if (server.listenerCount('stream') === 1 && server.listenerCount('request') > 0) break;
        return takesStream(args as unknown as StreamEvent, emit);
    }
    return false;
  });
}

/**
 * Keeps an event from all listeners if `takes` returns true; it may then `emit` the event later.
 * Wrapping `emit` adds no listener: one for 'upgrade' or 'checkContinue' would make those requests
 * hang in an app that has none of its own.
 */
function intercept(
  emitter: EventEmitter,
  isClean: (request: RawRequest) => boolean,
  takes: (event: string | symbol, args: Arguments, emit: () => void) => boolean,
): void {
  const { emit } = emitter;
  function offer(self: EventEmitter, ...all: Parameters<typeof emit>): boolean {
    const [event, ...args] = all;
    const emitNow = (): boolean => emit.apply(self, all);
    return takes(event, args as Arguments, emitNow) || emitNow();
  }
  // Nearly every event is a clean request, so that path allocates nothing.
  emitter.emit = function (this: EventEmitter, ...all: Parameters<typeof emit>): boolean {
    return all[0] === 'request' && isClean(all[1]) ? emit.apply(this, all) : offer(this, ...all);
  };
}
