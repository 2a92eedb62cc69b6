import { createJudge } from '@percent-u/analysis';
import { optionsFrom } from '@percent-u/config/internal';
import { createNormalizer } from '@percent-u/core';
import { BlindSpots, isPlainLine, readCommonLine } from '@percent-u/logs';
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
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const scanner = new Scanner(options);
  await scanner.logs.read('log', chunks());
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

const hexOf = (text) => Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
const asNginx = (field) => field.replace(/["\\]|[^ -~]/g, hexOf);
const asApache = (field) => field.replace(/["\\]/g, '\\$&').replace(/[^ -~]/g, hexOf);

fuzz(
  'what nginx or Apache logs is read back as it was sent',
  fc.property(
    textOf(LINE_PIECES),
    textOf(LINE_PIECES),
    fc.constantFrom(asNginx, asApache),
    (path, from, spell) => {
      const line = `::1 - - [now] "GET /${spell(path)} HTTP/1.1" 404 5 "r${spell(from)}" "-"`;
      expect(readCommonLine(line, new BlindSpots())).toEqual({
        target: `/${path}`,
        method: 'GET',
        status: '404',
        referrer: `r${from}`,
      });
    },
  ),
);

const NEARLY_PLAIN = [
  ...'/ ? = & + a u C3 ie=gbk& %20 %2F %25 %2525 %25u65E5 %25C3%25BC %00 % %u65E5 %E9 %C0%AE'.split(
    ' ',
  ),
  ...'%C3%A9 %C3%83%C2%A9 %C2%B0 %D0%A1%CB%B5 %D0%B4%D0%B0 %D1%8F %E6%97%A5 %ED%A0%80'.split(' '),
];
const JUDGES = [{}, { charset: 'gbk' }, { charset: 'auto', charsetParams: ['ie'] }]
  .flatMap((given) => [given, { ...given, garbled: true, doubleEncoded: true, strayPercent: true }])
  .map((given) => createJudge(optionsFrom(given)));

fuzz(
  'a line is only counted, and not read, if no options find anything in it',
  fc.property(fc.array(textOf(NEARLY_PLAIN, 4), { minLength: 20 }), (paths) => {
    const lineOf = (path) => `::1 - - [now] "GET /${path} HTTP/1.1" 200 5 "-" "curl"`;
    expect(isPlainLine(lineOf('%D1%8F?a=%20'))).toBe(true);
    for (const path of paths.filter((path) => isPlainLine(lineOf(path)))) {
      for (const { verdictOn, flagsFor } of JUDGES) {
        expect([verdictOn(`/${path}`), flagsFor(`/${path}`)], path).toEqual([undefined, []]);
      }
    }
  }),
);
