import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { listen } from '../support/http.js';
import { echo, LEGACY, proxyTo, REPAIRED, startProxy } from './support.js';

const FORGED = {
  'X-Percent-U-Original': '/forged',
  X_Percent_U_Original: '/forged',
  'X.Percent.U.Original': '/forged',
};

test('by default it rewrites, redirects hidden ASCII and refuses an ambiguous path', async () => {
  const proxy = await proxyTo(echo);
  const rewritten = await proxy.send(`${LEGACY}?q=%u00E9`, { headers: FORGED });
  expect(rewritten.json.url).toBe(`${REPAIRED}?q=%C3%A9`);
  expect(rewritten.body).not.toMatch(/original|%u00E9/i);

  expect(await proxy.send('/%u0061dmin')).toMatchObject({
    status: 307,
    headers: { location: '/%61dmin' },
  });
  expect(await proxy.send('/a%u002Fb')).toMatchObject({
    status: 400,
    headers: { 'content-type': 'application/problem+json' },
    json: { code: 'ambiguous-path' },
  });
  expect((await proxy.send(`/${'%u65E5'.repeat(11_000)}`)).status).toBe(414);
});

test('X-Percent-U-Original is sent on request, unless the head would pass a usual limit', async () => {
  const env = { PERCENT_U_ORIGINAL_HEADER: 'true' };
  const proxy = await startProxy(await listen(createServer(echo)), [], env);
  const rewritten = await proxy.send(`${LEGACY}?q=%u00E9`, { headers: FORGED });
  expect(rewritten.json.headers['x-percent-u-original']).toBe(`${LEGACY}?q=%u00E9`);
  expect(rewritten.body).not.toContain('forged');
  expect((await proxy.send('/', { headers: FORGED })).body).not.toMatch(/original/i);

  const seen = async (count, headers) =>
    (await proxy.send(`/q/${'%u65E5'.repeat(count)}`, { headers })).json;

  for (const count of [450, 1000]) {
    expect((await seen(count)).headers).toHaveProperty('x-percent-u-original');
  }
  for (const [count, headers] of [[600], [1030], [1500], [500, { cookie: 'a'.repeat(9000) }]]) {
    const { url, headers: received } = await seen(count, headers);
    expect(url).toBe(`/q/${'%E6%97%A5'.repeat(count)}`);
    expect(received).not.toHaveProperty('x-percent-u-original');
  }
});

test.each([
  [
    '--mode redirect --redirect-status 302 --redirect-prefix /app',
    LEGACY,
    { status: 302, headers: { location: `/app${REPAIRED}` } },
  ],
  ['--mode reject', LEGACY, { status: 400, json: { code: 'legacy-encoding', repaired: REPAIRED } }],
  ['--mode report', LEGACY, { json: { url: LEGACY } }],
  ['--hidden-ascii rewrite', '/%u0061dmin', { json: { url: '/%61dmin' } }],
])('%s', async (flags, target, expected) => {
  const proxy = await proxyTo(echo, flags.split(' '));
  expect(await proxy.send(target)).toMatchObject(expected);
});

test('--skip-path leaves alone what is below it, and nothing that could climb out', async () => {
  const proxy = await proxyTo(echo, '--mode reject --skip-path /signed --skip-path /b/'.split(' '));
  for (const target of ['/signed?q=%u65E5', '/signed/%u0061?up=/../', '/b/a..b/%u65E5']) {
    expect((await proxy.send(target)).json.url).toBe(target);
  }
  expect((await proxy.send('http://site.test/signed/%u65E5')).json.url).toBe('/signed/%u65E5');

  for (const target of [
    '/signedx/%u0061dmin',
    '//signed/%u0061dmin',
    '/%u0061dmin?/signed/',
    'http://signed/%u0061dmin',
    'http://site.test/signed/../%u0061dmin',
    '/signed/../%u0061dmin',
    '/signed/%2e%2E/%u0061dmin',
    '/signed/%252e%252e/%u0061dmin',
    '/signed/%u002E%u002E/admin',
    '/signed/%uFF0E%uFF0E/admin',
    '/signed/..;/%u0061dmin',
    '/signed/a\\..\\..\\%u0061dmin',
    '/signed/a%2F..%2F..%2F%u0061dmin',
    '/signed/%u0061#/../../admin',
    '/signed/%2525252525252e./%u0061dmin',
  ]) {
    expect((await proxy.send(target)).status, target).toBe(400);
  }
});
