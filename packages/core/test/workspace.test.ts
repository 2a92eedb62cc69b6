/** The repair reuses buffers and views of them. These are the lengths at which it stops doing so. */

import { charset } from '@percent-u/charsets';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeComponent, normalizeUrl } from '../src/index.js';

const around = (...lengths) => lengths.flatMap((length) => [length - 1, length, length + 1]);

test.each(around(503, 16_377, 16_384))('an escape after %i characters is repaired', (length) => {
  for (const filler of ['a', 'é']) {
    const start = `/${filler.repeat(length - 1)}`;
    expect(normalizeUrl(`${start}%u65E5#${filler}`)).toBe(`${start}%E6%97%A5#${filler}`);
  }
});

test.each(around(250, 256))('a charset is read after %i characters of a part', (length) => {
  const start = `/${'a'.repeat(length)}`;
  expect(normalizeUrl(`${start}%93%FA`, { charset: charset('sjis') })).toBe(`${start}%E6%97%A5`);
});

test('the input that grows most fits, at the largest length that is reused', () => {
  const count = (16_384 - '?q=%FF%FE'.length - 1) / 2;
  const repaired = normalizeUrl(`?q=%FF%FE${'ee'.repeat(count)}`, { charset: 'latin1' });
  expect(repaired).toBe(`?q=${encodeURIComponent('\u6565'.repeat(count))}`);
});

test('nothing of a longer input is left for the next one to read', () => {
  normalizeUrl('/%u65E5%u672C%uD83D%uDE00');
  expect(normalizeUrl('/%u65E5%u67')).toBe('/%E6%97%A5%25u67');
  decodeComponent('%uD83D%uDE00');
  expect(decodeComponent('%uD83D')).toBe('\uFFFD');
});

test("it works with no TextEncoder, as in Jest's jsdom environment", async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.resetModules();
  vi.stubGlobal('TextEncoder', undefined);
  const core = await import('../src/index.js');
  expect(core.normalizeUrl('/é%u65E5?q=%u672C')).toBe('/é%E6%97%A5?q=%E6%9C%AC');
  expect(core.normalizeUrl('/%u65E5')).toBe('/%E6%97%A5');
});
