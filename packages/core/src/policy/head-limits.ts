/**
 * A repair makes text longer: `%u6771` has 6 characters, and its UTF-8 has 9. A request that fitted
 * a usual limit must still fit it when it is redirected or forwarded, or it would get a 414 or a 431.
 */

import type { Context } from './context.js';

/** nginx and Apache allow this much for each line, and Tomcat and Jetty for the whole head. */
const SMALL_LIMIT = 8 * 1024;

/** Node allows this much for the whole head. */
const LARGE_LIMIT = 16 * 1024;

/** Servers count a little differently, and a proxy adds headers of its own. */
const MARGIN = 256;

/** What a header's line has beyond its name and value. */
const SEPARATORS = ': \r\n'.length;

/** How much longer the URL may get. */
export function roomForUrl<Request>(
  context: Context<Request>,
  url: string,
  hasLineLimit: boolean,
): number {
  const head = sizeOfHead(context, url);
  return hasLineLimit ? roomOnLine(url, head) : roomUnder(LARGE_LIMIT, head);
}

/** Past the usual limits, the real one is unknown, and a wrong bet would lock the visitor out. */
export function roomForCookies<Request>(
  context: Context<Request>,
  url: string,
  header: string,
): number {
  if (!context.setup.adapter.forwards) return Infinity;
  const head = sizeOfHead(context, url);
  return head > LARGE_LIMIT ? 0 : roomOnLine(header, head);
}

function roomOnLine(line: string, head: number): number {
  return Math.min(
    roomUnder(SMALL_LIMIT, line.length),
    roomUnder(SMALL_LIMIT, head),
    roomUnder(LARGE_LIMIT, head),
  );
}

/** What is clearly past a limit already has shown that the site does not have that limit. */
function roomUnder(limit: number, size: number): number {
  return size > limit + MARGIN ? Infinity : Math.max(limit - MARGIN - size, 0);
}

function sizeOfHead<Request>({ setup, request }: Context<Request>, url: string): number {
  let size = url.length;
  for (const [name, value] of setup.adapter.headersOf(request)) {
    // HTTP/2 has the URL among its headers.
    if (name !== ':path') size += name.length + String(value).length + SEPARATORS;
  }
  return size;
}
