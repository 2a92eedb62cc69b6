/** Hosts as `overrides` name them and as requests send them. */

import { pathStartOf } from '../text/layout.js';

// Every runtime has it, but the core is compiled without the types of any.
declare const URL: new (url: string) => { readonly hostname: string };

/** No name in the DNS is longer (RFC 1035). */
const MAX_LENGTH = 253;

/** A name with no wildcard but a leading `*.`, or an IPv6 address in brackets. */
const HOST_PATTERN = /^(?:(?:\*\.)?(?:[^\s*./\\:@?#]+\.)*[^\s*./\\:@?#]+\.?|\[[^\]]+\])$/;

export function isHostPattern(value: unknown): boolean {
  return typeof value === 'string' && HOST_PATTERN.test(value) && hostnameOf(value) !== undefined;
}

/**
 * The host of an authority or a `Host` header as a browser spells it: in lower case and Punycode,
 * with no user, port or final dot. `undefined` if it is not valid.
 */
export function hostnameOf(authority: string): string | undefined {
  try {
    // Runtimes disagree on whether `*` is to be percent-encoded.
    const [, wildcard = '', rest] = /^(\*\.)?(.*)$/s.exec(authority) as RegExpExecArray;
    const hostname = wildcard + new URL(`http://${rest}`).hostname.replace(/\.$/, '');
    return hostname.length <= MAX_LENGTH ? hostname : undefined;
  } catch {
    return undefined;
  }
}

/** The host of an absolute URL wins over the `Host` header (RFC 9112, section 3.2.2). */
export function hostOfUrl(url: string, header?: string): string | undefined {
  const pathStart = pathStartOf(url);
  const authority = pathStart > 0 ? url.slice(url.indexOf('//') + 2, pathStart) : header;
  return authority && hostnameOf(authority);
}

export function matchesHost(pattern: string, hostname = ''): boolean {
  return pattern[0] === '*' ? hostname.endsWith(pattern.slice(1)) : hostname === pattern;
}
