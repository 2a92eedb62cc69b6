import { subscribe } from 'node:diagnostics_channel';
import type { ServerResponse } from 'node:http';
import type { LegacyEvent } from '@percent-u/core';
import { LEGACY_CHANNEL } from '@percent-u/core/for-adapters';
import { type Exchange, noteEvent, refusalIn } from '@percent-u/node/internal';
import { ProxyRequest } from '../request.js';

/** From now on, each request keeps what the policy says of it. */
export function collectEvents(): void {
  subscribe(LEGACY_CHANNEL, (message) => {
    const event = message as LegacyEvent<unknown>;
    if (event.request instanceof ProxyRequest) noteEvent(event.request.events, event);
  });
}

export function exchangeOf(request: ProxyRequest, response: ServerResponse): Exchange {
  const { events, percentU: report, problem, upstreamError } = request;
  return {
    client: request.clientAddress,
    host: request.headers.host,
    method: request.method,
    url: report?.original ?? request.url,
    status: response.headersSent ? response.statusCode : request.rawStatus,
    durationMs: performance.now() - request.startedAt,
    // In fallback mode, a request that got no response has had no event yet.
    action: events.url?.action ?? (report && 'pass'),
    report,
    form: events.form,
    cookies: events.cookies,
    code: problem?.code ?? refusalIn(events),
    upstreamError: upstreamError?.fault,
    cause: upstreamError?.cause ?? problem?.cause ?? problem?.detail,
  };
}
