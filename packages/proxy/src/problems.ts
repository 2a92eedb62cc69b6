/** The errors that the proxy answers with, apart from the policy's refusals. */

import { type ServerResponse, STATUS_CODES } from 'node:http';
import { type Answer, answerWithProblem } from '@percent-u/core/for-adapters';

export interface Problem {
  readonly status: number;
  readonly code: string;
  /** Fixed text for the client. It never holds the client's input or an address. */
  readonly detail: string;
  /** What the log says in place of `detail`. */
  readonly cause?: string | undefined;
}

export function problemOfUpstream(error: NodeJS.ErrnoException, wasConnected: boolean): Problem {
  // The error has no message if a host has several addresses and all have failed.
  const cause = error.message || error.code;
  if (error.code === 'ETIMEDOUT') {
    const detail = 'The upstream server did not answer in time.';
    return { status: 504, code: 'upstream-timeout', detail, cause };
  }
  const [code, detail] = wasConnected
    ? ['upstream-broken', 'The upstream server did not send a valid response.']
    : ['upstream-unreachable', 'The upstream server cannot be reached.'];
  return { status: 502, code, detail, cause };
}

export function logFieldsOf({ code, detail, cause = detail }: Problem): Record<string, string> {
  const upstreamError = /^upstream-(.+)/.exec(code)?.[1];
  return upstreamError ? { upstreamError, cause } : { code, cause };
}

export function answerFor({ status, code, detail }: Problem): Answer {
  return answerWithProblem({ title: STATUS_CODES[status] as string, status, detail, code });
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  const { status, statusText, headers, body } = answerFor(problem);
  response.writeHead(status, statusText, headers).end(body);
}
