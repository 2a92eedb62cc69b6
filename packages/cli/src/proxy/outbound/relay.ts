import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import type { Dispatcher } from 'undici';
import { closeGently } from '../inbound/linger.js';
import { sendProblem, UPSTREAM_PROBLEMS, type UpstreamFault } from '../problem.js';
import type { ProxyRequest } from '../request.js';
import { headersForClient, interimHead, reasonPhrase } from './response-head.js';

const NO_BYTES = Buffer.alloc(0);

const TIMEOUTS: ReadonlySet<string | undefined> = new Set([
  'ETIMEDOUT',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_HEADERS_TIMEOUT',
  'UND_ERR_BODY_TIMEOUT',
]);

/** How long the upstream has to take the last bytes of a WebSocket client that has gone. */
const TUNNEL_FLUSH_MS = 10_000;

/**
 * Carries one response from undici to the client. These are undici 7's raw callbacks: the controller
 * ones are a wrapper around them, which parses every head into an object that a proxy cannot use.
 */
export class Relay implements Dispatcher.DispatchHandler {
  readonly #request: ProxyRequest;
  readonly #response: ServerResponse;
  #abort: (() => void) | undefined;
  #resume: (() => void) | undefined;
  /** Of the body; infinite if the upstream has not said. */
  #bytesLeft = Number.POSITIVE_INFINITY;
  /** Set when the exchange with the upstream has ended, or was aborted. */
  #settled = false;

  constructor(request: ProxyRequest, response: ServerResponse) {
    this.#request = request;
    this.#response = response;
    response.on('close', () => {
      if (this.#settled) return;
      this.#settled = true;
      this.#abort?.();
    });
  }

  /** A request whose body turns out to be malformed gets its response elsewhere. */
  get #isOver(): boolean {
    return this.#settled || this.#request.problem !== undefined;
  }

  onConnect(abort: () => void): void {
    if (this.#isOver) abort();
    else this.#abort = abort;
  }

  onHeaders(status: number, raw: Buffer[], resume: () => void, statusText: string): boolean {
    if (this.#isOver) return true;
    const { fields, contentLength } = headersForClient(raw);
    if (status < 200) {
      this.#sendInterim(status, fields);
      return true;
    }
    this.#response.writeHead(status, reasonPhrase(status, statusText), fields);

    // Ended here, as undici takes the Content-Length of a 304 for a body that went missing.
    if (this.#response.statusCode !== status) {
      // Fallback mode has put a redirect in its place, which must not wait for the error page.
      this.#response.end();
      return true;
    }
    if (status === 204 || status === 304 || this.#request.method === 'HEAD') {
      this.onComplete();
      return true;
    }
    this.#resume = resume;
    this.#bytesLeft = contentLength ?? this.#bytesLeft;
    // Sends the head at the end of this tick, with any body that has come by then. flushHeaders()
    // would cost a system call of its own, and write Latin-1 bytes as UTF-8.
    this.#response.write(NO_BYTES);
    return true;
  }

  onData(chunk: Buffer): boolean {
    if (this.#isOver) return true;
    this.#bytesLeft -= chunk.length;
    // Never paused on the last bytes: undici would take a close by the upstream for a cut response.
    if (this.#response.write(chunk) || this.#bytesLeft === 0) return true;
    if (this.#resume) this.#response.on('drain', this.#resume);
    this.#resume = undefined;
    return false;
  }

  onComplete(): void {
    if (this.#isOver) return;
    this.#settled = true;
    this.#response.end();
  }

  onUpgrade(status: number, raw: Buffer[] | string[] | null, upstream: Duplex): void {
    const { socket } = this.#request;
    const { fields } = headersForClient(raw as Buffer[]);
    this.#settled = true;
    this.#request.rawStatus = status;
    socket.write(interimHead(status, ['Connection', 'Upgrade', 'Upgrade', 'websocket', ...fields]));
    tunnel(socket, upstream);
  }

  onError(error: NodeJS.ErrnoException): void {
    if (this.#isOver) return;
    this.#settled = true;
    const fault = faultOf(error, this.#abort !== undefined);
    this.#request.upstreamError = { fault, cause: error.message || (error.code ?? error.name) };
    if (this.#response.headersSent) this.#cut();
    else sendProblem(this.#response, UPSTREAM_PROBLEMS[fault]);
  }

  /** RFC 9110 15.2: never to HTTP/1.0. These are only hints, so a slow reader goes without. */
  #sendInterim(status: number, fields: readonly string[]): void {
    const { socket, httpVersion } = this.#request;
    if (status === 101) throw new Error('the upstream sent 101 to a request that was no upgrade');
    if (httpVersion !== '1.1' || !socket.writable || socket.writableNeedDrain) return;
    socket.write(interimHead(status, fields));
  }

  /** Half a response must not pass for a whole one. Where a close would end it, a reset is sent. */
  #cut(): void {
    const { socket, httpVersion, complete } = this.#request;
    if (httpVersion === '1.1' && !complete) closeGently(socket);
    else if (httpVersion === '1.1' || socket instanceof TLSSocket) socket.destroy();
    else socket.resetAndDestroy();
  }
}

function faultOf(error: NodeJS.ErrnoException, wasConnected: boolean): UpstreamFault {
  if (TIMEOUTS.has(error.code)) return 'timeout';
  return wasConnected ? 'broken' : 'unreachable';
}

/** Joins two connections until either one closes. WebSocket has no use for a half-open one. */
function tunnel(client: Socket, upstream: Duplex): void {
  upstream.on('error', () => upstream.destroy());
  upstream.on('close', () => client.destroySoon());
  client.on('close', () => {
    if (upstream.destroyed) return;
    const timer = setTimeout(() => upstream.destroy(), TUNNEL_FLUSH_MS);
    upstream.on('close', () => clearTimeout(timer)).end(() => upstream.destroy());
  });
  client.pipe(upstream).pipe(client);
}
