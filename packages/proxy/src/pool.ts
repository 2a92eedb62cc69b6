import type { ClientRequest, IncomingMessage } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import type { ProxySettings } from './settings.js';

/** The method by which an agent gives a request its connection. Node's types leave it out. */
type AgentRequest = ClientRequest & { onSocket(socket: Socket | undefined, error?: Error): void };

/** These refuse the message itself, whether or not it has a body. */
const REFUSALS_OF_HEAD: ReadonlySet<number> = new Set([400, 408, 413, 414, 431]);

/**
 * The connections to the upstream, as an agent for `http.request`. With `http.Agent`, which serves
 * many hosts, a request takes about a third more CPU time.
 */
export class Pool {
  /** Node reads this to choose the request's Connection header. */
  readonly keepAlive: boolean;
  readonly #settings: ProxySettings;
  readonly #tls: SecureContext | undefined;
  readonly #idle: Socket[] = [];
  /** The last TLS session, with which a new connection needs a shorter handshake. */
  #session: Buffer | undefined;

  constructor(settings: ProxySettings) {
    const { upstream, upstreamCa: ca, upstreamKeepAlive } = settings;
    this.keepAlive = upstreamKeepAlive > 0;
    this.#settings = settings;
    this.#tls = upstream.protocol === 'https:' ? createSecureContext({ ca }) : undefined;
  }

  addRequest(request: AgentRequest): void {
    const socket = this.#idle.pop();
    if (socket?.writable) request.onSocket(socket.off('data', destroy).off('timeout', destroy));
    else this.#connect(request);
  }

  /** Call it when a response has ended. Requests are never retried, so a doubtful connection goes. */
  release(socket: Socket, { statusCode = 0, headers }: IncomingMessage, hadBody: boolean): void {
    // A server that refuses a request often closes without saying so, to be rid of what it has not read.
    const mayBeClosing = hadBody ? statusCode >= 400 : REFUSALS_OF_HEAD.has(statusCode);
    const announced = /timeout=(\d+)/.exec(String(headers['keep-alive']))?.[1] ?? Infinity;
    const idleTime = Math.min(this.#settings.upstreamKeepAlive, (Number(announced) - 1) * 1000);
    if (mayBeClosing || idleTime <= 0) socket.destroy();
    else socket.setTimeout(idleTime);
  }

  #connect(request: AgentRequest): void {
    const { upstream, connectTimeout } = this.#settings;
    const secureContext = this.#tls;
    const host = upstream.hostname.replace(/^\[|\]$/g, '');
    const port = Number(upstream.port) || (secureContext ? 443 : 80);
    const socket = secureContext
      ? connectTls({
          host,
          port,
          secureContext,
          session: this.#session,
          servername: isIP(host) ? '' : host,
        })
      : connect({ host, port });
    socket.setNoDelay().setKeepAlive(true, 60_000);
    socket.on('session', (session: Buffer) => {
      this.#session = session;
    });

    const giveUp = (): void => void socket.destroy(timeoutError('accept the connection'));
    const timer = connectTimeout > 0 ? setTimeout(giveUp, connectTimeout) : undefined;
    const settle = (error?: Error): void => {
      clearTimeout(timer);
      socket.off('error', settle);
      request.onSocket(error ? undefined : this.#adopt(socket), error);
    };
    socket.on('error', settle).once(secureContext ? 'secureConnect' : 'connect', settle);
  }

  #adopt(socket: Socket): Socket {
    socket.on('free', () => {
      // One with no timeout is new, and its client left before it was ready.
      if (!socket.writable || !socket.timeout) socket.destroy();
      // Bytes that arrive unasked must not become the response to the next request.
      else this.#idle.push(socket.on('data', destroy).on('timeout', destroy));
    });
    socket.on('close', () => {
      const index = this.#idle.indexOf(socket);
      if (index !== -1) this.#idle.splice(index, 1);
    });
    return surviveReset(socket);
  }
}

export function timeoutError(action: string): Error {
  return Object.assign(new Error(`the upstream did not ${action} in time`), { code: 'ETIMEDOUT' });
}

function destroy(this: Socket): void {
  this.destroy();
}

/** Makes a socket give all the bytes that came before a reset, and then always an error. */
function surviveReset(socket: Socket): Socket {
  // An upstream may answer an upload with 413 and close at once. A failed write would destroy the
  // socket with that response unread, so it is left pending. A socket has no option for this.
  let writeError: string | undefined;
  const unlessClosed =
    (done: (error?: Error | null) => void) => (error?: NodeJS.ErrnoException | null) => {
      if (error?.code === 'ECONNRESET' || error?.code === 'EPIPE') writeError = error.code;
      else done(error);
    };
  const { _write, _writev } = socket;
  socket._write = (chunk, encoding, done) =>
    _write.call(socket, chunk, encoding, unlessClosed(done));
  socket._writev = (chunks, done) => _writev?.call(socket, chunks, unlessClosed(done));

  // These listeners run before those of node:http.
  socket.on('error', () => {
    for (let unread = socket.read(); unread; unread = socket.read()) socket.emit('data', unread);
  });
  // A reset that arrives with the last bytes looks like a clean end, but leaves the socket no peer.
  return socket.on('end', () => {
    if (socket.remoteAddress !== undefined) return;
    // This byte can reach nobody. If it fails with EPIPE, a clean end did come before the reset.
    if (socket.writable) socket.write('\n');
    if (writeError !== 'EPIPE') socket.emit('error', new Error('read ECONNRESET'));
  });
}
