import { charset } from '@percent-u/charsets';
import { expect, test, vi } from 'vitest';
import { LEGACY_CHANNEL } from '../src/for-adapters.js';
import { gistOf, planOf } from './support/requests.js';

const FORM = 'application/x-www-form-urlencoded';

test.each([
  ['/hooks?%u65E5', 'a.test', 'pass'],
  ['/hooks/../a?%u65E5', 'a.test', 'rewrite'],
  ['/files?%u65E5', 'a.test', 'watch'],
  ['/%u65E5/a', 'a.test', 302],
  ['/?%u65E5', 'Old.test:80', 301],
  ['/?%u65E5', undefined, 'rewrite'],
])('%s at %s gives %s', (url, host, expected) => {
  const overrides = [
    { path: '/hooks', mode: 'report' },
    { path: '/files', mode: 'fallback' },
    { path: '/日', mode: 'redirect', redirectStatus: 302 },
    { host: 'old.test', mode: 'redirect' },
  ];
  expect(gistOf(planOf(url, { overrides }, { headers: { host } }))).toBe(expected);
});

function contentAt(url, options, host) {
  const old = 'a=%CC%E8%F0';
  const headers = { host, cookie: old, 'content-type': FORM };
  const { cookie = old, decideForm } = planOf(url, options, { headers });
  const { body = old } = decideForm?.(Buffer.from(old)) ?? {};
  return [cookie, String(Buffer.from(body))].map((text) => text === `a=${encodeURI('Мир')}`);
}

test.each([
  ['/cookies', [true, false]],
  ['/forms', [false, true]],
  ['/other', [false, false]],
])('at %s, whether the cookie and the form are repaired is %j', (url, expected) => {
  const overrides = [
    { path: '/cookies', cookies: true },
    { path: '/forms', forms: true },
  ];
  expect(contentAt(url, { charset: charset('windows-1251'), overrides })).toEqual(expected);
});

test.each([
  [{ path: '/日' }, '/%u65E5/save', undefined],
  [{ path: '/ru' }, '/ru/%u65E5', undefined],
  [{ path: '/%u65E5' }, '/%u65E5/save', undefined],
  [{ host: 'ru.test' }, '/', 'ru.test'],
])('the charset of %j reads the cookie and the form at %s', (entry, url, host) => {
  const overrides = [{ ...entry, charset: charset('windows-1251') }];
  const options = { forms: true, cookies: true, overrides };
  expect(contentAt(url, options, host)).toEqual([true, true]);
  expect(contentAt('/', options)).toEqual([false, false]);
});

test("a host's charset reads the URL", () => {
  const overrides = [{ host: 'ru.test', charset: charset('windows-1251') }];
  const { rewrite } = planOf('/%CC%E8%F0', { overrides }, { headers: { host: 'ru.test' } });
  expect(rewrite.url).toBe(encodeURI('/Мир'));
});

test.each([true, false])('with hasSubscribers %s, an event is published or not', (isHeard) => {
  const channel = { hasSubscribers: isHeard, publish: vi.fn() };
  const { rewrite: report, request } = planOf('/%u65E5', {}, { adapter: { channel } });
  const expected = isHeard ? [[{ action: 'rewrite', report, request }]] : [];
  expect([LEGACY_CHANNEL, channel.publish.mock.calls]).toEqual(['percent-u:legacy', expected]);
});
