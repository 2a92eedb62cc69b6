import { expect, test } from 'vitest';
import { partsOf, partsOfQuery, replaceParts } from '../src/text/layout.js';

const shown = (parts) => Array.from(parts, ({ kind, text }) => `${kind[0]}:${text}`).join(' ');

test.each([
  ['', 's:'],
  ['/a//b/', 's: s:a s: s:b s:'],
  ['a/b', 's:a s:b'],
  ['//host/a', 's: s: s:host s:a'],
  ['https://u:p@host:1/a?b#c/d?e', 's: s:a n:b'],
  ['https://host?a=b', 's: n:a v:b'],
  ['a?b=https://host/c', 's:a n:b v:https://host/c'],
  ['/?', 's: s: n:'],
  ['/#?a=b', 's: s:'],
  ['/a=b&c?d=e=f/g?&&h=&=i&j#k=l', 's: s:a=b&c n:d v:e=f/g? n: n:h v: n: v:i n:j'],
])('splits %j', (url, expected) => {
  expect(shown(partsOf(url))).toBe(expected);
  for (const { text, start, end } of partsOf(url)) expect(url.slice(start, end)).toBe(text);
  expect(replaceParts(url, ({ text }) => text)).toBe(url);
});

test('a value knows its name, as it was sent', () => {
  expect(partsOf('/?%71=1').at(-1)).toEqual({
    kind: 'value',
    text: '1',
    start: 6,
    end: 7,
    name: '%71',
  });
});

test('in a bare query, ? and # are data', () => {
  expect(shown(partsOfQuery('?a=#&b'))).toBe('n:?a v:# n:b');
});

test('replacing parts keeps the origin, the delimiters and the fragment', () => {
  expect(replaceParts('http://h/a/b?c=d&e#f', (_part, index) => `${index}`)).toBe(
    'http://h0/1/2?3=4&5#f',
  );
});
