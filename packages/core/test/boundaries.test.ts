import { charset } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { inspectUrl } from '../src/index.js';

const DAY = '%E6%97%A5';
const REPLACEMENT = '%EF%BF%BD';

describe.each([
  [
    'surrogates',
    {},
    [
      ['?%uD7FF%uE000', '?%ED%9F%BF%EE%80%80'],
      ['?%uD800', `?${REPLACEMENT}`],
      ['?%uDFFF', `?${REPLACEMENT}`],
      ['?%uD83D%uE000', `?${REPLACEMENT}%EE%80%80`],
      ['?%uD83DxuDE00', `?${REPLACEMENT}xuDE00`],
    ],
  ],
  [
    'high bytes',
    {},
    [
      ['?%u65E5&a%E9%E9%E9%E9', `?${DAY}&a%E9%E9%E9%E9`],
      ['?%u65E5&%E9%20%20%20%20', `?${DAY}&%C3%A9%20%20%20%20`],
      ['?%u65E5&%uzzzz', `?${DAY}&%25uzzzz`],
      ['?%u65E5&%C2%80', `?${DAY}&%C2%80`],
      ['?%u65E5&%FF%FEé%00', `?${DAY}&%FF%FEé%00`],
      ['?%u65E5&%FF%FE%3D%D8', `?${DAY}&%FF%FE%3D%D8`],
    ],
  ],
  [
    'doubleEncoded',
    { doubleEncoded: true },
    [
      ['?%25u65E5%25u65x%252x%2520', `?${DAY}%25u65x%252x%20`],
      ['?%25252525u65E5', '?%25252525u65E5'],
      ['?%25u65E5%25252525u65E5', `?${DAY}%25u65E5`],
    ],
  ],
  [
    'dropTruncated',
    { dropTruncated: true },
    [
      ['?q=%u65E5%', `?q=${DAY}`],
      ['?q=%u65E5%2', `?q=${DAY}`],
      ['?q=%u65E5%x', `?q=${DAY}%25x`],
      ['?q=%u65E5%u6&r', `?q=${DAY}%25u6&r`],
    ],
  ],
  [
    'plus',
    { plus: 'literal', strayPercent: true },
    [
      ['?a+b=100%', '?a+b=100%25'],
      ['?%u65E5+&%81+', `?${DAY}%2B&%81+`],
    ],
  ],
  ['maxLength', { maxLength: 5, charset: charset('shift_jis') }, [['/100%/%FF', '/100%/%FF']]],
  [
    'ignoreParams',
    { ignoreParams: ['À', 'longer'], charset: charset('gb18030') },
    [['?%81%30%86%38=%u65E5', '?%81%30%86%38=%u65E5']],
  ],
])('the edges of %s', (_, options, cases) => {
  test.each(cases)('%s becomes %s', (input, expected) => {
    const { url = input, error } = inspectUrl(input, options) ?? {};
    expect([url, error]).toEqual([expected, undefined]);
  });
});

test('a wrapped escape needs all four digits', () => {
  expect(inspectUrl('?%25u65E', { doubleEncoded: true })).toBeUndefined();
});

test('a charset holds its tables under a key that another copy of the package can find', () => {
  expect(Reflect.ownKeys(charset('gbk'))).toEqual([Symbol.for('percent-u.charset')]);
});
