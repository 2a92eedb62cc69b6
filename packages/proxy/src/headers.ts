/** Headers are lists of name, value, name, value, which keep the sender's order and spelling. */

import type { IncomingHttpHeaders } from 'node:http';
import { TLSSocket } from 'node:tls';
import { clientOf } from '@percent-u/node/internal';
import { actionFor, FORWARDING_HEADER, headersToAdd, passesUnchanged } from './forwarded.js';
import { type ProxyRequest, splitTarget } from './request.js';
import type { ProxySettings } from './settings.js';

/** RFC 9110 7.6.1 and 11.7. Trailer goes too, since trailers are not relayed. */
const HOP_BY_HOP =
  /^(?:(?:proxy-)?connection|keep-alive|proxy-auth(?:enticate|orization)|te|trailer|transfer-encoding|upgrade)$/;

/** A client's copy of these is never passed on. For the punctuation, see FORWARDING_HEADER. */
const HANDLED_HERE = /^(?:host|expect|x[\W_]percent[\W_]u[\W_]original)$/;

/** With any other method, Node would send an empty chunked body, which many servers refuse. */
const NEEDS_NO_LENGTH = /^(?:GET|HEAD|DELETE|OPTIONS|TRACE)$/;

/** Tomcat and Jetty accept a head of 8 KiB, and Node and IIS one of 16 KiB. A further proxy needs room. */
const SMALL_HEAD = 7.5 * 1024;
const LARGE_HEAD = 15 * 1024;

/** Apache and nginx accept a header of about 8 KiB. */
const MAX_HEADER = 8000;

export function headersForUpstream(request: ProxyRequest, settings: ProxySettings): string[] {
  const { headers: inbound, socket, url } = request;
  const host = splitTarget(url).authority ?? inbound.host;
  const peer = clientOf(socket);
  const action = actionFor(settings.forwarded, peer);
  const isEndToEnd = endToEndTest(inbound.connection);
  // A visitor must not strip a load balancer's header by naming it in Connection.
  const kept = filterHeaders(request.rawHeaders, (name) =>
    FORWARDING_HEADER.test(name)
      ? passesUnchanged(name, action)
      : isEndToEnd(name) && !HANDLED_HERE.test(name),
  );
  const scheme = socket instanceof TLSSocket ? 'https' : 'http';
  const added = headersToAdd(action, inbound, { peer, scheme, host });
  const headers = [
    'Host',
    host ?? settings.upstream.host,
    ...kept,
    ...added,
    ...framingOf(request),
  ];

  const original = request.percentU?.original ?? url;
  if (settings.originalHeader && original !== url && hasRoomFor(original, url, headers)) {
    headers.push('X-Percent-U-Original', original);
  }
  return headers;
}

export function headersForClient(rawHeaders: string[], inbound: IncomingHttpHeaders): string[] {
  const headers = filterHeaders(rawHeaders, endToEndTest(inbound.connection));
  const length = inbound['content-length'];
  if (length !== undefined) headers.push('Content-Length', length);
  return headers;
}

/** Content-Length is added last, because Node garbles a non-ASCII Content-Disposition after it. */
function endToEndTest(connection: string | undefined): (name: string) => boolean {
  const named = new Set(connection?.toLowerCase().split(/[\s,]+/));
  return (name) => name !== 'content-length' && !HOP_BY_HOP.test(name) && !named.has(name);
}

function filterHeaders(headers: string[], keeps: (lowerCaseName: string) => boolean): string[] {
  const kept: string[] = [];
  for (let index = 0; index < headers.length; index += 2) {
    const name = headers[index] as string;
    if (keeps(name.toLowerCase())) kept.push(name, headers[index + 1] as string);
  }
  return kept;
}

function framingOf({ upgrade, method, headers }: ProxyRequest): string[] {
  if (upgrade) return ['Connection', 'Upgrade', 'Upgrade', 'websocket'];
  if (headers['transfer-encoding']) return ['Transfer-Encoding', 'chunked'];
  const length = headers['content-length'];
  return length === undefined && NEEDS_NO_LENGTH.test(method)
    ? []
    : ['Content-Length', length ?? '0'];
}

/** The old URL is only information, so it must not cost a long link its page. */
function hasRoomFor(original: string, url: string, headers: readonly string[]): boolean {
  const size = url.length + headers.join(': ').length;
  const limit = size <= 8 * 1024 ? SMALL_HEAD : LARGE_HEAD;
  return original.length <= MAX_HEADER && size + original.length <= limit;
}
