import { isUtf8 } from 'node:buffer';
import { charset } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { createNormalizer, decodeComponent, normalizeQuery } from '../src/index.js';
import { isUtf8Label } from '../src/text/charset.js';
import { hasEscape } from '../src/text/patterns.js';
import { highBytesAreUtf8 } from '../src/text/utf8.js';

const spell = (bytes) => Buffer.from(bytes).toString('hex').replace(/../g, '%$&');

describe('decodeComponent', () => {
  test.each([
    ['', {}, ''],
    ['caf%E9%20%u2615', {}, 'café ☕'],
    ['caf%C3%A9', {}, 'café'],
    ['caf%C3%A9', { charset: 'latin1' }, 'café'],
    ['%D6%D0%92', {}, 'ÖÐ\x92'],
    ['a+b&c=d/e?f#g', { plus: 'literal', ignoreParams: ['a+b'] }, 'a+b&c=d/e?f#g'],
    ['100% %u12 %E9%', {}, '100% %u12 é%'],
    ['%u002541%2541', {}, '%41%41'],
    ['%u002F%u0000', {}, '/\0'],
    ['%uD83D', {}, '\uFFFD'],
    ['%u65E5', { loneSurrogate: 'reject' }, '日'],
    ['%FF%FE%E5e%2Cg', {}, '日本'],
    ['%FF%FEa', {}, 'ÿþa'],
    ['a%FF%FEa', {}, 'aÿþa'],
    ['%80%', { charset: 'iso-8859-1' }, '€%'],
    ['%93%FA+%96%7B', { charset: charset('shift_jis') }, '日+本'],
    ['%93', { charset: charset('shift_jis') }, '\x93'],
    ['%80é', { charset: 'windows-1252' }, '\x80é'],
    ['%25u65E5', {}, '%u65E5'],
    ['%25u65E5', { doubleEncoded: true }, '日'],
    ['%u65E5%uD83D%uDE', { dropTruncated: true }, '日'],
    ['12%E6%98%A5%E9%9B', { dropTruncated: true }, '12春'],
    ['12%E6%98%A5%E9%9', { dropTruncated: true }, '12春'],
    ['12%E6%98%A5%E', { dropTruncated: true }, '12春'],
    ['%C3%A9+%F0%9F%98%', { dropTruncated: true }, 'é+'],
    ['caf%E9', { dropTruncated: true }, 'café'],
    ['100%', { dropTruncated: true }, '100%'],
    ['%C3%A9%80', { dropTruncated: true }, 'Ã©\x80'],
    ['%C3%A9%E9a', { dropTruncated: true }, 'Ã©éa'],
    ['%C3%A9%E9%9B', {}, 'Ã©é\x9B'],
  ])('%s with %o is %j', (value, options, text) => {
    expect(decodeComponent(value, options)).toBe(text);
    expect(createNormalizer(options).decodeComponent(value)).toBe(text);
  });

  test('refuses half a pair when asked to', () => {
    expect(() => decodeComponent('a%uD83D', { loneSurrogate: 'reject' })).toThrow(
      expect.objectContaining({ code: 'lone-surrogate', offset: 0 }),
    );
  });
});

describe('normalizeQuery', () => {
  test.each([
    ['a=1&b=100%', {}, 'a=1&b=100%'],
    ['a=#%u65E5&b=?%u672C', {}, 'a=#%E6%97%A5&b=?%E6%9C%AC'],
    ['http://%u65E5/%u002F', {}, 'http://%E6%97%A5/%2F'],
    ['%uD83D', {}, '%EF%BF%BD'],
    ['a=1+1&b=%u65E5', { plus: 'literal' }, 'a=1%2B1&b=%E6%97%A5'],
    ['a=%u65E5#%u6', { dropTruncated: true }, 'a=%E6%97%A5#'],
    ['a=%C3%A9%E9&b=%C3%A9%E9', { dropTruncated: true }, 'a=%C3%A9%E9&b=%C3%A9'],
  ])('%s with %o is %s', (query, options, repaired) => {
    expect(normalizeQuery(query, options)).toBe(repaired);
    expect(createNormalizer(options).normalizeQuery(query)).toBe(repaired);
  });

  test('gives offsets in the text itself', () => {
    expect(() => normalizeQuery('a=1&b=%uD83D', { loneSurrogate: 'reject' })).toThrow(
      expect.objectContaining({ offset: 6 }),
    );
  });
});

test('the built-in windows-1252 agrees with the Encoding Standard on every byte', () => {
  const all = spell(Array.from({ length: 0x100 }, (_, byte) => byte));
  expect(decodeComponent(all, { charset: 'windows-1252' })).toBe(
    decodeComponent(all, { charset: charset('cp1252') }),
  );
});

test("UTF-8 is judged as the engine judges it, for every lead byte and each range's borders", () => {
  const borders = [0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0];
  const longer = (tails) => tails.flatMap((tail) => borders.map((byte) => [...tail, byte]));
  const tails = [[], ...longer([[]]), ...longer(longer([[]])), ...longer(longer(longer([[]])))];
  const wrong = [];
  for (let lead = 0x7f; lead <= 0xff; lead++) {
    for (const tail of tails) {
      const bytes = Buffer.from([lead, ...tail]);
      if (highBytesAreUtf8(spell(bytes)) !== isUtf8(bytes)) wrong.push(spell(bytes));
    }
  }
  expect(wrong).toEqual([]);
});

test('a label names UTF-8 only as a whole, with any space around it', () => {
  const labels = [' UTF-8 ', 'utf8', 'unicode20utf8', 'x-unicode20utf8'];
  expect([...labels, 'xutf-8', 'utf-8x', 'utf-16'].filter(isUtf8Label)).toEqual(labels);
});

test('an escape has four digits', () => {
  expect(['%u65E', '%u65E5'].filter(hasEscape)).toEqual(['%u65E5']);
});
