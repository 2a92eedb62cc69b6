/** The error responses that the proxy gives on its own account. */

import { type ServerResponse, STATUS_CODES } from 'node:http';
import { type Answer, answerWithProblem } from '@percent-u/core/for-adapters';

/** `detail` is fixed text. It never holds the client's input or an address. */
interface ProxyProblem {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
}

export const REQUEST_FAULTS = [
  'malformed-request',
  'unsupported-request',
  'request-timeout',
] as const;

/** A request that is refused for its syntax or framing, whatever its URL holds. */
export interface RequestProblem extends ProxyProblem {
  readonly code: (typeof REQUEST_FAULTS)[number];
  /** What the log says in place of `detail`. */
  readonly cause?: string | undefined;
}

export const UPSTREAM_FAULTS = ['unreachable', 'timeout', 'broken'] as const;

export type UpstreamFault = (typeof UPSTREAM_FAULTS)[number];

export const UPSTREAM_PROBLEMS: Readonly<Record<UpstreamFault, ProxyProblem>> = {
  unreachable: {
    status: 502,
    code: 'upstream-unreachable',
    detail: 'The upstream server cannot be reached.',
  },
  timeout: {
    status: 504,
    code: 'upstream-timeout',
    detail: 'The upstream server did not answer in time.',
  },
  broken: {
    status: 502,
    code: 'upstream-broken',
    detail: 'The upstream server did not send a valid response.',
  },
};

export function sendProblem(response: ServerResponse, problem: ProxyProblem): void {
  const { status, statusText, headers, body } = answerFor(problem);
  response.writeHead(status, statusText, headers).end(body);
}

/** The whole message, for a request that has no response object. It announces a close. */
export function messageOf(answer: Answer, method: string | undefined): string {
  const { status, statusText, headers, body } = answer;
  const fields = { ...headers, date: new Date().toUTCString(), connection: 'close' };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${status} ${statusText}\r\n${lines.join('')}\r\n${method === 'HEAD' ? '' : body}`;
}

export function answerFor({ status, code, detail }: ProxyProblem): Answer {
  return answerWithProblem({ title: STATUS_CODES[status] as string, status, detail, code });
}
