/** Reads the request target from an HTTP event of Lambda, and writes a repaired target back. */

import type { InboundRequest } from '@percent-u/core/for-adapters';

type Values<Value> = Readonly<Record<string, Value | undefined>> | null | undefined;

/** What the events of function URLs, API Gateway and Application Load Balancers say of the URL. */
export interface HttpEvent extends InboundRequest {
  /** A REST API and a load balancer give none. */
  readonly version?: string;
  /** Payload format 2.0 has these two. */
  readonly rawPath?: string;
  readonly rawQueryString?: string;
  /** The other formats have these two. */
  readonly path?: string;
  readonly httpMethod?: string;
  readonly pathParameters?: Values<string>;
  readonly queryStringParameters?: Values<string>;
  readonly multiValueQueryStringParameters?: Values<readonly string[]>;
  readonly headers?: Values<string>;
  readonly multiValueHeaders?: Values<readonly string[]>;
  readonly requestContext?: {
    readonly elb?: object;
    readonly domainName?: string;
    readonly http?: { readonly method?: string };
  };
}

export type Pair = readonly [name: string, value: string];

export function methodOf(event: HttpEvent): string | undefined {
  return event.httpMethod ?? event.requestContext?.http?.method;
}

/** A function may also get events from a queue or a schedule, and any JSON from a direct call. */
export function isHttpEvent(event: unknown): event is HttpEvent {
  const fields = (event ?? {}) as HttpEvent;
  return typeof (fields.rawPath ?? fields.path) === 'string' && methodOf(fields) !== undefined;
}

export function targetOf(event: HttpEvent): string {
  const query =
    event.rawQueryString ??
    pairsOf(event)
      .map((pair) => encodePair(event, pair))
      .join('&');
  return (
    encodePath(event, pathOf(event)) + (query === '' ? '' : `?${query.replaceAll('#', '%23')}`)
  );
}

/**
 * The fields that differ in an event for `repaired`. A repair keeps the number and order of segments
 * and pairs, so they are matched by position, and those that needed none stay as AWS wrote them.
 */
export function fieldsFor(event: HttpEvent, original: string, repaired: string): HttpEvent {
  const [oldPath, oldQuery] = cut(original, '?');
  const [path, query] = cut(repaired, '?');
  return {
    ...(path !== oldPath && pathFields(event, path)),
    ...(query !== oldQuery &&
      (event.rawQueryString === undefined
        ? parameterFields(event, query)
        : rawQueryFields(event, oldQuery, query))),
  };
}

function pathFields(event: HttpEvent, path: string): HttpEvent {
  const before = pathOf(event).split('/');
  const after = path
    .split('/')
    .map((segment, i) =>
      segment === encodePath(event, before[i] ?? '') ? (before[i] ?? '') : segment,
    );
  const repairs = new Map(before.map((segment, i) => [segment, after[i]]));
  const parameters = Object.entries(event.pathParameters ?? {}).map(([name, value]) => [
    name,
    value?.replace(/[^/]+/g, (segment) => repairs.get(segment) ?? segment),
  ]);
  return {
    [event.rawPath === undefined ? 'path' : 'rawPath']: after.join('/'),
    ...(event.pathParameters && { pathParameters: Object.fromEntries(parameters) }),
  };
}

/** Format 2.0 also has the decoded query, in which commas join the values of a repeated name. */
function rawQueryFields(event: HttpEvent, oldQuery: string, query: string): HttpEvent {
  const before = oldQuery.split('&');
  const changed = query.split('&').filter((pair, i) => pair !== before[i]);
  const changedNames = new Set(changed.map((pair) => decodePair(pair)[0]));
  const given = new Map(Object.entries(event.queryStringParameters ?? {}));
  const pairs = query.split('&').filter(Boolean).map(decodePair);
  const parameters = groupByName(pairs).map(([name, values]) => [
    name,
    (changedNames.has(name) ? undefined : given.get(name)) ?? values.join(','),
  ]);
  return { rawQueryString: query, queryStringParameters: Object.fromEntries(parameters) };
}

function parameterFields(event: HttpEvent, query: string): HttpEvent {
  const texts = query.split('&');
  const groups = groupByName(
    pairsOf(event).map((pair, i) => {
      const text = texts[i] ?? '';
      if (text === encodePair(event, pair)) return pair;
      return isFromLoadBalancer(event) ? cut(text, '=') : decodePair(text);
    }),
  );
  const lastValues = groups.map(([name, values]) => [name, values.at(-1)]);
  return {
    ...(event.queryStringParameters && { queryStringParameters: Object.fromEntries(lastValues) }),
    ...(event.multiValueQueryStringParameters && {
      multiValueQueryStringParameters: Object.fromEntries(groups),
    }),
  };
}

export function isFromLoadBalancer(event: HttpEvent): boolean {
  return event.requestContext?.elb !== undefined;
}

function pathOf(event: HttpEvent): string {
  return event.rawPath ?? event.path ?? '';
}

function pairsOf(event: HttpEvent): Pair[] {
  const parameters = event.multiValueQueryStringParameters ?? event.queryStringParameters ?? {};
  return Object.entries(parameters).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): Pair => [name, String(value)]),
  );
}

/** Bytes that were not UTF-8 are gone from what AWS has decoded, so no `Location` can have them. */
export function hasLostText(event: HttpEvent): boolean {
  return [pathOf(event), ...decodedQueryOf(event)].some((text) => text.includes('\uFFFD'));
}

/** A decoded `%` or `+` was sent either as it is or encoded, and the two can mean different things. */
export function isQueryUncertain(event: HttpEvent): boolean {
  return decodedQueryOf(event).some((text) => /[%+]/.test(text));
}

/** The names and values, if they are all that the event has of the query. */
function decodedQueryOf(event: HttpEvent): string[] {
  const hasRawQuery = event.rawQueryString !== undefined || isFromLoadBalancer(event);
  return hasRawQuery ? [] : pairsOf(event).flat();
}

/**
 * An HTTP API decodes the path, so these characters are no longer percent-encoded. Any `%` in it
 * that starts no `%uHHHH` was a correct `%25`, even where two hexadecimal digits follow.
 */
function encodePath(event: HttpEvent, path: string): string {
  const isFromHttpApi =
    event.version && !event.requestContext?.domainName?.includes('.lambda-url.');
  const text = isFromHttpApi ? path.replace(/%(?!u[\dA-Fa-f]{4})/g, '%25') : path;
  return text.replace(/[?#]|[^!-~]+/g, encodeText);
}

/**
 * A load balancer leaves the parameters as they came. API Gateway decodes them, so there a `%u`
 * may have been a correct `%25u`, and must not be taken for an escape.
 */
function encodePair(event: HttpEvent, pair: Pair): string {
  return (isFromLoadBalancer(event) ? pair : pair.map(encodeText)).join('=');
}

function encodeText(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}

function decodePair(text: string): Pair {
  // Without the `&`, URLSearchParams would drop a `?` at the start of the name.
  return [...new URLSearchParams(`&${text}`)][0] ?? ['', ''];
}

function cut(text: string, mark: string): Pair {
  const at = text.indexOf(mark);
  return at === -1 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

export function groupByName(pairs: readonly Pair[]): [name: string, values: string[]][] {
  const groups = new Map<string, string[]>();
  for (const [name, value] of pairs) {
    const values = groups.get(name) ?? [];
    groups.set(name, values);
    values.push(value);
  }
  return [...groups];
}
