/** `redirects --pages`, and the readings that it shares with `--site`. */

import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/programs.js';
import { logOf, prove, serve, textOf, withPages } from './redirects-support.js';
import { cutGzip, expectOneLine, fileOf, run } from './support.js';

const ORIGIN = 'https://example.com';
const PAGES = ['/東京/', '/ru/Москва.html', '/a&b/café'];
const EXPECTED = {
  '/%u6771%u4EAC': 'repaired /東京/',
  '/%93%8C%8B%9E/?utm_source=x': 'found /東京/?utm_source=x',
  '/ru/%CC%EE%F1%EA%E2%E0.html': 'found /ru/Москва.html',
  '/a&b/caf%C3%83%C2%A9': 'found /a&b/café',
  '/%u5730%u56F3': 'gone /地図',
  '/search?q=%u6771%u4EAC': 'unproved /search?q=東京',
};
const LOG = Object.keys(EXPECTED);

const locations = (tag, urls) =>
  urls.map((url) => `<${tag}><loc>\n${url.replaceAll('&', '&amp;')}</loc></${tag}>`);
const sitemapOf = (pages) =>
  `<?xml version="1.0"?>\n<urlset>${locations(
    'url',
    pages.map((page) => ORIGIN + encodeURI(page)),
  ).join('')}</urlset>`;
const indexOf = (names) =>
  `<sitemapindex>${locations(
    'sitemap',
    names.map((name) => `${ORIGIN}/maps/${name}`),
  ).join('')}</sitemapindex>`;

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function resultsWith(paths, log = LOG, args = []) {
  const flags = [paths].flat().flatMap((path) => ['--pages', path]);
  const { stdout, stderr } = run(['redirects', logOf(log), ...flags, '--format', 'json', ...args]);
  expect(stdout, stderr).not.toBe('');
  return Object.fromEntries(
    JSON.parse(stdout).links.map((row) => [row.from, `${row.result} ${textOf(row.to)}`]),
  );
}

test.each([
  ['a sitemap', () => fileOf(sitemapOf(PAGES))],
  ['a gzipped sitemap', () => fileOf(gzipSync(sitemapOf(PAGES)))],
  ['a sitemap in UTF-16', () => fileOf(Buffer.from(`\uFEFF${sitemapOf(PAGES)}`, 'utf16le'))],
  [
    'escapes in lower case',
    () => fileOf(sitemapOf(PAGES).replace(/%../g, (byte) => byte.toLowerCase())),
  ],
  [
    'an index',
    () => {
      const index = indexOf(['a.xml', 'b.xml.gz', 'index.xml']);
      const files = {
        'index.xml': index,
        'a.xml': sitemapOf([PAGES[0]]),
        'b.xml.gz': gzipSync(sitemapOf(PAGES.slice(1))),
      };
      return join(folderOf(files), 'index.xml');
    },
  ],
  [
    'two lists',
    () => [
      fileOf(`${PAGES[0]}\r\n`),
      fileOf(
        PAGES.slice(1)
          .map((page) => `example.com${page}`)
          .join('\n'),
      ),
    ],
  ],
  [
    "a crawler's table",
    () => {
      const rows = [...PAGES.map((page) => `${ORIGIN}${page};200`), `${ORIGIN}/地図;404`];
      return fileOf(`\uFEFFAll pages\nAddress;Status Code\n${rows.join('\n')}`);
    },
  ],
  [
    'a folder',
    () => {
      const folder = folderOf({ '東京/index.html': '', 'ru/Москва.html': '', 'a&b/café': '' });
      symlinkSync(folder, join(folder, 'loop'));
      return folder;
    },
  ],
])('%s proves links', (_, paths) => {
  expect(resultsWith(paths())).toEqual(EXPECTED);
});

test('a query names a page where the list has such pages', () => {
  const list = fileOf('/doku.php\n/doku.php?id=東京+タワー\n');
  const log = ['/doku.php?rev=2&id=%u6771%u4EAC%20%u30BF%u30EF%u30FC', '/doku.php?id=%u5730'];
  expect(Object.values(resultsWith(list, log))).toEqual([
    'repaired /doku.php?rev=2&id=東京 タワー',
    'gone /doku.php?id=地',
  ]);
});

test('a link that is listed as it is stays out of the map', () => {
  const folder = folderOf({ 'cafÃ©': '', café: '', '東京.pdf': '' });
  writeFileSync(Buffer.from(`${folder}/\x93\x8C\x8B\x9E.pdf`, 'latin1'), '');
  const log = ['/caf%C3%83%C2%A9', '/%93%8C%8B%9E.pdf'];
  expect(resultsWith(folder, log)).toEqual({});
  expect(Object.values(resultsWith(folder, log, ['--garbled', '--charset', 'sjis']))).toEqual([
    'harmed /café',
    'harmed /東京.pdf',
  ]);
});

test("one host's sitemap proves nothing about another host in the log", () => {
  const log = ['http://www.example.com/%u6771%u4EAC/', 'http://other.test/%u6771%u4EAC'];
  const sitemap = fileOf(sitemapOf(PAGES));
  expect(Object.values(resultsWith(sitemap, log))).toEqual(['repaired /東京/', 'unproved /東京']);
  expect(Object.values(resultsWith(sitemap, log.slice(1)))).toEqual(['repaired /東京/']);
});

test('the site is asked only about what the list leaves open', async () => {
  const site = await serve(withPages(['/地図']));
  const { results } = await prove(LOG.slice(0, 5), site.port, [
    '--pages',
    fileOf(sitemapOf(PAGES)),
  ]);
  expect(Object.values(results)).toEqual([
    ...Object.values(EXPECTED).slice(0, 4),
    'repaired /地図',
  ]);
  expect(site.requests.map(({ url }) => textOf(url) ?? url).join()).not.toMatch(/東京|ru|caf/);
});

test.each([
  ['no such file', () => join(scratchFolder(), 'sitemap.xml')],
  ['download it first', () => 'http://127.0.0.1:1/sitemap.xml'],
  ['lists no page', () => fileOf('')],
  ['lists no page', () => fileOf('<urlset/>')],
  ['lists no page', scratchFolder],
  ['not a sitemap', () => fileOf('<!doctype html><html><body>Not found</body></html>')],
  ['cut short', () => fileOf(sitemapOf(PAGES).slice(0, -30))],
  ['input.txt', () => fileOf(cutGzip(sitemapOf(PAGES)))],
  ['a.xml is not beside it', () => fileOf(indexOf(['a.xml']))],
  ['not an access log or a list of URLs', () => fileOf('Dear reader,\nthis is a letter.\n')],
])('a bad file gets an error: %s', (cause, path) => {
  const ended = run(['redirects', logOf(LOG), '--pages', path()]);
  expectOneLine(ended, 1, cause);
  expect(ended.stdout).toBe('');
});

test('every kind of reading is offered, to the site and to the list alike', async () => {
  const readings = {
    '/s%3Fq%3D%uC11C%uC6B8': '/s?q=서울',
    '/a/cafe%CC%81': '/a/caf\u00E9',
    '/b/caf%C3%A9': '/b/cafe\u0301',
    '/s?q=it%26%238217%3Bs': '/s?q=it’s',
    '/caf%5CxC3%5CxA9': '/café',
    '/?page=%25E6%2597%25A5%25E8%25A8%2598/2005': '/?page=日記/2005',
    '/s?q=%2593%258C%258B%259E%2B%2591%25E5%258D%25E3': '/s?q=東京 大阪',
    '/tag/%25CD%25BC%25C6%25AC': '/tag/图片',
    '/%D0%A0%D1%9F%D0%A1%D0%82%D0%A0%D1%91%D0%A0%D0%86%D0%A0%C2%B5%D0%A1%E2%80%9A': '/Привет',
    '/s?ie=gbk&q=%D0%A6': '/s?ie=utf-8&q=笑',
    '/s?q=%CF%F0%E8%E2%E5%F2+100%': '/s?q=Привет 100%',
    '/Doc.aspx?file=%25u8cc7%25u6599.pptx': '/Doc.aspx?file=資料.pptx',
  };
  const [log, pages] = [Object.keys(readings), Object.values(readings)];
  const site = withPages(pages);
  const { port } = await serve(({ url }, response) =>
    site({ url: url.replaceAll('+', ' ').replace('%3F', '%253F') }, response),
  );
  const list = fileOf(pages.map((page) => encodeURI(page)).join('\n'));
  for (const results of [(await prove(log, port)).results, resultsWith(list, log)]) {
    expect(Object.values(results).map((one) => one.replaceAll('+', ' '))).toEqual(
      pages.map((page) => `found ${page}`),
    );
  }
});
