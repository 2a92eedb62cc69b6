import { charset } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { hasStrayPercent } from '../src/for-tools.js';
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
      ['?%u65E5&a%E9%E9&z%E9%E9', `?${DAY}&a%C3%A9%C3%A9&z%C3%A9%C3%A9`],
      ['?%u65E5&`%E9%E9&{%E9%E9', `?${DAY}&\`%E9%E9&{%E9%E9`],
      ['?%u65E5&%A0%A0', `?${DAY}&%A0%A0`],
      ['?%u65E5&a%E9%FE', `?${DAY}&a%C3%A9%C3%BE`],
      ['?%u65E5&%E9%FEab', `?${DAY}&%C3%A9%C3%BEab`],
      ['?%uD83D%xDE00', `?${REPLACEMENT}%25xDE00`],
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
      ['?%25u0000%2500%25z', '?%00%00%25z'],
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
      ['?q=%u65E5%u00', `?q=${DAY}`],
      ['?q=%u65E5au6', `?q=${DAY}au6`],
      ['?q=%uD83D', '?q='],
      ['?q=%C3%A9%00%0', '?q=%C3%A9%00'],
      ['?q=%C3%A9%x', '?q=%C3%A9%x'],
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
  [
    'charset',
    { plus: 'literal', charset: charset('gb18030') },
    [
      ['?%u65E5&%B1%B1a+%2B', `?${DAY}&%E5%8C%97a%2B%2B`],
      ['?%94%39%FC%36a', '?%F0%9F%98%80a'],
      ['?%81%30%81%30a', '?%C2%80a'],
      ['?%84%31%A4%39a', '?%EF%BF%BFa'],
    ],
  ],
  [
    'overrides',
    {
      overrides: [
        { path: '/z@[//', strayPercent: true },
        { param: '', plus: 'literal' },
        { param: '日', plus: 'literal' },
      ],
    },
    [
      ['/Z@[/%', '/Z@[/%25'],
      ['/z`[/%', '/z`[/%'],
      ['/z@{/%', '/z@{/%'],
      ['?=+&a=+&%u65E5=+', `?=%2B&a=+&${DAY}=%2B`],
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

test('a % is stray unless two digits, or u and four digits, follow it', () => {
  expect(['%4', '%4x', '%u65E', '%u65Ex'].filter(hasStrayPercent)).toHaveLength(4);
  expect(['a', '%41', '%u65e5'].filter(hasStrayPercent)).toEqual([]);
});

test('a part that is invalid UTF-16 adds no charset to the report', () => {
  expect(inspectUrl('?%u65E5&%FF%FE%3D%D8')).not.toHaveProperty('charsets');
});
