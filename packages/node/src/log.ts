/** The request log of the proxy and the preload: JSON lines, which `percent-u scan` reads. */

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Action, LegacyEvent } from '@percent-u/core';
import { escapeUnit, layoutOfUrl, pathStartOf, replaceParts } from '@percent-u/core/for-adapters';
import type { RawRequest } from './adapter.js';

/** Past this, lines are dropped: a slow reader must cost neither memory nor requests. */
const MAX_BACKLOG = 1024 * 1024;

export interface LogSettings {
  readonly log: 'legacy' | 'all' | 'none';
  readonly logQueryValues?: boolean | undefined;
}

/** What was found in a URL, a form or a cookie, and what was done about it. */
interface Outcome {
  readonly action: Action;
  readonly findings: readonly string[];
  readonly charsets: readonly string[] | undefined;
  /** Why it was refused or left as it came. */
  readonly code: string | undefined;
}

/** The fields that docs/proxy.md lists. The URLs still have their query values. */
export interface LogEntry extends Partial<Outcome> {
  client: string;
  host?: string | undefined;
  method?: string | undefined;
  url?: string | undefined;
  status: number | undefined;
  durationMs: number;
  repaired?: string | undefined;
  rawBytes?: true;
  form?: Outcome;
  cookies?: Outcome[];
  upstreamError?: string;
  cause?: string;
}

/** The fields that the policy's events have given, by HTTP/1 request or by HTTP/2 stream. */
const noted = new WeakMap<object, Partial<LogEntry>>();

/** Give this every `onLegacy` event. Forms and cookies hold secrets, so their content is not kept. */
export function noteEvent({ request, report, action }: LegacyEvent<RawRequest>): void {
  const key = 'stream' in request && request.httpVersionMajor === 2 ? request.stream : request;
  const { source, findings, charsets, error } = report;
  const outcome = { action, findings, charsets, code: error?.code };
  const fields = { ...noted.get(key) };
  if (source === 'form') {
    fields.form = outcome;
  } else if (source === 'cookie') {
    const cookie = { name: report.cookie, ...outcome };
    fields.cookies = [...(fields.cookies ?? []), cookie];
  } else {
    const repaired = report.url === report.original ? undefined : report.url;
    Object.assign(fields, { url: report.original, action, findings, charsets, repaired });
  }
  // A refusal with no error is that of reject mode, or of a form that hides ASCII.
  const refusal = action === 'reject' && { code: error?.code ?? 'legacy-encoding' };
  noted.set(key, { ...fields, ...refusal });
}

/** Returns the function to call when the request has ended, which gives its entry to `done`. */
export function startEntry(
  request: object,
  { client, host, method, url }: Pick<LogEntry, 'client' | 'host' | 'method' | 'url'>,
  done: (entry: LogEntry) => void,
): (status: number | undefined) => void {
  const startedAt = performance.now();
  // A tick later, since in fallback mode the same event may be what calls onLegacy.
  return (status) =>
    process.nextTick(() => {
      const durationMs = Math.round(performance.now() - startedAt);
      done({ client, host, method, url, status, durationMs, ...noted.get(request) });
    });
}

/** `startEntry` for HTTP/1. With no `response`, the entry is made at once and has no status. */
export function followRequest(
  request: IncomingMessage,
  response: ServerResponse | undefined,
  done: (entry: LogEntry) => void,
): void {
  const { socket, headers, method, url } = request;
  const end = startEntry(
    request,
    { client: clientOf(socket), host: headers.host, method, url },
    done,
  );
  if (response) response.on('close', () => end(statusSent(response)));
  else end(undefined);
}

/**
 * Node documents no way to read this: `headersSent` is true as soon as a head is prepared, and
 * Next.js changes `statusCode` after that.
 */
function statusSent(response: ServerResponse): number | undefined {
  const { _header, _headerSent } = response as unknown as { _header: string; _headerSent: boolean };
  return _headerSent ? Number.parseInt(_header.slice('HTTP/1.1 '.length), 10) : undefined;
}

/** A dual-stack listener shows IPv4 clients as ::ffff:192.0.2.1. */
export function clientOf(socket: { readonly remoteAddress?: string | undefined }): string {
  return socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown';
}

/** Returns the function that prints an entry on standard output, if the settings ask for it. */
export function createLog(
  { log, logQueryValues }: LogSettings,
  onDropped: () => void = () => {},
): (entry: LogEntry) => void {
  const show = (url: string): string => {
    const rest = url.slice(pathStartOf(url));
    const target = rest === url || rest.startsWith('/') ? rest : `/${rest}`;
    return logQueryValues ? target : withoutValues(target);
  };

  return (entry) => {
    const { url, repaired, action, form, cookies, code, upstreamError } = entry;
    const isNotable = action || form || cookies || code || upstreamError;
    if (log === 'none' || (log === 'legacy' && !isNotable)) return;
    const shown = {
      host: hostOf(entry),
      url: url && show(url),
      repaired: repaired && show(repaired),
    };
    const json = JSON.stringify({ time: new Date().toISOString(), ...entry, ...shown });
    // JSON leaves C1 and bidirectional controls as they are; spelled out, they are still JSON.
    print(`${json.replace(/[^ -~]/g, escapeUnit)}\n`, onDropped);
  };
}

function print(line: string, onDropped: () => void): void {
  const { stdout } = process;
  if (stdout.writableLength > MAX_BACKLOG) {
    onDropped();
    return;
  }
  stdout.write(line, (error) => {
    if (!error) return;
    onDropped();
    // The reader has left. Node emits this error next, which would end the process.
    if (stdout.listenerCount('error') === 0) stdout.once('error', () => {});
  });
}

/** An absolute target takes the place of Host (RFC 9112 3.2.2). Its credentials are left out. */
function hostOf({ url = '', host }: LogEntry): string | undefined {
  const origin = url.slice(0, pathStartOf(url));
  const authority = origin === '' ? host : origin.slice(origin.indexOf('//') + 2);
  return authority?.slice(authority.lastIndexOf('@') + 1) || undefined;
}

/** Keeps `name=` of each pair. A piece with no `=` may be a token, so it goes whole. */
function withoutValues(target: string): string {
  const url = target.slice(0, layoutOfUrl(target).end);
  return replaceParts(url, ({ kind, text, end }) =>
    kind === 'segment' || (kind === 'name' && url[end] === '=') ? text : '',
  );
}
