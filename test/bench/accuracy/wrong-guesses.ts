/** The figures behind "Where a guess is wrong" in docs/charsets.md. */

import { isUtf8 } from 'node:buffer';
import { printTable } from '../report.js';
import { grade, percent, type Reading, readingIn, readingWith } from './detectors.js';
import type { Value } from './values.js';

export function printWrongGuesses(
  valuesOf: (charset: string) => readonly Value[],
  charsets: readonly string[],
  tokens: readonly Uint8Array[],
): void {
  const besideEscape = readingWith({}, 'a=%u65E5&');
  const fixed = ['windows-1251', 'gbk', 'shift_jis'];
  const changed = (read: Reading): string =>
    percent(tokens.filter((token) => read(token) !== undefined).length, tokens.length, 2);

  printTable(
    'Without detection: Latin-1 is assumed beside a %u escape, and UTF-8 is never changed',
    [
      [
        'Charset of the value',
        'Right, beside an escape with no charset set',
        'Wrong, likewise',
        'Valid UTF-8 by chance',
      ],
      ...charsets.map((charset) => {
        const values = valuesOf(charset);
        const utf8 = values.filter(({ bytes }) => isUtf8(bytes));
        return [charset, ...grade(besideEscape, values), percent(utf8.length, values.length)];
      }),
    ],
  );
  printTable('Without detection: what is misread as text', [
    ['Setting', 'Values in windows-1252', 'Random tokens'],
    [
      'No charset, beside an escape',
      grade(besideEscape, valuesOf('windows-1252'))[1],
      changed(besideEscape),
    ],
    ...fixed.map((label) => [
      `charset('${label}')`,
      grade(readingIn(label), valuesOf('windows-1252'))[1],
      changed(readingIn(label)),
    ]),
  ]);
}
