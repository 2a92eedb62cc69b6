import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { IncomingHttpHeaders, ServerHttp2Session } from 'node:http2';
import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  handOver,
  type Plan,
  type Policy,
  PRELOADED,
} from '@percent-u/core/for-adapters';
import { NODE_ADAPTER, type RawRequest, type RawResponse } from './adapter.js';
import { watchStream } from './fallback.js';
import { repairForm } from './form.js';
import { finishOrRefuse, repairHead } from './pipeline.js';
import { answerOnSocket, answerOnStream, requestOfStream, type Stream } from './raw.js';

// A registered symbol, since the preload and the app may each load their own copy of this module.
const HOOKED_BY: unique symbol = Symbol.for('percent-u.hooked-by');

type HookedBy = 'app' | 'preload';
type Emit = () => boolean;
type Arguments = [never, never];
type StreamEvent = [Stream, IncomingHttpHeaders, flags: number, rawHeaders?: string[]];
type HookedServer = Server & {
  [HOOKED_BY]?: HookedBy;
  shouldUpgradeCallback?: (request: IncomingMessage) => boolean;
};

/**
 * Checks the options, and returns a function that hooks a server unless it is hooked already. A
 * later `percentU(server, options)` replaces that hook.
 */
export function createPreload(options?: AdapterOptions<RawRequest>): (server: Server) => void {
  const policy = createPolicy(options, NODE_ADAPTER);
  Reflect.set(globalThis, PRELOADED, true);
  return (server: HookedServer) => {
    if (server[HOOKED_BY] === undefined) hookServer(server, policy, 'preload');
  };
}

export function hookServer(server: HookedServer, policy: Policy<RawRequest>, by: HookedBy): void {
  server[HOOKED_BY] = by;
  const isReplaced = (): boolean => server[HOOKED_BY] !== by;

  /** On HTTP/2, a URL may look clean because it was repaired on the stream, which has its report. */
  const isClean = (request: RawRequest): boolean =>
    request.httpVersionMajor === 1 && !policy.mayNeedRepair(request, request.url ?? '');

  // Newer releases of Node ask this before any event, and it usually chooses by the URL.
  const { shouldUpgradeCallback: shouldUpgrade } = server;
  const earlyPlans = new WeakMap<RawRequest, Plan | undefined>();
  if (shouldUpgrade) {
    server.shouldUpgradeCallback = (request) => {
      const plan = isReplaced() ? undefined : planFor(request);
      earlyPlans.set(request, plan);
      if (plan === undefined || plan.action === 'proceed')
        return shouldUpgrade.call(server, request);
      // The app must not see this one. Node drops an upgrade that has no listener.
      return server.listenerCount('upgrade') > 0;
    };
  }

  function planFor(request: RawRequest): Plan | undefined {
    const early = earlyPlans.get(request);
    if (earlyPlans.delete(request)) return early;
    return policy.mayNeedRepair(request, request.url ?? '')
      ? repairHead(policy, request)
      : undefined;
  }

  function onRequest(request: RawRequest, response: RawResponse, emit: Emit): boolean {
    if ('stream' in request) handOver(request.stream as Stream, request);
    const plan = planFor(request);
    if (plan === undefined) return emit();
    finishOrRefuse(plan, request, response, emit);
    return true;
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, emit: Emit): boolean {
    const plan = planFor(request);
    if (plan === undefined || plan.action === 'proceed') {
      // The app writes its answer on the socket, and a WebSocket client follows no redirect.
      plan?.fallback?.(undefined);
      return emit();
    }
    answerOnSocket(socket, answerTo(plan), request.method);
    return true;
  }

  function onStream([stream, headers, , rawHeaders]: StreamEvent, emit: Emit): boolean {
    const head = { headers } as RawRequest;
    if (!policy.mayNeedRepair(head, headers[':path'] ?? '')) return emit();

    const request = requestOfStream(stream, headers, rawHeaders);
    handOver(stream, request);
    const plan = repairHead(policy, request);
    const finish = (refusal?: Error): void => {
      handOver(request, stream);
      if (refusal) answerOnStream(stream, answerTo({ action: 'reject', error: refusal }));
      else emit();
    };
    if (plan.action !== 'proceed') {
      answerOnStream(stream, answerTo(plan));
      return true;
    }
    if (plan.fallback) watchStream(stream, plan.fallback);
    if (plan.decideForm) repairForm(plan.decideForm, request, undefined, finish);
    else finish();
    return true;
  }

  function hookSession(session: ServerHttp2Session): void {
    intercept(session, isClean, (event, args, emit) => {
      // The one listener that Node adds itself only emits 'stream' on the server.
      const isForApp = event === 'stream' && session.listenerCount('stream') > 1;
      return isForApp && !isReplaced() ? onStream(args as unknown as StreamEvent, emit) : emit();
    });
  }

  intercept(server, isClean, (event, args, emit) => {
    if (isReplaced()) return emit();
    switch (event) {
      case 'request':
      case 'checkContinue':
      case 'checkExpectation':
        return onRequest(args[0], args[1], emit);
      case 'connect':
        // On HTTP/2 this is how a WebSocket starts. On HTTP/1 the target is only a host.
        if ('stream' in args[0]) return onRequest(args[0], args[1], emit);
        break;
      case 'upgrade':
        return onUpgrade(args[0], args[1], emit);
      case 'session':
        hookSession(args[0]);
        break;
      case 'stream':
        // The one listener that Node adds itself only emits 'request'.
        if (server.listenerCount('stream') === 1 && server.listenerCount('request') > 0) break;
        return onStream(args as unknown as StreamEvent, emit);
    }
    return emit();
  });
}

/**
 * Gives each event to `onEvent`, which may `emit` it to the listeners now, later or never. Wrapping
 * `emit` adds no listener: one for 'upgrade' or 'checkContinue' would make those requests hang in an
 * app that has none of its own.
 */
function intercept(
  emitter: EventEmitter,
  isClean: (request: RawRequest) => boolean,
  onEvent: (event: string | symbol, args: Arguments, emit: Emit) => boolean,
): void {
  const { emit } = emitter;
  function offer(self: EventEmitter, ...all: Parameters<typeof emit>): boolean {
    const [event, ...args] = all;
    return onEvent(event, args as Arguments, () => emit.apply(self, all));
  }
  // Nearly every event is a clean request, so that path allocates nothing.
  emitter.emit = function (this: EventEmitter, ...all: Parameters<typeof emit>): boolean {
    return all[0] === 'request' && isClean(all[1]) ? emit.apply(this, all) : offer(this, ...all);
  };
}
