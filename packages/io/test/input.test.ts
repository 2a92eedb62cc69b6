import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { batchesOf } from '../src/input/batches.js';
import { decodeStream, unzipped } from '../src/input/chunks.js';
import { Input } from '../src/input/input.js';

async function read(...chunks) {
  let text = '';
  try {
    for await (const piece of decodeStream(unzipped(Readable.from(chunks)))) text += piece;
    return { text };
  } catch (error) {
    return { text, error: error.message };
  }
}

const [ONE, TWO] = [gzipSync('/one\n'), gzipSync('/two\n')];
const nul = (length) => Buffer.alloc(length);

test.each([
  ['UTF-16', Buffer.from('\uFEFF/日\n', 'utf16le')],
  ['UTF-8 with a BOM', Buffer.from('\uFEFF/日\n')],
  ['gzip of UTF-16BE', gzipSync(Buffer.from('\uFEFF/日\n', 'utf16le').swap16())],
])('%s is read from a pipe that gives one byte at a time', async (_, bytes) => {
  expect(await read(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual({ text: '/日\n' });
});

test('gzip members in a row are all read, and padding at the end is no fault', async () => {
  const expected = { text: '/one\n/two\n' };
  expect(await read(Buffer.concat([ONE, TWO, nul(512)]))).toEqual(expected);
  expect(await read(ONE, TWO, nul(1), nul(70_000), nul(70_000))).toEqual(expected);
});

test.each([
  ['in the same chunk', [Buffer.concat([ONE, nul(8), TWO])]],
  ['in the next chunk', [Buffer.concat([ONE, nul(8)]), TWO]],
  ['after a single NUL', [ONE, nul(1), TWO]],
  ['much later', [ONE, nul(70_000), nul(70_000), nul(70_000), nul(70_000), TWO]],
  ['as text', [ONE, nul(8), Buffer.from('/two\n')]],
])('data after the padding of a gzip is not lost in silence: %s', async (_, chunks) => {
  expect(await read(...chunks)).toEqual({
    text: expect.stringMatching(/^\/one\n/),
    error: expect.stringContaining('followed by NUL bytes and more data'),
  });
});

test('each line has its number, and exactly those over the limit are left out', async () => {
  const anyText = fc.string({
    unit: fc.constantFrom('\n', '\r\n', '\r', ' ', 'a', '%u65E5', '😀'),
    size: 'medium',
  });
  const property = fc.asyncProperty(
    anyText,
    fc.integer({ min: 1, max: 12 }),
    async (text, size) => {
      async function* chunks() {
        for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
      }
      const found = [];
      for await (const { lines, firstNumber, startsLongLine } of batchesOf(chunks(), 12)) {
        if (startsLongLine) found.push([firstNumber, 'long']);
        found.push(...lines.map((line, index) => [firstNumber + index, line]));
      }
      const expected = text
        .split(/\r\n|\r|\n/)
        .map((line, index) => [index + 1, line.length > 12 ? 'long' : line]);
      expect(found.filter(([, line]) => line)).toEqual(expected.filter(([, line]) => line));
    },
  );
  await fc.assert(property, { seed: 9112, numRuns: 500 });
});

test('the share that was read of a file grows to 1', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'percent-u-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'list'), '/a\n'.repeat(1 << 20));
  const input = new Input(join(folder, 'list'));
  const shares = [];
  for await (const _ of input.bytes()) shares.push(input.shareRead);
  expect([shares[0] < 0.5, shares.at(-1)]).toEqual([true, 1]);
});
