/** The host, path and parameter by which an entry of `overrides` can select a link's parts. */

import {
  highBytesAreUtf8,
  hostOfUrl,
  layoutOfUrl,
  type Part,
  pathStartOf,
} from '@percent-u/core/for-tools';
import { decodePart } from './text.js';

/** Names that may go into a configuration file. Anything else is treated as part of its parent. */
const PLAIN_SEGMENT = /^\/(?:[\w.~!$'()+,=:@-]|%[0-9A-F]{2}){1,100}(?=\/|$)/i;
const PLAIN_HOST = /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/;
const PLAIN_PARAM = /^[\p{L}\p{M}\p{N}_.:$@~[\]-]{1,64}$/u;

/** `link` in the form in which the core finds its host. */
export function withHost(link: string, host: string | undefined): string {
  if (host === undefined || pathStartOf(link) > 0) return link;
  // A list may give a URL with a host and no scheme.
  const bare = link.toLowerCase().startsWith(host) ? link.slice(link.indexOf('/')) : link;
  return bare[0] === '/' ? `http://${host}${bare}` : link;
}

/** The host, if `overrides` can select it. */
export function selectableHostOf(link: string): string | undefined {
  const host = hostOfUrl(link);
  return host !== undefined && PLAIN_HOST.test(host) ? host : undefined;
}

/** The first path segment, with its slash, if `overrides` can select it. */
export function firstSegmentOf(link: string): string | undefined {
  const { pathStart, pathEnd } = layoutOfUrl(link);
  const segment = PLAIN_SEGMENT.exec(link.slice(pathStart, pathEnd))?.[0];
  return segment && highBytesAreUtf8(segment) ? segment.toLowerCase() : undefined;
}

/** A value's name as the options spell it, unless it is too odd to go into them. */
export function paramOf({ name = '' }: Part): string | undefined {
  return PLAIN_PARAM.exec(decodePart(name))?.[0];
}
