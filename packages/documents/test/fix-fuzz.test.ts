import { createJudge, whyNotOneUrl } from '@percent-u/analysis';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixDocument } from '../src/fix/document.js';
import { fixList } from '../src/fix/list.js';

// `npm run fuzz` sets these for a long run. A file costs as much as a hundred URLs.
const numRuns = Math.ceil(Number(process.env.FUZZ_RUNS ?? 50_000) / 100);
const seed = Number(process.env.FUZZ_SEED ?? 9112);

const fuzz = (name, property) =>
  test(`${numRuns} times: ${name}`, { timeout: 0 }, () => fc.assert(property, { seed, numRuns }));

const PIECES = [
  ...[
    '\n',
    '\n',
    '\r\n',
    '\r',
    ' ',
    '\t',
    '"',
    '\\',
    '\\x',
    '\\x1B',
    '\x1b',
    '\u202E',
    '\uFFFD',
    '\u0A0D',
  ],
  ...[
    '/',
    '?',
    '=',
    '&',
    '#',
    '-',
    '%',
    '%u65E5',
    '%uD83D',
    '%u002F',
    '%25u00e9',
    '%E9',
    '%93%FA',
    'é',
    '😀',
  ],
];
const anyText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' });

const anySave = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
);

// `Input` sees to it that the first chunk has two bytes.
const anyChunkSize = fc.integer({ min: 2, max: 200 });

async function* chunksOf(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function fix(bytes, chunkSize, maxLineLength) {
  const options = { name: 'list', judge: createJudge(), maxLineLength };
  const results = [];
  for await (const fixed of fixList(chunksOf(bytes, chunkSize), options)) results.push(fixed);
  return {
    output: Buffer.concat(results.map(({ output }) => output)),
    entries: results.flatMap(({ entries }) => entries),
  };
}

const { verdictOn } = createJudge();

const repairLines = (text) =>
  text.replace(/\S(?:[^\r\n]*\S)?/g, (line) =>
    whyNotOneUrl(line) ? line : (verdictOn(line)?.repaired ?? line),
  );

fuzz(
  'fix repairs exactly the lines that are one URL, in any encoding and any chunks',
  fc.asyncProperty(anyText, anySave, anyChunkSize, async (text, save, chunkSize) => {
    const { output, entries } = await fix(save(text), chunkSize);
    expect(output).toEqual(save(repairLines(text)));
    expect(entries).toEqual((await fix(Buffer.from(text), 1 << 20)).entries);
  }),
);

const anyBrokenText = fc.string({
  unit: fc.constantFrom(
    '\n/',
    '%u65E5',
    '%E9',
    'a',
    '\x93',
    '\xFA',
    '\xE6\x97',
    '\xC3\xA9',
    '\xF0\x9F',
  ),
  size: 'medium',
});

fuzz(
  'bytes that are not UTF-8 stay, beside a repair',
  fc.asyncProperty(anyBrokenText, anyChunkSize, async (text, chunkSize) => {
    const { output } = await fix(Buffer.from(`/${text}`, 'latin1'), chunkSize);
    expect(output.toString('latin1')).toBe(repairLines(`/${text}`));
  }),
);

fuzz(
  'fix copies any bytes with no escape, whatever the limit on a line',
  fc.asyncProperty(
    fc.constantFrom('', 'fffe', 'feff', 'efbbbf'),
    fc.array(fc.constantFrom(0, 10, 13, 32, 0x25, 0x41, 0xc3, 0xa9, 0xd8, 0xff), {
      size: 'medium',
    }),
    anyChunkSize,
    fc.constantFrom(4, 16, 1024),
    async (bom, rest, chunkSize, maxLineLength) => {
      const bytes = Buffer.concat([Buffer.from(bom, 'hex'), Buffer.from(rest)]);
      expect((await fix(bytes, chunkSize, maxLineLength)).output).toEqual(bytes);
    },
  ),
);

const anyCell = fc.constantFrom(
  '/%u65E5',
  '"/%u65E5,;"',
  ' "/%u002F" ',
  '"a\n/%u65E5""\r\n"',
  '"<a href=""/%u672C"">\n</a>"',
  '5" 日 %u65E5',
  '10%',
  '',
);
const anyJson = fc.constantFrom('{"a":"/%u65E5"}', '["日", "/%u002F", "a %u65E5"]', '');
const anyRows = (anyRow) => fc.array(anyRow, { maxLength: 12 });
const anyTable = (separator) =>
  anyRows(fc.array(anyCell, { maxLength: 3 }).map((cells) => cells.join(separator)));
const anyDocument = fc.oneof(
  fc.tuple(
    fc.constant('csv'),
    anyTable(';').map((rows) => ['sep=;', ...rows]),
  ),
  fc.tuple(fc.constant('tsv'), anyTable('\t')),
  fc.tuple(fc.constant('jsonl'), anyRows(anyJson)),
);

fuzz(
  'a table gives the same result in pieces as it does whole',
  fc.asyncProperty(
    anyDocument,
    fc.constantFrom('\n', '\r\n', '\r'),
    anySave,
    fc.integer({ min: 2, max: 30 }),
    async ([format, rows], lineEnd, save, chunkSize) => {
      async function fixIn(pieceLength) {
        const chunks = chunksOf(save(rows.join(lineEnd)), chunkSize);
        const results = [];
        for await (const fixed of fixDocument(
          chunks,
          { name: 'a', format, pieceLength },
          { options: {} },
        )) {
          results.push(fixed);
        }
        return {
          output: Buffer.concat(results.map(({ output }) => output)),
          locations: results.flatMap(({ entries }) => entries.map(({ location }) => location)),
        };
      }
      expect(await fixIn(2)).toEqual(await fixIn(1 << 20));
    },
  ),
);
