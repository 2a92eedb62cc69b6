/** With `useSemicolonDelimiter`, the router starts the query at a `;` as it does at a `?`. */

import type { Report } from '@percent-u/core';
import { layoutOfUrl, type Policy } from '@percent-u/core/for-adapters';
import type { FastifyInstance } from 'fastify';

interface RouterOptions {
  readonly useSemicolonDelimiter?: boolean;
  readonly routerOptions?: RouterOptions;
}

export function splitsAtSemicolon(app: FastifyInstance): boolean {
  const { useSemicolonDelimiter, routerOptions } = app.initialConfig as RouterOptions;
  // The releases of Fastify 4 that have no such option always split there.
  return routerOptions?.useSemicolonDelimiter || (useSemicolonDelimiter ?? !routerOptions);
}

/** The URL with a `?` in place of the `;` that starts its query, if one does. */
export function withQuestionMark(url: string): string {
  const { pathStart, pathEnd } = layoutOfUrl(url);
  const index = url.indexOf(';', pathStart);
  return index === -1 || index >= pathEnd ? url : `${url.slice(0, index)}?${url.slice(index + 1)}`;
}

/** A server behind the app may read `/..;x/` as `/../`, so the rules for paths still apply to it. */
const DOTS_BEFORE_SEMICOLON = /^[^?;]*\/(?:\.|%2E){1,2};/i;

export function withSemicolonQueries<Request>(policy: Policy<Request>): Policy<Request> {
  return {
    ...policy,
    inspect(url, request, budget): Report | undefined {
      if (!policy.mayHaveFindings(url)) return undefined;
      const usual = DOTS_BEFORE_SEMICOLON.test(url) ? url : withQuestionMark(url);
      const report = policy.inspect(usual, request, budget);
      if (report === undefined || usual === url) return report;
      // A repair writes no "?" into the path, so the first one is the one that was put there.
      return { ...report, original: url, url: report.url.replace('?', ';') };
    },
  };
}
