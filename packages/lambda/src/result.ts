/** Writes a redirect or a refusal in the format that the event's source expects. */

import { type Answer, headersKeptFrom } from '@percent-u/core/for-adapters';
import {
  groupByName,
  type HttpEvent,
  isFromLoadBalancer,
  isQueryUncertain,
  methodOf,
  type Pair,
} from './event.js';

export interface HttpResult {
  statusCode: number;
  statusDescription?: string;
  headers?: Record<string, string>;
  multiValueHeaders?: Record<string, string[]>;
  cookies?: string[];
  body: string;
  isBase64Encoded: boolean;
}

/** `replaced` is the handler's own result, if the answer takes its place. */
export function resultOf(
  answer: Answer,
  event: HttpEvent,
  replaced: Partial<HttpResult> = {},
): HttpResult {
  const { status, statusText, headers, body } = isQueryUncertain(event)
    ? temporary(answer)
    : answer;
  const fields = [...headersKeptFrom(fieldsOf(replaced)), ...Object.entries(headers)];
  return {
    statusCode: status,
    body: methodOf(event) === 'HEAD' ? '' : body,
    isBase64Encoded: false,
    ...(isFromLoadBalancer(event) && { statusDescription: `${status} ${statusText}` }),
    ...headersFor(event, groupByName(fields)),
  };
}

function temporary(answer: Answer): Answer {
  if (answer.status !== 301 && answer.status !== 308) return answer;
  const headers = { ...answer.headers, 'cache-control': 'no-store' };
  return { ...answer, status: 307, statusText: 'Temporary Redirect', headers };
}

function fieldsOf({ headers, multiValueHeaders, cookies }: Partial<HttpResult>): Pair[] {
  return [headers, multiValueHeaders, { 'set-cookie': cookies }]
    .flatMap((fields) => Object.entries(fields ?? {}))
    .flatMap(([name, values]) => [values ?? []].flat().map((value): Pair => [name, String(value)]));
}

function headersFor(event: HttpEvent, groups: [string, string[]][]): Partial<HttpResult> {
  // API Gateway, too, drops a value that is in both forms of a result's headers.
  const lists = Object.fromEntries(groups.map(([name, values]) => [name, [...new Set(values)]]));
  // A load balancer reads only the form of headers that its target group is set to send.
  if (isFromLoadBalancer(event) && event.multiValueHeaders) return { multiValueHeaders: lists };

  const { 'set-cookie': cookies, ...others } = lists;
  const headers = Object.fromEntries(
    Object.entries(others).map(([name, values]) => [name, values.join(', ')]),
  );
  if (cookies === undefined) return { headers };
  if (event.rawPath !== undefined) return { headers, cookies };
  if (!isFromLoadBalancer(event)) return { headers, multiValueHeaders: { 'set-cookie': cookies } };
  return { headers: { ...headers, 'set-cookie': cookies.at(-1) as string } };
}
