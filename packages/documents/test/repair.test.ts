import { charset } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { repairerOf } from './support.js';

const shiftJis = charset('shift_jis');
const DECLARED = { charset: charset('utf-8'), charsetParams: ['ie'] };

/** Each character of `text` is one byte of the file. */
function repair(text, { options = {}, hosts = [], format = 'html', ...location } = {}) {
  const repairDocument = repairerOf(options, hosts);
  const result = repairDocument(Buffer.from(text, 'latin1'), { format, ...location });
  return { ...result, text: result.bytes.toString('latin1') };
}

const linkOf = (url, settings) => repair(`<a href="${url}">`, settings).links[0];

test.each([
  ['windows-1252', 'html', '<p>caf\xE9 \x80<a href="/\xE9/%u6771">', {}],
  [
    'bytes that are invalid in UTF-8',
    'html',
    '<meta charset=utf-8>\xE6\x9D<a href="\xFF%u6771">',
    {},
  ],
  ['EUC-JP', 'xml', '<?xml version="1.0" encoding="EUC-JP"?><loc>/\xC5\xEC/%u6771</loc>', {}],
  // In the next three, the second byte of a character is that of a backslash or a bracket.
  ['Shift_JIS', 'json', '["\x95\\","/\x95\\%u6771"]', { charset: shiftJis }],
  ['Big5', 'css', '@charset "big5";a{b:url(/\xB3\\),url(/%u6771)}', {}],
  ['GBK', 'xml', '<?xml encoding="gbk"?><a><![CDATA[\x81]]><a href="/%u6771">]]></a>', {}],
  ['ISO-2022-JP, in which %u is a character', 'html', '<a href="/\x1B$B%u4E00\x1B(B/%u6771">', {}],
])('a file in %s keeps its bytes', (_, format, text, options) => {
  expect(repair(text, { format, options }).text).toBe(text.replaceAll('%u6771', '%E6%9D%B1'));
});

test('a position counts characters, and any kind of line end', () => {
  const { links, notes } = repair('<meta charset=sjis>\r\n\r\x95\\<a href=/%u6771#%u4EAC>\n%u4EAC');
  expect(links).toEqual([
    { line: 3, column: 10, url: '/%u6771#%u4EAC', repaired: '/%E6%9D%B1#%u4EAC' },
  ]);
  expect(notes).toEqual([
    { line: 3, column: 18, kind: 'fragment', text: '表<a href=/%u6771#%u4EAC>' },
    { line: 4, column: 1, kind: 'text', text: '%u4EAC' },
  ]);
});

test.each([
  [[], []],
  [['a.test'], ['//a.test', '//a.test:81']],
  [['a.test:81'], ['//a.test:81']],
  [
    ['*.a.test', 'xn--wgv71a.test'],
    ['//www.a.test', '//%E6%97%A5%E6%9C%AC.test'],
  ],
  [['*'], ['//a.test', '//a.test:81', '//www.a.test', '//%E6%97%A5%E6%9C%AC.test']],
])('the hosts %j include %j', (hosts, included) => {
  const origins = ['//a.test', '//a.test:81', '//www.a.test', '//%E6%97%A5%E6%9C%AC.test'];
  const page = origins.map((origin) => `<a href=${origin}/%u6771>`).join('');
  const { links, otherHosts } = repair(page, { hosts });
  expect(links.map(({ repaired }) => repaired)).toEqual(included.map((at) => `${at}/%E6%9D%B1`));
  expect(otherHosts.size).toBe(origins.length - included.length);
});

test.each([
  ['/..%u002Fa', {}, 'refused as ambiguous-path'],
  ['/%uD83D', {}, 'refused as lone-surrogate'],
  ['/%u6771%u6771', { maxLength: 10 }, 'refused as too-long'],
  ['/caf%E9', {}, 'no charset is set'],
  ['/%u6771?q=%93%8C', {}, 'no charset is set'],
  ['/?q=%FF%FF', { charset: shiftJis }, '--charset does not say what they are'],
  ['/?ie=sjis&a=%93%8C&b=\xE9', DECLARED, 'it declares a charset'],
])('%s with %j stays, with a reason', (url, options, reason) => {
  const page = `<a href="${url}">`;
  const { text, links } = repair(page, { options });
  expect(text).toBe(page);
  expect(links).toMatchObject([{ reason: expect.stringContaining(reason) }]);
});

test.each([
  ['/100%?ad=%%ad_id%%&a=%E6%9D%B1', {}, undefined],
  ['/?token=%93%FF', { ignoreParams: ['token'] }, undefined],
  ['/100%', { strayPercent: true }, '/100%25'],
  ['/%2525u6771', { doubleEncoded: true }, '/%E6%9D%B1'],
  ['/?q=%u6771+%u67', { dropTruncated: true, plus: 'literal' }, '/?q=%E6%9D%B1%2B'],
  ['/?ie=sjis&amp;q=%83z', DECLARED, '/?ie=utf-8&q=%E3%83%9B'],
])('%s with %j becomes %s', (url, options, repaired) => {
  expect(repair(`<a href="${url}">`, { options }).links).toMatchObject(
    repaired ? [{ repaired }] : [],
  );
});

test('a relative link takes the override of the folder that it leads to', () => {
  const overrides = [{ path: '/ru', charset: charset('windows-1251') }];
  const options = { charset: 'windows-1252', overrides };
  const at = (folder, path = `/site${folder}a.html`) => ({
    options,
    folder: folder.slice(1),
    file: Buffer.from(path),
  });

  expect(linkOf('?q=%E9', at('/ru/')).repaired).toBe(encodeURI('?q=й'));
  expect(linkOf('../%E9', at('/ru/')).repaired).toBe(encodeURI('../é'));
  expect(linkOf('ru/%E9', at('/')).repaired).toBe(encodeURI('ru/й'));
  expect(repair('<base href=/ru/><a href=%E9>', at('/')).links[0].repaired).toBe(encodeURI('й'));
  // Here the named folder may not be the site's root.
  expect(linkOf('%E9', at('/', '/site/ru/a.html')).reason).toContain('depends on the overrides');
  expect(linkOf('%E9', { options }).reason).toContain('depends on the overrides');
  expect(linkOf('%u6771', { options }).repaired).toBe('%E6%9D%B1');
});

test('an override by host takes the links to that host, in any spelling', () => {
  const overrides = [{ host: '*.ru.test', charset: charset('windows-1251') }];
  const options = { charset: 'windows-1252', overrides };
  const page =
    '<a href=//WWW.ru.test:81/%E9><a href=//a.test/%E9><base href=//a.ru.test><a href=%E9>';
  expect(repair(page, { options, hosts: ['*'] }).links.map(({ repaired }) => repaired)).toEqual(
    ['//WWW.ru.test:81/й', '//a.test/é', 'й'].map(encodeURI),
  );
  // A relative link is on a known host only if the site has just one.
  expect(linkOf('/%E9', { options, hosts: ['a.ru.test'] }).repaired).toBe(encodeURI('/й'));
  expect(linkOf('/%E9', { options }).repaired).toBe(encodeURI('/é'));
});

test('nested values of xml:base do not add up', () => {
  const depth = 35_000;
  const xml = `<a xml:base="//a.test/">${'<b xml:base="folder/">'.repeat(depth)}<link href="%u6771"/>${'</b>'.repeat(depth)}</a>`;
  expect([...repair(xml, { format: 'xml' }).otherHosts]).toEqual([['a.test', 1]]);
});
