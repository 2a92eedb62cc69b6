/** A `Request` cannot be changed, so it is copied. Each server's own kind has its limits on that. */

import { handOver } from '@percent-u/core/for-adapters';

export function withUrl(request: Request, url: string): Request {
  if (mayBeCopied(request)) {
    try {
      return standIn(request, new Request(url, request));
    } catch {
      // Servers hand over requests that the constructor refuses: TRACE, or a URL with credentials.
    }
  }
  // srvx keeps the parsed URL here, and h3 routes by it.
  if ('_url' in request) Object.defineProperty(request, '_url', { value: new URL(url) });
  return Object.defineProperty(request, 'url', { value: url });
}

/**
 * Most servers, such as Bun's, upgrade only the very Request that they made. Cloudflare Workers,
 * known by `WebSocketPair`, upgrade through the response instead. There a copy is needed, because
 * `fetch()` and service bindings do not see an overridden property.
 */
export function mayBeCopied(request: Request): boolean {
  return !request.headers.has('upgrade') || 'WebSocketPair' in globalThis;
}

export function copyOf(request: Request, changes: RequestInit): Request {
  // Node requires `duplex` with a streamed body.
  const copy = standIn(request, construct(request, { ...changes, duplex: 'half' } as RequestInit));
  // The URL of a request that could not be copied was repaired by overriding the property.
  return copy.url === request.url
    ? copy
    : Object.defineProperty(copy, 'url', { value: request.url });
}

function construct(request: Request, init: RequestInit): Request {
  try {
    return new Request(request, init);
  } catch {
    // That of srvx only has the properties of a Request, and not the inner state that is copied.
    const { url, method, headers, signal } = request;
    return new Request(url, { method, headers, signal, body: init.body ?? request.body, ...init });
  }
}

/** Gives a copy what the server or a middleware has added, such as srvx's `runtime` and `ip`. */
function standIn(request: Request, copy: Request): Request {
  for (const name of [...Object.getOwnPropertyNames(request), 'ip']) {
    // The private ones are caches of the old URL and body.
    if (name in copy || name.startsWith('_') || !(name in request)) continue;
    Reflect.set(copy, name, Reflect.get(request, name));
  }
  handOver(request, copy);
  return copy;
}
