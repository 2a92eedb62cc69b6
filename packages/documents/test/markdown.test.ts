import { Autolink, parser, Table } from '@lezer/markdown';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WINDOW_LENGTH } from '../src/readers/markdown/blocks.js';
import { createDocumentRepairer } from '../src/repair.js';

const repairDocument = createDocumentRepairer({}, ['*']);
const repaired = (text) => String(repairDocument(Buffer.from(text), { format: 'markdown' }).bytes);

const settings = { seed: 4021, numRuns: Math.ceil(Number(process.env.FUZZ_RUNS ?? 50_000) / 100) };
const runOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((run) => run.join(''));

test('the links of a paragraph are those that a whole Markdown parser finds', () => {
  const whole = parser.configure([Table, Autolink]);
  const pieces = [
    ...['[a](/%u6771)', '![a](</%u6771> "b")', '[a](/(%u6771))', '<https://a.test/%u6771>'],
    ...[' https://a.test/%u6771 ', '`', '``', '\\` ', '\\\\', '*', '_', ' ', 'a', '\na', '(', ')'],
  ];
  fc.assert(
    fc.property(runOf(pieces, 10), (run) => {
      const text = `a ${run}`;
      const urls = [];
      whole
        .parse(text)
        .iterate({ enter: ({ name, from, to }) => void (name === 'URL' && urls.push([from, to])) });
      const expected = text.replace(/%u6771/g, (sequence, at) =>
        urls.some(([from, to]) => from <= at && at < to) ? '%E6%9D%B1' : sequence,
      );
      expect(repaired(text)).toBe(expected);
    }),
    settings,
  );
});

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

test('a paragraph may have any number of links', () => {
  expect(repaired('[a](/%u6771)\n'.repeat(10_001))).toBe('[a](/%E6%9D%B1)\n'.repeat(10_001));
});

test('a block of more than a million lines is refused', () => {
  expect(() => repaired(`[a](/%u6771)\n${'a\n'.repeat(1_100_000)}`)).toThrow('1,000,000 lines');
});
