import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Answer } from '@percent-u/core/for-adapters';
import { clientOf, followRequest, type LogEntry } from '@percent-u/node/internal';
import { closeGently, discardUpload } from './linger.js';
import { type ClientError, problemOfError, problemWith } from './malformed.js';
import { answerFor, logFieldsOf, type Problem, sendProblem } from './problems.js';
import {
  failedOnRawByte,
  problemWithRawHead,
  RawHeadReader,
  redirectTo,
  requestIn,
} from './raw-target.js';
import type { ProxyRequest } from './request.js';

/** Node goes on parsing pipelined requests, and holding them, for as long as a client sends them. */
const MAX_PIPELINED = 256;

export interface Handlers {
  /** Gets each well-formed request. */
  readonly onRequest: (request: ProxyRequest, response: ServerResponse) => void;
  readonly onDone: (entry: LogEntry) => void;
  /** What goes before the path in a `Location`. */
  readonly redirectPrefix: () => string;
}

/**
 * One client's connection, which is served a request at a time.
 *
 * Node's documented way to close after a response is `setHeader('Connection', 'close')`, but any
 * `setHeader` makes `writeHead` merge or drop repeated headers. So this class sets two undocumented
 * properties of the response instead.
 */
export class Connection {
  readonly #socket: Socket;
  readonly #handlers: Handlers;
  readonly #client: string;
  #current: ServerResponse | undefined;
  #lastParsed: ProxyRequest | undefined;
  #unanswered = 0;
  #draining = false;
  readonly #rawHead = new RawHeadReader();
  #state: 'parsing' | 'reading-raw-head' | 'failed' = 'parsing';
  /** Answers what the parser failed on, once the requests before it have their responses. */
  #answerWhenIdle: (() => void) | undefined;

  constructor(socket: Socket, handlers: Handlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    this.#client = clientOf(socket);
    socket.on('data', this.#onData);
  }

  accept(request: ProxyRequest, response: ServerResponse): void {
    this.#lastParsed = request;
    if (request.upgrade) this.#socket.off('data', this.#onData);
    if (++this.#unanswered > MAX_PIPELINED) {
      this.#socket.destroy();
    } else if (response.socket) {
      this.#serve(request, response);
    } else {
      // A pipelined request waits its turn: it may depend on the one before (RFC 9112 9.3.2), and
      // until then its response would get no event if the client left.
      response.once('socket', () => process.nextTick(() => this.#serve(request, response)));
    }
  }

  /** Closes the connection as soon as that cuts no response short, and resolves then. */
  drain(): Promise<void> {
    this.#draining = true;
    if (this.#unanswered === 0) this.#socket.destroy();
    else if (this.#current?.headersSent === false) this.#current.shouldKeepAlive = false;
    return new Promise((resolve) => this.#socket.once('close', () => resolve()));
  }

  /** Called after a time with no traffic. A client is not to blame for the upstream's silence. */
  onTimeout(): void {
    const socket = this.#socket;
    const request = this.#current?.req as ProxyRequest | undefined;
    if (request === undefined || request.isWaitingForBody || socket.writableLength > 0)
      socket.destroy();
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
    const isRepeat = this.#state === 'reading-raw-head' && problem.code !== 'request-timeout';
    if (this.#state === 'failed' || (isRepeat && !this.#socket.readableEnded)) return;
    this.#state = 'failed';

    if (this.#lastParsed?.complete === false) {
      this.#refuseBody(this.#lastParsed, problem);
    } else if (failedOnRawByte(error)) {
      this.#state = 'reading-raw-head';
      this.#rawHead.start(error);
    } else {
      // The failed chunk may start with an earlier request, and then does not tell this one's target.
      const chunk = this.#unanswered === 0 ? error.rawPacket : undefined;
      this.#refuseHead(problem, requestIn(chunk?.toString('latin1') ?? ''));
    }
  }

  /** Node's parser has had the chunk already. */
  readonly #onData = (chunk: Buffer): void => {
    if (this.#state === 'reading-raw-head') {
      const head = this.#rawHead.read(chunk);
      if (head !== undefined) this.#answerRawHead(head);
    } else if (this.#state === 'parsing' && this.#lastParsed?.complete !== false) {
      this.#rawHead.follow(chunk);
    }
  };

  #serve(request: ProxyRequest, response: ServerResponse): void {
    if (!this.#socket.writable) return;
    this.#current = response;
    if (this.#draining) response.shouldKeepAlive = false;
    // Node would send chunks to an HTTP/1.0 client that names them in TE (RFC 9112 6.1 forbids it).
    if (request.httpVersion !== '1.1') response.useChunkedEncodingByDefault = false;
    if (request.hasBody) response.on('finish', () => request.complete || discardUpload(request));
    followRequest(request, response, (entry) => {
      this.#handlers.onDone(
        request.problem ? { ...entry, ...logFieldsOf(request.problem) } : entry,
      );
      this.#onDone(request, response);
    });

    const problem = request.problem ?? problemWith(request);
    if (problem) refuse(request, response, problem);
    else this.#handlers.onRequest(request, response);
  }

  #onDone(request: ProxyRequest, response: ServerResponse): void {
    if (this.#current === response) this.#current = undefined;
    if (--this.#unanswered > 0) return;
    this.#answerWhenIdle?.();
    if (!this.#draining) return;
    if (request.complete) this.#socket.destroySoon();
    else this.#socket.end();
  }

  #answerRawHead(head: string): void {
    this.#state = 'failed';
    const request = requestIn(head);
    const problem = problemWithRawHead(head);
    if (problem) {
      this.#refuseHead(problem, request);
      return;
    }
    const url = request.url?.replace(/[\x80-\xFF]+/g, escape) ?? '';
    const redirect = redirectTo(url, this.#handlers.redirectPrefix());
    this.#answerHead(redirect, { ...request, url, action: 'redirect', rawBytes: true });
  }

  #refuseHead(problem: Problem, known: Partial<LogEntry>): void {
    this.#answerHead(answerFor(problem), { ...known, ...logFieldsOf(problem) });
  }

  /** A request that was not parsed has no response object, so its answer is written on the socket. */
  #answerHead({ status, statusText, headers, body }: Answer, known: Partial<LogEntry>): void {
    this.#answerWhenIdle = () => {
      if (!this.#socket.writable) return;
      const fields = { ...headers, date: new Date().toUTCString(), connection: 'close' };
      const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
      const head = `HTTP/1.1 ${status} ${statusText}\r\n${lines.join('')}\r\n`;
      this.#socket.write(known.method === 'HEAD' ? head : head + body);
      closeGently(this.#socket);
      this.#handlers.onDone({ client: this.#client, ...known, status, durationMs: 0 });
    };
    if (this.#unanswered === 0) this.#answerWhenIdle();
  }

  #refuseBody(request: ProxyRequest, problem: Problem): void {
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

function refuse(request: ProxyRequest, response: ServerResponse, problem: Problem): void {
  request.problem = problem;
  // What follows on this connection cannot be trusted to be a request.
  response.shouldKeepAlive = false;
  sendProblem(response, problem);
}
