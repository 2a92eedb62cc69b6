import { expect, test } from 'vitest';
import { compileOptions } from '../src/options/settings.js';
import { mayHaveFindings } from '../src/repair/screen.js';
import { toOptions } from './support/cases.js';

const URLS = {
  plain: '/menu?q=1',
  ascii: '/menu%20b?q=%2f',
  utf8: '/%E6%97%A5/caf%c3%a9-%F0%9F%98%80.html',
  escape: '/%20%u65E5',
  legacy: '/%E6%97%A5/caf%E9',
  stray: '/%E6%97%A5?q=5%',
  wrapped: '/%25u65E5',
  twice: '/%25C3%25BC',
  mojibake: '/%C3%83%C2%A9',
  chance: '/%D0%A1%CB%B5',
};

const ILL_FORMED = ['escape', 'legacy', 'stray'];

test.each([
  [{}, ['escape']],
  [{ charset: 'gbk' }, ILL_FORMED],
  [{ doubleEncoded: true }, [...ILL_FORMED, 'wrapped', 'twice']],
  [{ garbled: true }, [...ILL_FORMED, 'wrapped', 'twice', 'mojibake']],
  [{ garbled: true, charset: 'gbk' }, [...ILL_FORMED, 'wrapped', 'twice', 'mojibake', 'chance']],
])('under %j, only %j pay for a walk', (options, walked) => {
  const settings = compileOptions(toOptions(options));
  expect(Object.keys(URLS).filter((name) => mayHaveFindings(URLS[name], settings))).toEqual(walked);
});

test('text that could overflow the expression is left to the walk', () => {
  const settings = compileOptions({ strayPercent: true });
  const isWalked = (length) => mayHaveFindings('/%20'.padEnd(length, 'a'), settings);
  expect([65_536, 65_537].map(isWalked)).toEqual([false, true]);
});
