/** Requests that are refused for their syntax or framing, by Node's parser or by the proxy. */

import type { Problem } from './problems.js';
import { type ProxyRequest, splitTarget } from './request.js';

/** What Node passes to a 'clientError' listener. */
export interface ClientError extends NodeJS.ErrnoException {
  readonly reason?: string;
  /** The chunk that the parser failed on, and the offset in it. */
  readonly rawPacket?: Buffer;
  readonly bytesParsed?: number;
}

/** RFC 9110 7.2: uri-host [ ":" port ]. */
const HOST = /^(?:\[[\dA-Fa-f:.]+\]|[\w.~!$&'()*+,;=%-]*)(?::\d*)?$/;

export const HEAD_TOO_LARGE: Problem = malformed('The headers are over 128 KiB.', 431);

export const INVALID_TARGET: Problem = malformed(
  'The target is not valid. Percent-encode anything but printable ASCII.',
);

/** `undefined` for a failure of the socket, which leaves nobody to answer. */
export function problemOfError({ code, reason }: ClientError): Problem | undefined {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    return { status: 408, code: 'request-timeout', detail: 'The headers did not arrive in time.' };
  }
  if (!code?.startsWith('HPE_')) return undefined;
  if (code === 'HPE_HEADER_OVERFLOW') return HEAD_TOO_LARGE;
  if (code === 'HPE_CHUNK_EXTENSIONS_OVERFLOW')
    return malformed('A chunk extension is too long.', 413);
  if (code === 'HPE_INVALID_URL') return { ...INVALID_TARGET, cause: reason };
  return { ...malformed('The request is not valid HTTP/1.1.'), cause: reason };
}

/** Finds what Node's parser lets through, but an upstream might read in another way than we do. */
export function problemWith(request: ProxyRequest): Problem | undefined {
  if (request.method === 'CONNECT') return unsupported('CONNECT is not supported.');
  if (!hasValidTarget(request)) return malformed('The target must be a path or an HTTP URL.');
  if (!hasValidHost(request)) return malformed('The request must have one valid Host.');
  if (request.expectation !== undefined && !/\b100-continue\b/i.test(request.expectation)) {
    return unsupported('The only supported Expect is 100-continue.', 417);
  }

  // RFC 9112 6.1. The body is framed anew for the upstream, which would lose any other coding.
  const coding = request.headers['transfer-encoding'];
  if (coding === undefined) return undefined;
  if (request.httpVersion !== '1.1') return malformed('Transfer-Encoding needs HTTP/1.1.');
  if (coding.toLowerCase() === 'chunked') return undefined;
  return unsupported('The only supported Transfer-Encoding is chunked.');
}

function hasValidTarget({ method, url }: ProxyRequest): boolean {
  if (url.startsWith('/')) return true;
  if (url === '*') return method === 'OPTIONS';
  return /^https?:\/\/[^:/?#]/i.test(url) && HOST.test(splitTarget(url).authority ?? '');
}

function hasValidHost({ headers: { host }, rawHeaders, httpVersion }: ProxyRequest): boolean {
  if (host === undefined) return httpVersion !== '1.1';
  // Node shows the first Host only.
  const names = rawHeaders.filter((text, index) => index % 2 === 0 && /^host$/i.test(text));
  return names.length === 1 && HOST.test(host);
}

function malformed(detail: string, status = 400): Problem {
  return { status, code: 'malformed-request', detail };
}

function unsupported(detail: string, status = 501): Problem {
  return { status, code: 'unsupported-request', detail };
}
