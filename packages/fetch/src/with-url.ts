import { handOver } from '@percent-u/core/internal';

export function withUrl(request: Request, url: string): Request {
  // Bun upgrades only the very Request that it made.
  const copy = request.headers.has('upgrade') ? undefined : tryToCopy(request, url);
  if (copy === undefined) return Object.defineProperty(request, 'url', { value: url });
  handOver(request, copy);
  return copy;
}

/** Servers hand over requests that the constructor refuses: TRACE, or a URL with credentials. */
function tryToCopy(request: Request, url: string): Request | undefined {
  try {
    return new Request(url, request);
  } catch {
    return undefined;
  }
}
