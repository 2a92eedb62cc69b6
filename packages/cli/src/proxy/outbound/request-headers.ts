import type { TLSSocket } from 'node:tls';
import type { ProxyRequest } from '../request.js';
import type { ProxyFlags } from '../settings/flags.js';
import { FORWARDING_HEADER, forwardingHeaders } from './forwarded.js';
import { hopByHopNames } from './hop-by-hop.js';

// CGI, PHP and Rack read "_" in a name as "-", and some servers read any punctuation so.
const ORIGINAL = /^x[\W_]percent[\W_]u[\W_]original$/;

/**
 * Tomcat and Jetty accept a head of 8 KiB by default, and Node and IIS one of 16 KiB. These leave
 * room for the few headers that undici and a further proxy add.
 */
const SMALL_HEAD = 7.5 * 1024;
const LARGE_HEAD = 15 * 1024;

/** Apache and nginx accept a header of about 8 KiB. */
const MAX_ORIGINAL = 8000;

/** The headers for the upstream, as name, value, name, value, in the client's order and spelling. */
export function headersForUpstream(
  request: ProxyRequest,
  host: string | undefined,
  { forwarded, originalHeader }: ProxyFlags,
): string[] {
  const { rawHeaders } = request;
  const hopByHop = hopByHopNames(request.headers.connection);
  const forwards = forwardsLeft(request);
  const headers = host === undefined ? [] : ['host', host];

  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = rawHeaders[index] as string;
    const key = name.toLowerCase();
    if (key === 'max-forwards' && forwards !== undefined) headers.push(name, `${forwards - 1}`);
    else if (passes(key, hopByHop)) headers.push(name, rawHeaders[index + 1] as string);
  }

  const scheme = (request.socket as TLSSocket).encrypted ? 'https' : 'http';
  const hop = { address: request.clientAddress, scheme, host };
  headers.push(...forwardingHeaders(forwarded, request.headers, hop));
  if (!originalHeader || request.events.url?.action !== 'rewrite') return headers;

  // The header is only information, so it must not cost a long link its page.
  const original = request.events.url.report.original;
  const withOriginal = [...headers, 'X-Percent-U-Original', original];
  const limit = headSize(request, headers) <= 8 * 1024 ? SMALL_HEAD : LARGE_HEAD;
  const fits = original.length <= MAX_ORIGINAL && headSize(request, withOriginal) <= limit;
  return fits ? withOriginal : headers;
}

/** RFC 9110 7.6.2: how many more hops an OPTIONS or TRACE request may take, if it says. */
export function forwardsLeft({ method, headers }: ProxyRequest): number | undefined {
  if (method !== 'OPTIONS' && method !== 'TRACE') return undefined;
  const value = String(headers['max-forwards']);
  return /^\d{1,15}$/.test(value) ? Number(value) : undefined;
}

/** Each name is followed by ": ", and each value by a line break. */
function headSize({ method, url }: ProxyRequest, headers: readonly string[]): number {
  const requestLine = `${method} ${url} HTTP/1.1\r\n`;
  return headers.reduce((size, text) => size + text.length + 2, requestLine.length + 2);
}

/** Framing and the headers about the client come first: Connection must have no say in those. */
function passes(key: string, hopByHop: ReadonlySet<string>): boolean {
  if (key === 'host' || key === 'expect' || ORIGINAL.test(key)) return false;
  if (key === 'content-length') return true;
  return !FORWARDING_HEADER.test(key) && !hopByHop.has(key);
}
