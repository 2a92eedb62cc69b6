import type { ServerResponse } from 'node:http';
import {
  type AdapterOptions,
  type Answer,
  answerTo,
  answerToError,
  createPolicy,
  decideInbound,
  factsOfMessage,
  type Policy,
} from '@percent-u/core/internal';
import {
  expectForm,
  type RawRequest,
  type RawResponse,
  repairCookies,
  repairForm,
} from './content.js';

/** Repairs the URL and the cookies in place. Returns an answer if the request must go no further. */
export function repairHead<Request extends RawRequest>(
  policy: Policy<Request>,
  request: Request,
): Answer | undefined {
  const decision = decideInbound(policy, request.url ?? '', request, factsOfMessage);
  if (decision?.action === 'redirect' || decision?.action === 'reject') return answerTo(decision);
  if (decision?.action === 'rewrite') request.url = decision.report.url;
  repairCookies(policy, request, request.url ?? '');
  return undefined;
}

/**
 * Returns `false` if the request can go on at once. Otherwise it has been answered, or its form is
 * being read, and `resume` is called unless that is refused or the client leaves.
 */
export function takeRequest<Request extends RawRequest>(
  policy: Policy<Request>,
  request: Request,
  response: RawResponse,
  resume: () => void,
): boolean {
  const answer = repairHead(policy, request);
  if (answer) {
    sendAnswer(response, answer);
    return true;
  }
  // The body of a CONNECT is a tunnel.
  const decide = request.method !== 'CONNECT' && expectForm(policy, request, request.url ?? '');
  if (!decide) return false;
  repairForm(decide, request, response, (refusal) => {
    if (refusal) sendAnswer(response, answerToError(refusal));
    else resume();
  });
  return true;
}

function sendAnswer(response: RawResponse, { status, headers, body }: Answer): void {
  // A timeout may have answered while the form was being read.
  if (!response.headersSent) (response as ServerResponse).writeHead(status, headers).end(body);
}

/**
 * Checks the options, and returns a function that either answers a request, or repairs it in place
 * and calls `next`. That call is synchronous unless a form has to be read first, and is not made if
 * the client leaves meanwhile.
 */
export function createRequestHook<Request extends RawRequest>(
  options?: AdapterOptions<Request>,
): <Response extends RawResponse>(
  request: Request,
  response: Response,
  next: (request: Request, response: Response) => void,
) => void {
  const policy = createPolicy(options);
  return (request, response, next) => {
    const resume = (): void => next(request, response);
    if (!takeRequest(policy, request, response, resume)) resume();
  };
}
