/** What a map leaves out and warns of. test/examples/edge-maps.heavy.test.ts runs maps in servers. */

import { describe, expect, test } from 'vitest';
import { redirectMap } from '../src/maps/index.js';

function mapOf(format, links) {
  const { text, notes } = redirectMap(
    format,
    links.map(([from, to]) => ({ from, to })),
  );
  return { text: [...text].join(''), notes };
}

describe.each(['nginx', 'apache', 'htaccess'])('a map for %s', (format) => {
  test('leaves out a link whose repair is over 8 KiB, and says so', () => {
    const { text, notes } = mapOf(format, [
      [`/?${'%93%FA'.repeat(910)}`, `/?${'%E6%97%A5'.repeat(910)}`],
    ]);
    expect(text).not.toContain('%93%FA');
    expect(notes).toEqual([`the map leaves out 1 link too long for ${format}`]);
  });

  test('cannot loop', () => {
    const { text, notes } = mapOf(format, [
      ['/one%CC%81', '/two%C3%A9'],
      ['/two%c3%a9?a', '/one%CC%81?a'],
      ['/two%C3%A9', '/one%CC%81'],
      ['/self%c3%a9', '/self%C3%A9'],
    ]);
    expect(text).toContain('/one(?i:%CC%81)');
    expect(text).not.toMatch(/\/self|\/two\(\?i:\S{6}\)[ (]/);
    expect(notes).toEqual(['the map leaves out 2 links to which it redirects other links']);
  });
});

test.each([
  ['nginx', 4000],
  ['htaccess', 8188],
])('no string in a map for %s is longer than the server reads', (format, limit) => {
  const links = [150, 190, 300, 420, 600, 850].flatMap((count) => [
    [`/${'%93%FA'.repeat(count)}`, `/${'%E6%97%A5'.repeat(count)}`],
    [`/?%FA${'$'.repeat(count)}`, `/?${'$'.repeat(count)}`],
    [`/?${'%FA;'.repeat(count)}`, `/?${count}`],
  ]);
  const { text, notes } = mapOf(format, links);
  const strings = text.split(format === 'nginx' ? /["\n]/ : '\n');
  expect(Math.max(...strings.map(({ length }) => length))).toBeLessThanOrEqual(limit);
  expect(notes).toEqual([expect.stringMatching(/leaves out \d links too long/)]);
});

test('a link that must stay, but is too long for a rule, keeps its path from being redirected', () => {
  const { text } = mapOf('nginx', [
    ['/%FA?a', '/to?a'],
    [`/%FA?${'b'.repeat(5000)}`, undefined],
  ]);
  expect(text.match(/"~\^\/.*/g)).toEqual([expect.stringContaining('/(?i:%FA)\\?a ')]);
});

test('counts the links that a server refuses before it sees the map', () => {
  const links = [
    ['/%u65E5?a', '/day?a'],
    ['/%u65E5?b', '/day?b'],
    ['/100%', '/100%25'],
    ['/a%2Fb%FA', '/slash'],
    ['/?q=%u65E5%2F', '/?q=day'],
    ['/%u672C', undefined],
  ];
  const counts = (format) =>
    mapOf(format, links).notes.map((note) => /\d links? for \S+/.exec(note)[0]);
  expect(counts('nginx')).toEqual(['3 links for %u']);
  expect(counts('apache')).toEqual(['1 link for %2F']);
  expect(counts('htaccess')).toEqual(['1 link for %2F', '3 links for %u']);
});

test('asks for an error page in nginx only if a link needs one', () => {
  expect(mapOf('nginx', [['/%u65E5', '/day']]).text).toContain('#   error_page 400');
  expect(mapOf('nginx', [['/%93%FA?q=%u65E5', '/day']]).text).not.toContain('error_page');
});

test('warns of an .htaccess that slows every request', () => {
  const links = Array.from({ length: 1000 }, (_, index) => [`/${index}%FA`, `/${index}`]);
  expect(mapOf('htaccess', links.slice(0, 200)).notes).toEqual([]);
  expect(mapOf('htaccess', links).notes).toEqual([expect.stringContaining('for every request')]);
  expect(mapOf('apache', links).notes).toEqual([]);
});
