import { channel } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import { type Adapter, LEGACY_CHANNEL } from '@percent-u/core/for-adapters';

export type RawRequest = IncomingMessage | Http2ServerRequest;
export type RawResponse = ServerResponse | Http2ServerResponse;

/** How the policy reads Node's request, which is also that of Express and the raw one of Fastify. */
export const NODE_ADAPTER: Adapter<RawRequest> = {
  methodOf: ({ method }) => method,
  headerOf: ({ headers }, name) => headers[name]?.toString(),
  headersOf: ({ headers }) => Object.entries(headers),
  hostOf: ({ headers }) => (headers[':authority'] as string | undefined) ?? headers.host,
  channel: channel(LEGACY_CHANNEL),
};
