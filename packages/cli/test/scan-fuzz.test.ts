import { optionsFrom } from '@percent-u/config/internal';
import { createNormalizer } from '@percent-u/core';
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

const textOf = (pieces, maxLength = 60) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });
const anyChunkSize = fc.integer({ min: 1, max: 200 });

const reportOf = (summary) => textReport(summary, { files: [] });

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
  fc.asyncProperty(textOf(LINE_PIECES), anyChunkSize, async (rest, chunkSize) => {
    // Without a first entry, a line could be taken for the header of a table.
    const text = `::1 - - [now] "GET / HTTP/1.1" 200 5\n${rest}`;
    const { requests, unparsed } = (await scan(text, chunkSize)).summary();
    const entries = text.split(/[\r\n]/).filter((line) => /^\s*[^\s#]/.test(line));
    expect(requests + unparsed).toBe(entries.length);
  }),
);

fuzz(
  'no file makes scan throw, or print a control character',
  fc.asyncProperty(textOf(FILE_PIECES), anyChunkSize, async (text, chunkSize) => {
    const summary = (await scan(text, chunkSize, { charset: 'windows-1252' })).summary();
    expect(JSON.parse(jsonReport(summary))).toEqual(summary);
    expect(reportOf(summary) + jsonReport(summary)).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  }),
);

fuzz(
  'the configuration is valid plain text, and repairs as many requests as scan says',
  fc.asyncProperty(fc.array(textOf(URL_PIECES, 8), { maxLength: 20 }), async (paths) => {
    const urls = paths.map((path) => `/${path}`);
    const scanner = await scan(urls.join('\n'));
    const { settings, repaired } = scanner.propose({}, scanner.summary());
    expect(JSON.stringify(settings)).not.toMatch(/\\|\p{Cc}/u);
    const { inspectUrl } = createNormalizer(optionsFrom(settings));
    expect(urls.filter((url) => (inspectUrl(url)?.url ?? url) !== url).length).toBe(repaired);
  }),
);
