import { TextDecoder } from '@exodus/bytes/encoding.js';
import { charset } from '@percent-u/charsets';
import { inspectUrl } from '@percent-u/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createJudge, hasSignOfGarbling } from '../src/index.js';

const { explain, readingIn, readingsOf, verdictOn } = createJudge();

const misread = (text, label) =>
  `/${encodeURIComponent(new TextDecoder(label).decode(Buffer.from(text)))}`;

test.each([
  ['/s%3Fq%3D%uC11C%uC6B8', '/s?q=서울', 'escaped query + %u'],
  ['/s%3Fq%3D%u65E5+a/b%26p%3D2?fbclid=x', '/s?q=日+a/b&p=2&fbclid=x', 'escaped query + %u'],
  ['/s?q%3D%u65E5%26p%3D2', '/s?q=日&p=2', 'escaped query + %u'],
  ['/s%3Fq%3D%2593%258C%258B%259E', '/s?q=東京', 'shift_jis + escaped query'],
  ['/s?q=it%26%238217%3Bs', '/s?q=it’s', 'character reference'],
  ['/s?q=why%3F+caf%26eacute%3B', '/s?q=why%3F+café', 'character reference'],
  ['/s?q=%26%2355357%3B%26%2356832%3B', '/s?q=😀', 'character reference'],
  ['/it&%23x2019;s', '/it’s', 'character reference'],
  ['/s?q=%93%8C%8B%9E%26%239829%3B', '/s?q=東京♥', 'shift_jis + character reference'],
  ['/s?q=%u65E5%26%239829%3B', '/s?q=日♥', '%u + character reference'],
  ['/s?q=it%2526%25238217%253Bs', '/s?q=it’s', 'encoded twice + character reference'],
  ['/caf%5CxC3%5CxA9', '/café', 'backslash escapes'],
  ['/caf%5Cu00e9', '/café', 'backslash escapes + %u'],
  ['/%5Cx95%5Cx5C%5Cx8E%5CxA6', '/表示', 'shift_jis + backslash escapes'],
  ['/?page=%25E6%2597%25A5%25E8%25A8%2598/2005', '/?page=日記/2005', 'encoded twice'],
  [
    '/s?q=%2593%258C%258B%259E%2B%2591%25E5%258D%25E3',
    '/s?q=東京+大阪',
    'shift_jis + encoded twice',
  ],
  ['/s?q=%25E6%259D%25B1%2B%25E4%25BA%25AC', '/s?q=東+京', 'encoded twice'],
  ['/s?q=%2583t%2583%2540%2583C%2583%258B', '/s?q=ファイル', 'shift_jis + encoded twice'],
  ['/tag/%25CD%25BC%25C6%25AC', '/tag/图片', 'gbk + encoded twice'],
  ['/Doc.aspx?file=%25u8cc7%25u6599.pptx', '/Doc.aspx?file=資料.pptx', '%u + encoded twice'],
  [misread('Привет', 'windows-1251'), '/Привет', 'UTF-8 read as windows-1251'],
  [misread('東京', 'shift_jis'), '/東京', 'UTF-8 read as shift_jis'],
  [misread('北京大学', 'gbk'), '/北京大学', 'UTF-8 read as gbk'],
  [misread('it’s', 'gbk'), '/it’s', 'UTF-8 read as gbk'],
  [misread('Plzeň-město', 'iso-8859-2'), '/Plzeň-město', 'UTF-8 read as iso-8859-2'],
  [misread('سلام', 'windows-1256'), '/سلام', 'UTF-8 read as windows-1256'],
  [escape('/РџСЂРёРІРµС‚'), '/Привет', '%u + latin1 + UTF-8 read as windows-1251'],
  ['/caf%C3%83%C2%A9-%E6%97%A5', '/café-日', 'UTF-8 read as windows-1252'],
  ['/s?q=%1B%24BEl5%7E%1B%28B+x', '/s?q=東京+x', 'iso-2022-jp'],
  [
    escape('https://example.com:8080/s?q=서울'),
    'https://example.com:8080/s?q=서울',
    'escaped query + %u',
  ],
  ['/s?ie=gbk&q=%D0%A6', '/s?ie=utf-8&q=笑', 'gbk'],
  ['/s?q=%CF%F0%E8%E2%E5%F2+100%', '/s?q=Привет+100%25', 'windows-1251 + stray %'],
])('%s has a verdict, and first reads as %s, by %s', (link, meant, name) => {
  expect(verdictOn(link)).toBeDefined();
  expect(explain(link).readings[0]).toMatchObject({
    url: meant.replace(/\P{ASCII}+/gu, encodeURI),
    name,
    onlyIfFailed: false,
  });
});

test.each([
  [String.raw`/caf\xc3\xa9`, '/café'],
  ['/caf/xC3/xA9', '/café'],
  ['/s?q=it&#8217;s', '/s?q=it’s'],
  ['/РџСЂРёРІРµС‚', '/Привет'],
])('%s, which has no %%, still reads as %s', (link, text) => {
  expect(explain(link)).toMatchObject({ verdict: 'garbled', readings: { 0: { text } } });
});

test.each([
  ['/cafe%CC%81', '/caf%C3%A9', 'NFC'],
  ['/caf%C3%A9', '/cafe%CC%81', 'NFD'],
  ['/get?file=%E3%82%AC+1.pdf', '/get?file=%E3%82%AB%E3%82%99+1.pdf', 'NFD'],
  ['/%u30AB%u3099', '/%E3%82%AC', '%u + NFC'],
  ['/%83K%83C%83h', encodeURI('/ガイド'.normalize('NFD')), 'shift_jis + NFD'],
])('if %s fails, %s is worth a try', (link, url, name) => {
  expect(readingsOf(link).at(-1)).toMatchObject({ url, name, onlyIfFailed: true });
  expect(verdictOn(link)?.garbled).toBeUndefined();
});

test.each([
  '/wiki/Who%3F_(album)',
  '/go/https%3A%2F%2Fexample.com%2Fs%3Fq%3D%E6%97%A5',
  '/login?next=/wiki/%25E6%2597%25A5',
  '/s?q=%25category%25',
  '/s?q=%25DATE%25',
  '/s?q=%25face',
  '/s?q=50%25de+30%25de',
  '/s?q=AT%26amp%3BT+%26%2339%3B',
  '/s?path=C:%5Cusers%5Cxfer',
  '/s?json=%7B%22a%22:%22%5Cu00e9%22%7D',
  '/s?ie=gbk&q=%E4%B8%AD%E6%96%87',
  '/s?ie=iso-8859-1&q=caf%C3%A9',
  ...['图片', '小说', '的', '鬼', 'Ті', 'PÓŁ', 'NESCAFÉ®', 'É AMANHÃ…', '«…»'].map((word) =>
    encodeURI(`/${word}`),
  ),
])('%s is not suspected', (link) => {
  expect([verdictOn(link), explain(link).verdict]).toEqual([undefined, 'valid']);
});

test.each(['/style.css%3Fver=4.7', '/login?next=https://example.com/%25u65E5'])(
  '%s is often meant, so only an explanation offers its other reading',
  (link) => {
    expect([verdictOn(link), explain(link).verdict]).toEqual([undefined, 'doubtful']);
  },
);

test('ordinary text does not pass the screen', () => {
  const words = ['история', 'новости города', 'о нас', 'και', 'של', '日本語', '北京', 'à côté'];
  const page = words.map((word) => `<a href="/s?a=1&amp;q=${encodeURI(word)}">`).join('\n');
  expect(hasSignOfGarbling(`<meta charset=utf-8>${page}`)).toBe(false);
  expect(hasSignOfGarbling(`${page}<a href="/s?ie=gbk&amp;q=%D0%A6">`)).toBe(true);
});

test('an ignored parameter keeps its spelling in every reading', () => {
  const sig = 'sig=%2593%258C%26%238217%3B%C3%A9.pdf';
  const readings = createJudge({ ignoreParams: ['sig'] }).readingsOf(`/caf%5CxC3%5CxA9?${sig}`);
  expect(readings.map(({ url }) => url)).toEqual([`/caf%C3%A9?${sig}`, `/cafe%CC%81?${sig}`]);
});

test.each([
  '/a/..%3Fq%3D%u65E5',
  '/a/%252E%252E%252F%25C3%25A9',
  '/a/%5Cx2E%5Cx2E%5Cx2F%5CxC3%5CxA9',
  '/%5Cx5Cexample.com%5CxC3%5CxA9',
  '//example.com%3Fa%3D%u65E5.test/',
  '/%5CxC3%5CxA9%5Cx0A',
])('%s has no reading, since that would lead elsewhere', (link) => {
  expect(readingsOf(link)).toEqual([]);
});

const PIECES =
  '/ / ? & a . .. %2E %252E %2F %252F %5C %5Cx2F %5Cx2E %3Fq%3D %26 %25 % %5CxC3%5CxA9 /xC3/xA9 %25C3%25A9 %2595%255C %26%238217%3B %26%2347%3B %CC%81 %C3%A9 %D0%A6 %D0%A0%D1%9F%D0%A1%D0%82 %25u65E5 %u65E5 %93%FA &ie=gbk';
const anyLink = fc
  .string({ unit: fc.constantFrom(...PIECES.split(' ')), maxLength: 6 })
  .map((rest) => `/${rest}`);

test('no reading gains a dot segment, a separator or another origin', () => {
  const dangersOf = (link) => {
    const path = link.replace(/\?.*/, '');
    return [/\/(?:\.|%2E){1,2}(?=\/|$)/gi, /%2F/gi, /%5C/gi, /^\/\//g].map(
      (danger) => path.match(danger)?.length ?? 0,
    );
  };
  const property = fc.property(anyLink, (link) => {
    const before = dangersOf(link);
    for (const { url } of [...readingsOf(link), readingIn('gbk', link) ?? []].flat()) {
      expect(
        dangersOf(url).filter((count, index) => count > before[index]),
        url,
      ).toEqual([]);
    }
  });
  fc.assert(property, { seed: 2805, numRuns: 400 });
});

test('a well-formed link that the screen dismisses has no verdict and no likely reading', () => {
  const options = {
    charset: charset('gbk'),
    garbled: true,
    doubleEncoded: true,
    charsetParams: ['ie'],
  };
  const property = fc.property(anyLink, (link) => {
    fc.pre(!/%(?![\dA-F]{2})|%93|\/x/.test(link) && !hasSignOfGarbling(link));
    expect(inspectUrl(link, options)).toBeUndefined();
    expect(readingsOf(link).filter(({ undoesGarbling }) => undoesGarbling)).toEqual([]);
  });
  fc.assert(property, { seed: 2806, numRuns: 400 });
});
