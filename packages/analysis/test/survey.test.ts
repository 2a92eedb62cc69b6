import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { optionsFrom } from '@percent-u/config/internal';
import { createNormalizer } from '@percent-u/core';
import { expect, test } from 'vitest';
import { declarationIn } from '../src/link/declaration.js';
import { LinkPool } from '../src/site/link-pool.js';
import { Survey } from '../src/site/survey.js';

const sample = (name) =>
  readFileSync(new URL(`../../../test/samples/${name}`, import.meta.url), 'utf8');

const valuesIn = (section) =>
  sample('site.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ kind, url }) => kind.startsWith('bytes') && url.startsWith(section))
    .map(({ url }) => /(?:q=|tag\/)([^&]+)/.exec(url)[1]);
const [JA, RU, ZH, FR] = ['/ja', '/ru', '/zh', '/fr'].map(valuesIn);
const TOKENS = Array.from({ length: 10 }, (_, index) =>
  createHash('md5').update(String(index)).digest('hex').replace(/../g, '%$&'),
);
const UNCLEAR = '%A4%A4';

const inCharset = (text, label) =>
  Buffer.from(createMultibyteEncoder(label)(text)).toString('hex').replace(/../g, '%$&');

const at = (template, values) => values.map((value) => template.replace('*', value));

/** Takes links, or requests with more detail. */
function scan(requests, given = {}) {
  const survey = new Survey(given);
  for (const one of requests.flat()) survey.add(typeof one === 'string' ? { link: one } : one);
  return { ...survey.summary(), configuration: survey.propose() };
}

test.each([
  ['only escapes, and what stays advice', ['/%u65E5', '/?a=%25u65E5', '/100%'], {}],
  ['one charset', [at('/a?q=*', JA), at('/b/*', JA), at('/*.html', JA)], { charset: 'shift_jis' }],
  [
    'many sections with one value each',
    RU.map((value, id) => `/${id}/${value}`),
    { charset: 'windows-1251' },
  ],
  [
    'sections, in any letter case',
    [at('/ja?q=*', JA), at('/ja/*', JA), at('/RU/x?q=*', RU), at('/ru/*', RU.slice(0, 3))],
    { charset: 'shift_jis', overrides: [{ path: '/ru', charset: 'windows-1251' }] },
  ],
  [
    'a parameter that differs on every path',
    ['/a', '/b'].flatMap((path) => [at(`${path}?q=*`, JA), at(`${path}?wd=*`, ZH.slice(0, 8))]),
    { charset: 'shift_jis', overrides: [{ param: 'wd', charset: 'gbk' }] },
  ],
  [
    'a minority in one parameter',
    [at('/?q=*', [...JA, RU[0]])],
    { charset: ['shift_jis', 'windows-1251'] },
  ],
  [
    'tokens',
    [at('/a?q=*', FR), at('/a?sig=*', TOKENS)],
    { charset: 'windows-1252', ignoreParams: ['sig'] },
  ],
  ['tokens in a parameter that also has escapes', [at('/a?q=*', TOKENS), '/b?q=%u65E5'], {}],
  [
    'tokens and text in one parameter',
    [at('/?q=*', [...RU, ...TOKENS])],
    { charset: ['windows-1251'] },
  ],
  [
    'UTF-8 that was cut, which is no token',
    at('/?q=*', ['%E6%97%A5%E6%9C%AC%E8%AA', '%E6%9D%B1%E4%BA%AC%E9']),
    {},
  ],
  ['too little text', [`/a?q=${UNCLEAR}`], {}],
  [
    'tokens in a path, beside text elsewhere',
    [at('/ru/*', RU), at('/files/*', TOKENS)],
    { charset: 'windows-1251', overrides: [{ path: '/files', charset: 'utf-8' }] },
  ],
  [
    'a declared charset, but not that of the response',
    [at('/?oe=sjis&enc=sjis&q=*', JA), at('/?enc=cp1251&q=*', RU)],
    { charsetParams: ['enc'] },
  ],
  [
    'an unsure section under a charset that many sections need',
    [...'abcdef'].map((name) => at(`/${name}/*`, RU)).concat(`/x/${UNCLEAR}`),
    { charset: 'windows-1251', overrides: [{ path: '/x', charset: 'utf-8' }] },
  ],
  [
    'a token beside declared text',
    TOKENS.map((token, index) => `/?ie=sjis&q=${JA[index]}&sig=${token}`),
    { charsetParams: ['ie'], ignoreParams: ['sig'] },
  ],
  [
    'short tokens, one on each path',
    [at('/ru/*', RU), TOKENS.map((token, id) => `/${id}?t=${token.slice(0, 9)}`)],
    { charset: 'windows-1251', ignoreParams: ['t'] },
  ],
  ['a label that is not true', at('/?ie=gbk&q=*', RU), { charset: 'windows-1251' }],
  ['a label that is a word', at('/?lang=chinese&q=*', ZH), { charset: 'gbk' }],
  ['names that are not plain', at('/%22\x1b/?%1B%22=*', RU), { charset: 'windows-1251' }],
])('the configuration for %s', (_, urls, expected) => {
  expect(scan(urls).configuration.settings).toEqual(expected);
});

test("the user's own settings are kept", () => {
  const given = { charset: 'gbk', strayPercent: true, ignoreParams: ['x'] };
  const { settings } = scan([at('/ru/*', RU), at('/?x=*', JA)], given).configuration;
  expect(settings).toEqual({ ...given, overrides: [{ path: '/ru', charset: 'windows-1251' }] });
  expect(scan(at('/ru/*', RU), settings).configuration.settings).toEqual(settings);
});

test('each section is shown with its verdict and samples', () => {
  const long = `${'long-prefix-'.repeat(5)}${RU[0]}`;
  const { places, charsets } = scan([
    '/b/%C0%AE',
    at('/ja?q=*', JA),
    at('/ru/*', [long, ...RU]),
    at('/a?sig=*', TOKENS),
    `/c/${UNCLEAR}`,
  ]);
  expect(places).toMatchObject([
    {
      path: '/ru',
      charsets: ['windows-1251'],
      samples: { 0: expect.stringMatching(/^…[a-z-]+новости$/) },
    },
    { path: '/ja', param: 'q', verdict: 'single', samples: { 0: '東京' } },
    { param: 'sig', verdict: 'binary' },
    { path: '/c', verdict: 'unsure', samples: { 0: UNCLEAR } },
    { path: '/b', onlyProbes: true, samples: ['%C0%AE'] },
  ]);
  expect(
    charsets
      .slice(0, 2)
      .map(({ flag }) => flag)
      .sort(),
  ).toEqual(['--charset shift_jis', '--charset windows-1251']);
});

test('a rare section is found among more URLs and sections than are kept', () => {
  const many = Array.from({ length: 6000 }, (_, id) => `/${id}?q=${JA[id % JA.length]}`);
  const { configuration } = scan([many, at('/late?wd=*', RU)]);
  expect(configuration).toMatchObject({
    settings: { charset: 'shift_jis', overrides: [{ param: 'wd', charset: 'windows-1251' }] },
    repaired: 6012,
    approximate: true,
  });
});

const WORDS = (
  '東京 天気予報 会社概要 お問い合わせ 新着情報 ヘルプ 図書館 写真 旅行 料理 音楽 映画 日記 健康 ' +
  '電車 学校 仕事 動物 歴史 科学 ニュース ゲーム 坐骨神経痛 北海道'
).split(' ');
const EUC_JP = WORDS.map((word) => inCharset(word, 'euc-jp'));
const PHP_PROBE = '/index.php?%ADd+allow_url_include%3d1';

test.each([
  ['a probe', [PHP_PROBE]],
  ['a probe that outnumbers its links', Array(500).fill(PHP_PROBE)],
  ['probes in its own section', ['/keyword/..%c0%af..%c0%afetc%c0%afpasswd', '/keyword/1%bf%27']],
  ['junk at its top', ['/%ff', '/.env%A0', '/admin%85', '/%80..', '/%e0%40%ae', '/a%94', '/%FE']],
  ['random bytes at its top', at('/*', TOKENS.slice(0, 6))],
  ['spam at its top', [`/${RU[0]}`, '/.env%A0', '/admin%85', '/%80..', '/a%94']],
  ['spam among its links', [`/keyword/${RU[0]}`]],
])('a site keeps its charset despite %s', (_, noise) => {
  const { settings } = scan([noise, at('/keyword/*', EUC_JP)]).configuration;
  expect(settings).toEqual({ charset: 'euc-jp' });
});

test('a probe is not blamed on the charset', () => {
  expect(scan([PHP_PROBE, at('/ja/*', JA)], { charset: 'shift_jis' }).conversions.nonsense).toBe(0);
});

test('`oldLinks` counts old links of every kind, and `legacy` only those with a finding', () => {
  const summary = scan([at('/k/*', EUC_JP.slice(0, 3)), '/%u65E5', '/caf%C3%83%C2%A9', '/']);
  expect(summary).toMatchObject({ oldLinks: 5, legacy: 1, notUtf8: 3 });
});

test('garbled links are shown with the flags that repair them, and those do', () => {
  const log = [
    '/B%25C3%25BCcher',
    '/caf%C3%83%C2%A9',
    '/tag/%D0%A1%CB%B5',
    '/?a=%2Fa%2F%25C3%25BC',
  ];
  const summary = scan(log);
  expect(summary).toMatchObject({
    oldLinks: 3,
    repaired: 0,
    garbled: { requests: 3, samples: ['/Bücher', '/café', '/tag/小说'].map((text) => ({ text })) },
    advice: [
      { flag: '--garbled', requests: 2 },
      { flag: '--charset gbk --garbled', requests: 1 },
    ],
  });
  expect(scan(log, { garbled: true })).toMatchObject({ repaired: 2 });
  expect(scan(log, { garbled: true, charset: 'gbk' })).toMatchObject({
    repaired: 3,
    garbled: { requests: 0 },
    advice: [],
    configuration: { settings: { garbled: true } },
  });
});

test.each([
  ['404', {}, { garbled: true, mode: 'auto' }],
  ['404', { mode: 'fallback' }, { garbled: true, mode: 'fallback' }],
  ['200', {}, {}],
  [undefined, {}, {}],
  ['404', { garbled: false }, { garbled: false }],
  ['404', { mode: 'rewrite' }, { mode: 'rewrite' }],
  [
    '404',
    { overrides: [{ path: '/a', mode: 'redirect' }] },
    { garbled: true, mode: 'auto', overrides: [{ path: '/a', mode: 'redirect', garbled: false }] },
  ],
])('a garbled link with the status %s, under %j, gives %j', (status, given, expected) => {
  const { settings, repaired } = scan([{ link: '/caf%C3%83%C2%A9', status }], given).configuration;
  expect([settings, repaired]).toEqual([expected, expected.garbled ? 1 : 0]);
});

test("a scanner's garbled probe that failed sets nothing", () => {
  const link = '/caf%C3%83%C2%A9?id=1+UNION+SELECT+1';
  const { garbled, configuration } = scan([{ link, status: '404' }]);
  expect([garbled.requests, configuration.settings]).toEqual([1, {}]);
});

const onHost = (host, links) => links.map((link) => ({ link, host }));

test("an override by host applies to the log's requests for that host", () => {
  const given = { overrides: [{ host: '*.example.com', charset: 'windows-1251' }] };
  const url = `/w/${RU[0]}`;
  const summary = scan(
    [
      onHost('ru.example.com', [url]),
      `http://ru.example.com${url}`,
      onHost('example.org', [url]),
      url,
    ],
    given,
  );
  expect(summary).toMatchObject({ repaired: 2, notUtf8: 2, conversions: { requests: 2 } });
});

test('a host gets an override only where its charset differs', () => {
  const { configuration } = scan([
    onHost('example.com', at('/w/*', EUC_JP)),
    onHost('www.example.com', at('/w/*', EUC_JP.slice(0, 2))),
    onHost('ru.example.com', at('/w/*', RU)),
  ]);
  expect(configuration.settings).toEqual({
    charset: 'euc-jp',
    overrides: [{ host: 'ru.example.com', charset: 'windows-1251' }],
  });
});

test.each(['ie', 'enc', 'oe', 'lang'])('scan and the judge agree on %s=', (param) => {
  const urls = at(`/?${param}=sjis&q=*`, JA);
  const { settings } = scan(urls).configuration;
  expect(settings.charsetParams?.[0]).toBe(declarationIn(urls[0])?.param);
});

test("pooled options read a rare or doubled word in the site's charset, or leave it", () => {
  const korean = '서울 날씨 회사소개 문의하기 도서관 사진 여행 요리 음악 영화 일기 건강 학교 역사';
  const pool = new LinkPool();
  const doubled = ['텀벙텀벙할', '빽빽해', '쫄깃쫄깃할'];
  const linkTo = (word) => `/k/${inCharset(word, 'euc-kr')}`;
  const pairs = korean.split(' ').flatMap((a, _, all) => all.map((b) => `${a}의${b}`));
  for (const word of [...pairs, ...doubled]) pool.add(linkTo(word));
  const { normalizeUrl } = createNormalizer(pool.pooledOptions(optionsFrom({ charset: 'auto' })));
  expect(normalizeUrl(linkTo('숲'))).toBe(encodeURI('/k/숲'));
  for (const word of doubled) {
    expect([encodeURI(`/k/${word}`), linkTo(word)]).toContain(normalizeUrl(linkTo(word)));
  }
});

test('pooled options do not give the charset of a site to a stray link, or one outside the list', () => {
  const pool = new LinkPool();
  const links = at('/k/*', [...EUC_JP, RU[0]]);
  for (const link of links) pool.add(link);
  const repair = (charset, link) =>
    createNormalizer(pool.pooledOptions(optionsFrom({ charset }))).normalizeUrl(link);
  expect(decodeURI(repair('auto', links.at(-1)))).toBe('/k/новости');
  expect(decodeURI(repair(['euc-jp', 'gbk'], links[0]))).toBe('/k/東京');
  expect(repair(['windows-1251', 'koi8-r'], links[0])).toBe(links[0]);
});
