import { charset, detect } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { createJudge, declarationIn } from '../src/index.js';

const gbk = { charset: charset('gbk') };
const verdictOn = (link, options) => createJudge(options).verdictOn(link);

test.each([
  ['/plain', {}],
  ['/wiki/%E6%97%A5?q=C%2B%2B#%E9', {}],
  ['/100%', {}],
  ['/login?next=%2Fa%2F%25C3%25BC', {}],
  ['/t?k=%8F%01', { ignoreParams: ['k'] }],
  ['/t?k=%8F%01', { overrides: [{ path: '/t', ignoreParams: ['k'] }] }],
])('there is nothing to say of %s with %j', (link, options) => {
  expect(verdictOn(link, options)).toBeUndefined();
});

test.each([
  ['/%u65E5', {}, '/%E6%97%A5'],
  ['/?q=%u0025u65E5', { doubleEncoded: true }, '/?q=%E6%97%A5'],
  ['/%u65E5?k=%8F%01', { ignoreParams: ['k'] }, '/%E6%97%A5?k=%8F%01'],
  ['/?q=%D6%D0&ie=gbk', { ...gbk, charsetParams: ['ie'] }, '/?q=%E4%B8%AD&ie=utf-8'],
  ['/?q=%D6%D0&oe=gbk', gbk, '/?q=%E4%B8%AD&oe=gbk'],
  ['/?q=%D6%D0&lang=chinese', gbk, '/?q=%E4%B8%AD&lang=chinese'],
  ['/?q=%D6%D0&font=big5', gbk, '/?q=%E4%B8%AD&font=big5'],
  ['/?q=%D6%D0&tag=gbk', { ...gbk, ignoreParams: ['tag'] }, '/?q=%E4%B8%AD&tag=gbk'],
  ['/%D6%D0?page=2&charset=gbk', gbk, '/%E4%B8%AD?page=2&charset=gbk'],
])('%s is repaired for good', (link, options, repaired) => {
  expect(verdictOn(link, options)).toMatchObject({ kind: 'repaired', repaired });
  expect(verdictOn(repaired, options)).toBeUndefined();
});

test.each([
  ['/a%u002Fb', {}, 'refused', 'ambiguous-path'],
  ['/caf%E9', {}, 'unreadable', 'no charset is set'],
  ['/%u65E5?q=%D6%D0%CE%C4', {}, 'unreadable', 'no charset is set'],
  ['/blog/%E6%97%A5%E6%9C%AC%E8', {}, 'unreadable', '--garbled drops'],
  ['/?q=%E6%98%A5%E9%9B', {}, 'unreadable', '--drop-truncated drops'],
  ['/?q=%D6%D0+100%', gbk, 'unreadable', 'stray %'],
  ['/?k=%FF%01', gbk, 'unreadable', '--ignore-param'],
  ['/?q=%93%FA%u672C', {}, 'nonsense', 'control characters'],
  ['/?q=%93%FA', { charset: charset('iso-8859-2') }, 'nonsense', 'control characters'],
  ['/s?q=%D6%D0%CE%C4&charset=gbk', gbk, 'mislabelled', '--charset-param charset '],
  ['/s?cs=GB2312&q=%D6%D0', gbk, 'mislabelled', '--charset-param cs '],
  ['/s?cs=gb18030&q=%D6%D0', gbk, 'mislabelled', '--charset-param cs '],
  ['/s?ie=big5&q=%A4%A4', gbk, 'mislabelled', '--charset-param ie '],
  ['/s?ie=Shift%5FJIS&q=%u65E5', {}, 'mislabelled', '--charset-param ie '],
  ['/s?e=latin1&q=caf%E9', { charset: 'latin1' }, 'mislabelled', '--charset-param e '],
  [
    '/s?ie=gbk&cs=gbk&q=%D6%D0',
    { ...gbk, charsetParams: ['ie'] },
    'mislabelled',
    '--charset-param ie --charset-param cs ',
  ],
  ['/s?ie=gbk&q=%D6%D0&r=文', { ...gbk, charsetParams: ['ie'] }, 'mislabelled', 'unescaped text'],
])('%s is not written', (link, options, kind, words) => {
  const { repaired, ...verdict } = verdictOn(link, options);
  expect(repaired).toBeUndefined();
  expect(verdict).toMatchObject({ kind, reason: expect.stringContaining(words) });
});

test.each([
  ['/B%25C3%25BCcher', {}, '--garbled', '/Bücher'],
  ['/Doc.aspx?file=%25u8cc7%25u6599.pptx', {}, '--garbled', '/Doc.aspx?file=資料.pptx'],
  ['/caf%C3%83%C2%A9', {}, '--garbled', '/café'],
  ['/tag/%D0%A1%CB%B5', gbk, '--garbled', '/tag/小说'],
  ['/tag/%D0%A1%CB%B5', {}, '--charset gbk --garbled', '/tag/小说'],
])('%s is valid, but garbled', (link, options, flags, text) => {
  const { kind, repaired, garbled } = verdictOn(link, options);
  expect([kind, repaired, garbled.flags, garbled.text]).toEqual([
    'garbled',
    undefined,
    flags,
    text,
  ]);
  expect(verdictOn(link, { ...gbk, garbled: true }).repaired).toBe(garbled.repaired);
});

test('a control character that the repair did not make is no reason to keep the link', () => {
  expect(verdictOn('/%u65E5?q=%C2%93').repaired).toBe('/%E6%97%A5?q=%C2%93');
});

test('a guessed charset is named', () => {
  expect(verdictOn('/%93%8C%8B%9E', { charset: detect() }).guessed).toEqual(['shift_jis']);
});

test.each([
  ['/%E6%97%A5', []],
  ['/?q=%25u65E5', ['--garbled']],
  ['/100%', ['--stray-percent']],
  ['/?q=%u65E5%u67', ['--drop-truncated']],
  ['/a%uD83D', ['--lone-surrogate replace']],
  ['/B%25C3%25BCcher', ['--garbled']],
  ['/blog/%E6%97%A5%E6%9C%AC%E8', ['--garbled']],
  ['/?q=%E6%98%A5%E9%9B', ['--drop-truncated']],
  ['/..%25u002F', []],
])('the flags that repair more of %s are %j', (link, flags) => {
  const judge = createJudge();
  expect(judge.flagsFor(link, judge.verdictOn(link))).toEqual(flags);
});

test.each([
  ['/?ie=sjis', { param: 'ie', charset: 'shift_jis' }],
  ['/?cs=GB2312', { param: 'cs', charset: 'gbk' }],
  ['/?q=big5&charset=greek', { param: 'charset', charset: 'iso-8859-7' }],
  ['/?lang=greek&oe=gbk&ie=utf-8', undefined],
  ['/?a;rm=gbk#ie=gbk', undefined],
])('%s declares %j', (link, declaration) => {
  expect(declarationIn(link)).toEqual(declaration);
});

test('UTF-8 by chance is reported where garbled is set with another charset', () => {
  const link = '/tag/%D1%A7%D0%A3';
  const { garbled } = verdictOn(link, { charset: charset('shift_jis'), garbled: true });
  expect(garbled).toMatchObject({ text: '/tag/学校', flags: '--charset gbk --garbled' });
  expect(createJudge({ ...gbk, garbled: true }).explain(link).verdict).toBe('repaired');
});
