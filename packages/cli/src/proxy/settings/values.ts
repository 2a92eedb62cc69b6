/** Parsers for the values of flags. */

import { isIPv6 } from 'node:net';
import { Failure, USAGE_STATUS } from '@percent-u/io';
import { InvalidArgumentError } from 'commander';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Well below the 24.8 days at which Node's timers overflow and fire at once. */
const MAX_SECONDS = 1_000_000;

export function parseAddress(text: string): Address {
  const [, ipv6, name, port] = /^(?:\[(.+)\]|([\w.-]+)):(\d{1,5})$/.exec(text) ?? [];
  const host = ipv6 !== undefined && isIPv6(ipv6) ? ipv6 : name;
  if (host !== undefined && Number(port) <= 65_535) return { host, port: Number(port) };
  throw new InvalidArgumentError('It takes HOST:PORT, such as 0.0.0.0:8080 or [::1]:8080.');
}

/** Reads seconds, and returns milliseconds. */
export function parseTimeout(text: string): number {
  if (/^\d+(?:\.\d{1,3})?$/.test(text) && Number(text) <= MAX_SECONDS) {
    return Math.round(Number(text) * 1000);
  }
  throw new InvalidArgumentError(`It takes seconds from 0 to ${MAX_SECONDS}, such as 30 or 0.5.`);
}

/** Not left to commander, whose message would repeat the URL with any password in it. */
export function parseUpstream(text: string | undefined): URL {
  const invalid = (fault: string): Failure =>
    new Failure(`--upstream ${fault}; it takes a URL like http://127.0.0.1:3000`, USAGE_STATUS);

  if (text === undefined) throw invalid('is required');
  if (!/^https?:\/\//i.test(text)) throw invalid('must start with http:// or https://');
  if (!URL.canParse(text)) throw invalid('is not a valid URL');
  const url = new URL(text);
  if (url.username || url.password) throw invalid('cannot have credentials');
  if (url.href !== `${url.origin}/`) throw invalid('cannot have a path, a query or a fragment');
  if (url.port === '0') throw invalid('cannot have port 0');
  return url;
}
