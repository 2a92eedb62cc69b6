/** The headers that tell the upstream of the visitor's address, scheme and host. */

import type { IncomingHttpHeaders } from 'node:http';
import type { ProxySettings } from './settings.js';

type Action = Exclude<ProxySettings['forwarded'], 'auto'>;

// CGI, PHP and Rack read "_" in a name as "-", and some servers read any punctuation so.
export const FORWARDING_HEADER: RegExp = /^(?:x[\W_]forwarded[\W_]|x[\W_]real[\W_]ip$|forwarded$)/;

const SCHEME_HEADERS = ['proto', 'protocol', 'scheme', 'ssl'].map((end) => `x-forwarded-${end}`);

/** A loopback peer is a server such as nginx. Any other may be a visitor, who can claim anything. */
export function actionFor(setting: ProxySettings['forwarded'], peer: string): Action {
  if (setting !== 'auto') return setting;
  return isLoopback(peer) ? 'append' : 'replace';
}

/** A server in front cleans only the usual spelling of a name, so any other is the visitor's. */
export function passesUnchanged(lowerCaseName: string, action: Action): boolean {
  if (action !== 'append') return action === 'keep';
  return lowerCaseName !== 'x-forwarded-for' && /^[a-z\d-]+$/.test(lowerCaseName);
}

/** Apps prefer X-Forwarded-*, so none is added if the peer has said the same in another header. */
export function headersToAdd(
  action: Action,
  inbound: IncomingHttpHeaders,
  { peer, scheme, host }: { peer: string; scheme: string; host: string | undefined },
): string[] {
  if (action === 'keep') return [];
  const trusted = action === 'append' ? inbound : {};
  const { 'x-forwarded-for': chain, 'x-real-ip': realIp, forwarded } = trusted;
  const headers: string[] = [];
  if (chain) headers.push('X-Forwarded-For', `${chain}, ${peer}`);
  else if (!(isLoopback(peer) && (realIp || forwarded))) headers.push('X-Forwarded-For', peer);
  if (forwarded) return headers;
  if (!SCHEME_HEADERS.some((name) => name in trusted)) headers.push('X-Forwarded-Proto', scheme);
  if (host && !('x-forwarded-host' in trusted)) headers.push('X-Forwarded-Host', host);
  return headers;
}

function isLoopback(address: string): boolean {
  return address === '::1' || address.startsWith('127.');
}
