export interface LoggedRequest {
  /** As the client sent it, as far as the log tells. Empty if the server logged no URL. */
  readonly target: string;
  readonly status?: string | undefined;
  readonly referrer?: string | undefined;
}

/** Receives the entries of a log, each of which is either a request or unreadable. */
export interface EntrySink {
  request(request: LoggedRequest): void;
  unreadable(line: number, text: string): void;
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
