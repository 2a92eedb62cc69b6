/** What `check` and `fix` can tell only from the whole site. */

import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import '@exodus/bytes/encoding.js';
import { detect } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { siteOf } from './support.js';

const inBytes = (text, charset) => percentEncodeAfterEncoding(charset, text, ' ');
const pageOf = (links) => links.map((link) => `<a href="${link}">\n`).join('');

// Alone, the first of these is taken for Korean.
const WORDS = [
  ...'坐骨神経痛 ヘルプ ひらがな プログラミング 東京の天気 お知らせ 日記 音楽 映画 旅行'.split(' '),
  ...'料理 写真 ゲーム 読書 温泉 サッカー 自転車 ラーメン 図書館 仕事'.split(' '),
  ...'家族 健康 京都 ニュース 野球 アニメ 季節 買い物 勉強 動物園'.split(' '),
];
const OLD_LINKS = WORDS.map((word) => `/keyword/${inBytes(word, 'euc-jp')}`);
const NEW_LINKS = WORDS.map((word) => encodeURI(`/keyword/${word}`));

describe('a charset that is detected', () => {
  const options = { charset: detect() };
  async function repaired(files) {
    const site = siteOf(files);
    await site.check({ options, hosts: ['*'], write: true });
    return site.files();
  }

  test('is chosen for each link by the others, in whichever file they are', async () => {
    const pagesOf = (links) =>
      Object.fromEntries(links.map((link, index) => [`${index}.html`, pageOf([link])]));
    expect(await repaired(pagesOf(OLD_LINKS))).toEqual(pagesOf(NEW_LINKS));
  });

  test.each([
    ['host', (link) => `//ru.test${link}`],
    ['section', (link) => `/ru${link}`],
  ])('keeps a %s in another charset apart', async (_, at) => {
    const words = ['новости', 'погода в Москве', 'история', 'музыка', 'книги'];
    const russian = (spell) => words.map((word) => at(`/keyword/${spell(word)}`));
    const old = russian((word) => inBytes(word, 'windows-1251'));
    expect(await repaired({ 'a.html': pageOf([...OLD_LINKS, ...old]) })).toEqual({
      'a.html': pageOf([...NEW_LINKS, ...russian(encodeURI)]),
    });
  });

  test('loses nothing where one section has many charsets', async () => {
    const words = {
      shift_jis: 'ひらがな プログラミング お知らせ ニュース',
      'euc-kr': '안녕하세요 대한민국 도서관 컴퓨터',
      gbk: '中华人民共和国 计算机网络 天气预报 旅游攻略',
      big5: '台灣大學 電腦網路 天氣預報 旅遊資訊',
      'windows-1251': 'новости погода история музыка',
      'koi8-r': 'библиотека фотографии программа работа',
      'windows-874': 'ประเทศไทย สวัสดี โรงเรียน อาหาร',
      'windows-1253': 'καλημέρα βιβλιοθήκη μουσική ιστορία',
      'windows-1256': 'العربية المكتبة الأخبار الرياضة',
    };
    const links = (spell) =>
      Object.entries(words).flatMap(([charset, list]) =>
        list.split(' ').map((word) => `/tag/${spell(word, charset)}`),
      );
    const inHex = (word, charset) =>
      inBytes(word, charset).replace(/%..|./g, (unit) =>
        unit[1] ? unit : `%${Buffer.from(unit).toString('hex')}`,
      );
    expect(await repaired({ 'a.html': pageOf(links(inHex)) })).toEqual({
      'a.html': pageOf(links((word) => encodeURI(word))),
    });
  });

  test.each(['a.txt', 'a.csv'])('is chosen in the same way when %s is fixed', async (name) => {
    const { text } = await siteOf({ [name]: OLD_LINKS.join('\n') }).fix(name, options);
    expect(text).toBe(NEW_LINKS.join('\n'));
  });
});

describe.runIf(process.platform === 'linux')('a file that really has the old name', () => {
  const options = { charset: 'windows-1252' };
  const siteWith = (names, link) =>
    siteOf({
      'blog/a.html': pageOf([link]),
      ...Object.fromEntries(names.map((name) => [name, ''])),
    });

  test.each([
    ['blog/caf\xE9.html', 'caf%E9.html', 'café.html'],
    ['blog/caf\xE9.md', 'caf%E9', 'café'],
    ['caf\xE9/a.png', '../caf%e9/a.png?q=%u6771', 'café'],
    ['static/caf\xE9.png', '/caf%E9.png', 'café.png'],
    ['%u6771.html', '/%u6771.html', '東.html'],
  ])('%j keeps the link %s', async (name, link, newName) => {
    const site = siteWith([name], link);
    const kept = [{ reason: expect.stringContaining(`rename it to ${newName} first`) }];
    const { findings } = (await site.check({ options, write: true }))['blog/a.html'];
    const { text, entries } = await site.fix('blog/a.html', options);
    expect([findings.links, entries, text]).toMatchObject([kept, kept, pageOf([link])]);
  });

  test.each([[['blog/caf\xE9.html', 'blog/caf\xC3\xA9.html']], [['elsewhere/caf\xE9.html']]])(
    '%j does not hold a repair back',
    async (names) => {
      const site = siteWith(names, 'caf%E9.html');
      await site.check({ options, write: true });
      expect(site.read('blog/a.html')).toBe(pageOf(['caf%C3%A9.html']));
    },
  );
});
