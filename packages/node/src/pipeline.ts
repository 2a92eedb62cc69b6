/**
 * Carries out the policy's plan on a Node request, for every stack that has one. There are two
 * steps, since Fastify routes a request before it shows a plugin the response.
 */

import type { ServerResponse } from 'node:http';
import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  type Answer,
  answerTo,
  answerToError,
  createPolicy,
  type Policy,
  planRequest,
  type RequestPlan,
} from '@percent-u/core/for-adapters';
import { NODE_ADAPTER, type RawRequest, type RawResponse } from './adapter.js';
import { watchResponse } from './fallback.js';
import { repairForm } from './form.js';
import { replaceHeader } from './headers.js';

type SetUrl<Request> = (request: Request, report: Report, policy: Policy<Request>) => void;

function setRawUrl(request: RawRequest, { url }: Report): void {
  request.url = url;
}

/** Repairs the URL and the cookies in place. Returns `undefined` if nothing is left to do. */
export function repairHead<Request extends RawRequest>(
  policy: Policy<Request>,
  request: Request,
  url: string = request.url ?? '',
  setUrl: SetUrl<Request> = setRawUrl,
  cannotRedirect = false,
): RequestPlan | undefined {
  const plan = planRequest(policy, request, url, cannotRedirect);
  if (plan?.action !== 'proceed') return plan;
  if (plan.rewrite) setUrl(request, plan.rewrite, policy);
  if (plan.cookie !== undefined) replaceHeader(request, 'cookie', plan.cookie);
  return plan.decideForm || plan.fallback ? plan : undefined;
}

/**
 * Sends a redirect, or calls `next`, with an error if the request is refused. That call is
 * synchronous unless a form has to be read first, and is not made if the client leaves meanwhile.
 */
export function finishPlan(
  plan: RequestPlan | undefined,
  request: RawRequest,
  response: RawResponse,
  next: (refusal?: Error) => void,
): void {
  if (plan === undefined) next();
  else if (plan.action === 'redirect') sendAnswer(response, answerTo(plan));
  else if (plan.action === 'reject') next(plan.error);
  else {
    if (plan.fallback) watchResponse(response, plan.fallback);
    if (plan.decideForm) repairForm(plan.decideForm, request, response, next);
    else next();
  }
}

/** `finishPlan` for a stack with no error handler, where a refusal is answered here too. */
export function finishOrRefuse(
  plan: RequestPlan,
  request: RawRequest,
  response: RawResponse,
  next: () => void,
): void {
  finishPlan(plan, request, response, (refusal) => {
    if (refusal) sendAnswer(response, answerToError(refusal));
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
    const plan = repairHead(policy, request);
    if (plan) finishOrRefuse(plan, request, response, next.bind(undefined, request, response));
    else next(request, response);
  };
}
