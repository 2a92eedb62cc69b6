import { Server } from 'node:net';
import type { Report } from '@percent-u/core';
import { type AdapterOptions, createPolicy } from '@percent-u/core/for-adapters';
import { NODE_ADAPTER, type RawRequest } from './adapter.js';
import { hookServer } from './server.js';

declare module 'node:http' {
  interface IncomingMessage {
    /** What percent-u found in the URL, if anything. */
    percentU?: Report | undefined;
  }
}

declare module 'node:http2' {
  interface Http2ServerRequest {
    /** What percent-u found in the URL, if anything. */
    percentU?: Report | undefined;
  }
}

export type PercentUOptions = AdapterOptions<RawRequest>;

/**
 * Hooks a node:http, https or http2 server, ahead of all its listeners, upgrades included.
 * A refusal is answered as `application/problem+json`. Returns the server. On this server it
 * replaces `percent-u/register`.
 *
 * @example percentU(createServer(app), { mode: 'redirect' }).listen(3000);
 */
export function percentU<S extends Server>(server: S, options?: PercentUOptions): S {
  if (!(server instanceof Server)) {
    throw new TypeError(
      'percent-u: percentU(server) takes a node:http, https or http2 server, ' +
        'such as createServer() or app.listen() returns',
    );
  }
  hookServer(server, createPolicy(options, NODE_ADAPTER), 'app');
  return server;
}
