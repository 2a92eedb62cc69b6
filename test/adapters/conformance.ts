/**
 * What every adapter must do, over real sockets. A stack is `{ serve, ...exceptions }`:
 * `serve(options)` starts an app and resolves with its `send(target, request)`, and the app answers
 * with `headFor` and `echo`. Each exception is the reason why the stack differs:
 *
 * - `refusesUndecodablePaths`: the framework answers 400 to a path that is left undecodable.
 * - `refusesBackslashes`: the server answers 400 to a `\` in a path, before the adapter is asked.
 * - `refusesEncodedDots`: the same for a segment such as `%2e%2E`.
 * - `resolvesTargets`: the app only ever sees the target as a WHATWG URL.
 * - `repairsOnlyUrls`: the adapter refuses the `forms` and `cookies` options.
 * - `showsNoReport`: the app is another server, with no `percentU` on its request.
 * - `usesErrorHandler`: a refusal is shaped by the app's handler, and is no problem+json.
 */

import { readFileSync } from 'node:fs';
import querystring from 'node:querystring';
import fc from 'fast-check';
import { charset, detect } from 'percent-u/charsets';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CASES as ALL_CASES } from '../../packages/core/test/support/cases.js';
import { contentConformance, FORM } from './content-conformance.js';
import { rolloutConformance } from './rollout-conformance.js';

const LEGACY = '/wiki/%u65E5%u672C?q=%uD83D%uDE00';
const REPAIRED = '/wiki/%E6%97%A5%E6%9C%AC?q=%F0%9F%98%80';
const REPORT = { original: LEGACY, url: REPAIRED, findings: ['percent-u'] };
const PREFLIGHT = {
  method: 'OPTIONS',
  headers: { origin: 'https://site.test', 'Access-Control-Request-Method': 'PUT' },
};

const CASES = ALL_CASES.filter(({ input }) => /^\/[!"$-~]*$/.test(input));

const SITE = readFileSync(new URL('../samples/site.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const SITE_OPTIONS = {
  charsetParams: ['ie', '_charset_'],
  overrides: Object.entries({
    '/ja': 'shift_jis',
    '/zh': 'gbk',
    '/ru': 'windows-1251',
    '/fr': 'windows-1252',
  }).map(([path, label]) => ({ path, charset: charset(label) })),
};

/** What a stack's app says of the request that reached it. */
export function echo({ url, method, headers, percentU }, { title, q, body }) {
  const { 'x-kept': header, 'content-type': type, 'content-length': length, cookie } = headers;
  const form = type?.startsWith(FORM) ? { type, length } : undefined;
  return { url, method, title, q, body, header, form, cookie, report: percentU };
}

/** `title` and `q`, for an app with no router. */
export function route(url) {
  const [, title, query] = /^(?:\/wiki\/([^/?]*))?[^?]*(.*)/s.exec(url);
  return { title: title && querystring.unescape(title), q: new URLSearchParams(query).get('q') };
}

/** What an app's own error handler makes of a refusal. */
export function shape({ code, repaired, message }) {
  return { code, repaired, detail: message, shapedByApp: true };
}

function isDecodable(url) {
  try {
    return Boolean(decodeURIComponent(url.split('?')[0]));
  } catch {
    return false;
  }
}

export function conformance(name, { serve, ...exceptions }) {
  const reachesAdapter = (target) => !exceptions.refusesBackslashes || !/^[^?]*\\/.test(target);

  function expectToReachApp(response, url) {
    if (exceptions.refusesUndecodablePaths && !isDecodable(url)) {
      // Not parsed: older Fastify puts a backslash of the path into its JSON as it is.
      expect([response.status, response.body.includes('shapedByApp')], url).toEqual([400, false]);
      return;
    }
    const seen = exceptions.resolvesTargets ? new URL(`http://h${url}`).href.slice(8) : url;
    expect([response.status, response.json.url]).toEqual([200, seen]);
  }

  function expectRefusal(response, status, code) {
    expect([response.status, response.json.code]).toEqual([status, code]);
    expect(response.json.shapedByApp).toBe(exceptions.usesErrorHandler ? true : undefined);
    if (!exceptions.usesErrorHandler) {
      expect(response.headers['content-type']).toBe('application/problem+json');
      expect(response.json.status).toBe(status);
    }
  }

  const redirectOf = ({ status, headers, body }) => [status, headers.location, body];

  describe(`${name} conforms`, () => {
    afterEach(() => vi.restoreAllMocks());

    test('rewrite: the link reaches its route, with its method, headers and body', async () => {
      const send = await serve();
      const body = 'text=%u65E5'.repeat(20_000);
      const headers = { 'x-kept': '%u65E5', 'content-type': 'text/plain' };
      expect((await send(LEGACY, { method: 'PUT', headers, body })).json).toEqual({
        url: REPAIRED,
        method: 'PUT',
        title: '日本',
        q: '😀',
        body,
        header: '%u65E5',
        report: exceptions.showsNoReport ? undefined : REPORT,
      });
    });

    const optionSets = [...new Set(CASES.map(({ options = {} }) => JSON.stringify(options)))];
    test.each(optionSets)('the worked cases with options %s', async (key) => {
      const options = JSON.parse(key);
      options.charset &&= charset(options.charset);
      const send = await serve({ ...options, hiddenAscii: 'rewrite' });
      for (const example of CASES.filter(({ options = {} }) => JSON.stringify(options) === key)) {
        const { input, url, error } = example;
        const response = await send(input);
        if (!reachesAdapter(input)) expect(response.status).toBe(400);
        else if (error) expectRefusal(response, error === 'too-long' ? 414 : 400, error);
        else expectToReachApp(response, url);
      }
    });

    test.each(['rewrite', 'auto', 'redirect', 'reject', 'report', 'fallback'])(
      '%s: a good URL arrives as it was sent, and no callback is called',
      async (chosen) => {
        const [mode, onLegacy] = [vi.fn(() => chosen), vi.fn()];
        const send = await serve({ mode, onLegacy });
        for (const url of ['/', "//a/../b'%7e+?q=\\%e9&%25u65E5", '/%e6%97%A5?100%users&%U65E5']) {
          const response = await send(url);
          expectToReachApp(response, url);
          expect(response.json.report).toBeUndefined();
        }
        expect([mode.mock.calls, onLegacy.mock.calls]).toEqual([[], []]);
      },
    );

    test('redirect: 301 for GET and HEAD, else 308, to a URL that is not redirected again', async () => {
      const send = await serve({ mode: 'redirect' });
      expect(redirectOf(await send(LEGACY))).toEqual([301, REPAIRED, '']);
      expect(redirectOf(await send(LEGACY, { method: 'HEAD' }))).toEqual([301, REPAIRED, '']);
      expect(redirectOf(await send(LEGACY, { method: 'POST', body: 'x' }))).toEqual([
        308,
        REPAIRED,
        '',
      ]);
      expectToReachApp(await send(REPAIRED), REPAIRED);
    });

    test('redirect: takes a status and a prefix, and encodes nothing twice', async () => {
      const send = await serve({ mode: 'redirect', redirectStatus: 302, redirectPrefix: '/app' });
      const response = await send('/%u65E5/%%af?w=100%&ad=%%aff%%');
      expect(redirectOf(response)).toEqual([302, '/app/%E6%97%A5/%%af?w=100%25&ad=%%aff%%', '']);
    });

    test('redirect: 307 where the charset was guessed, unless a status is set', async () => {
      const options = { mode: 'redirect', charset: detect(['shift_jis', 'euc-jp']) };
      const [guessed, location] = ['/?q=%93%8C%8B%9E%93s', `/?q=${encodeURI('東京都')}`];
      const send = await serve(options);
      expect(redirectOf(await send(guessed))).toEqual([307, location, '']);
      expect((await send(LEGACY)).status).toBe(301);
      const sendWithStatus = await serve({ ...options, redirectStatus: 301 });
      expect(redirectOf(await sendWithStatus(guessed))).toEqual([301, location, '']);
    });

    test("one configuration repairs a four-language site's links, and none wrongly", async () => {
      const send = await serve(SITE_OPTIONS);
      let repaired = 0;
      for (const { kind, url, text } of SITE) {
        const seen = (await send(url)).json.url;
        // GBK that happens to be valid UTF-8 is never touched.
        if (seen === url && kind !== 'clean') continue;
        expect(decodeURIComponent(seen), url).toBe(text);
        if (kind === 'clean') expect(seen).toBe(url);
        else repaired++;
      }
      expect(repaired).toBeGreaterThanOrEqual(68);
    });

    const hostLike = ['//', '///', '/\\', '/a/..//'].map((start) => `${start}other.test/%u65E5`);
    test.each(hostLike.filter(reachesAdapter))(
      'redirect: %s stays on the origin that was asked',
      async (target) => {
        const send = await serve({ mode: 'redirect' });
        const { status, headers } = await send(target, { headers: { host: 'other.test' } });
        expect([status, headers.location[0]]).toEqual([301, '/']);
        expect(new URL(headers.location, 'http://asked.test').host).toBe('asked.test');
      },
    );

    test('reject: 400, with the URL to ask for instead', async () => {
      const send = await serve({ mode: 'reject' });
      const response = await send(LEGACY, { method: 'POST', body: 'x' });
      expectRefusal(response, 400, 'legacy-encoding');
      expect(response.json).toMatchObject({
        repaired: REPAIRED,
        detail: expect.stringContaining('%uHHHH'),
      });
      expect(await send(LEGACY, { method: 'HEAD' })).toMatchObject({ status: 400, body: '' });
    });

    test('report: changes and refuses nothing', async () => {
      const send = await serve({ mode: 'report', loneSurrogate: 'reject' });
      for (const url of ['/%u002F', '/?q=%u0061']) expectToReachApp(await send(url), url);
      const response = await send('/?q=%uD83D');
      expectToReachApp(response, '/?q=%uD83D');
      expect(response.json.report?.error.code).toBe(
        exceptions.showsNoReport ? undefined : 'lone-surrogate',
      );
    });

    test.each(['rewrite', 'redirect', 'reject'])(
      '%s: refuses what is unsafe, and passes what it cannot read',
      async (mode) => {
        const send = await serve({ mode, maxLength: 200, strayPercent: true });
        expectRefusal(await send('/wiki/..%u002Fadmin'), 400, 'ambiguous-path');
        expectRefusal(await send('/wiki/%uD83D'), 400, 'lone-surrogate');
        expectRefusal(await send(`/wiki/${'%u65E5'.repeat(200)}`), 414, 'too-long');
        expectToReachApp(await send('/?ad=%%aff%%'), '/?ad=%%aff%%');
      },
    );

    test('hidden ASCII is redirected with 307, so that a filter in front sees it', async () => {
      const send = await serve();
      expect(redirectOf(await send('/%u0061dmin'))).toEqual([307, '/%61dmin', '']);
      expect(redirectOf(await send('/?q=%u003Cb', { method: 'POST' }))).toEqual([
        307,
        '/?q=%3Cb',
        '',
      ]);
    });

    test('behind a proxy, so is an old path, unless there is said to be no filter', async () => {
      const [send, unfiltered] = [await serve(), await serve({ hiddenAscii: 'rewrite' })];
      for (const name of ['Forwarded', 'X-Forwarded-For', 'X-Real-IP', 'Via']) {
        const request = { headers: { [name]: '192.0.2.1' } };
        expect(redirectOf(await send(LEGACY, request))).toEqual([307, REPAIRED, '']);
        expectToReachApp(await send('/wiki/a?q=%u65E5', request), '/wiki/a?q=%E6%97%A5');
        expectToReachApp(await unfiltered(LEGACY, request), REPAIRED);
      }
    });

    test('a permanent redirect is kept for an hour', async () => {
      const { headers } = await (await serve({ mode: 'redirect' }))(LEGACY);
      expect(headers['cache-control']).toBe('private, max-age=3600');
    });

    if (!exceptions.showsNoReport && !exceptions.repairsOnlyUrls) {
      test('a long query is rewritten, although it could not be sent again', async () => {
        const text = '中'.repeat(1900);
        expect((await (await serve())(`/?q=${escape(text)}`)).json.q).toBe(text);
      });
    }

    test('a CORS preflight is neither redirected nor refused', async () => {
      const send = await serve({ mode: 'redirect', loneSurrogate: 'reject' });
      expectToReachApp(await send(LEGACY, PREFLIGHT), REPAIRED);
      for (const url of ['/?q=%u0061', '/?q=%uD83D'])
        expectToReachApp(await send(url, PREFLIGHT), url);
      expect((await send(LEGACY, { method: 'OPTIONS' })).status).toBe(308);
    });

    test('a mode function chooses for each request, and onLegacy gets each outcome once', async () => {
      const events = [];
      const send = await serve({
        mode: ({ original }, request) => request.method === 'GET' && original.split(/[/?]/)[1],
        onLegacy: ({ report, action, request }) =>
          events.push([action, request.method, report.original]),
        loneSurrogate: 'reject',
      });
      const urls = ['/rewrite?%u65E5', '/redirect?%u65E5', '/reject?%u65E5', '/report?%uD83D'];
      const statuses = [];
      for (const url of urls) statuses.push((await send(url)).status);
      expect(statuses).toEqual([200, 301, 400, 200]);
      expect(events).toEqual(
        ['rewrite', 'redirect', 'reject', 'pass'].map((action, index) => [
          action,
          'GET',
          urls[index],
        ]),
      );
    });

    test.each([Object.assign(new Error('secret'), { status: 403 }), 'route', undefined])(
      'a mode function that throws %o costs that request a 500, and no more',
      async (thrown) => {
        vi.spyOn(console, 'warn').mockImplementation(() => {});
        const send = await serve({
          mode() {
            throw thrown;
          },
        });
        expect(await send(LEGACY)).toMatchObject({
          status: 500,
          body: expect.not.stringContaining('secret'),
        });
        expectToReachApp(await send('/'), '/');
      },
    );

    test('an onLegacy that throws or rejects only prints a warning', async () => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      const onLegacy = vi.fn().mockRejectedValue(new Error('later'));
      onLegacy.mockImplementationOnce(() => JSON.parse('{'));
      const send = await serve({ onLegacy });
      expectToReachApp(await send(LEGACY), REPAIRED);
      expectToReachApp(await send(LEGACY), REPAIRED);
      expect(warn).toHaveBeenCalledTimes(2);
    });

    if (exceptions.repairsOnlyUrls) {
      test.each([{ forms: true }, { cookies: ['city'] }])('refuses %j by name', async (options) => {
        await expect(serve(options)).rejects.toThrow(
          `option ${Object.keys(options)} is not supported`,
        );
        expectToReachApp(await (await serve({ forms: false, cookies: false }))(LEGACY), REPAIRED);
      });
    } else {
      contentConformance(serve, expectRefusal, exceptions);
    }

    rolloutConformance(serve, exceptions);

    test('a wrong option is a TypeError at start-up', async () => {
      await expect(serve({ mdoe: 'reject' })).rejects.toThrow(/^percent-u: unknown option "mdoe"/);
      await expect(serve({ mode: 'fix' })).rejects.toThrow(TypeError);
    });

    test.each(['rewrite', 'redirect', 'reject', 'fallback'])(
      '%s: no malformed target earns a 5xx',
      async (mode) => {
        const send = await serve({
          mode,
          charset: charset('gbk'),
          doubleEncoded: true,
          dropTruncated: true,
        });
        const token = fc.constantFrom(
          ...'/ / ? & = # \\ . ; % %u %25 %u65E5 %uD83D %u002F %u0000 %u002E %FF%FE %D6 %00 __proto__ <'.split(
            ' ',
          ),
        );
        for (const tokens of fc.sample(fc.array(token, { minLength: 2 }), {
          seed: 9110,
          numRuns: 60,
        })) {
          const target = `/${tokens.join('')}`;
          expect((await send(target)).status, target).toBeLessThan(500);
        }
      },
    );
  });
}
