import { charset } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { repairerOf } from './support.js';

const LATIN = '<meta charset=windows-1252>';
const SJIS = '<meta http-equiv=Content-Type content="text/html; charset=Shift_JIS">';
const latin = { charset: charset('windows-1252') };
const sjis = { charset: charset('shift_jis') };

/** Each character of `head` and `link` is one byte of the file. */
function repair(head, link, options) {
  const page = Buffer.from(
    `${head}<a href="${link}">\xE0 `.slice(0, head ? undefined : -2),
    'latin1',
  );
  const { bytes, links, notes } = repairerOf(options, [])(page, { format: 'html' });
  return { link: /href="([^"]*)/.exec(bytes.toString('latin1'))[1], links, notes };
}

test.each([
  [LATIN, '/s?q=%u2615caf\xE9', {}, '/s?q=%E2%98%95caf%C3%A9'],
  [LATIN, '/s?q=%u2615caf&eacute;', {}, '/s?q=%E2%98%95caf%C3%A9'],
  [LATIN, '/%u2615?caf\xE9=\x80', {}, '/%E2%98%95?caf%C3%A9=%E2%82%AC'],
  [LATIN, '/s?q=caf\xE9', latin, '/s?q=caf%C3%A9'],
  [LATIN, '/s?q=%E9t\xE9', latin, '/s?q=%C3%A9t%C3%A9'],
  [LATIN, '/s?q=&#26481;', latin, '/s?q=%E6%9D%B1'],
  // The page knows better than the option what its own bytes are.
  [LATIN, '/s?q=caf\xE9', sjis, '/s?q=caf%C3%A9'],
  ['', '/s?q=caf\xE9', latin, '/s?q=caf%C3%A9'],
  [SJIS, '/s?q=\x95\\&amp;r=%93%8C', sjis, '/s?q=%E8%A1%A8&amp;r=%E6%9D%B1'],
  [SJIS, '/s?ie=sjis&q=\x93\x8C', { ...sjis, charsetParams: ['ie'] }, '/s?ie=utf-8&q=%E6%9D%B1'],
  // Browsers send a path in UTF-8 from any page, and do not send a fragment.
  [LATIN, '/caf\xE9?q=%u2615#caf\xE9', latin, '/caf\xE9?q=%E2%98%95#caf\xE9'],
  [LATIN, '/s?sig=\xE9&q=\xE9', { ...latin, ignoreParams: ['sig'] }, '/s?sig=\xE9&q=%C3%A9'],
  ['', '/s?q=%u2615caf\xC3\xA9', latin, '/s?q=%E2%98%95caf\xC3\xA9'],
])('after %j, %j becomes what a browser meant (%#)', (head, link, options, expected) => {
  expect(repair(head, link, options).link).toBe(expected);
  expect(repair(head, expected, options).links).toEqual([]);
});

test.each([
  ['', '/s?q=%u2615caf\xE9', {}, 'declare it in the page'],
  [SJIS, '/s?ie=sjis&q=\x93\x8C', sjis, '--charset-param ie'],
])('after %j, %j stays and says why', (head, link, options, reason) => {
  expect(repair(head, link, options)).toMatchObject({
    link,
    links: [{ reason: expect.stringContaining(reason) }],
  });
});

test('with no charset set, raw text alone gets a note', () => {
  expect(repair(LATIN, '/s?q=caf\xE9', {})).toMatchObject({
    links: [],
    notes: [{ kind: 'legacy-charset', url: '/s?q=café' }],
  });
});
