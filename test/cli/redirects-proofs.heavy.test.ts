/** `redirects --site` against sites that make a proof hard, and `--check`. */

import { createHash, randomBytes, randomInt } from 'node:crypto';
import { createServer } from 'node:https';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { HOST, listen } from '../support/http.js';
import { COMMAND, start } from '../support/programs.js';
import { makeCertificate } from '../support/tls.js';
import {
  answer,
  logOf,
  prove,
  redirect,
  serve,
  startRedirects,
  textOf,
  withPages,
} from './redirects-support.js';
import { fileOf } from './support.js';

const PRESENT = ['東京', '会社概要', '天気予報', 'Bœuf braisé', 'Москва', 'Über uns – Info'];
const ABSENT = ['地図', '東京都', 'Chef-d’œuvre', 'Погода'];

const charsetOf = (name) =>
  /[а-я]/.test(name) ? 'cp1251' : /[a-z]/.test(name) ? 'cp1252' : 'sjis';
const legacy = (name) => escape(iconv.encode(name, charsetOf(name)).toString('latin1'));
/** The missing pages are first, when nothing is known of the site. */
const LOG = [...ABSENT, ...PRESENT]
  .flatMap((name) => [escape(name), legacy(name)])
  .map((name) => `/w/${name}`);
const EXPECTED = [
  ...ABSENT.flatMap((name) => [`gone /w/${name}`, 'gone null']),
  ...PRESENT.flatMap((name) => [`repaired /w/${name}`, `found /w/${name}`]),
];

const html = (title, body) =>
  `<title>${title} | Site</title><nav><a>Start</a><a>Recent changes</a></nav>${body}<p>Imprint</p>`;
const article = (name) => html(name, `<h1>${name}</h1><p>All that there is to know.</p>`);
/** In words that the command does not know. */
const invitation = (name) =>
  html(name, `<h1>${name}</h1><p>Sivua ${name} ei vielä ole olemassa.</p>`);

/** A site that answers 200 to everything. */
function wiki({ missing = invitation, page = article, extra = () => '', pages = PRESENT } = {}) {
  return ({ url }, response) => {
    const name = textOf(url.slice(3)) ?? '\uFFFD';
    const body = pages.includes(name) ? page(name) : missing(name);
    answer(response, 200, (url === '/' ? html('Start', 'Welcome.') : body) + extra(url));
  };
}

async function resultsOn(handler, log = LOG, args = []) {
  return Object.values((await prove(log, (await serve(handler)).port, args)).results);
}

const ADS = ['Buy shoes', 'Cheap flights to the sun', 'Learn to sail'];
const hashOf = (text) => createHash('sha1').update(text).digest()[0];

describe('missing pages that answer 200', () => {
  let turn = 0;
  test.each([
    ['a plain wiki', {}],
    [
      'tokens and times',
      { extra: () => `${randomBytes(9).toString('base64')} ${new Date().toISOString()}` },
    ],
    ['one of two ads', { extra: () => ADS[randomInt(2)] }],
    ['ads in turn', { extra: () => ADS[turn++ % 3] }],
    ['an ad that is seldom absent', { extra: () => (randomInt(8) > 0 ? ADS[1] : '') }],
    ['an ad for each URL', { extra: (url) => ADS[hashOf(url) % 3] }],
    ['an encoded echo', { extra: (url) => `${url} ${url.toLowerCase()} ${btoa(url)}` }],
    ['noindex on every page', { extra: () => '<meta name="robots" content="noindex">' }],
    ['no spaces', { missing: (name) => html('Wiki', `${name}というページはまだありません`) }],
    [
      'suggestions',
      { missing: (name) => invitation(name) + PRESENT.filter((page) => name.startsWith(page)) },
    ],
    [
      'a page that mentions the message',
      { missing: () => 'Not found', page: (name) => `${name} was not found.` },
    ],
    ['a heavy head', { extra: () => `<style>${'p{}'.repeat(50_000)}</style>` }],
  ])('%s', async (_, site) => {
    expect(await resultsOn(wiki(site))).toEqual(EXPECTED);
  });

  const similar = (name) => (name.startsWith('東京') ? 'Try 東京' : 'There are no similar pages');
  test.each([
    ['suggests others', (name) => html(name, `<p>Page not found.</p>${similar(name)}`)],
    ['does so in unknown words', (name) => html('Hups', `<h1>Hups</h1>${similar(name)}`)],
    [
      'was deleted',
      (name) => html(name, `<h1>${name === '地図' ? 'It no longer exists' : 'Empty'}</h1>`),
    ],
    ['is refused for its script', (name) => (/[а-џ]/.test(name) ? 'Bad title' : invitation(name))],
    ['is refused for its length', (name) => (name.length < 4 ? 'Too short' : invitation(name))],
  ])('a missing page that %s is never proved', async (_, missing) => {
    const results = await resultsOn(wiki({ missing }));
    expect(results.slice(0, 8).join()).not.toMatch(/repaired|found|harmed/);
    expect(results.slice(10, 16)).toEqual(EXPECTED.slice(10, 16));
  });

  test('a search that stands in for a missing page proves nothing, even with hits', async () => {
    const missing = (name) =>
      html(`Haku: ${name}`, name.startsWith('東') ? '<li>東京 on kaupunki' : 'Ei yhtään osumaa');
    const results = await resultsOn(wiki({ missing }));
    expect(results.slice(2, 4)).toEqual(['unproved /w/東京都', 'unproved null']);
    expect(results.slice(8)).toEqual(EXPECTED.slice(8));
  });

  const TEXT = '<p>A page has a text of its own, and that is much longer than an echo of its name.';
  const longArticle = (name) => html(name, `<h1>${name}</h1>${TEXT}`);
  test.each([
    ['is empty', () => ''],
    ['is the bare template', (name) => html(name, `<h1>${name}</h1>`)],
    ['only sends the browser away', () => '<meta http-equiv="refresh" content="0;url=/">'],
  ])('where a missing page %s, a page is known by its text', async (_, missing) => {
    const results = await resultsOn(wiki({ missing, page: longArticle }));
    expect(results.slice(0, 8).join()).not.toMatch(/repaired|found|harmed/);
    expect(results.slice(8)).toEqual(EXPECTED.slice(8));
  });

  test('a page that hides the message of missing pages is not gone', async () => {
    const page = (name) => `${longArticle(name)}<p class="hidden">Page not found</p>`;
    const results = await resultsOn(
      wiki({ missing: (name) => html(name, 'Page not found'), page }),
    );
    expect(results.map((one) => one.split(' ')[0]).join()).toMatch(/^(gone,){8}(unproved,?){12}$/);
  });

  test('a missing page that redirects to an editor is gone', async () => {
    const pages = wiki();
    const handler = (request, response) => {
      const { url } = request;
      const name = textOf(url.slice(3)) ?? '?';
      if (!url.startsWith('/w/') || PRESENT.includes(name)) pages(request, response);
      else redirect(response, `/edit?page=${encodeURIComponent(name)}`);
    };
    expect(await resultsOn(handler)).toEqual(EXPECTED);
  });

  test.each([
    ['a single-page app', () => '<title>Shop</title><div id="app">Loading, please wait</div>'],
    ['an echo', ({ url }) => `${url} ${Math.random()}`],
    ['a shell with a title', ({ url }) => html(textOf(url), '')],
  ])('%s cannot tell, and the summary suggests --missing', async (_, bodyOf) => {
    const site = await serve((request, response) => answer(response, 200, bodyOf(request)));
    const { summary, stderr } = await prove(LOG, site.port);
    expect(summary).toMatchObject({ unproved: 20, mapped: 10 });
    expect(stderr).toContain('--missing TEXT');
  });

  test('--missing tells where the visible text does not', async () => {
    const site = wiki({ missing: () => '<body class="is-404">', page: () => '<body>' });
    expect(await resultsOn(site, LOG, ['--missing', 'class="is-404"'])).toEqual(EXPECTED);
  });

  test('a working page that looks garbled is in no map, proved or not', async () => {
    const log = ['/w/caf%C3%83%C2%A9'];
    const pages = ['cafÃ©', 'café'];
    const cases = [
      [wiki({ pages }), 'harmed'],
      [wiki({ pages, page: (name) => html('Wiki', name) }), 'harmed'],
      [(_, response) => answer(response, 200), 'unproved'],
    ];
    for (const [handler, result] of cases) {
      const { summary } = await prove(log, (await serve(handler)).port, ['--garbled']);
      expect(summary).toMatchObject({ [result]: 1, mapped: 0 });
    }
  });

  test('a search that finds nothing is neither gone nor harmed', async () => {
    const handler = ({ url }, response) => {
      const query = textOf(url.split('q=')[1] ?? '') ?? '';
      const hits = PRESENT.filter((name) => name.includes(query));
      answer(
        response,
        200,
        url === '/' ? 'Home' : html('Search', hits.join() || 'No results for you.'),
      );
    };
    const log = ['地図', '東京'].flatMap((name) => [
      `/s?q=${escape(name)}`,
      `/s?q=${legacy(name)}`,
    ]);
    expect(await resultsOn(handler, log)).toEqual([
      'unproved /s?q=地図',
      'unproved null',
      'repaired /s?q=東京',
      'found /s?q=東京',
    ]);
  });
});

describe("a site's own redirects", () => {
  const resultWith = async (name, target, redirects) => {
    const handler = withPages([target], ({ url }, response) =>
      redirects(textOf(url).slice(1))
        ? redirect(response, encodeURI(target))
        : answer(response, 404),
    );
    const [link] = (
      await prove(
        [`/${escape(name)}`],
        (
          await serve((request, response) =>
            textOf(request.url) ? handler(request, response) : answer(response, 400),
          )
        ).port,
      )
    ).links;
    expect(textOf(link.landing)).toBe(target);
    return link.result;
  };

  test.each([
    ['東京', '/東京/'],
    ['Москва', '/москва'],
    ['Plzeň', '/plzen.html'],
    ['東京', '/ja/wiki/東京'],
    ['東京', '/12-東京'],
    ['東京', '/?p=12'],
    ['江戸', '/東京'],
  ])('%s to %s is canonical', async (name, target) => {
    expect(await resultWith(name, target, (asked) => asked === name)).toBe('repaired');
  });

  test.each([
    ['東京', '/東京タワーの夜景/', (asked) => asked === '東京'],
    ['東京', '/東京2020/', (asked) => '東京2020'.startsWith(asked)],
    ['東京', '/night-view', (asked) => '東京タワー'.startsWith(asked)],
    ['Мосхва', '/Москва', (asked) => asked === 'Мосхва'],
    ['東京', '/', (asked) => asked === '東京'],
    ['東京', '/login', (asked) => asked === '東京'],
  ])('%s to %s is no proof', async (name, target, redirects) => {
    expect(await resultWith(name, target, redirects)).toBe('unproved');
  });

  test('a guess with no redirect is no proof either', async () => {
    const handler = ({ url }, response) => {
      const asked = textOf(url.slice(3));
      const name = ['東京都庁', '天気予報'].find((page) => page.startsWith(asked));
      answer(response, name ? 200 : 404, article(name));
    };
    const log = ['東京', '天気予報'].map((name) => `/w/${escape(name)}`);
    expect(await resultsOn(handler, log)).toEqual(['unproved /w/東京', 'repaired /w/天気予報']);
  });

  test('a page that is picked by its id proves only its own text', async () => {
    const handler = withPages(['/p/12-東京/', '/p/13-大阪/'], ({ url }, response) => {
      const page = { 12: '/p/12-東京/', 13: '/p/13-大阪/' }[url.slice(3, 5)];
      page ? redirect(response, encodeURI(page)) : answer(response, 404);
    });
    const log = [12, 13, 14].map((id) => `/p/${id}-%u6771%u4EAC`);
    expect((await resultsOn(handler, log)).join()).toMatch(/^repaired.*,unproved.*,gone/);
  });
});

describe('a site that turns us away', () => {
  const many = Array.from({ length: 200 }, (_, index) => `/${index}/%u65E5`);

  test.each([400, 404, 405, 421])('%i to everything stops the run', async (status) => {
    const site = await serve((_, response) => answer(response, status));
    expect(await prove(many, site.port)).toMatchObject({
      status: 1,
      summary: { error: 200 },
      stderr: expect.stringMatching(`200 +the site answered ${status}.*Host`),
    });
    expect(site.requests.length).toBeLessThan(200);
  });

  test('but a site needs no home page', async () => {
    const handler = ({ url }, response) =>
      answer(response, PRESENT.includes(textOf(url.slice(3))) ? 200 : 404);
    expect(await resultsOn(handler)).toEqual(EXPECTED);
  });

  test.each([
    ['for members', (_, response) => answer(response, 403)],
    ['that waits for its cookie', ({ url }, response) => redirect(response, url)],
  ])('a page %s is not gone', async (_, guard) => {
    const handler = withPages([], (request, response) =>
      textOf(request.url) === '/東京' ? guard(request, response) : answer(response, 404),
    );
    const log = ['東京', '地図'].map((name) => `/${escape(name)}`);
    expect(await resultsOn(handler, log)).toEqual(['unproved /東京', 'gone /地図']);
  });

  test('a challenge right after the first link shows against a home page with no text', async () => {
    const pages = withPages(['/東京']);
    const site = await serve((request, response) =>
      site.requests.length > 2 ? answer(response, 200, 'Are you human?') : pages(request, response),
    );
    expect(await prove(['/%u6771%u4EAC'], site.port)).toMatchObject({ summary: { error: 1 } });
  });

  const BLOCKS = {
    403: (_, response) => answer(response, 403),
    404: (_, response) => answer(response, 404),
    408: (_, response) => answer(response, 408, '', { 'retry-after': '0' }),
    'a question': (_, response) => answer(response, 200, 'Are you human?'),
    'a question in its layout': (_, response) =>
      answer(response, 200, html('Wait', 'Are you human?')),
    'a redirect': ({ url }, response) =>
      url === '/captcha' ? answer(response, 200, 'Are you human?') : redirect(response, '/captcha'),
  };
  const SITES = { hard: withPages(PRESENT.map((name) => `/w/${name}`)), soft: wiki() };
  const cases = Object.keys(BLOCKS).flatMap((block) =>
    Object.keys(SITES).map((kind) => [block, kind]),
  );

  test.each(cases)(
    '%s midway gives errors and no wrong result, with %s 404s',
    async (block, kind) => {
      const [log, expected] = [LOG.toReversed(), EXPECTED.toReversed()];
      // The home page may come from a cache, which goes on answering.
      for (const [after, spared] of [[3], [20], [45, '/']]) {
        const site = await serve((request, response) => {
          const isBlocked = site.requests.length > after && request.url !== spared;
          (isBlocked ? BLOCKS[block] : SITES[kind])(request, response);
        });
        const { results, status } = await prove(log, site.port);
        const wrong = Object.values(results).filter(
          (one, at) => one !== expected[at] && !/^error/.test(one),
        );
        expect([after, wrong, status]).toEqual([after, [], 1]);
      }
    },
  );
});

test("scanners' probes are counted, and never sent or mapped", async () => {
  const site = await serve((_, response) => answer(response, 200));
  const log = ['/x/..%c0%af../a', '/x?id=1%u0027%20UNION%20SELECT%201', '/x?q=%u003cscript%u003e'];
  const args = ['--site', `http://${HOST}:${site.port}`, '--format', 'nginx'];
  const { stdout, stderr } = await startRedirects([...log, '/%u65E5'], args).exited;
  expect(stdout + site.requests.map(({ url }) => url)).not.toMatch(/\/x[/?]/);
  expect(stderr).toMatch(/3 +more that are scanners' probes/);
});

describe('hosts', () => {
  const SITES = { 'ja.test': withPages(['/日', '/本']), 'ru.test': withPages(['/日']) };
  const byHost = (request, response) => {
    const host = request.headers.host.replace('www.', '');
    if (host !== request.headers.host) redirect(response, `https://${host}${request.url}`);
    else SITES[host](request, response);
  };
  const log = ['www.ja.test', 'ru.test'].flatMap((host) => [
    `http://${host}/%u65E5`,
    `http://${host}/%u672C`,
  ]);
  const rowsOf = ({ links }) =>
    links.map(({ text, host, requests, result }) => [text, host, requests, result]);

  test('each link is asked with its own, and keeps it where the results differ', async () => {
    expect(rowsOf(await prove(log, (await serve(byHost)).port))).toEqual([
      ['/日', undefined, 2, 'repaired'],
      ['/本', 'www.ja.test', 1, 'repaired'],
      ['/本', 'ru.test', 1, 'gone'],
    ]);
  });

  test('--header wins', async () => {
    expect(
      rowsOf(await prove(log, (await serve(byHost)).port, ['--header', 'Host: ru.test'])),
    ).toEqual([
      ['/日', undefined, 2, 'repaired'],
      ['/本', undefined, 2, 'gone'],
    ]);
  });

  test('a certificate error names the host, and the way to trust a private CA', async () => {
    const pems = await makeCertificate();
    const port = await listen(createServer(pems, withPages(['/日'])));
    const run = (link, env, scheme = 'https') => {
      const args = [COMMAND, 'redirects', logOf([link]), '--site', `${scheme}://${HOST}:${port}`];
      return start(process.execPath, args, { env }).exited;
    };
    const trusted = { NODE_EXTRA_CA_CERTS: fileOf(pems.cert) };
    expect((await run('/%u65E5')).stderr).toMatch(/not valid for 127.0.0.1.*NODE_EXTRA_CA_CERTS/);
    expect((await run('http://ja.test/%u65E5', trusted)).stderr).toContain('not valid for ja.test');
    expect((await run('/%u65E5', trusted, 'http')).stderr).toContain('http:// or https://');
    expect((await run('http://localhost/%u65E5', trusted)).status).toBe(0);
  });
});

test('a link comes with the status, the landing and the title of its page', async () => {
  const page = iconv.encode('<meta charset="shift_jis"><title>\n東京 &amp; 大阪</title>', 'sjis');
  const handler = withPages([], ({ url }, response) => {
    if (textOf(url) === '/東京') redirect(response, `${url}/`);
    else answer(response, textOf(url) === '/東京/' ? 200 : 404, page);
  });
  const { links, stderr } = await prove(
    Array(3).fill(`/${legacy('東京')}`),
    (await serve(handler)).port,
  );
  expect(links).toMatchObject([
    {
      text: '/東京',
      reading: 'shift_jis',
      status: 200,
      landing: encodeURI('/東京/'),
      title: '東京 & 大阪',
    },
  ]);
  expect(stderr).toMatch(
    /^Found 1 old link in 3 requests. Redirects will take 1 link, with 3 requests, to a page/,
  );
});

describe('--check', () => {
  const check = async (handler, log = LOG) => prove(log, (await serve(handler)).port, ['--check']);
  const MAP = new Map(LOG.slice(8).map((from, at) => [from, encodeURI(`/w/${PRESENT[at >> 1]}`)]));
  const withMap = (map, site) => (request, response) =>
    map.has(request.url) ? redirect(response, map.get(request.url)) : site(request, response);

  test.each([
    ['hard', withPages(PRESENT.map((name) => `/w/${name}`))],
    ['soft', wiki({ extra: () => ADS[randomInt(3)] })],
  ])('lists the links that do not reach their page, with %s 404s', async (_, site) => {
    const listed = ({ links, status }) => [status, links.map(({ from }) => from)];
    expect(listed(await check(site))).toEqual([1, LOG.slice(8)]);
    const deployed = await check(withMap(MAP, site));
    expect(listed(deployed)).toEqual([0, []]);
    expect(deployed.stderr).toContain('All 12 that have a page reach it');

    const faults = [
      [LOG[8], encodeURI('/w/地図')],
      [LOG[9], LOG[9]],
      [LOG[10], '/'],
    ];
    expect(listed(await check(withMap(new Map([...MAP, ...faults]), site)))).toEqual([
      1,
      LOG.slice(8, 11),
    ]);
  });

  test('lists a link with a page for two readings, until it is redirected by hand', async () => {
    const [link, site] = ['/%C5%EC%B5%FE', withPages(['/東京', '/澎叠'])];
    expect(await check(site, [link])).toMatchObject({ status: 1, links: [{ from: link }] });
    const byHand = withMap(new Map([[link, encodeURI('/東京')]]), site);
    expect(await check(byHand, [link])).toMatchObject({ status: 0, links: [] });
  });

  test('passes a link that is redirected to a page for members', async () => {
    const site = withPages([], ({ url }, response) =>
      answer(response, textOf(url) === '/w/東京' ? 403 : 404),
    );
    expect((await check(site, [LOG[8]])).status).toBe(1);
    expect((await check(withMap(MAP, site), [LOG[8]])).status).toBe(0);
  });

  test('lists a link that is refused outright, even if its repair cannot be proved', async () => {
    const app = ({ url }, response) => answer(response, textOf(url) ? 200 : 400);
    expect(await check(app, ['/%u65E5'])).toMatchObject({ status: 1, links: [{ status: 400 }] });
  });
});
