/** `redirects --site`, against the kinds of site that there are. */

import { join } from 'node:path';
import express from 'express';
import { loadConfig } from 'percent-u/config';
import { percentU } from 'percent-u/express';
import { describe, expect, test } from 'vitest';
import { until } from '../proxy/support.js';
import { HOST } from '../support/http.js';
import { reservePort } from '../support/ports.js';
import { ROOT } from '../support/programs.js';
import { SAMPLE_SITE } from '../support/sample-site.js';
import {
  answer,
  configOf,
  prove,
  redirect,
  serve,
  startRedirects,
  textOf,
  withPages,
} from './redirects-support.js';
import { run } from './support.js';

const SHIFT_JIS = ['--charset', 'shift_jis'];
const [TOKYO, MAP, MOSCOW] = ['%93%8C%8B%9E', '%92n%90%7D', '%CC%EE%F1%EA%E2%E0'];
const MOJIBAKE = '/caf%C3%83%C2%A9';

const numbered = (count) => Array.from({ length: count }, (_, index) => `/${index}/%u65E5`);

async function resultsOn(handler, log, args) {
  return (await prove(log, (await serve(handler)).port, args)).results;
}

describe('results', () => {
  test.each([
    ['no configuration', []],
    ['its configuration', ['--config', join(ROOT, 'examples/edge/percent-u.json')]],
    ['a wrong charset', ['--charset', 'koi8-r']],
  ])('the sample site gives 70 of 70 with %s', async (_, args) => {
    const site = await serve(withPages(SAMPLE_SITE.map(({ text }) => text)));
    const log = SAMPLE_SITE.map(({ url }) => url);
    const { links, summary, status } = await prove(log, site.port, args);
    expect(links.map(({ from, to }) => [from, textOf(to)])).toEqual(
      SAMPLE_SITE.filter(({ kind }) => kind !== 'clean').map(({ url, text }) => [url, text]),
    );
    expect([summary.repaired + summary.found, status]).toEqual([70, 0]);
  });

  test('each of the six, and only the first three are in a map', async () => {
    const pages = ['/a/東京', '/b/Москва', `/d/${TOKYO}.pdf`];
    const site = await serve(
      withPages(pages, ({ url }, response) =>
        answer(response, { c: 200, f: 500 }[url[1]] ?? 404, url),
      ),
    );
    const expected = {
      [`/a/${TOKYO}`]: 'repaired /a/東京',
      [`/b/${MOSCOW}`]: 'found /b/Москва',
      [`/c?q=${TOKYO}`]: 'unproved /c?q=東京',
      [`/d/${TOKYO}.pdf`]: 'harmed /d/東京.pdf',
      [`/e/${TOKYO}`]: 'gone /e/東京',
      [`/f/${TOKYO}`]: 'error /f/東京',
    };
    const log = Object.keys(expected);
    expect(await prove(log, site.port, SHIFT_JIS)).toMatchObject({ results: expected, status: 1 });
    for (const format of ['nginx', 'apache']) {
      const args = [...SHIFT_JIS, '--site', `http://${HOST}:${site.port}`, '--format', format];
      const { stdout } = await startRedirects(log, args).exited;
      expect(new Set(stdout.match(/(?<=[ ^"]\/)[a-f]\b/g))).toEqual(new Set('abc'));
    }
  });

  test('finds the garbled kinds, and spares a good link that looks garbled', async () => {
    const good = '/about/%C3%83%C2%A9';
    const site = await serve(withPages(['/café', '/Bücher', '/学校', '/日', good, '/about/é']));
    const log = [MOJIBAKE, '/B%25C3%25BCcher', '/%D1%A7%D0%A3', '/%25u65E5', good];
    const { results, summary } = await prove(log, site.port);
    expect(Object.values(results)).toEqual(
      ['/café', '/Bücher', '/学校', '/日'].map((to) => `found ${to}`),
    );
    expect(summary.spared).toBe(1);
    expect((await prove([good], site.port, ['--garbled'])).links[0].result).toBe('harmed');
  });

  test('repairs a link that is encoded twice and has always made the app fail', async () => {
    const handler = withPages(['/日'], ({ url }, response) =>
      answer(response, url.includes('%25') ? 500 : 404),
    );
    expect(await resultsOn(handler, ['/%25u65E5 500'])).toEqual({ '/%25u65E5': 'found /日' });
  });

  test('lists a link that looks good only if the site shows it to be old', async () => {
    const handler = withPages(['/tag/圆', '/日']);
    const log = ['/tag/%D4%B2', '/%2593%25FA', '/gone/%D4%B2', '/%E6%9C%AC'];
    expect(Object.values(await resultsOn(handler, log))).toEqual(['found /tag/圆', 'found /日']);
  });

  test('tries an unlikely word in a charset that other links have confirmed', async () => {
    const handler = withPages(['/AB×6', '/שלום']);
    expect(Object.values(await resultsOn(handler, ['/AB%AA6', '/%F9%EC%E5%ED']))).toEqual([
      'found /AB×6',
      'found /שלום',
    ]);
  });

  test('chooses no reading where two reach a page, and none that drops the text', async () => {
    const handler = withPages(['/tag/東京', '/tag/澎叠', '/tag/pass', '/tag/']);
    expect(await resultsOn(handler, ['/tag/%C5%EC%B5%FE', '/tag/pass%E9', '/tag/%E6%97'])).toEqual({
      '/tag/%C5%EC%B5%FE': 'unproved null',
      '/tag/pass%E9': 'gone null',
      '/tag/%E6%97': 'gone null',
    });
  });

  test('a query that the site ignores does not make a path ambiguous', async () => {
    const pages = withPages(['/tag/東京']);
    const handler = ({ url }, response) => pages({ url: url.split('?')[0] }, response);
    const link = `/tag/${TOKYO}?from=%93%FA%96%7B`;
    expect(await resultsOn(handler, [link])).toEqual({ [link]: 'found /tag/東京?from=日本' });
  });

  test.each([
    [`/files/${TOKYO}.pdf`, { path: '/files', mode: 'fallback' }],
    [`/get?sig=${TOKYO}`, { path: '/get', ignoreParams: ['token', 'sig'] }],
  ])('the setting that is named for %s spares it', async (link, override) => {
    const site = await serve(withPages([link, '/files/地図']));
    const log = [link, `/files/${MAP}`];
    const settings = { charset: 'shift_jis', ignoreParams: ['token'] };
    const before = await prove(log, site.port, configOf(settings));
    expect([before.status, JSON.parse(/\{.*\}/.exec(before.stderr))]).toEqual([1, override]);
    const after = await prove(log, site.port, configOf({ ...settings, overrides: [override] }));
    expect([after.status, after.results]).toEqual([0, { [log[1]]: 'repaired /files/地図' }]);
  });
});

describe('kinds of site', () => {
  const LOG = [`/tag/${TOKYO}`, `/tag/${MAP}`];
  const resultsWith = async (otherwise, args = SHIFT_JIS) =>
    Object.values(
      await resultsOn(withPages(['/tag/東京', '/404', '/login'], otherwise), LOG, args),
    );

  test.each([
    ['410', (_, response) => answer(response, 410)],
    ['403, as S3 does', (_, response) => answer(response, 403)],
    ['a redirect to the home page', (_, response) => redirect(response, '/')],
    ['a redirect to an error page', (_, response) => redirect(response, '/404')],
    [
      'a redirect to a search page',
      ({ url }, response) =>
        url.startsWith('/find')
          ? answer(response, 404)
          : redirect(response, `/find?q=${encodeURIComponent(url)}`),
    ],
    [
      '500 if the link cannot be decoded',
      ({ url }, response) => answer(response, textOf(url) ? 404 : 500),
    ],
    [
      'the front page if the link cannot be decoded',
      ({ url }, response) => answer(response, textOf(url) ? 404 : 200, '<title>Home</title>'),
    ],
  ])('a missing page gets %s', async (_, otherwise) => {
    expect(await resultsWith(otherwise)).toEqual(['repaired /tag/東京', 'gone /tag/地図']);
    expect(await resultsWith(otherwise, [])).toEqual(['found /tag/東京', 'gone null']);
  });

  test.each(['/login', '/login?next=URL'])('a redirect to %s proves nothing', async (location) => {
    const otherwise = ({ url }, response) =>
      url.startsWith('/login')
        ? answer(response, 200)
        : redirect(response, location.replace('URL', encodeURIComponent(url)));
    expect(await resultsWith(otherwise)).toEqual(['repaired /tag/東京', 'unproved /tag/地図']);
  });

  test('nor does a site that drops non-ASCII text, or that ignores a slug', async () => {
    const handler = ({ url }, response) =>
      answer(response, /^\/(?:tag\/(?:%..)*$|post\/12-)/.test(url) ? 200 : 404);
    const log = [`/tag/${TOKYO}`, `/post/12-${TOKYO}`, `/post/13-${TOKYO}`];
    const { links } = await prove(log, (await serve(handler)).port, SHIFT_JIS);
    expect(links.map(({ result }) => result)).toEqual(['unproved', 'unproved', 'gone']);
  });

  test('a soft 404 does not hide that a repair does harm', async () => {
    const handler = withPages([LOG[0]], (_, response) => answer(response, 200, 'No such page'));
    expect((await resultsOn(handler, LOG, SHIFT_JIS))[LOG[0]]).toBe('harmed /tag/東京');
  });

  test('HEAD is not supported, and a page is behind a redirect', async () => {
    const pages = withPages(['/tag/東京/']);
    const handler = (request, response) => {
      if (request.method === 'HEAD') answer(response, 405);
      else if (request.url.endsWith('/')) pages(request, response);
      else redirect(response, `${request.url}/`);
    };
    expect(Object.values(await resultsOn(handler, [`HEAD ${LOG[0]}`, LOG[1]]))).toEqual([
      'found /tag/東京',
      'gone null',
    ]);
  });

  test('a redirect from the repair back to the link would make a loop', async () => {
    const handler = withPages([LOG[0]], ({ url }, response) =>
      textOf(url) === '/tag/東京' ? redirect(response, LOG[0]) : answer(response, 404),
    );
    expect((await resultsOn(handler, LOG, SHIFT_JIS))[LOG[0]]).toBe('harmed /tag/東京');
  });

  test('a download without end is broken off', async () => {
    const handler = ({ url }, response) =>
      textOf(url) === '/tag/東京' ? response.write(Buffer.alloc(1 << 20)) : answer(response, 404);
    const results = await resultsOn(handler, LOG, [...SHIFT_JIS, '--timeout', '600']);
    expect(results[LOG[0]]).toBe('repaired /tag/東京');
  });

  test.each(['rewrite', 'redirect', 'fallback', 'reject', 'report'])(
    'percent-u in %s mode changes no result',
    async (mode) => {
      const pages = ['/東京', '/café', '/日', '/Москва'];
      const app = ({ url }, response) => {
        const exists = url.startsWith('/find?') || pages.includes(textOf(url));
        answer(response, exists ? 200 : 404, `${url} at ${performance.now()}`);
      };
      const options = loadConfig({ charset: 'shift_jis', garbled: true, mode });
      const plain = await serve(app);
      const repairing = await serve(express().use(percentU(options)).use(app));
      const log = [`/${TOKYO}`, `/${MAP}`, `/${MOSCOW}`, MOJIBAKE, '/%u65E5', `/find?q=${TOKYO}`];
      for (const args of [[], [...SHIFT_JIS, '--garbled'], ['--charset', 'windows-1251']]) {
        const { results } = await prove(log, plain.port, args);
        expect(results[log[0]]).toMatch(/^(?:found|repaired) \/東京$/);
        expect((await prove(log, repairing.port, args)).results).toEqual(results);
      }
    },
  );
});

describe('requests', () => {
  test('asks only the site, only with GET, and not about a POST or a refused link', async () => {
    const other = await serve(withPages([]));
    const elsewhere = `${HOST}:${other.port}`;
    const site = await serve(
      withPages(['/日'], ({ url }, response) =>
        url.startsWith('/away')
          ? redirect(response, `http://${elsewhere}/`)
          : answer(response, 404),
      ),
    );
    const log = [`http://${elsewhere}/%u65E5`, `//${elsewhere}/%u65E5`, '/away/%u65E5'];
    const { links } = await prove([...log, 'POST /pay/%u65E5', '/pay/%uD83D'], site.port);
    expect(links.map(({ result }) => result).join()).toBe('repaired,gone,gone,unproved,gone');
    expect(other.requests).toEqual([]);
    expect(site.requests.filter(({ method, url }) => method !== 'GET' || /pay/.test(url))).toEqual(
      [],
    );
  });

  test("takes none of its own requests in the site's log for an old link", async () => {
    const site = await serve(withPages(['/東京']));
    await prove([`/${TOKYO}`, `/${MAP}`], site.port);
    const lines = site.requests.map(
      ({ url, headers }) =>
        `192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "GET ${url} HTTP/1.1" 404 0 "-" "${headers['user-agent']}"\n`,
    );
    expect(run(['redirects'], lines.join('')).stderr).toContain('Found 0 old links');
  });

  test('sends the headers, follows redirects to that Host, and prints no password', async () => {
    const pages = withPages(['/日/']);
    const site = await serve((request, response) => {
      const { url, headers } = request;
      if (headers.authorization !== 'Bearer secret') answer(response, 401);
      else if (url.endsWith('/')) pages(request, response);
      else redirect(response, `https://${headers.host}${url}/`);
    });
    const args = ['--header', 'Host: site.test', '--header', 'Authorization: Bearer secret'];
    const { results, stdout, stderr } = await prove(['/%u65E5'], site.port, args);
    expect(results).toEqual({ '/%u65E5': 'repaired /日' });
    expect(stdout + stderr).not.toContain('secret');
    expect(new Set(site.requests.map(({ headers }) => headers.host))).toEqual(
      new Set(['site.test']),
    );
  });

  test.each([
    ['401; give its password', (_, response) => answer(response, 401)],
    ['403 for the home page', (_, response) => answer(response, 403)],
    ['answered 502', (_, response) => answer(response, 502)],
    ['answered 429', (_, response) => answer(response, 429, '', { 'retry-after': '0' })],
    ['asked to wait 3600 s', (_, response) => answer(response, 503, '', { 'retry-after': '3600' })],
    ['redirects everything to', ({ url }, response) => redirect(response, `//${HOST}:1${url}`)],
    ['in a loop', ({ url }, response) => redirect(response, url)],
    ['no response in 0.2 s', () => {}, '0.2'],
  ])('an error names its cause: %s', async (cause, handler, timeout = '30') => {
    const site = await serve(handler);
    expect(await prove(['/%u65E5'], site.port, ['--timeout', timeout])).toMatchObject({
      results: { '/%u65E5': 'error /日' },
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  test('stops asking a site that is down, but not one with a broken section', async () => {
    const down = await prove(numbered(100), await reservePort());
    expect(down.summary.error).toBe(100);
    expect(down.stderr).toMatch(/\d\d +not asked.*connection refused/);

    const handler = withPages(['/日'], ({ url }, response) =>
      answer(response, /^\/\d/.test(url) ? 502 : 404),
    );
    const { summary } = await prove([...numbered(100), '/%u65E5'], (await serve(handler)).port);
    expect(summary).toMatchObject({ error: 100, repaired: 1 });
  });

  test('has no more requests open than --concurrency', async () => {
    let held = [];
    let most = 0;
    const site = await serve(
      withPages([], (_, response) => {
        most = Math.max(most, held?.push(response) ?? 0);
        if (!held) answer(response, 404);
      }),
    );
    const proving = prove(numbered(30), site.port, ['--concurrency', '3']);
    // Each round gives any request beyond the limit the time to arrive.
    for (let round = 0; round < 5; round++) {
      await until(() => expect(held.length).toBeGreaterThanOrEqual(3));
      const waiting = held;
      held = round < 4 ? [] : undefined;
      for (const response of waiting) answer(response, 404);
    }
    expect([(await proving).summary.gone, most]).toEqual([30, 3]);
  });

  test.each([429, 503])('waits as long as a %i asks, and tries again', async (status) => {
    const pages = withPages(['/日']);
    const site = await serve((request, response) =>
      site.requests.length === 1
        ? answer(response, status, '', { 'retry-after': '1' })
        : pages(request, response),
    );
    expect((await prove(['/%u65E5'], site.port)).results).toEqual({ '/%u65E5': 'repaired /日' });
    expect(site.requests[1].time - site.requests[0].time).toBeGreaterThan(990);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s keeps what was proved', async (signal, expected) => {
    const site = await serve(
      withPages(['/0/日'], ({ url }, response) => {
        if (url.startsWith('/0/')) answer(response, 404);
        else running.child.kill(signal);
      }),
    );
    const args = ['--site', `http://${HOST}:${site.port}`, '--concurrency', '1'];
    const running = startRedirects(numbered(3), args);
    const { status, stdout } = await running.exited;
    expect([status, stdout.match(/(?<=,1,)\w+/g)]).toEqual([
      expected,
      ['repaired', 'error', 'error'],
    ]);
  });
});
