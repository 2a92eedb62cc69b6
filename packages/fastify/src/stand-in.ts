/**
 * The router answers an undecodable path itself and runs no hook. Fastify's public ways around that,
 * `rewriteUrl` and `frameworkErrors`, are options of the app, which a plugin cannot set. So a request
 * that must reach a hook is routed by a stand-in URL, which nothing but the router may see.
 */

import { type IncomingMessage, ServerResponse } from 'node:http';
import {
  type Answer,
  answerTo,
  type Fallback,
  layoutOfUrl,
  type Plan,
} from '@percent-u/core/for-adapters';
import { onClose } from '@percent-u/node/internal';
import type { FastifyReply } from 'fastify';

type RoutedRequest = IncomingMessage & { originalUrl?: string; upgrade?: boolean };

const REPLACEMENT_CHARACTER = '%EF%BF%BD';

/** Segments with no `%` stay, which leads to the route that was meant, and so to its error handler. */
function standInFor(url: string): string {
  const { pathStart, pathEnd } = layoutOfUrl(url);
  const segments = url.slice(pathStart, pathEnd).replace(/^\//, '').split('/');
  const path = segments.map((segment) => (segment.includes('%') ? REPLACEMENT_CHARACTER : segment));
  return `/${path.join('/')}${url.slice(pathEnd)}`;
}

/**
 * Has the router read a stand-in for `routed`, while everything else reads `raw.url` as it is.
 * Returns a function that ends this.
 *
 * Fastify calls no plugin between routing and its log line, so the router is known by how it reads:
 * `method`, and then `url`. If no route matches, Fastify reads the Accept-Version header and asks a
 * second router. The tests fail if a release does otherwise; the request would get Fastify's own 400.
 */
export function routeByStandIn(raw: IncomingMessage, routed: string): () => void {
  let routersAsked = 0;
  let expectsRouter = true;
  let followsMethod = false;

  const watches = [
    watch(raw, 'method', (method) => {
      followsMethod = true;
      return method;
    }),
    watch(raw.headers, 'accept-version', (version) => {
      expectsRouter = true;
      return version;
    }),
    watch(raw, 'url', (url) => {
      const isRouter = expectsRouter && followsMethod;
      followsMethod = false;
      if (isRouter) {
        routersAsked++;
        expectsRouter = false;
      }
      if (routersAsked === (isRouter ? 2 : 1)) end();
      return isRouter ? standInFor(routed) : url;
    }),
  ];

  function end(): void {
    for (const stop of watches.splice(0)) stop();
  }
  return end;
}

/** Passes each read of a property through `read`, until the returned function is called. */
function watch(object: object, key: string, read: (value: unknown) => unknown): () => void {
  const own = Object.getOwnPropertyDescriptor(object, key);
  const initial: unknown = Reflect.get(object, key);
  let value = initial;
  Object.defineProperty(object, key, {
    configurable: true,
    enumerable: own?.enumerable ?? false,
    get: () => read(value),
    set(written: unknown): void {
      value = written;
    },
  });
  return () => {
    if (own) Object.defineProperty(object, key, own);
    else Reflect.deleteProperty(object, key);
    if (value !== initial) Reflect.set(object, key, value);
  };
}

/** Deals with a request that was routed by a stand-in, and so must not go on to that route. */
export function answerByStandIn(
  plan: Plan,
  raw: RoutedRequest,
  reply: FastifyReply,
  refuse: (error: Error) => void,
): void {
  // Node has let go of an upgrade's socket, and @fastify/websocket closes it only if its hook ran.
  if (raw.upgrade) reply.raw.once('finish', () => raw.socket.destroySoon());
  if (plan.action === 'reject') {
    refuse(plan.error);
  } else if (plan.action === 'redirect') {
    send(reply, answerTo(plan));
  } else if (plan.fallback) {
    fallBack(plan.fallback, raw, reply);
  }
}

/**
 * The router, or the app's `frameworkErrors`, answers a path that cannot be decoded and runs no hook.
 * So it first answers to a response that goes nowhere, and a redirect can then go through the hooks.
 */
function fallBack(fallback: Fallback, raw: RoutedRequest, reply: FastifyReply): void {
  const routeTo = (response: ServerResponse): void => {
    raw.url = raw.originalUrl ?? raw.url;
    reply.server.routing(raw, response);
  };
  const trial = new ServerResponse(raw);
  trial.writeHead = (status: number) => {
    Reflect.deleteProperty(trial, 'writeHead');
    const redirect = fallback(status);
    if (redirect) send(reply, redirect);
    else routeTo(reply.hijack().raw);
    return trial.writeHead(status);
  };
  onClose(reply.raw, () => fallback(undefined));
  routeTo(trial);
}

function send(reply: FastifyReply, { status, headers }: Answer): void {
  reply.code(status).headers(headers).send();
}
