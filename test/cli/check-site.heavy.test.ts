/** What `check` and `fix` can tell only from the whole site. */

import * as fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { siteOf } from './check-support.js';
import { expectOneLine, run } from './support.js';

const inBytes = (text, charset) =>
  iconv.encode(text, charset).toString('hex').toUpperCase().replace(/../g, '%$&');
const pageOf = (links) => links.map((link) => `<a href="${link}">\n`).join('');
const lastLineOf = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

// Alone, the first of these is taken for Korean.
const WORDS = [
  ...'坐骨神経痛 ヘルプ ひらがな プログラミング 東京の天気 お知らせ 日記 音楽 映画 旅行'.split(' '),
  ...'料理 写真 ゲーム 読書 温泉 サッカー 自転車 ラーメン 図書館 仕事'.split(' '),
  ...'家族 健康 京都 ニュース 野球 アニメ 季節 買い物 勉強 動物園'.split(' '),
];
const OLD_LINKS = WORDS.map((word) => `/keyword/${inBytes(word, 'euc-jp')}`);
const NEW_LINKS = WORDS.map((word) => encodeURI(`/keyword/${word}`));
const pagesOf = (links) =>
  Object.fromEntries(links.map((link, index) => [`site/${index}.html`, pageOf([link])]));

describe('--charset auto', () => {
  test('judges each link by the others, in whichever file they are', () => {
    const site = siteOf(pagesOf(OLD_LINKS));
    expect(site.check('--charset', 'auto', '--write', 'site').status).toBe(0);
    expect(site.files()).toEqual(pagesOf(NEW_LINKS));
  });

  test.each([
    ['host', (link) => `//ru.test${link}`],
    ['section', (link) => `/ru${link}`],
  ])('keeps a %s in another charset apart', (_, at) => {
    const words = ['новости', 'погода в Москве', 'история', 'музыка', 'книги'];
    const russian = (spell) => words.map((word) => at(`/keyword/${spell(word)}`));
    const old = russian((word) => inBytes(word, 'windows-1251'));
    const site = siteOf({ 'a.html': pageOf([...OLD_LINKS, ...old]) });
    site.check('--charset', 'auto', '--host', '*', '--write', '.');
    expect(site.files()['a.html']).toBe(pageOf([...NEW_LINKS, ...russian(encodeURI)]));
  });

  test('loses nothing on a site that has many charsets in one place', () => {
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
    const site = siteOf({ 'a.html': pageOf(links(inBytes)) });
    site.check('--charset', 'auto', '--write', '.');
    expect(site.files()['a.html']).toBe(pageOf(links((word) => encodeURI(word))));
  });

  test.each(['a.txt', 'a.csv'])('does the same in fix --file %s', (name) => {
    const site = siteOf({ [name]: OLD_LINKS.join('\n') });
    const { stdout, status } = run(['fix', '--charset', 'auto', '--file', site.path(name)]);
    expect([stdout, status]).toEqual([NEW_LINKS.join('\n'), 0]);
  });
});

describe('with no charset', () => {
  test('the charsets are named, and --write-config saves settings that repair the site', () => {
    const site = siteOf(pagesOf(OLD_LINKS));
    const { stdout } = site.check('site');
    expect(stdout).toMatch(/\/keyword\/\* +euc-jp +\P{ASCII}/u);
    expect(stdout).toContain('run with --charset euc-jp,');

    expect(site.check('--write-config', 'a.json', 'site').stdout).toContain('Wrote a.json');
    expect(site.check('--config', 'a.json', '--write', 'site').status).toBe(0);
    const { 'a.json': settings, ...pages } = site.files();
    expect([JSON.parse(settings), pages]).toEqual([{ charset: 'euc-jp' }, pagesOf(NEW_LINKS)]);
    expectOneLine(site.check('--write-config', 'a.json', 'site'), 1, 'a.json: already exists');
  });

  test('--write-config writes nothing if a file could not be read', () => {
    const site = siteOf(pagesOf(OLD_LINKS));
    expect(site.check('--write-config', 'a.json', 'site', 'none').stderr).toContain('not written');
    expect(site.files()).toEqual(pagesOf(OLD_LINKS));
  });
});

test('the last line counts the links in notes, and its --format repairs them', () => {
  const site = siteOf({ 'a.php': pageOf(OLD_LINKS), 'b.sql': `'${OLD_LINKS[0]}', LIKE '%dead%'` });
  const result = site.check('--charset', 'euc-jp', '.');
  expect([lastLineOf(result), result.status]).toEqual([
    'Checked 2 files. The notes show 31 old links. ' +
      'Run with --format html on the templates to reach 30 of them.',
    0,
  ]);
  site.check('--charset', 'euc-jp', '--format', 'html', '--write', 'a.php');
  expect(site.files()['a.php']).toBe(pageOf(NEW_LINKS));
});

test('a garbled link is no all-clear', () => {
  const site = siteOf({ 'a.html': pageOf(['/B%25C3%25BCcher']) });
  expect(lastLineOf(site.check('.'))).toBe(
    'Checked 1 file. The notes show 1 link that may be garbled; see --garbled.',
  );
  expect(site.check('--garbled', '--write', '.').status).toBe(0);
  expect(site.files()['a.html']).toBe(pageOf(['/B%C3%BCcher']));
});

describe.runIf(process.platform === 'linux')('a file that really has the old name', () => {
  /** Each character of a name is one byte. */
  function repairedBeside(names, link, command) {
    const site = siteOf({ 'blog/a.html': pageOf([link]) });
    const pathOf = (name) => Buffer.from(site.path(name), 'latin1');
    for (const name of names) {
      fs.mkdirSync(pathOf(name.replace(/[^/]*$/, '')), { recursive: true });
      fs.writeFileSync(pathOf(name), '');
    }
    const page = site.path('blog/a.html');
    const result = run([...command, page, '--charset', 'windows-1252']);
    const text = command[0] === 'fix' ? result.stdout : fs.readFileSync(page, 'utf8');
    for (const name of names)
      fs.rmSync(pathOf(name.replace(/(?<=[\x80-\xFF][^/]*)\/.*/, '')), { recursive: true });
    return { link: /href="([^"]*)/.exec(text)[1], said: result.stdout + result.stderr };
  }

  test.each([
    ['blog/caf\xE9.html', 'caf%E9.html', 'café.html'],
    ['caf\xE9/a.png', '../caf%e9/a.png?q=%u6771', 'café'],
    ['static/caf\xE9.png', '/caf%E9.png', 'café.png'],
    ['%u6771.html', '/%u6771.html', '東.html'],
  ])('%j keeps the link %s', (name, link, newName) => {
    for (const command of [
      ['check', '--write'],
      ['fix', '--file'],
    ]) {
      expect(repairedBeside([name], link, command)).toEqual({
        link,
        said: expect.stringContaining(`rename it to ${newName} first`),
      });
    }
  });

  test.each([[['blog/caf\xE9.html', 'blog/caf\xC3\xA9.html']], [['elsewhere/caf\xE9.html']]])(
    '%j does not hold a repair back',
    (names) => {
      expect(repairedBeside(names, 'caf%E9.html', ['check', '--write']).link).toBe(
        'caf%C3%A9.html',
      );
    },
  );
});

test('a link whose label would become false stays, and the flag that is named repairs it', () => {
  const link = '/s?q=%D6%D0%CE%C4&charset=gbk';
  const site = siteOf({ 'a.html': pageOf([link]) });
  const advice = expect.stringContaining('--charset-param charset');
  expect(site.check('--charset', 'gbk', '--write', '.')).toMatchObject({
    status: 1,
    stdout: advice,
  });
  expect(run(['fix', '--charset', 'gbk', link])).toEqual({
    status: 1,
    stdout: `${link}\n`,
    stderr: advice,
  });
  site.check('--charset', 'gbk', '--charset-param', 'charset', '--write', '.');
  expect(site.files()['a.html']).toBe(pageOf([encodeURI('/s?q=中文&charset=utf-8')]));
});

test.each([
  ['/caf%E9', [], 1],
  ['/%2525u6771', [], 0],
  ['/%2525u6771', ['--double-encoded'], 1],
  ['/caf%C3%83%C2%A9', [], 0],
  ['/100%', [], 0],
])('fix agrees on %s with %j in a list and a table', (link, flags, status) => {
  const site = siteOf({ 'a.txt': link, 'a.csv': link });
  const fix = (name, ...more) => run(['fix', ...flags, ...more, '--file', site.path(name)]);
  expect([fix('a.txt', '--check').status, fix('a.csv', '--check').status]).toEqual([
    status,
    status,
  ]);
  expect(fix('a.txt').stdout).toBe(fix('a.csv').stdout);
});
