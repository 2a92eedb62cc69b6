/**
 * Carries out the policy's plan on a Node request, for every stack that has one. There are two
 * steps, since Fastify routes a request before it shows a plugin the response.
 */

import type { ServerResponse } from 'node:http';
import {
  type AdapterOptions,
  type Answer,
  answerTo,
  type Circumstances,
  createPolicy,
  type Plan,
  type Policy,
} from '@percent-u/core/for-adapters';
import { NODE_ADAPTER, type RawRequest, type RawResponse } from './adapter.js';
import { watchResponse } from './fallback.js';
import { repairForm } from './form.js';
import { replaceHeader } from './headers.js';

/** Plans a request that the screen has stopped, and repairs its URL and its cookies in place. */
export function repairHead<Request extends RawRequest>(
  policy: Policy<Request>,
  request: Request,
  url: string = request.url ?? '',
  circumstances?: Circumstances,
): Plan {
  const plan = policy.plan(request, url, circumstances);
  if (plan.action !== 'proceed') return plan;
  if (plan.rewrite) request.url = plan.rewrite.url;
  if (plan.rewrite && 'stream' in request) replaceHeader(request, ':path', plan.rewrite.url);
  if (plan.cookie !== undefined) replaceHeader(request, 'cookie', plan.cookie);
  return plan;
}

/**
 * Sends a redirect, or calls `next`, with an error if the request is refused. That call is
 * synchronous unless a form has to be read first, and is not made if the client leaves meanwhile.
 */
export function finishPlan(
  plan: Plan,
  request: RawRequest,
  response: RawResponse,
  next: (refusal?: Error) => void,
): void {
  if (plan.action === 'redirect') sendAnswer(response, answerTo(plan));
  else if (plan.action === 'reject') next(plan.error);
  else {
    if (plan.fallback) watchResponse(response, plan.fallback);
    if (plan.decideForm) repairForm(plan.decideForm, request, response, next);
    else next();
  }
}

/** `finishPlan` for a stack with no error handler, where a refusal is answered here too. */
export function finishOrRefuse(
  plan: Plan,
  request: RawRequest,
  response: RawResponse,
  next: () => void,
): void {
  finishPlan(plan, request, response, (refusal) => {
    if (refusal) sendAnswer(response, answerTo({ action: 'reject', error: refusal }));
    else next();
  });
}

function sendAnswer(response: RawResponse, { status, headers, body }: Answer): void {
  // A timeout may have answered while the form was being read.
  if (!response.headersSent) (response as ServerResponse).writeHead(status, headers).end(body);
}

/** Checks the options, and returns both steps in one function, for a server that forwards requests. */
export function createRequestHook<Request extends RawRequest>(
  options?: AdapterOptions<Request>,
): <Response extends RawResponse>(
  request: Request,
  response: Response,
  next: (request: Request, response: Response) => void,
) => void {
  const policy = createPolicy<Request>(options, { ...NODE_ADAPTER, forwards: true });
  return (request, response, next) => {
    if (!policy.mayNeedRepair(request, request.url ?? '')) return next(request, response);
    const plan = repairHead(policy, request);
    finishOrRefuse(plan, request, response, next.bind(undefined, request, response));
  };
}
