import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WINDOW_LENGTH } from '../src/readers/markdown/windows.js';
import { repairerOf } from './support.js';

const repairDocument = repairerOf({}, ['*']);
const repaired = (text) => String(repairDocument(Buffer.from(text), { format: 'markdown' }).bytes);

const settings = { seed: 4021, numRuns: 300 };
const runOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((run) => run.join(''));

test('a long file reads the same, wherever it is cut into windows', () => {
  const line = fc.tuple(
    runOf(['> ', '- ', '1. ', '-   ', '  ', '   ', '    ', '\t'], 3),
    fc.constantFrom(
      '[a](/%u6771)',
      '[a](/%u6771)',
      '',
      '```',
      '<pre>',
      '</pre>',
      '# [a](/%u6771)',
      '`',
      '| ` | [a](/%u6771) ` |',
      '| - | - |',
    ),
  );
  const lines = fc.array(line, { minLength: 4, maxLength: 10 });
  fc.assert(
    fc.property(lines, fc.nat(), (rows, cut) => {
      const text = rows.map((row) => `${row.join('')}\n`).join('');
      const filler = `${'a'.repeat(WINDOW_LENGTH - (cut % text.length) - 2)}\n\n`;
      expect(repaired(filler + text).slice(filler.length)).toBe(repaired(text));
    }),
    settings,
  );
});

test.each([
  ['a paragraph with a link on each line', '', '[a](/%u6771)<br>\n'],
  ['a list', '', '- [a](/%u6771)\n'],
  ['a list in one item', '- a\n', '  - [a](/%u6771)\n'],
  ['a table', '| a | b |\n| - | - |\n', '| ` | [a](/%u6771) ` |\n'],
  ['a table in a quote', '> | [a](/%u6771) | b |\n> |-|-|\n', '> | ` | [a](/%u6771) ` |\n'],
  ['a quote', '', '> [a](/%u6771)\n>\n'],
  ['link definitions', '', '[a]: /%u6771\n'],
])('%s may be long', (_, start, row) => {
  const text = start + row.repeat(3000);
  expect(repaired(text) === text.replaceAll('%u6771', '%E6%9D%B1')).toBe(true);
});

test('an embedded image may be longer than a paragraph', () => {
  const image = `data:image/png;base64,${'A'.repeat(100_000)}`;
  const text = `![a](${image}) [a](/%u6771)\n\n[b]: <${image}>\n\na <img src="${image}" width="100%">`;
  expect(repaired(text) === text.replace('%u6771', '%E6%9D%B1')).toBe(true);
});

test('a paragraph that can hold no old link may have any length', () => {
  const text = `${'`a` R&D &amp; '.repeat(6000)}\n\n[a](/%u6771)`;
  expect(repaired(text) === text.replace('%u6771', '%E6%9D%B1')).toBe(true);
});

test.each([
  ['one line', '[a](/%u6771) '.repeat(6000), 'a paragraph has more than 32,768'],
  ['lines with code', '`a` [a](/%u6771)\n'.repeat(6000), 'a paragraph has more'],
  ['a block', `<div>%u6771\n${`${'a'.repeat(9999)}\n`.repeat(1700)}`, 'the limit of 16 MiB'],
])('%s past the limit is refused', (_, text, cause) => {
  expect(() => repaired(text)).toThrow(cause);
});
