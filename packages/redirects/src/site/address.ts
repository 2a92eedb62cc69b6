/** The flags that say which site to ask. No message repeats their values, which may be secret. */

import { unescape as percentDecoded } from 'node:querystring';
import { Failure, parseUrlFlag, USAGE_STATUS } from '@percent-u/io';
import { OWN_USER_AGENT } from '@percent-u/logs';

/** A field line of RFC 9110. */
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t -~\x80-\xFF]*)$/;
/** The client frames its own requests. */
const RESERVED = /^(?:connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

export interface SiteAddress {
  /** Every request goes here. */
  readonly origin: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The host name by which the site knows itself: that of the `Host` header, if one is given. */
  readonly name: string;
}

export function siteAddressFrom(url: string, headerLines: readonly string[] = []): SiteAddress {
  const { origin, host, username, password } = parseUrlFlag('--site', url, faultIn);
  const credentials = Buffer.from(percentDecoded(`${username}:${password}`)).toString('base64');
  const headers: Record<string, string> = {
    'user-agent': OWN_USER_AGENT,
    accept: 'text/html, */*;q=0.8',
    ...((username || password) && { authorization: `Basic ${credentials}` }),
    ...Object.fromEntries(new Headers(headerLines.map(parseHeader))),
  };
  const name = headers.host ?? host;
  if (/[/?#@]/.test(name) || !URL.canParse(`http://${name}`)) {
    fail("--header Host takes one name, as in 'Host: example.com'");
  }
  return { origin, headers, name: new URL(`http://${name}`).hostname };
}

/** The `Host` header for a link. `--header` wins over the log, and the log over `--site`. */
export function hostHeaderFor(logged: string | undefined, address: SiteAddress): string {
  const isOtherName = logged !== undefined && logged !== address.name && /^[\w.-]+$/.test(logged);
  const usable = isOtherName && URL.canParse(`http://${logged}`);
  return address.headers.host ?? (usable ? logged : new URL(address.origin).host);
}

function faultIn({ pathname, search, hash }: URL): string | undefined {
  if (pathname === '/' && !search && !hash) return undefined;
  return 'cannot have a path or a query, since links are asked as logged';
}

function parseHeader(line: string, index: number): [name: string, value: string] {
  const [, name, value = ''] = HEADER.exec(line) ?? [];
  if (!name) fail(`--header number ${index + 1} is not of the form 'Name: value'`);
  if (RESERVED.test(name)) fail(`--header cannot set ${name}`);
  return [name, value];
}

function fail(message: string): never {
  throw new Failure(message, USAGE_STATUS);
}
