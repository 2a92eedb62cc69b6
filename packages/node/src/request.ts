import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import {
  type AdapterOptions,
  type Answer,
  answerTo,
  createPolicy,
  decideInbound,
  factsOfMessage,
  type InboundRequest,
  type Policy,
} from '@percent-u/core/internal';

export type RawRequest = IncomingMessage | Http2ServerRequest;
export type RawResponse = ServerResponse | Http2ServerResponse;

/** Repairs the URL in place. Returns an answer if the request must go no further. */
export function repairUrl<Request extends RawRequest & InboundRequest>(
  policy: Policy<Request>,
  request: Request,
): Answer | undefined {
  const decision = decideInbound(policy, request.url ?? '', request, factsOfMessage);
  if (decision === undefined || decision.action === 'pass') return undefined;
  if (decision.action !== 'rewrite') return answerTo(decision);
  request.url = decision.report.url;
  return undefined;
}

export function sendAnswer(response: RawResponse, { status, headers, body }: Answer): void {
  (response as ServerResponse).writeHead(status, headers).end(body);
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
    const answer = repairUrl(policy, request);
    if (answer) sendAnswer(response, answer);
    else next(request, response);
  };
}
