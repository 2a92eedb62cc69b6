import { channel } from 'node:diagnostics_channel';
import { type ParsedUrlQueryInput, stringify } from 'node:querystring';
import { type Adapter, LEGACY_CHANNEL } from '@percent-u/core/for-adapters';

/** What undici 6, 7 and 8 all pass to an interceptor. */
export interface DispatchOptions {
  readonly origin?: string | URL;
  readonly path: string;
  readonly query?: unknown;
  readonly method: string;
  /** An object, a flat array of names and values, or an iterable of pairs. */
  readonly headers?: unknown;
  readonly body?: unknown;
  readonly upgrade?: boolean | string | null;
}

/** The path with the `query` option, as undici sends them. */
export function targetOf({ path, query }: DispatchOptions): string {
  const text = query ? stringify(query as ParsedUrlQueryInput) : '';
  return text === '' ? path : `${path}${path.includes('?') ? '&' : '?'}${text}`;
}

/** The handler of an upgrade takes a socket or an error, and no response. */
export function isUpgrade({ method, upgrade }: DispatchOptions): boolean {
  return Boolean(upgrade) || method === 'CONNECT';
}

export const ADAPTER: Adapter<DispatchOptions> = {
  methodOf: ({ method }) => method,
  headerOf,
  headersOf,
  hostOf: (request) => headerOf(request, 'host') ?? String(request.origin).split('/', 3)[2],
  forwards: true,
  channel: channel(LEGACY_CHANNEL),
};

function headerOf(request: DispatchOptions, sought: string): string | undefined {
  return headersOf(request)
    .find(([name]) => name.toLowerCase() === sought)?.[1]
    ?.toString();
}

function headersOf({ headers }: DispatchOptions): [string, unknown][] {
  if (typeof headers !== 'object' || headers === null) return [];
  if (Array.isArray(headers) && !Array.isArray(headers[0])) {
    return headers.flatMap((name, at): [string, unknown][] =>
      at % 2 === 0 ? [[String(name), headers[at + 1]]] : [],
    );
  }
  if (!(Symbol.iterator in headers)) return Object.entries(headers);
  // Reading a one-shot iterator would leave the request with no headers.
  if ('next' in headers) return [];
  return Array.from(headers as Iterable<unknown[]>, (pair) => [String(pair?.[0]), pair?.[1]]);
}

/**
 * Drains a streamed body that no upstream will read, or its sender would wait for ever.
 * Destroying it would close the client's connection before the answer.
 */
export function discardBody({ body }: DispatchOptions): void {
  const stream = body as Partial<NodeJS.ReadableStream> | null | undefined;
  if (typeof stream?.on !== 'function' || typeof stream.resume !== 'function') return;
  stream.on('error', () => {});
  stream.resume();
}
