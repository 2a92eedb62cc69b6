/** The headers that tell the upstream of the visitor's address, scheme and host. */

import type { IncomingHttpHeaders } from 'node:http';

export const FORWARDED_ACTIONS = ['auto', 'replace', 'append', 'keep'] as const;

export type ForwardedAction = (typeof FORWARDED_ACTIONS)[number];

/** What the proxy itself knows of a request. */
interface Hop {
  readonly address: string;
  readonly scheme: string;
  readonly host: string | undefined;
}

// CGI, PHP and Rack read "_" in a name as "-", and some servers read any punctuation so.
export const FORWARDING_HEADER: RegExp = /^(?:x[\W_]forwarded[\W_]|x[\W_]real[\W_]ip$|forwarded$)/;

const SCHEME_HEADERS = ['proto', 'protocol', 'scheme', 'ssl'].map((end) => `x-forwarded-${end}`);

/** The forwarding headers to send, as name, value, name, value, in place of those in `inbound`. */
export function forwardingHeaders(
  action: ForwardedAction,
  inbound: IncomingHttpHeaders,
  { address, scheme, host }: Hop,
): string[] {
  const isLocal = address === '::1' || address.startsWith('127.');
  // A local peer is a server such as nginx. Any other may be the visitor, who can claim anything.
  const isTrusted = action === 'auto' ? isLocal : action !== 'replace';
  const trusted = isTrusted ? inbound : {};
  const headers: string[] = [];
  for (const name of Object.keys(trusted).filter((name) => FORWARDING_HEADER.test(name))) {
    // A server in front cleans only the usual spellings, so any other is the visitor's.
    const passes = action === 'keep' || (/^[a-z\d-]+$/.test(name) && name !== 'x-forwarded-for');
    if (passes) headers.push(name, String(trusted[name]));
  }
  if (action === 'keep') return headers;

  // Apps prefer X-Forwarded-*, so none is added if the peer has said the same in another header.
  const { 'x-forwarded-for': chain, 'x-real-ip': realIp, forwarded } = trusted;
  if (chain) headers.push('X-Forwarded-For', `${chain}, ${address}`);
  else if (!(isLocal && (realIp || forwarded))) headers.push('X-Forwarded-For', address);
  if (forwarded) return headers;
  if (!SCHEME_HEADERS.some((name) => name in trusted)) headers.push('X-Forwarded-Proto', scheme);
  if (host && !('x-forwarded-host' in trusted)) headers.push('X-Forwarded-Host', host);
  return headers;
}
