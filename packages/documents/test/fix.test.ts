import { gzipSync } from 'node:zlib';
import { createJudge } from '@percent-u/analysis';
import { charset } from '@percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { fixUrls } from '../src/index.js';
import { siteOf } from './support.js';

const repair = (text) => text.replaceAll('%u6771', '%E6%9D%B1');
const fix = (name, content, options = {}) => siteOf({ [name]: content }).fix(name, options);
const containing = (text) => expect.stringContaining(text);

test.each([
  ['/caf%E9', {}, { reason: containing('no charset is set') }],
  ['/%u65E5?q=%D6%D0%CE%C4', {}, { reason: containing('no charset is set') }],
  ['/?q=%u0025u65E5', { doubleEncoded: true }, { repaired: '/?q=%E6%97%A5' }],
  ['/%2525u6771', { doubleEncoded: true }, { repaired: '/%E6%9D%B1' }],
  ['/t?k=%8F%01', { ignoreParams: ['k'] }, undefined],
  ['/100%', {}, undefined],
])('%s with %j gets one answer alone, in a list and in a table', async (url, options, entry) => {
  const output = `${entry?.repaired ?? url}\n`;
  expect(fixUrls([url], createJudge(options))).toMatchObject({ output, entries: [entry ?? {}] });
  for (const name of ['a.txt', 'a.csv']) {
    const expected = { text: output, entries: entry ? [entry] : [] };
    expect(await fix(name, `${url}\n`, options)).toMatchObject(expected);
  }
});

describe('a list', () => {
  test('keeps a line over 1 MiB, and names it', async () => {
    const long = `/%u6771${'a'.repeat(3 << 20)}\n`;
    const { text, entries } = await fix('a.txt', `/%u6771\n${long}/%u6771`);
    expect(text === `/%E6%9D%B1\n${long}/%E6%9D%B1`).toBe(true);
    expect(entries[1]).toMatchObject({
      location: containing('line 2'),
      reason: containing('1 MiB'),
    });
  });

  test('keeps a line of code, and repairs a URL with the same punctuation', async () => {
    const code = [
      '.a{width:100%;background:url(/img/%u6771.png)}',
      "unescape('%u6771')",
      "location.href='/wiki/%u6771';",
      "(1,'/wiki/%u6771','10%'),",
      '[Tokyo](/wiki/%u6771)',
      'background:URL(%u6771.png);',
      '/*%u6771*/',
      "javascript:go('%u6771')",
    ].join('\n');
    const urls = [
      '/wiki/%u6771_(film)',
      '%u6771_(film)',
      "/odata/Items('%u6771')",
      "example.com:8080/Items('%u6771')",
      "view.aspx?List={1A-2B}&q='%u6771'",
      'q=%u6771&ids[]=1',
    ].join('\n');
    const { text, entries } = await fix('a.txt', `${code}\n${urls}`);
    expect(text).toBe(`${code}\n${repair(urls)}`);
    expect(entries.filter(({ reason }) => reason?.includes('not one URL'))).toHaveLength(8);
  });

  test('warns of a stray % that it changes', async () => {
    expect(await fix('a.txt', '/%u6771,Tokyo,10%')).toMatchObject({
      text: '/%E6%9D%B1,Tokyo,10%25',
      entries: [{ reason: undefined, warning: containing('a stray % was changed to %25') }],
    });
  });
});

describe('a document', () => {
  test.each([
    ['links.CSV', '/ja/wiki/%u6771,Tokyo,10%\r\nhttps://other.example/%u6771,"a,b",5%\r\n'],
    ['style.css', '.a{width:100%;background:url(/img/%u6771.png)}'],
    ['page.html', '<td width=100%><a href="//other.example/?a=%u6771&amp;b">50%</a>'],
  ])('%s has only its links changed, on any host, gzipped or not', async (name, text) => {
    expect((await fix(name, text)).text).toBe(repair(text));
    expect((await fix(`${name}.gz`, gzipSync(text))).text).toBe(repair(text));
  });

  test('that is a table is copied from a fault on', async () => {
    const rows = '/%u6771,a;b;c;d,10%\n'.repeat(10_000);
    const table = `sep=,\n${rows}"broken"x,/%u6771\n${rows}`;
    const { text, entries } = await fix('a.csv', table);
    const { reason } = entries.at(-1);
    expect(reason).toContain('not valid CSV at line 10002, column 1');
    const firstKept = Number(/nothing from line (\d+) on was repaired/.exec(reason)[1]);
    const lines = table.split('\n').map((line, at) => (at + 1 < firstKept ? repair(line) : line));
    expect(text === lines.join('\n')).toBe(true);
  });

  test.each([
    ['a.html', 'a.html: larger than the limit'],
    ['a.csv', 'a.csv, line 1: the row is larger than the limit'],
  ])('%s is refused past the size limit', async (name, cause) => {
    await expect(fix(name, Buffer.alloc((64 << 20) + 1, 'a'))).rejects.toThrow(cause);
  });

  test('keeps bytes that are not UTF-8, even where that is the charset', async () => {
    const page = '\xE6\x9D\xB1 \xFF\xE6\x9D <a href="/\xC3\xA9%u6771">';
    const { bytes } = await fix('a.html', Buffer.from(page, 'latin1'), {
      charset: charset('utf-8'),
    });
    expect(bytes.toString('latin1')).toBe(repair(page));
  });

  test('that is malformed is copied whole', async () => {
    expect(await fix('a.json', '{"url": "/%u6771"')).toMatchObject({
      text: '{"url": "/%u6771"',
      entries: [{ reason: containing('not valid JSON') }],
    });
  });
});
