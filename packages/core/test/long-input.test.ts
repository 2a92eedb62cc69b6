import { expect, test } from 'vitest';
import { decodeComponent, normalizeQuery, normalizeUrl } from '../src/index.js';

test.each([
  [normalizeUrl, 65_536],
  [normalizeQuery, 4_194_304],
  [decodeComponent, 4_194_304],
])('%o repairs up to %i characters, and refuses more with 414', (read, limit) => {
  const ofLength = (length, start) => start.padEnd(length, 'a');
  expect(read(ofLength(limit, '%u65E5'))).not.toContain('%u');
  expect(read(ofLength(limit, '%u0041'))).not.toContain('%u');
  expect(() => read(ofLength(limit + 1, '%u65E5'))).toThrow(
    expect.objectContaining({ code: 'too-long', status: 414, statusCode: 414, offset: 0 }),
  );
  expect(read(ofLength(limit + 1, '%user'))).toHaveLength(limit + 1);
  expect(read(ofLength(limit + 1, '%u65E5'), { maxLength: Infinity })).not.toContain('%u');
});

test('decodeComponent reads long values whole', () => {
  expect(decodeComponent('%80a'.repeat(150_000), { charset: 'latin1' })).toBe('€a'.repeat(150_000));
});
