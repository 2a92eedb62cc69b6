/** What the statistics need to know of a link and its parts. */

import {
  hasEscape,
  hasStrayPercent,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
  pathStartOf,
} from '@percent-u/core/for-tools';
import { decodeLink } from '../link/text.js';

/** Names that may go into a configuration file. Anything else is treated as part of its parent. */
const PLAIN_SEGMENT = /^\/(?:[\w.~!$'()+,=:@-]|%[0-9A-F]{2}){1,100}(?=\/|$)/i;
const PLAIN_NAME = /^[\p{L}\p{M}\p{N}_.:$@~[\]-]{1,64}$/u;
const PLAIN_HOST = /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/;

/** `link` in the form in which the core finds its host. */
export function withHost(link: string, host: string | undefined): string {
  if (host === undefined || pathStartOf(link) > 0) return link;
  // A list may give a URL with a host and no scheme.
  const bare = link.toLowerCase().startsWith(host) ? link.slice(link.indexOf('/')) : link;
  return bare[0] === '/' ? `http://${host}${bare}` : link;
}

/** The host, if `overrides` can select it. */
export function selectableHost(host: string | undefined): string | undefined {
  return host !== undefined && PLAIN_HOST.test(host) ? host : undefined;
}

/** The first path segment, with its slash, if `overrides` can select it. */
export function sectionOf(link: string): string | undefined {
  const { pathStart, pathEnd } = layoutOfUrl(link);
  const section = PLAIN_SEGMENT.exec(link.slice(pathStart, pathEnd))?.[0];
  return section && highBytesAreUtf8(section) ? section.toLowerCase() : undefined;
}

/** A value's name, as `overrides` and `ignoreParams` spell it. */
export function paramOf({ name }: Part): string | undefined {
  const param = name?.includes('%') && !name.includes('+') ? decodeLink(name) : name;
  return param !== undefined && PLAIN_NAME.test(param) ? param : undefined;
}

/** Whether the repair of this part depends on the `charset` option. */
export function needsCharset({ text }: Part): boolean {
  return (
    text.includes('%') &&
    !highBytesAreUtf8(text) &&
    !hasEscape(text) &&
    !hasStrayPercent(text) &&
    !/^%FF%FE|[^\0-\x7F]/i.test(text)
  );
}
