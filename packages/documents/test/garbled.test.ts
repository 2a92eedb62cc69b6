/** A link that is valid but reads as nonsense never gets the all-clear, whatever holds it. */

import { charset } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { siteOf } from './support.js';

const inMarkup = (link) => link.replaceAll('&', '&amp;');
const REPAIRED = {
  'a.html': (link) => `<a href="${inMarkup(link)}">`,
  'a.xml': (link) => `<loc>${inMarkup(link)}</loc>`,
  'a.json': (link) => JSON.stringify({ url: link }).replaceAll('&', '\\u0026'),
  'a.jsonl': (link) => `${JSON.stringify([`<a href="${inMarkup(link)}">`])}\n`,
  'a.csv': (link) => `url,title\n${link},東京\n`,
  'a.tsv': (link) => `1\t${link}\n`,
  'a.md': (link) => `See [this](${link}).`,
  'b.md': (link) => `www.a.test${link}。次`,
  'a.mdx': (link) => `<Link href="${link}" />`,
  'a.css': (link) => `a{color:#fff;background:url(${link})}`,
};
const ONLY_NOTED = {
  'a.txt': (link) => `${link}\n`,
  'a.php': (link) => `<?php a() ?><a href="${link}">`,
  'a.js': (link) => `location = '${link}';`,
};

const endsWith = (link) => expect.toSatisfy((url) => url.endsWith(link));
const filesOf = (formats, link) =>
  Object.fromEntries(Object.entries(formats).map(([name, around]) => [name, around(link)]));

const WITH_A_FLAG = [
  ['/Doc.aspx?file=%25u8cc7%25u6599.pptx', '/Doc.aspx?file=資料.pptx'],
  ['/B%25C3%25BCcher', '/Bücher'],
  ['/caf%C3%83%C2%A9', '/café'],
  ['/tag/%D0%A1%CB%B5', '/tag/小说', { charset: charset('gbk') }],
];

test.each([
  ...WITH_A_FLAG.map(([link, text]) => [link, text]),
  ['/s?q=it%26%238217%3Bs', 'it’s'],
  ['/caf%5CxC3%5CxA9', '/café'],
  ['/s?q=%2593%258C%258B%259E%2B%2591%25E5%258D%25E3', '東京'],
  ['/tag/%25CD%25BC%25C6%25AC', '图片'],
  ['/%D0%A0%D1%9F%D0%A1%D0%82%D0%A0%D1%91%D0%A0%D0%86%D0%A0%C2%B5%D0%A1%E2%80%9A', 'Привет'],
  ['/s?ie=gbk&q=%D0%A6', '笑'],
])('%s is named in every format and in a list, and stays', async (link, advice) => {
  const files = filesOf({ ...REPAIRED, ...ONLY_NOTED }, link);
  const site = siteOf(files);
  const results = await site.check({ hosts: ['*'], write: true });
  const reason = expect.stringContaining(advice);
  for (const name of Object.keys(files)) {
    const expected = { links: [], notes: [{ kind: 'garbled', url: endsWith(link), reason }] };
    expect(results[name].findings, name).toMatchObject(expected);
  }
  for (const name of [...Object.keys(REPAIRED), 'a.txt']) {
    const expected = { text: files[name], entries: [{ text: endsWith(link), warning: reason }] };
    expect(await site.fix(name), name).toMatchObject(expected);
  }
  expect(site.files()).toEqual(files);
});

test.each(WITH_A_FLAG)('garbled repairs %s in every format and in a list', async (...row) => {
  const [link, text, others] = row;
  const options = { ...others, garbled: true };
  const site = siteOf(filesOf({ ...REPAIRED, ...ONLY_NOTED }, link));
  const expected = filesOf(REPAIRED, encodeURI(text));
  for (const name of Object.keys(REPAIRED)) {
    expect((await site.fix(name, options)).text).toBe(expected[name]);
  }
  expect((await site.fix('a.txt', options)).text).toBe(`${encodeURI(text)}\n`);
  const results = await site.check({ options, hosts: ['*'], write: true });
  expect(site.files()).toEqual({ ...expected, ...filesOf(ONLY_NOTED, link) });
  for (const name of Object.keys(ONLY_NOTED)) {
    expect(results[name].findings.notes, name).toMatchObject([{ url: link }]);
  }
});

test.each(['/Doc.aspx?file=%25u8cc7%25u6599.pptx', '/caf%C3%83%C2%A9', '/caf%E9'])(
  'a line of HTML with %s is named, although a list cannot repair it',
  async (link) => {
    const line = `<a style="color:#fff" href="${link}">`;
    const site = siteOf({ 'a.txt': line });
    const message = expect.stringContaining('not one URL');
    expect(await site.fix('a.txt')).toMatchObject({ text: line, entries: [{ warning: message }] });
    const { entries } = await site.fix('a.txt', { garbled: true, charset: 'windows-1252' });
    expect(entries).toMatchObject([{ reason: message }]);
  },
);
