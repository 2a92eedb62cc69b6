/** The part of the conformance suite that covers fallback and auto mode, overrides and the channel. */

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { charset, detect } from 'percent-u/charsets';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { posting } from './content-conformance.js';

const [OLD, NEW] = ['/page?q=%u65E5', '/page?q=%E6%97%A5'];

const CACHING = {
  'cache-control': 'public, max-age=3600',
  'cdn-cache-control': 'max-age=86400',
  expires: 'Fri, 01 Jan 2100 00:00:00 GMT',
  etag: '"error"',
};

/** The status and headers with which a stack's app answers, which a test chooses by a header. */
export function headFor(requestHeaders) {
  const status = requestHeaders['x-status'];
  if (status === undefined) return { status: 200, headers: {} };
  return { status: Number(status), headers: { ...CACHING, 'access-control-allow-origin': '*' } };
}

export const failing = (status, method = 'GET') => ({
  method,
  headers: { 'x-status': String(status) },
});

export function rolloutConformance(serveStack, exceptions) {
  async function serve(options) {
    const events = [];
    const onLegacy = ({ action, report }) => events.push([action, report.original]);
    return { send: await serveStack({ onLegacy, ...options }), events };
  }
  const gistOf = ({ status, headers }) => [status, headers.location];

  describe('fallback', () => {
    const mode = 'fallback';

    test('a link that works reaches the app as it came, whatever the options', async () => {
      const options = { charset: charset('shift_jis'), doubleEncoded: true, garbled: true };
      const { send, events } = await serve({ mode, ...options });
      const urls = [OLD, '/?q=%93%FA', '/?q=%25u65E5', '/?q=%u0061'];
      for (const url of urls) expect((await send(url)).json.url).toBe(url);
      expect(events).toEqual(urls.map((url) => ['pass', url]));
    });

    test.each([400, 404, 410])('a redirect takes the place of a %i', async (status) => {
      const { send, events } = await serve({ mode });
      for (const method of ['GET', 'HEAD']) {
        const response = await send(OLD, failing(status, method));
        expect([...gistOf(response), response.body]).toEqual([301, NEW, '']);
        expect(events.splice(0)).toEqual([['redirect', OLD]]);
      }
    });

    test('so it does for a path that cannot be decoded, also in place of a 500', async () => {
      const { send, events } = await serve({ mode });
      for (const status of [404, 500]) {
        const response = await send('/wiki/%u65E5', failing(status));
        expect([...gistOf(response), response.body]).toEqual([301, '/wiki/%E6%97%A5', '']);
        expect(events.splice(0)).toEqual([['redirect', '/wiki/%u65E5']]);
      }
    });

    test("the redirect has the app's headers but those of the page, and is never stored", async () => {
      const { headers } = await (await serve({ mode })).send(OLD, failing(404));
      expect(headers['access-control-allow-origin']).toBe('*');
      expect(headers['cache-control']).toBe('no-store');
      for (const name of ['cdn-cache-control', 'expires', 'etag', 'content-type']) {
        expect(headers[name], name).toBeUndefined();
      }
    });

    test.each([
      [OLD, 401, 'GET'],
      [OLD, 403, 'GET'],
      [OLD, 500, 'GET'],
      [OLD, 404, 'POST'],
      [OLD, 404, 'DELETE'],
      ['/?q=%uD83D', 404, 'GET'],
    ])("%s keeps the app's own %i to %s", async (url, status, method) => {
      const { send, events } = await serve({ mode, loneSurrogate: 'reject' });
      const response = await send(url, failing(status, method));
      expect(response).toMatchObject({ status, headers: CACHING, json: { url } });
      expect(events).toEqual([['pass', url]]);
    });

    test('an unsafe path is neither refused nor redirected', async () => {
      const { send, events } = await serve({ mode });
      const response = await send('/wiki/..%u002Fadmin', failing(400));
      expect(gistOf(response)).toEqual([400, undefined]);
      expect(response.json.code).not.toBe('ambiguous-path');
      expect(events).toEqual([['pass', '/wiki/..%u002Fadmin']]);
    });

    test('a missing page ends in its 404, after one redirect', async () => {
      const { send, events } = await serve({ mode });
      const { headers } = await send(OLD, failing(404));
      expect(await send(headers.location, failing(404))).toMatchObject({
        status: 404,
        headers: CACHING,
      });
      expect(events).toHaveLength(1);
    });

    test('the status and the Location follow the rules of redirect mode', async () => {
      const redirectFor = async (url, options) =>
        gistOf(await (await serve({ mode, ...options })).send(url, failing(404)));
      expect(await redirectFor(OLD, { redirectStatus: 302, redirectPrefix: '/app' })).toEqual([
        302,
        `/app${NEW}`,
      ]);
      expect(
        await redirectFor('/?q=%93%8C%8B%9E%93s', { charset: detect(['shift_jis', 'euc-jp']) }),
      ).toEqual([307, `/?q=${encodeURI('東京都')}`]);
      const [, location] = await redirectFor('//other.test/?%u65E5');
      expect(new URL(location, 'http://asked.test').host).toBe('asked.test');
    });

    test('a mode function can choose it', async () => {
      const { send } = await serve({ mode: () => mode });
      expect((await send(OLD)).json.url).toBe(OLD);
      expect(gistOf(await send(OLD, failing(404)))).toEqual([301, NEW]);
    });

    if (!exceptions.repairsOnlyUrls) {
      test('forms and cookies are left alone', async () => {
        const { send, events } = await serve({ mode, forms: true, cookies: true });
        const old = 'a=%u65E5';
        const { json } = await send('/', posting(old, { cookie: old }));
        expect([json.body, json.cookie, events]).toEqual([old, old, []]);
      });
    }
  });

  describe('auto', () => {
    const options = { mode: 'auto', charset: charset('shift_jis'), garbled: true };
    const DAY = '%E6%97%A5';

    test('what the default options repair is rewritten, whatever the app answers', async () => {
      const { send, events } = await serve(options);
      expect((await send(OLD)).json.url).toBe(NEW);
      expect(await send(OLD, failing(404))).toMatchObject({ status: 404, json: { url: NEW } });
      expect(events).toEqual([
        ['rewrite', OLD],
        ['rewrite', OLD],
      ]);
    });

    test.each(['/?q=%93%FA', '/?q=%25E6%2597%25A5', '/?q=%25u65E5'])(
      '%s waits for the app to fail',
      async (url) => {
        const { send, events } = await serve(options);
        expect((await send(url)).json.url).toBe(url);
        expect(gistOf(await send(url, failing(404)))).toEqual([301, `/?q=${DAY}`]);
        expect(events).toEqual([
          ['pass', url],
          ['redirect', url],
        ]);
      },
    );

    test('a link with both is rewritten in part, and redirected if that fails', async () => {
      const { send } = await serve(options);
      expect((await send('/?a=%u65E5&b=%93%FA')).json.url).toBe(`/?a=${DAY}&b=%93%FA`);
      expect(gistOf(await send('/wiki/%93%FA?a=%u65E5', failing(404)))).toEqual([
        301,
        `/wiki/${DAY}?a=${DAY}`,
      ]);
    });
  });

  describe('overrides', () => {
    test('a path chooses the mode and the status', async () => {
      const { send } = await serve({
        overrides: [
          { path: '/hooks', mode: 'report' },
          { path: '/files', mode: 'fallback' },
          { path: '/moved', mode: 'redirect', redirectStatus: 302 },
        ],
      });
      expect((await send('/hooks/a?%u65E5')).json.url).toBe('/hooks/a?%u65E5');
      expect((await send('/hooks-2?%u65E5')).json.url).toBe('/hooks-2?%E6%97%A5');
      expect((await send('/files?%u65E5')).json.url).toBe('/files?%u65E5');
      expect(gistOf(await send('/files?%u65E5', failing(404)))).toEqual([301, '/files?%E6%97%A5']);
      expect(gistOf(await send('/moved?%u65E5'))).toEqual([302, '/moved?%E6%97%A5']);
    });

    const ways = ['..', '..;x', '..%2F', '%252e%252e', '%u002E%u002E'];
    test.each(exceptions.refusesEncodedDots ? ways : [...ways, '%2e%2E'])(
      'a path that could leave the prefix with %s does not get its mode',
      async (dots) => {
        const overrides = [{ path: '/hooks', mode: 'report' }];
        const { send, events } = await serve({ mode: 'reject', overrides });
        expect((await send(`/hooks/${dots}/admin?%u65E5`)).status).toBe(400);
        expect(events).toMatchObject([['reject', expect.any(String)]]);
      },
    );

    test('a host chooses the charset and the mode, in any case and on any port', async () => {
      const { send } = await serve({
        charset: 'latin1',
        overrides: [
          { host: 'ru.site.test', charset: charset('windows-1251') },
          { host: '*.old.test', mode: 'redirect' },
        ],
      });
      const at = (host) => send('/?q=%CC%E8%F0', { headers: { host } });
      expect((await at('RU.site.test:8080')).json.q).toBe('Мир');
      expect((await at('site.test')).json.q).toBe('Ìèð');
      expect(gistOf(await at('www.old.test'))).toEqual([301, encodeURI('/?q=Ìèð')]);
      expect((await at('bold.test')).status).toBe(200);
    });

    if (!exceptions.repairsOnlyUrls) {
      const [old, repaired] = ['a=%u65E5', 'a=%E6%97%A5'];

      test.each([true, false])('a path or a host sets forms and cookies to %s', async (on) => {
        const [here, elsewhere] = on ? [repaired, old] : [old, repaired];
        const set = { forms: on, cookies: on };
        const { send } = await serve({
          forms: !on,
          cookies: !on,
          overrides: [
            { path: '/here', ...set },
            { host: 'here.test', ...set },
          ],
        });
        for (const [url, host, expected] of [
          ['/here/a', 'site.test', here],
          ['/', 'here.test', here],
          ['/', 'site.test', elsewhere],
          ['/here/../a', 'site.test', elsewhere],
        ]) {
          const { json } = await send(url, posting(old, { cookie: old, host }));
          expect([json.body, json.cookie], host + url).toEqual([expected, expected]);
        }
      });
    }
  });

  test('the diagnostics channel has every event that onLegacy has, and needs no onLegacy', async () => {
    const [subscriber, onLegacy] = [vi.fn(), vi.fn()];
    const listener = (event) => subscriber(event);
    subscribe('percent-u:legacy', listener);
    onTestFinished(() => unsubscribe('percent-u:legacy', listener));

    const send = await serveStack({ mode: 'fallback', onLegacy });
    for (const [url, status] of [
      [OLD, 200],
      [OLD, 404],
      [NEW, 404],
    ]) {
      await send(url, failing(status));
    }
    expect(subscriber.mock.calls.map(([{ action }]) => action)).toEqual(['pass', 'redirect']);
    expect(subscriber.mock.calls[1][0]).toBe(onLegacy.mock.calls[1][0]);

    await (await serveStack())(OLD);
    expect(subscriber.mock.calls[2][0]).toMatchObject({ action: 'rewrite', report: { url: NEW } });
  });
}
