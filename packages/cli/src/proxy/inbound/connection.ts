import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { type Outcome, outcomeOf } from '../operations/outcome.js';
import { problemMessage, type RequestProblem, sendProblem } from '../problem.js';
import type { ProxyRequest } from '../request.js';
import { closeGently, discardUpload } from './linger.js';
import { type ClientError, problemOfError, problemWith, requestLineOf } from './malformed.js';

/** Node goes on parsing pipelined requests, and holding them, for as long as a client sends them. */
const MAX_PIPELINED = 256;

export type Handler = (request: ProxyRequest, response: ServerResponse) => void;

export interface Handlers {
  /** Gets each well-formed request. */
  readonly onRequest: Handler;
  /** Called once for every request, when its response has been sent or cut short. */
  readonly onDone: (outcome: Outcome) => void;
}

/**
 * One client's connection, which is served a request at a time.
 *
 * Node's documented way to close after a response is `setHeader('Connection', 'close')`, but any
 * `setHeader` makes `writeHead` merge or drop repeated headers. So this class sets two undocumented
 * properties of the response instead. See test/proxy/node-internals.test.ts.
 */
export class Connection {
  readonly #socket: Socket;
  readonly #handlers: Handlers;
  readonly #clientAddress: string;
  #current: ServerResponse | undefined;
  #lastParsed: ProxyRequest | undefined;
  #unanswered = 0;
  #draining = false;
  #parserFailed = false;
  /** Refuses what the parser failed on, once the requests before it have their responses. */
  #refuseWhenIdle: (() => void) | undefined;

  constructor(socket: Socket, handlers: Handlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    // A dual-stack listener shows IPv4 clients as ::ffff:192.0.2.1.
    this.#clientAddress = socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown';
  }

  accept(request: ProxyRequest, response: ServerResponse): void {
    this.#lastParsed = request;
    if (++this.#unanswered > MAX_PIPELINED) {
      this.#socket.destroy();
    } else if (response.socket) {
      this.#serve(request, response);
    } else {
      // A pipelined request waits its turn: it may depend on the one before (RFC 9112 9.3.2), and
      // until then its response would never hear that the client has left.
      response.once('socket', () => process.nextTick(() => this.#serve(request, response)));
    }
  }

  /** Closes the connection as soon as that cuts no response short. */
  drain(): void {
    this.#draining = true;
    if (this.#unanswered === 0) this.#socket.destroy();
    else if (this.#current?.headersSent === false) this.#current.shouldKeepAlive = false;
  }

  /** Called after a time with no traffic. A client is not to blame for the upstream's silence. */
  onSilence(): void {
    const socket = this.#socket;
    const request = this.#current?.req as ProxyRequest | undefined;
    if (request === undefined || request.owesBody || socket.writableLength > 0) socket.destroy();
    else socket.setTimeout(socket.timeout ?? 0);
  }

  /** Called when Node's parser refuses the client's bytes, or when the socket fails. */
  onError(error: ClientError): void {
    const problem = problemOfError(error);
    // Browsers open spare connections. One that times out unused is not a request.
    if (problem === undefined || this.#socket.bytesRead === 0) {
      this.#socket.destroy();
      return;
    }
    // The parser fails again on each further chunk.
    if (this.#parserFailed) return;
    this.#parserFailed = true;

    if (this.#lastParsed?.complete === false) {
      this.#refuseBody(this.#lastParsed, problem);
    } else if (this.#unanswered === 0) {
      this.#refuseHead(problem, requestLineOf(error));
    } else {
      // The failed chunk may start with an earlier request, so it does not tell this one's target.
      this.#refuseWhenIdle = () => this.#refuseHead(problem, {});
    }
  }

  #serve(request: ProxyRequest, response: ServerResponse): void {
    if (!this.#socket.writable) return;
    this.#current = response;
    request.clientAddress = this.#clientAddress;
    request.startedAt = performance.now();
    if (this.#draining) response.shouldKeepAlive = false;
    // Node would send chunks to an HTTP/1.0 client that names them in TE (RFC 9112 6.1 forbids it).
    if (request.httpVersion !== '1.1') response.useChunkedEncodingByDefault = false;
    if (request.hasBody) response.on('finish', () => request.complete || discardUpload(request));
    response.on('close', () => this.#onDone(request, response));

    const problem = request.problem ?? problemWith(request);
    if (problem) refuse(request, response, problem);
    else this.#handlers.onRequest(request, response);
  }

  #onDone(request: ProxyRequest, response: ServerResponse): void {
    if (this.#current === response) this.#current = undefined;
    this.#handlers.onDone(outcomeOf(request, response));
    if (--this.#unanswered > 0) return;
    this.#refuseWhenIdle?.();
    if (!this.#draining) return;
    if (request.complete) this.#socket.destroySoon();
    else this.#socket.end();
  }

  #refuseHead(problem: RequestProblem, line: Pick<Outcome, 'method' | 'url'>): void {
    if (!this.#socket.writable) return;
    this.#socket.write(problemMessage(problem, line.method));
    closeGently(this.#socket);
    const { status, code, cause = problem.detail } = problem;
    const client = this.#clientAddress;
    this.#handlers.onDone({ client, ...line, status, durationMs: 0, code, cause });
  }

  #refuseBody(request: ProxyRequest, problem: RequestProblem): void {
    const response = this.#current?.req === request ? this.#current : undefined;
    if (this.#socket.readableEnded) {
      // The client has left in the middle of its upload.
      this.#socket.destroy();
    } else if (response === undefined) {
      // The request has had its response, or else it still waits its turn.
      if (this.#unanswered === 0) closeGently(this.#socket);
      else request.problem = problem;
    } else if (!response.headersSent) {
      refuse(request, response, problem);
    } else {
      request.problem ??= problem;
      closeGently(this.#socket);
    }
  }
}

function refuse(request: ProxyRequest, response: ServerResponse, problem: RequestProblem): void {
  request.problem = problem;
  // What follows on this connection cannot be trusted to be a request.
  response.shouldKeepAlive = false;
  sendProblem(response, problem);
}
