/** Peers on other machines, which a test on loopback cannot be. */

import { expect, test } from 'vitest';
import { headersForUpstream } from '../src/headers.js';

function forwardedFor(remoteAddress, forwarded, headers) {
  const rawHeaders = Object.entries(headers).flat();
  const request = { method: 'GET', url: '/', headers, rawHeaders, socket: { remoteAddress } };
  return headersForUpstream(request, { forwarded, upstream: { host: 'app' } }).slice(2);
}

const CLAIMS = { 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'https', forwarded: 'for=a' };

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['10.127.0.1', '10.127.0.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8::1', '2001:db8::1'],
  ['::127.0.0.1', '::127.0.0.1'],
  [undefined, 'unknown'],
])('by default, the claims of %s are replaced', (peer, shown) => {
  const own = ['X-Forwarded-For', shown, 'X-Forwarded-Proto', 'http'];
  expect(forwardedFor(peer, 'auto', CLAIMS)).toEqual(own);
});

test.each(['127.0.0.1', '127.8.9.10', '::ffff:127.0.0.1', '::1'])('%s is trusted', (peer) => {
  expect(forwardedFor(peer, 'auto', CLAIMS)).toContain('https');
});

test('with append, a remote peer is named whatever it says in other headers', () => {
  expect(forwardedFor('192.0.2.1', 'append', { 'x-real-ip': '127.0.0.1' }).join()).toContain(
    'X-Forwarded-For,192.0.2.1',
  );
});
