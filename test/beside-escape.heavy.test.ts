import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { besideEscape, changedTokens } from './bench/accuracy/beside-escape.js';
import { CLDR, LANGUAGES } from './bench/accuracy/corpus.js';

describe.skipIf(!existsSync(CLDR))('beside an escape, with default options', () => {
  test.each(Object.keys(LANGUAGES))(
    'at most one value in a hundred of %s is misread',
    (charset) => {
      const { wrong, mistakes } = besideEscape(charset, 'held-out');
      expect(wrong, mistakes.slice(0, 10).join(', ')).toBeLessThanOrEqual(0.01);
    },
  );

  test('Western values are still right', () => {
    expect(besideEscape('windows-1252', 'held-out').right).toBeGreaterThanOrEqual(0.98);
  });

  test('random tokens stay', () => {
    expect(changedTokens()).toBeLessThanOrEqual(0.005);
  });
});
