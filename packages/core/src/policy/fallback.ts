/** In fallback mode the app gets the old URL, and a redirect takes the place of its error. */

import { settingsFor } from '../options/settings.js';
import { repair } from '../repair/repair.js';
import { layoutOfUrl } from '../text/layout.js';
import { type Answer, answerTo, type Redirect } from './answer.js';
import type { Context } from './context.js';
import { locationOf } from './location.js';

/**
 * Takes the status of the app's answer, or `undefined` if there is none, and returns the redirect
 * to send instead, if any. The first call decides, and tells `onLegacy`.
 */
export type Fallback = (status: number | undefined) => Answer | undefined;

/** A repair can uncover another layer. No real link has this many, and browsers follow 20. */
const MAX_REDIRECTS = 5;

/** `routed` is the URL that the app gets, and `repaired` the one that `redirect` leads to. */
export function fallbackTo<Request>(
  redirect: Redirect,
  routed: string,
  repaired: string,
  context: Context<Request>,
  onDecision: (redirects: boolean) => void,
): Fallback {
  let isDecided = false;
  return (status) => {
    if (isDecided) return undefined;
    isDecided = true;
    const redirects = isFailure(status, routed) && redirectsTerminate(repaired, context);
    onDecision(redirects);
    if (!redirects) return undefined;
    // The link may work as it is for another visitor, or for this one after logging in.
    const answer = answerTo(redirect);
    return { ...answer, headers: { ...answer.headers, 'cache-control': 'no-store' } };
  };
}

/** Next.js, and any app that decodes a path with no check, answers 500 where a router answers 400. */
function isFailure(status: number | undefined, url: string): boolean {
  if (status !== 500) return status === 400 || status === 404 || status === 410;
  return !hasDecodablePath(url);
}

export function hasDecodablePath(url: string): boolean {
  const { pathStart, pathEnd } = layoutOfUrl(url);
  try {
    decodeURIComponent(url.slice(pathStart, pathEnd));
    return true;
  } catch {
    return false;
  }
}

/** Whether the redirects end, even if the app knows none of the URLs on the way. */
function redirectsTerminate<Request>(repaired: string, context: Context<Request>): boolean {
  const { options, hostname } = context;
  let url = repaired;
  for (let count = 0; count < MAX_REDIRECTS; count++) {
    const text = locationOf(url, '');
    const settings = settingsFor(options, hostname, text);
    url = repair({ text, isBare: false, options, settings, hostname, declared: undefined }).text;
    if (url === text) return true;
  }
  return false;
}

/** Every CDN has its own, such as `CDN-Cache-Control`, `Surrogate-Key` and `X-Accel-Expires`. */
const ON_CACHING = /cache|^surrogate-|^(?:expires|age|pragma|etag|last-modified|edge-control)$/;
const ON_THE_BODY =
  /^content-(?!security-policy)|digest$|^(?:transfer-encoding|trailer|accept-ranges|link|x-robots-tag)$/;
const ON_WHAT_FOLLOWS = /^x-accel-|^(?::status|location|refresh|retry-after|x-sendfile)$/;

/**
 * The headers of the app's error that also go on the redirect: those about the visitor or the site,
 * such as cookies, CORS and security policies, and not those about the error page.
 */
export function headersKeptFrom<Value>(
  fields: Iterable<readonly [string, Value]>,
): [string, Value][] {
  return Array.from(fields, ([name, value]): [string, Value] => [name.toLowerCase(), value]).filter(
    ([name]) => ![ON_CACHING, ON_THE_BODY, ON_WHAT_FOLLOWS].some((on) => on.test(name)),
  );
}
