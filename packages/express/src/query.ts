/** Express 4 stores `req.query` before any middleware runs, with the outermost app's parser. */

import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { layoutOfUrl } from '@percent-u/core/for-adapters';
import type { Application, Request } from 'express';

type Parser = (query: string) => unknown;

/** Sets `req.url`, and parses `req.query` again if that has changed it. */
export function setUrl(req: Request, url: string): void {
  const [before, after] = [queryOf(req.url), queryOf(url)];
  req.url = url;
  // In Express 5, req.query is a getter that follows req.url.
  if (after === before || !Object.hasOwn(req, 'query')) return;
  Reflect.set(req, 'query', parserThatRead(req, before)?.(after) ?? req.query);
}

function queryOf(url: string): string {
  const { queryStart, end } = layoutOfUrl(url);
  return url.slice(queryStart, end);
}

/**
 * An app that is mounted through a Router has no `parent`, so the outermost app may be out of reach.
 * Its parser is then known by its result.
 */
function parserThatRead(req: Request, query: string): Parser | undefined {
  const served = parserOfServedApp(req);
  if (served) return served;
  const nearest = parserOf(rootOf(req.app));
  const candidates = [nearest, ...['simple', 'extended', false].map((name) => builtIn(req, name))];
  return candidates.find((parser) => gives(parser, query, req.query)) ?? nearest;
}

function parserOfServedApp({ socket }: Request): Parser | undefined {
  const server: unknown = socket && Reflect.get(socket, 'server');
  const listeners = server instanceof EventEmitter ? server.listeners('request') : [];
  return listeners.map(parserOf).find(Boolean);
}

function parserOf(app: object): Parser | undefined {
  return (app as Partial<Application>).settings?.['query parser fn'];
}

function rootOf(app: Application & { parent?: Application }): Application {
  return app.parent ? rootOf(app.parent) : app;
}

/** Has the app's own Express compile a parser, on a copy of the app with settings of its own. */
function builtIn({ app }: Request, name: string | boolean): Parser | undefined {
  return parserOf(Object.create(app, { settings: { value: {} } }).set('query parser', name));
}

function gives(parser: Parser | undefined, query: string, expected: unknown): boolean {
  try {
    return isDeepStrictEqual(parser?.(query), expected);
  } catch {
    // The parser that did read this query did not throw.
    return false;
  }
}
