/** A request is checked (connection.ts), repaired by the core's policy, and forwarded (forward.ts). */

import { subscribe } from 'node:diagnostics_channel';
import { Server as HttpServer, type ServerOptions, type ServerResponse } from 'node:http';
import { Server as HttpsServer } from 'node:https';
import { Server, type Socket } from 'node:net';
import type { LegacyEvent } from '@percent-u/core';
import { type AdapterOptions, LEGACY_CHANNEL } from '@percent-u/core/for-adapters';
import { createRequestHook, type LogEntry, noteEvent } from '@percent-u/node/internal';
import { Connection, type Handlers } from './connection.js';
import { forward } from './forward.js';
import { responseToHandshake } from './handshake.js';
import { Pool } from './pool.js';
import { MAX_HEAD_BYTES, ProxyRequest } from './request.js';
import type { ProxySettings } from './settings.js';

type Options = AdapterOptions<ProxyRequest>;

subscribe(LEGACY_CHANNEL, (event) => noteEvent(event as LegacyEvent<ProxyRequest>));

export class ReverseProxy {
  /** It is not listening yet. */
  readonly server: HttpServer<typeof ProxyRequest> | HttpsServer<typeof ProxyRequest>;
  readonly #connections = new Map<Socket, Connection>();
  #options: Options;
  #repair: ReturnType<typeof createRequestHook<ProxyRequest>>;

  /** `onDone` is called once for every request, when its response has been sent or cut short. */
  constructor(settings: ProxySettings, options: Options, onDone: (entry: LogEntry) => void) {
    this.server = createServer(settings);
    this.#repair = createRequestHook(options);
    this.#options = options;
    const toUpstream = forward.bind(undefined, settings, new Pool(settings));
    this.#acceptConnections({
      onRequest: (request, response) => this.#repair(request, response, toUpstream),
      onDone,
      redirectPrefix: () => this.#options.redirectPrefix ?? '',
    });
  }

  /** A request that has begun keeps the options that it began with. */
  setOptions(options: Options): void {
    this.#repair = createRequestHook(options);
    this.#options = options;
  }

  /** Takes no new connection, and resolves once the open ones have closed. */
  async drain(): Promise<void> {
    // node:http's own close() takes a response that has ended but is not yet sent as idle, and cuts it.
    Server.prototype.close.call(this.server);
    await Promise.all(Array.from(this.#connections.values(), (connection) => connection.drain()));
  }

  closeAllConnections(): void {
    for (const socket of this.#connections.keys()) socket.destroy();
  }

  #acceptConnections(handlers: Handlers): void {
    const { server } = this;
    const connections = this.#connections;
    server.on(
      server instanceof HttpsServer ? 'secureConnection' : 'connection',
      (socket: Socket) => {
        connections.set(socket, new Connection(socket, handlers));
        socket.on('close', () => connections.delete(socket));
        // A TLS handshake may end after a drain has begun.
        if (!server.listening) socket.destroy();
      },
    );

    const accept = (request: ProxyRequest, response: ServerResponse | undefined): void =>
      response && connections.get(request.socket)?.accept(request, response);
    const onTimeout = (socket: Socket): void => connections.get(socket)?.onTimeout();
    const onHandshake = (request: ProxyRequest, socket: Socket, early: Buffer): void => {
      socket.on('timeout', () => onTimeout(socket));
      accept(request, responseToHandshake(request, early));
    };
    // Node would answer an Expect header by itself: unlogged, and before the request is checked.
    server.on('request', accept).on('checkContinue', accept).on('checkExpectation', accept);
    server.on('upgrade', onHandshake).on('connect', onHandshake).on('timeout', onTimeout);
    server.on('clientError', (error: Error, socket: Socket) => {
      const connection = connections.get(socket);
      if (connection) connection.onError(error);
      else socket.destroy();
    });
  }
}

function createServer(settings: ProxySettings): ReverseProxy['server'] {
  const { credentials, clientTimeout, keepAliveTimeout } = settings;
  const options: ServerOptions<typeof ProxyRequest> = {
    IncomingMessage: ProxyRequest,
    maxHeaderSize: MAX_HEAD_BYTES,
    // Stated, so that NODE_OPTIONS cannot open the door to request smuggling.
    insecureHTTPParser: false,
    // Checked with the rest of Host, so that it is answered and logged in the same way.
    requireHostHeader: false,
    // An upload may take any time, as long as it moves.
    requestTimeout: 0,
    headersTimeout: clientTimeout,
    connectionsCheckingInterval: 1000,
    keepAliveTimeout,
    // TCP probes find the clients that vanish from an idle stream or WebSocket.
    keepAlive: true,
    keepAliveInitialDelay: 60_000,
  };
  const tls = { ALPNProtocols: ['http/1.1', 'http/1.0'], handshakeTimeout: clientTimeout };
  const server = credentials
    ? new HttpsServer({ ...options, ...tls, ...credentials })
    : new HttpServer(options);
  server.timeout = clientTimeout;
  // Node would silently drop the headers past its count, framing ones too. Size is the limit.
  server.maxHeadersCount = 0;
  return server;
}
