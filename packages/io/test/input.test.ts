import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { unzipped } from '../src/input/gunzip.js';
import { decodeStream, Input } from '../src/input/source.js';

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
const LARGE = gzipSync('/three\n'.repeat(30_000));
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
  ['in one chunk', [Buffer.concat([ONE, nul(8), TWO])]],
  ['in the next chunk', [Buffer.concat([ONE, nul(8)]), TWO]],
  ['after a single NUL', [ONE, nul(1), TWO]],
  ['much later', [ONE, nul(70_000), nul(70_000), Buffer.concat([nul(3), TWO]), TWO]],
  ['as text', [ONE, nul(8), Buffer.from('/two\n')]],
])('data after NUL padding is named: %s', async (_, chunks) => {
  expect(await read(...chunks)).toEqual({
    text: expect.stringMatching(/^\/one\n/),
    error: expect.stringContaining('followed by NUL bytes and then by more data'),
  });
});

test('however a pipe cuts a padded file, the result is the same', async () => {
  const anyParts = fc.array(fc.constantFrom(ONE, LARGE, nul(1), nul(9)), { maxLength: 4 });
  const property = fc.asyncProperty(
    anyParts,
    fc.integer({ min: 1, max: 600 }),
    async (parts, size) => {
      const bytes = Buffer.concat([ONE, ...parts]);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      const padding = [...parts, nul(1)].findIndex((part) => part[0] === 0);
      const { text, error } = await read(...chunks);
      expect(text === String(gunzipSync(Buffer.concat([ONE, ...parts.slice(0, padding)])))).toBe(
        true,
      );
      expect(error !== undefined).toBe(parts.slice(padding).some((part) => part[0] !== 0));
    },
  );
  await fc.assert(property, { seed: 815, numRuns: 60 });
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
