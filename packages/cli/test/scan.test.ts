import { readFileSync } from 'node:fs';
import { optionsFrom } from '@percent-u/config/internal';
import { createNormalizer } from '@percent-u/core';
import { percentEncoded } from '@percent-u/logs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonReport, textReport } from '../src/scan/report.js';
import { Scanner } from '../src/scan/scanner.js';

// `npm run fuzz` sets these for a long run. A file costs as much as a few hundred URLs.
const numRuns = Math.ceil(Number(process.env.FUZZ_RUNS ?? 50_000) / 250);
const seed = Number(process.env.FUZZ_SEED ?? 9112);

const fuzz = (name, property) =>
  test(`${numRuns} times: ${name}`, { timeout: 0 }, () => fc.assert(property, { seed, numRuns }));

const URL_PIECES = [
  ...'/ / ? = = & # - % é a B ie=sjis& __proto__ %u65E5 %uD83D %u002F %25u00e9 %1B %22'.split(' '),
  ...'caf%E9 %93%FA%96%7B %ED%EE%E2%EE%F1%F2%E8 %81%00%9F%FF%01%02%03%04'.split(' '),
];
const LINE_PIECES = [
  ...URL_PIECES,
  ...['\n', '\n', '\r\n', '\r', ' ', '"', '\\', '\\x', '\\x1B', '\x1b', '\u202E', '\uFFFD'],
  ...['::1 - - [now] "GET /', ' HTTP/1.1"', ' 200 5 "', '\n#Fields: ', 'cs-uri-stem '],
];
const FILE_PIECES = [...LINE_PIECES, ...'\t , ; [ ] { } {"url":" "} url req: \nURL,a\n'.split(' ')];

const anyText = (pieces, maxLength = 60) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });
const anyChunkSize = fc.integer({ min: 1, max: 200 });

async function scan(text, size = Infinity, options = {}) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield Buffer.from(text.slice(at, at + size));
  }
  const scanner = new Scanner(options);
  await scanner.logs.read({ name: 'log', bytes: chunks });
  return scanner;
}

fuzz(
  'scan counts every line of a log once',
  fc.asyncProperty(anyText(LINE_PIECES), anyChunkSize, async (rest, chunkSize) => {
    // Without a first entry, a line could be taken for the header of a table.
    const text = `::1 - - [now] "GET / HTTP/1.1" 200 5\n${rest}`;
    const { requests, unparsed } = (await scan(text, chunkSize)).summary();
    const entries = text.split(/[\r\n]/).filter((line) => /^\s*[^\s#]/.test(line));
    expect(requests + unparsed).toBe(entries.length);
  }),
);

fuzz(
  'no file makes scan throw, or print a control character',
  fc.asyncProperty(anyText(FILE_PIECES), anyChunkSize, async (text, chunkSize) => {
    const summary = (await scan(text, chunkSize, { charset: 'windows-1252' })).summary();
    expect(JSON.parse(jsonReport(summary))).toEqual(summary);
    expect(textReport(summary) + jsonReport(summary)).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  }),
);

fuzz(
  'the configuration is valid plain text, and repairs as many requests as scan says',
  fc.asyncProperty(fc.array(anyText(URL_PIECES, 8), { maxLength: 20 }), async (paths) => {
    const urls = paths.map((path) => percentEncoded(`/${path}`));
    const scanner = await scan(urls.join('\n'));
    const { settings, repaired } = scanner.survey.propose();
    expect(JSON.stringify(settings)).not.toMatch(/\\|\p{Cc}/u);
    const { inspectUrl } = createNormalizer(optionsFrom(settings));
    expect(urls.filter((url) => (inspectUrl(url)?.url ?? url) !== url).length).toBe(repaired);
  }),
);

const reportOn = async (text, given) => textReport((await scan(text, Infinity, given)).summary());
const SAMPLE = readFileSync(
  new URL('../../../test/samples/logs/nginx-combined.log', import.meta.url),
  'utf8',
);

test.each([
  ['/a/%A4%A4', 'too little of their text to tell'],
  ['/?q=\uFFFD', 'Warning: Some URLs have text that was not saved as UTF-8'],
  ['::1 - - [now] "GET /\\xE9 HTTP/1.1" 200 5', 'Warning: In 1 request, the URL has raw bytes'],
  ['::1 - - [now] "-" 400 0 "-" "-"', 'Logged without a URL: 1 request'],
  ['/b/%C0%AE', "/b/*  a scanner's probe  %C0%AE"],
])('%s gets no all-clear', async (line, sentence) => {
  const report = await reportOn(line);
  expect(report).toContain(sentence);
  expect(report).not.toContain('do not need percent-u');
});

test('a wrong charset is reported with a count', async () => {
  const report = await reportOn(SAMPLE, { charset: 'windows-1251' });
  expect(report).toMatch(/38 {2}read as nonsense +“Њ‹ћ/);
  expect(report).toContain('Warning: 38 of the 51 requests');
  expect(report).toContain('The site mixes 5 charsets');
});

test.each([
  ['/index.php?%ADd+allow_url_include%3d1', false],
  ['/?id=%u0027+UNION+SELECT+1', false],
  ['/%u65E5', true],
])('%s is a reason to act: %s', async (url, expected) => {
  expect((await scan(url)).survey.hasRealLinks).toBe(expected);
});

test('a request line with raw text is counted, but a decoded URL in a list is not', async () => {
  const lines = ['東', '\\xE6\\x9D\\xB1', '%E6%9D%B1'].map(
    (text) => `::1 - - [now] "GET /s?q=${text} HTTP/1.1" 200 5`,
  );
  const summary = (await scan([...lines, '/s?q=東'].join('\n'))).summary();
  expect(summary).toMatchObject({ requests: 4, rawBytes: 2, oldLinks: 0 });
});

test.each([
  '/Doc.aspx?file=%25u8cc7%25u6599.pptx',
  '/s%3Fq%3D%uC11C%uC6B8',
  '/s?q=it%26%238217%3Bs',
  '/caf%5CxC3%5CxA9',
  '/?page=%25E6%2597%25A5%25E8%25A8%2598/2005',
  '/s?q=%2593%258C%258B%259E%2B%2591%25E5%258D%25E3',
  '/tag/%25CD%25BC%25C6%25AC',
  '/%D0%A0%D1%9F%D0%A1%D0%82%D0%A0%D1%91%D0%A0%D0%86%D0%A0%C2%B5%D0%A1%E2%80%9A',
  '/s?ie=gbk&q=%D0%A6',
  '/s?q=%CF%F0%E8%E2%E5%F2+100%',
])('%s is counted as an old link, and is not skipped for speed', async (target) => {
  const scanner = await scan(`::1 - - [now] "GET ${target} HTTP/1.1" 404 5 "-" "curl"`);
  expect(scanner.summary().oldLinks).toBe(1);
});
