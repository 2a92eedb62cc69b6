import { handOver } from '@percent-u/core/internal';

export function withUrl(request: Request, url: string): Request {
  const copy = mayBeCopied(request) ? tryToCopy(request, url) : undefined;
  if (copy === undefined) return Object.defineProperty(request, 'url', { value: url });
  handOver(request, copy);
  return copy;
}

/**
 * Most servers, such as Bun's, upgrade only the very Request that they made. Cloudflare Workers,
 * known by `WebSocketPair`, upgrade through the response instead. There a copy is needed, because
 * `fetch()` and service bindings do not see an overridden property.
 */
export function mayBeCopied(request: Request): boolean {
  return !request.headers.has('upgrade') || 'WebSocketPair' in globalThis;
}

/** Servers hand over requests that the constructor refuses: TRACE, or a URL with credentials. */
function tryToCopy(request: Request, url: string): Request | undefined {
  try {
    return new Request(url, request);
  } catch {
    return undefined;
  }
}
