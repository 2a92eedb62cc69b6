import { Server as HttpServer, type ServerOptions, type ServerResponse } from 'node:http';
import { Server as HttpsServer } from 'node:https';
import { Server, type Socket } from 'node:net';
import { MAX_HEAD_BYTES, ProxyRequest } from '../request.js';
import type { ProxyFlags } from '../settings/flags.js';
import type { Credentials } from '../settings/tls-files.js';
import { Connection, type Handlers } from './connection.js';
import { responseToHandshake } from './handshake.js';
import { type ClientError, UNKNOWN_EXPECTATION } from './malformed.js';

/** The server that accepts the clients' connections. */
export class Listener {
  readonly server: HttpServer<typeof ProxyRequest> | HttpsServer<typeof ProxyRequest>;
  readonly #connections = new Map<Socket, Connection>();
  #draining = false;

  constructor(flags: ProxyFlags, credentials: Credentials | undefined, handlers: Handlers) {
    const server = createServer(flags, credentials);
    this.server = server;

    const accept = (request: ProxyRequest, response: ServerResponse): void =>
      this.#connections.get(request.socket)?.accept(request, response);
    const onSilence = (socket: Socket): void => this.#connections.get(socket)?.onSilence();
    const onHandshake = (request: ProxyRequest, socket: Socket, early: Buffer): void => {
      socket.on('timeout', () => onSilence(socket));
      const response = responseToHandshake(request, early);
      if (response) accept(request, response);
    };

    server.on(credentials ? 'secureConnection' : 'connection', (socket: Socket) => {
      const connection = new Connection(socket, handlers);
      this.#connections.set(socket, connection);
      socket.on('close', () => this.#connections.delete(socket));
      if (this.#draining) connection.drain();
    });
    server.on('request', accept);
    // With no listener, Node would ask for the body of a request that is then refused.
    server.on('checkContinue', (request: ProxyRequest, response: ServerResponse) => {
      request.awaitsContinue = true;
      accept(request, response);
    });
    // With no listener for these two, Node would answer by itself, and nothing would be logged.
    server.on('checkExpectation', (request: ProxyRequest, response: ServerResponse) => {
      request.problem = UNKNOWN_EXPECTATION;
      accept(request, response);
    });
    server.on('clientError', (error: ClientError, socket: Socket) => {
      const connection = this.#connections.get(socket);
      if (connection) connection.onError(error);
      else socket.destroy();
    });
    server.on('upgrade', onHandshake);
    server.on('connect', onHandshake);
    server.on('timeout', onSilence);
  }

  /** Takes no new connection, and resolves once the open ones have closed. */
  async drain(): Promise<void> {
    this.#draining = true;
    // node:http's own close() takes a response that has ended but is not yet sent as idle, and cuts it.
    Server.prototype.close.call(this.server);
    await this.#closeEach((connection) => connection.drain());
  }

  async cut(): Promise<void> {
    await this.#closeEach((_, socket) => socket.destroy());
  }

  async #closeEach(close: (connection: Connection, socket: Socket) => void): Promise<void> {
    const closed = Array.from(this.#connections, ([socket, connection]) => {
      close(connection, socket);
      return new Promise((resolve) => socket.once('close', resolve));
    });
    await Promise.all(closed);
  }
}

function createServer(flags: ProxyFlags, credentials: Credentials | undefined): Listener['server'] {
  const options: ServerOptions<typeof ProxyRequest> = {
    IncomingMessage: ProxyRequest,
    maxHeaderSize: MAX_HEAD_BYTES,
    // Stated, so that NODE_OPTIONS cannot open the door to request smuggling.
    insecureHTTPParser: false,
    // Checked with the rest of Host, so that it is answered and logged in the same way.
    requireHostHeader: false,
    // An upload may take any time, as long as it moves.
    requestTimeout: 0,
    headersTimeout: flags.clientTimeout,
    connectionsCheckingInterval: 1000,
    keepAliveTimeout: flags.keepAliveTimeout,
    // TCP probes find the clients that vanish from an idle stream or WebSocket.
    keepAlive: true,
    keepAliveInitialDelay: 60_000,
  };
  const server = credentials
    ? new HttpsServer({
        ...options,
        ...credentials,
        ALPNProtocols: ['http/1.1', 'http/1.0'],
        handshakeTimeout: flags.clientTimeout,
      })
    : new HttpServer(options);
  server.timeout = flags.clientTimeout;
  // Node would silently drop the headers past its count, framing ones too. Size is the limit.
  server.maxHeadersCount = 0;
  return server;
}
