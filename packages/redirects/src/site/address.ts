/** The flags that say which site to ask. No message repeats their values, which may be secret. */

import { validateHeaderName, validateHeaderValue } from 'node:http';
import { unescape as percentDecoded } from 'node:querystring';
import { Failure, USAGE_STATUS } from '@percent-u/io';

/** The client frames its own requests. */
const RESERVED_HEADER =
  /^(?:connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/;

export interface SiteAddress {
  /** Every request goes here. */
  readonly origin: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The host name by which the site knows itself: that of the `Host` header, if one is given. */
  readonly name: string;
}

export function siteAddressFrom(url: string, headerLines: readonly string[] = []): SiteAddress {
  const { origin, hostname, username, password } = parseUrl(url);
  const headers: Record<string, string> = {
    'user-agent': 'percent-u',
    accept: 'text/html, */*;q=0.8',
  };
  if (username || password) {
    const credentials = Buffer.from(percentDecoded(`${username}:${password}`));
    headers.authorization = `Basic ${credentials.toString('base64')}`;
  }
  const given = new Headers(headerLines.map(parseHeader));
  for (const [name, value] of given) headers[name] = value;

  const { host } = headers;
  if (host === undefined) return { origin, headers, name: hostname };
  if (/[/?#@]/.test(host) || !URL.canParse(`http://${host}`)) {
    throw new Failure("--header Host takes one name, as in 'Host: example.com'", USAGE_STATUS);
  }
  return { origin, headers, name: new URL(`http://${host}`).hostname };
}

/** The `Host` header for a link. `--header` wins over the log, and the log over `--site`. */
export function hostHeaderFor(logged: string | undefined, address: SiteAddress): string {
  const isOtherName = logged !== undefined && logged !== address.name && /^[\w.-]+$/.test(logged);
  const usable = isOtherName && URL.canParse(`http://${logged}`);
  return address.headers.host ?? (usable ? logged : new URL(address.origin).host);
}

function parseUrl(text: string): URL {
  const invalid = (fault: string): Failure =>
    new Failure(`--site ${fault}; it takes a URL like http://127.0.0.1:3000`, USAGE_STATUS);

  if (!/^https?:\/\//i.test(text)) throw invalid('must start with http:// or https://');
  if (!URL.canParse(text)) throw invalid('is not a valid URL');
  const url = new URL(text);
  if (url.pathname !== '/' || url.search || url.hash) {
    throw invalid('cannot have a path or a query, since each link is asked as it was logged');
  }
  return url;
}

function parseHeader(line: string, index: number): [name: string, value: string] {
  const [, name = '', value = ''] = /^([^:]*):(.*)$/s.exec(line) ?? [];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new Failure(
      `--header number ${index + 1} is not of the form 'Name: value'`,
      USAGE_STATUS,
    );
  }
  if (RESERVED_HEADER.test(name.toLowerCase())) {
    throw new Failure(`--header cannot set ${name}`, USAGE_STATUS);
  }
  return [name, value];
}
