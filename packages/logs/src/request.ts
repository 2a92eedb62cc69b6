import { hostOfUrl, layoutOfUrl } from '@percent-u/core/for-tools';

export interface LoggedRequest {
  /**
   * As the client sent it, as far as the log tells, and empty if the server logged no URL. It may be
   * an absolute URL. `bytesOfTarget()` gives its bytes.
   */
  readonly target: string;
  readonly method?: string | undefined;
  /** The site's host, if the log has it outside the target. See `hostOfRequest()`. */
  readonly host?: string | undefined;
  /** Whether raw text in the target may be the work of whoever wrote the file, as in a list of URLs. */
  readonly mayBeDecoded?: boolean | undefined;
  readonly status?: string | undefined;
  readonly referrer?: string | undefined;
  /** Whether the log says that the target had raw bytes, although it shows them percent-encoded. */
  readonly hadRawBytes?: boolean | undefined;
}

/** Whether the log shows that the request got an error. A list of URLs does not tell. */
export function hasFailed({ status }: LoggedRequest): boolean {
  return Number(status) >= 400;
}

export function wasServed(status: string): boolean {
  return /^(?:2|304)/.test(status);
}

/** A blank line or a `#` line is no entry. What cannot be read is `undefined`. */
export type LogEntry = LoggedRequest | 'no-entry' | undefined;

export interface EntrySink {
  /** `text` is the entry as it was written. It is shown if the entry could not be read. */
  add(entry: LogEntry, line: number, text: string): void;
  /** Whether it has counted this line as a request, and needs no more of it. */
  skips(line: string): boolean;
}

/** A fault after which the rest of a file cannot be read. */
export class BrokenLog extends Error {}

/** A path, a query, an absolute URL, or a host or page name that a path or query follows. */
const URL_START = /^(?:[/?]|[a-z][a-z0-9+.-]*:\/\/|[\w-]+\.[\w.:-]+[/?])/i;

export function startsLikeUrl(text: string): boolean {
  return URL_START.test(text);
}

/** Servers log a missing value as `-` or as nothing. */
export function isBlank(field: string): boolean {
  return field === '' || field === '-';
}

export function unquoted(field: string): string {
  return field.length > 1 && field[0] === '"' && field.endsWith('"') ? field.slice(1, -1) : field;
}

/** A list may give a URL with a host and no scheme. */
const BARE_HOST = /^[\w-]+\.[\w.:-]+(?=\/)/;

/** The host that was asked for, as `overrides` compare it. An absolute target wins. */
export function hostOfRequest({ target, host }: LoggedRequest): string | undefined {
  return hostOfUrl(target, BARE_HOST.exec(target)?.[0] ?? host);
}

/** The path and query of a target, which may be any kind of URL. */
export function targetOf(listed: string): string {
  const url = listed.replace(BARE_HOST, '');
  const { pathStart, end } = layoutOfUrl(url);
  return (url[pathStart] === '/' ? '' : '/') + url.slice(pathStart, end);
}
