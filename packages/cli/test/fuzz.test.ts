import { createNormalizer } from '@percent-u/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fixer } from '../src/fix/fixer.js';
import { readBlocks } from '../src/input/blocks.js';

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
  ],
  ...[
    '::1 - - [now] "GET /',
    ' HTTP/1.1"',
    ' 200 5 "',
    '\n#Fields: ',
    'cs-uri-stem ',
    'cs-uri-query ',
  ],
];
const anyText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' });

const anySave = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
);

const anyChunkSize = fc.integer({ min: 1, max: 200 });

async function* chunksOf(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function fix(bytes, chunkSize, maxLineBytes) {
  const fixer = new Fixer(createNormalizer(), {});
  const results = [];
  for await (const block of readBlocks(chunksOf(bytes, chunkSize), maxLineBytes)) {
    results.push(fixer.fixBlock(block));
  }
  return {
    output: Buffer.concat(results.map(({ output }) => output)),
    complaints: results.flatMap(({ complaints }) => complaints),
  };
}

fuzz(
  'fix repairs exactly the lines that are one URL, in any encoding and any chunks',
  fc.asyncProperty(anyText, anySave, anyChunkSize, async (text, save, chunkSize) => {
    const { inspectUrl } = createNormalizer();
    const expected = text.replace(/\S(?:[^\r\n]*\S)?/g, (line) =>
      /[\s<>"]/.test(line) ? line : (inspectUrl(line)?.url ?? line),
    );
    const { output, complaints } = await fix(save(text), chunkSize);
    expect(output).toEqual(save(expected));
    expect(complaints).toEqual((await fix(Buffer.from(text), 1 << 20)).complaints);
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
    async (bom, rest, chunkSize, maxLineBytes) => {
      const bytes = Buffer.concat([Buffer.from(bom, 'hex'), Buffer.from(rest)]);
      expect((await fix(bytes, chunkSize, maxLineBytes)).output).toEqual(bytes);
    },
  ),
);
