import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileOf, run } from '../cli/support.js';
import { HOST, listen } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { scratchFolder } from '../support/programs.js';
import { makeCertificate } from '../support/tls.js';
import { executablePath, useChromium } from './support.js';

const TOKYO = '%E6%9D%B1%E4%BA%AC';
const POLICY = "default-src 'none'; script-src 'self'";

// A page that is being replaced stops loading, so only the last one reaches its heading.
const errorPage = (head = '') => `${head}<script src="/old-links.js"></script><h1>Error</h1>`;

function scriptFor(configuration) {
  const file = fileOf(JSON.stringify(configuration), 'percent-u.json');
  return run(['script', '--config', file]).stdout;
}

describe.skipIf(!executablePath)('the script in Chromium', () => {
  const newPage = useChromium();

  /** A static host. `pages` maps a request target to its HTML, or to a handler. */
  async function startHost(configuration, pages = {}, notFound = errorPage()) {
    const script = scriptFor(configuration);
    const requests = [];
    const server = createServer(({ url }, res) => {
      if (url === '/old-links.js') {
        return res.setHeader('content-type', 'text/javascript').end(script);
      }
      if (url !== '/favicon.ico') requests.push(url);
      const page = pages[url];
      if (typeof page === 'function') return page(res);
      const headers = { 'content-type': 'text/html', 'content-security-policy': POLICY };
      res.writeHead(page ? 200 : 404, headers).end(page ?? notFound);
    });
    return { origin: `http://${HOST}:${await listen(server)}`, requests };
  }

  /** Opens a URL, and gives the tab once a page has loaded without being replaced. */
  async function visit(url, prepare = () => {}) {
    const page = await newPage({ ignoreHTTPSErrors: true });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await prepare(page);
    await page.goto(url, { waitUntil: 'commit' });
    const heading = await page.innerText('h1');
    expect(errors).toEqual([]);
    return { page, heading, url: page.url() };
  }

  test.each([
    [{}, '/wiki/%u6771%u4EAC?q=caf%E9%u2615', `/wiki/${TOKYO}?q=caf%C3%A9%E2%98%95`],
    [{}, '/%uD83D%uDE00', '/%F0%9F%98%80'],
    [{ charset: 'shift_jis' }, '/%93%8C%8B%9E', `/${TOKYO}`],
    [{ charset: 'euc-kr' }, '/%8Cc', '/%EB%98%A0'],
    [{ charset: 'gbk' }, '/%D6%D0%CE%C4', '/%E4%B8%AD%E6%96%87'],
    [{ charset: 'big5' }, '/%88b%88d%88%A3%88%A5', encodeURI('/Ê\u0304Ê\u030Cê\u0304ê\u030C')],
    [{ charset: 'euc-jp' }, '/?a=%8F%A1%A0&b=%C5%EC%B5%FE', `/?a=%8F%A1%A0&b=${TOKYO}`],
    [{ charset: 'windows-1251' }, '/%EC%E8%F0', '/%D0%BC%D0%B8%D1%80'],
    [{ charset: 'auto' }, '/%93%8C%8B%9E%82%CC%93V%8BC', encodeURI('/東京の天気')],
    [{ charsetParams: ['ie'] }, '/s?ie=sjis&q=%93%8C%8B%9E', `/s?ie=utf-8&q=${TOKYO}`],
    [{ garbled: true }, '/caf%C3%83%C2%A9', '/caf%C3%A9'],
    [{ garbled: true, charset: 'gbk' }, '/tag/%D0%A1%CB%B5', encodeURI('/tag/小说')],
    [{ overrides: [{ host: HOST, charset: 'euc-jp' }] }, '/%C5%EC%B5%FE', `/${TOKYO}`],
    [{ mode: 'report' }, '/%u6771%u4EAC', `/${TOKYO}`],
  ])('with %j, the 404 page for %s leads to the page', async (configuration, from, to) => {
    const { origin, requests } = await startHost(configuration, { [to]: '<h1>Page</h1>' });
    const { heading, url } = await visit(`${origin}${from}#%u6771`);
    expect({ heading, url, requests }).toEqual({
      heading: 'Page',
      url: `${origin}${to}#%u6771`,
      requests: [from, to],
    });
  });

  test.each([
    ['a good URL', { charset: 'shift_jis', garbled: true }, `/${TOKYO}?q=100%25`],
    ['an escape in the fragment alone', {}, '/missing#%u6771'],
    ['a link that is refused', {}, '/a/%u002E%u002E/b'],
    ['bytes of an unknown charset', {}, '/%93%FA'],
    [
      'a path in report mode',
      { overrides: [{ path: '/signed', mode: 'report' }] },
      '/signed/%u6771',
    ],
  ])('it does nothing with %s', async (_name, configuration, target) => {
    const { origin, requests } = await startHost(configuration);
    expect(await visit(origin + target)).toMatchObject({ heading: 'Error', url: origin + target });
    expect(requests).toEqual([target.split('#')[0]]);
  });

  test('it stops when the repaired link has no page either', async () => {
    const { origin, requests } = await startHost({});
    expect((await visit(`${origin}/%u6771%u4EAC`)).heading).toBe('Error');
    expect(requests).toEqual(['/%u6771%u4EAC', `/${TOKYO}`]);
  });

  test('the old link leaves no entry in the history', async () => {
    const pages = { '/': '<h1><a href="/%u6771%u4EAC">Home</a></h1>', [`/${TOKYO}`]: '<p>Page' };
    const { origin } = await startHost({}, pages);
    const { page } = await visit(origin);
    await page.click('a');
    await page.waitForSelector('p');
    await page.goBack();
    expect(page.url()).toBe(`${origin}/`);
  });

  test.each([
    ['a path that starts with two slashes', '//other.invalid/%u6771', ''],
    ['a <base> on another site', '/%u6771', '<base href="http://other.invalid/">'],
  ])('it stays on the origin with %s', async (_name, target, head) => {
    const pages = {};
    const { origin } = await startHost({}, pages);
    pages[target] = `${head}<script src="${origin}/old-links.js"></script><h1>Error</h1>`;
    expect((await visit(origin + target)).url).toBe(origin + target.replace('%u6771', '%E6%9D%B1'));
  });

  test('it works in a page that has a legacy charset', async () => {
    const configuration = { overrides: [{ path: '/東京', charset: 'euc-jp' }] };
    const { origin } = await startHost(configuration, {}, errorPage('<meta charset="shift_jis">'));
    const { url } = await visit(`${origin}/${TOKYO}/?q=%C5%EC%B5%FE`);
    expect(url).toBe(`${origin}/${TOKYO}/?q=${TOKYO}`);
  });

  const blockStorage = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      }),
    );

  describe.each([
    ['with storage', undefined],
    ['without storage', blockStorage],
  ])('%s', (_name, prepare) => {
    test.each([
      ['a redirect', (res) => res.writeHead(302, { location: '/%u6771%u4EAC' }).end()],
      ['a page', '<meta http-equiv="refresh" content="0; url=/%u6771%u4EAC">'],
    ])('it does not loop when %s leads back to the old link', async (_way, page) => {
      const { origin, requests } = await startHost({}, { [`/${TOKYO}`]: page });
      expect((await visit(`${origin}/%u6771%u4EAC`, prepare)).heading).toBe('Error');
      expect(requests).toContain(`/${TOKYO}`);
      expect(requests.length).toBeLessThan(10);
    });

    test('it repairs a link that a visitor follows twice', async () => {
      const { origin } = await startHost({}, { [`/${TOKYO}`]: '<h1>Page</h1>' });
      const { page } = await visit(`${origin}/%u6771%u4EAC`, prepare);
      await page.goto(`${origin}/%u6771%u4EAC`, { waitUntil: 'commit' });
      expect(await page.innerText('h1')).toBe('Page');
    });
  });

  test.skipIf(!nginx)("on HTTP/2, nginx's 400 and 404 pages lead to the page", async () => {
    const [port, folder] = [await reservePort(), scratchFolder()];
    const { key, cert } = await makeCertificate();
    mkdirSync(join(folder, 'site'));
    const files = {
      'key.pem': key,
      'cert.pem': cert,
      'site/old-links.js': scriptFor({ charset: 'shift_jis' }),
      'site/error.html': errorPage(),
      'site/東京.html': '<h1>Page</h1>',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const site = `server {
      listen ${HOST}:${port} ssl http2;
      ssl_certificate cert.pem;
      ssl_certificate_key key.pem;
      root site;
      error_page 400 404 /error.html;
    }`;
    await startNginx(port, site, folder);

    for (const name of ['%u6771%u4EAC', '%93%8C%8B%9E']) {
      const { page, heading, url } = await visit(`https://${HOST}:${port}/${name}.html#top`);
      const protocol = await page.evaluate(
        () => performance.getEntriesByType('navigation')[0].nextHopProtocol,
      );
      expect({ heading, url, protocol }).toEqual({
        heading: 'Page',
        url: `https://${HOST}:${port}/${TOKYO}.html#top`,
        protocol: 'h2',
      });
    }
  });
});
