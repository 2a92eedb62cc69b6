import { expect, test } from 'vitest';
import { headersKeptFrom } from '../src/for-adapters.js';
import { planOf } from './support/requests.js';

const watch = (url, options) => planOf(url, { mode: 'fallback', ...options });

test.each([
  ['/%u65E5', [400, 404, 410, 500]],
  ['/a?%u65E5', [400, 404, 410]],
])('%s is redirected in place of %j, and onLegacy is called only then', (url, failures) => {
  for (const status of [200, 301, 304, 400, 401, 403, 404, 405, 410, 414, 500, 503, undefined]) {
    const { fallback, rewrite, events, request } = watch(url);
    expect([rewrite, events, request.percentU.original]).toEqual([undefined, [], url]);
    const redirects = failures.includes(status);
    expect(fallback(status)?.status, status).toBe(redirects ? 301 : undefined);
    expect(events).toMatchObject([{ action: redirects ? 'redirect' : 'pass', original: url }]);
  }
});

test.each([200, 404])('only the first status counts, after %i too', (first) => {
  const { fallback, events } = watch('/%u65E5');
  fallback(first);
  expect([fallback(404), events.length]).toEqual([undefined, 1]);
});

test.each([
  ['//a.test/%u65E5', {}, 301, '/.//a.test/%E6%97%A5'],
  ['/%u0061', {}, 301, '/%61'],
  ['/%u65E5', { redirectStatus: 302, redirectPrefix: '/app' }, 302, '/app/%E6%97%A5'],
])('%s with %j gets the redirect of redirect mode', (url, options, status, location) => {
  expect(watch(url, options).fallback(404)).toMatchObject({ status, headers: { location } });
});

test('a URL that would be refused is not watched, and is reported at once', () => {
  const { fallback, events } = watch('/..%u002F');
  expect(fallback).toBeUndefined();
  expect(events).toMatchObject([{ action: 'pass', error: { code: 'ambiguous-path' } }]);
});

test('layers under layers get five redirects at most, or none', () => {
  const redirectsFrom = (url) => {
    const location = watch(url, { doubleEncoded: true }).fallback?.(404)?.headers.location;
    return location === undefined ? 0 : 1 + redirectsFrom(location);
  };
  const counts = Array.from({ length: 8 }, (_, layers) =>
    redirectsFrom(`/?q=%u0025${'u0025'.repeat(layers)}`),
  );
  expect(counts).toEqual([1, 2, 3, 4, 5, 0, 0, 0]);
});

test.each(
  `Cache-Control CDN-Cache-Control Cache-Tag Surrogate-Control Expires X-Accel-Expires Age Pragma ETag
  Last-Modified Edge-Control Content-Type Content-Length Content-Encoding Content-Disposition
  Repr-Digest Transfer-Encoding Trailer Accept-Ranges Link X-Robots-Tag X-Accel-Redirect X-Sendfile
  Location Refresh Retry-After :status`.split(/\s+/),
)("the redirect does not get the error's %s", (name) => {
  expect(headersKeptFrom([[name, 'x']])).toEqual([]);
});

test.each(
  `access-control-allow-origin access-control-max-age vary content-security-policy connection
  strict-transport-security x-content-type-options x-request-id x-geo-location refresh-token
  x-deep-link link-id agent x-surrogate-id digest-nonce x-x-accel-id`.split(/\s+/),
)('the redirect keeps %s', (name) => {
  expect(headersKeptFrom([[name.toUpperCase(), 'x']])).toEqual([[name, 'x']]);
});

test.each([301, 302])('a %i that depends on one answer is never stored', (redirectStatus) => {
  const { headers } = watch('/%u65E5', { redirectStatus }).fallback(404);
  expect(headers['cache-control']).toBe('no-store');
});
