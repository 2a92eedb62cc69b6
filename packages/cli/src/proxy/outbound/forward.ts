import type { ServerResponse } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { type ProxyRequest, splitTarget } from '../request.js';
import type { ProxyFlags } from '../settings/flags.js';
import { Relay } from './relay.js';
import { forwardsLeft, headersForUpstream } from './request-headers.js';

export interface Route {
  readonly pool: Dispatcher;
  readonly hostname: string;
  readonly flags: ProxyFlags;
}

export function forward(route: Route, request: ProxyRequest, response: ServerResponse): void {
  const { method, url } = request;
  if (isForTheProxy(request)) {
    // TRACE would echo the client's cookies, so it is declined.
    response.writeHead(method === 'OPTIONS' ? 200 : 501, { 'content-length': 0 }).end();
    return;
  }
  request.isForwarded = true;
  // undici cannot pass the expectation on.
  if (request.awaitsContinue) response.writeContinue();

  const { authority, originForm } = splitTarget(url);
  const options: Dispatcher.DispatchOptions & { servername: string } = {
    method,
    path: originForm,
    headers: headersForUpstream(request, authority ?? request.headers.host, route.flags),
    body: request.hasBody ? bodyOf(request) : null,
    upgrade: request.upgrade ? 'websocket' : null,
    // Unless this is fixed, undici derives it from Host, and reconnects whenever that changes.
    servername: route.hostname,
  };
  route.pool.dispatch(options, new Relay(request, response));
}

/** `OPTIONS *`, which RFC 9112 3.2.4 also spells as a URL with no path, or a request out of hops. */
function isForTheProxy(request: ProxyRequest): boolean {
  if (request.method === 'OPTIONS' && /^(?:\*|\w+:\/\/[^/?]*)$/.test(request.url)) return true;
  return forwardsLeft(request) === 0;
}

/** undici destroys a body that it is done with. The request itself would take the socket along. */
function bodyOf(request: ProxyRequest): Readable {
  const body = request.pipe(new PassThrough());
  const discardTheRest = (): void => void request.unpipe(body).resume();
  return body.on('error', discardTheRest).on('close', discardTheRest);
}
