/**
 * Two official plugins must run in a certain order with this one, however they were registered.
 * Fastify has no public way to order hooks. If its lists are not found, the order stays as it is.
 */

import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

type Hook = (request: FastifyRequest, reply: FastifyReply, done: (error?: Error) => void) => void;

/**
 * Moves the `onRequest` hook that was added last ahead of that of @fastify/middie, which NestJS
 * registers before an app can register anything. Middie answers 400 to a path that it cannot decode,
 * and its middleware could answer a request that is to be refused.
 */
export function moveAheadOfMiddie(app: FastifyInstance): void {
  const hooks = hooksOf(app);
  const index = hooks.findIndex(({ name }) => name === 'runMiddie');
  if (index !== -1) hooks.splice(index, 0, ...hooks.splice(-1));
  for (const child of internalOf<FastifyInstance[]>(app, 'fastify.children') ?? []) {
    moveAheadOfMiddie(child);
  }
}

/** Runs the hook of @fastify/cors if it comes after `own`: a browser follows no redirect without it. */
export function afterCors(own: Hook, reply: FastifyReply, answer: (error?: Error) => void): void {
  const hooks = hooksOf(reply.server);
  const later = hooks.slice(hooks.findIndex(({ name }) => name === own.name) + 1);
  const cors = later.find(({ name }) => name === 'handleCors');
  if (cors) cors.call(reply.server, reply.request, reply, answer);
  else answer();
}

function hooksOf(app: FastifyInstance): Hook[] {
  return internalOf<{ onRequest?: Hook[] }>(app, 'fastify.hooks')?.onRequest ?? [];
}

function internalOf<Value>(app: FastifyInstance, description: string): Value | undefined {
  const key = Object.getOwnPropertySymbols(app).find((own) => own.description === description);
  return key && (Reflect.get(app, key) as Value);
}
