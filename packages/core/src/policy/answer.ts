import { PercentUError } from '../error.js';
import { escapeUnit } from '../text/quote.js';
import { locationOf } from './location.js';

export interface Redirect {
  readonly action: 'redirect';
  readonly status: number;
  readonly location: string;
}

/** One whose error is no PercentUError is a 500. */
export interface Refusal {
  readonly action: 'reject';
  readonly error: Error;
}

/** A whole response. The body is ASCII, so its length is its size. */
export interface Answer {
  readonly status: number;
  readonly statusText: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** An RFC 9457 problem. Its `title` is also the status text. */
interface ProblemDetails {
  readonly title: string;
  readonly status: number;
  readonly detail: string;
  readonly code?: string | undefined;
  readonly repaired?: string | undefined;
}

const STATUS_TEXTS: Readonly<Record<number, string>> = {
  301: 'Moved Permanently',
  302: 'Found',
  307: 'Temporary Redirect',
  308: 'Permanent Redirect',
  400: 'Bad Request',
  414: 'URI Too Long',
  500: 'Internal Server Error',
};

/**
 * A browser would otherwise keep a permanent redirect for good, even one that a wrong charset made.
 * It is private because the app's middleware may have added a visitor's cookie to it.
 */
const FOR_AN_HOUR = { 'cache-control': 'private, max-age=3600' };

export function redirectTo(
  url: string,
  status: number,
  { redirectPrefix = '' }: { readonly redirectPrefix?: string | undefined },
): Redirect {
  return { action: 'redirect', status, location: locationOf(url, redirectPrefix) };
}

/** The response to a request that goes no further: a redirect, or a problem. */
export function answerTo(decision: Redirect | Refusal): Answer {
  if (decision.action === 'redirect') {
    const { status, location } = decision;
    const caching = status === 301 || status === 308 ? FOR_AN_HOUR : {};
    return answer(status, STATUS_TEXTS[status] as string, { location, ...caching }, '');
  }
  const { error } = decision;
  const refusal = error instanceof PercentUError ? error : undefined;
  const status = refusal?.status ?? 500;
  return answerWithProblem({
    title: STATUS_TEXTS[status] as string,
    status,
    detail: error.message,
    code: refusal?.code,
    repaired: refusal?.repaired,
  });
}

export function answerWithProblem(problem: ProblemDetails): Answer {
  const headers = {
    'content-type': 'application/problem+json',
    'x-content-type-options': 'nosniff',
  };
  const body = JSON.stringify(problem).replace(/[^ -~]|[<>]/g, escapeUnit);
  return answer(problem.status, problem.title, headers, body);
}

function answer(
  status: number,
  statusText: string,
  headers: Record<string, string>,
  body: string,
): Answer {
  return {
    status,
    statusText,
    headers: { ...headers, 'content-length': String(body.length) },
    body,
  };
}
