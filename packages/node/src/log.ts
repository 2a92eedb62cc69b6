/** The JSON lines that the proxy and the preload print, and that `percent-u scan` reads. */

import type { Action, LegacyEvent, Report } from '@percent-u/core';
import { escapeUnit, layoutOfUrl, pathStartOf, replaceParts } from '@percent-u/core/for-adapters';

export interface LogSettings {
  readonly log: 'legacy' | 'all' | 'none';
  readonly logQueryValues?: boolean | undefined;
}

type Event = Pick<LegacyEvent<unknown>, 'report' | 'action'>;

/** What `onLegacy` has heard of one request. */
export interface LegacyEvents {
  url?: Event;
  form?: Event;
  cookies?: Event[];
}

/** What became of a request. */
export interface Exchange {
  readonly client: string;
  /** These three may be unknown for a request that could not be parsed. */
  readonly host?: string | undefined;
  readonly method?: string | undefined;
  readonly url?: string | undefined;
  /** `undefined` if the client left before there was one. */
  readonly status: number | undefined;
  readonly durationMs: number;
  readonly action?: Action | undefined;
  readonly report?: Report | undefined;
  readonly form?: Event | undefined;
  readonly cookies?: readonly Event[] | undefined;
  /** The target had bytes beyond ASCII. `url` has them percent-encoded. */
  readonly rawBytes?: true;
  /** Why the request was refused. */
  readonly code?: string | undefined;
  readonly upstreamError?: string | undefined;
  readonly cause?: string | undefined;
}

export function noteEvent(events: LegacyEvents, { report, action }: Event): void {
  if (report.source === 'form') events.form = { report, action };
  else if (report.source !== 'cookie') events.url = { report, action };
  else events.cookies = [...(events.cookies ?? []), { report, action }];
}

/** A refusal with no error in its report is that of reject mode, or of a form that hides ASCII. */
export function refusalIn({ url, form }: LegacyEvents): string | undefined {
  const refused = url?.action === 'reject' ? url : form;
  if (refused?.action !== 'reject') return undefined;
  return refused.report.error?.code ?? 'legacy-encoding';
}

/** A dual-stack listener shows IPv4 clients as ::ffff:192.0.2.1. */
export function clientOf(socket: { readonly remoteAddress?: string | undefined }): string {
  return socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown';
}

/** Returns the function that writes a line for a finished request, if the settings ask for one. */
export function createLog(
  { log, logQueryValues }: LogSettings,
  write: (line: string) => void,
): (exchange: Exchange) => void {
  const show = (url: string): string => {
    const rest = url.slice(pathStartOf(url));
    const target = rest === url || rest.startsWith('/') ? rest : `/${rest}`;
    return logQueryValues ? target : withoutValues(target);
  };

  return (exchange) => {
    const { url, action, report, form, cookies, code, upstreamError } = exchange;
    const isNotable = action || form || cookies || code || upstreamError;
    if (log === 'none' || (log === 'legacy' && !isNotable)) return;

    const entry = {
      time: new Date().toISOString(),
      client: exchange.client,
      host: hostOf(exchange),
      method: exchange.method,
      url: url && show(url),
      status: exchange.status,
      durationMs: Math.round(exchange.durationMs),
      action,
      findings: report?.findings,
      charsets: report?.charsets,
      repaired: report && report.url !== report.original ? show(report.url) : undefined,
      rawBytes: exchange.rawBytes,
      form: form && summaryOf(form),
      cookies: cookies?.map(summaryOf),
      code,
      upstreamError,
      cause: exchange.cause,
    };
    // JSON leaves C1 and bidirectional controls as they are; spelled out, they are still JSON.
    write(`${JSON.stringify(entry).replace(/[^ -~]/g, escapeUnit)}\n`);
  };
}

/** An absolute target takes the place of Host (RFC 9112 3.2.2). Its credentials are left out. */
function hostOf({ url = '', host }: Exchange): string | undefined {
  const origin = url.slice(0, pathStartOf(url));
  const authority = origin === '' ? host : origin.slice(origin.indexOf('//') + 2);
  return authority?.slice(authority.lastIndexOf('@') + 1) || undefined;
}

/** Forms and cookies hold passwords and sessions, so their content is never logged. */
function summaryOf({ report, action }: Event): object {
  const { cookie, findings, charsets, error } = report;
  return { name: cookie, action, findings, charsets, code: error?.code };
}

/** Keeps `name=` of each pair. A piece with no `=` may be a token, so it goes whole. */
function withoutValues(target: string): string {
  const url = target.slice(0, layoutOfUrl(target).end);
  return replaceParts(url, ({ kind, text, end }) =>
    kind === 'segment' || (kind === 'name' && url[end] === '=') ? text : '',
  );
}
