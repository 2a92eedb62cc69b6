/** How well `garbled` repairs each of its three kinds, and how many good texts it changes. */

import { isUtf8 } from 'node:buffer';
import { createNormalizer, type RepairOptions } from 'percent-u';
import { charset, detect } from 'percent-u/charsets';
import { printTable, verdict } from '../report.js';
import type { Half } from './corpus.js';
import { percent } from './detectors.js';
import { dictionaryValues } from './dictionaries.js';
import { goodTexts } from './good-texts.js';
import { percentEncode, valuesIn } from './values.js';

const BY_CHANCE = ['gbk', 'euc-jp', 'euc-kr'] as const;

/** A part of a URL as it is sent, and the text that was meant. */
type Case = readonly [sent: string, text: string];

/** The shares that come out right, and that become some other text. */
function outcomeOf(cases: readonly Case[], options: RepairOptions) {
  const { inspectUrl } = createNormalizer({ ...options, garbled: true });
  let right = 0;
  let wrong = 0;
  for (const [sent, text] of cases) {
    const repaired = inspectUrl(`/?q=${sent}`)?.url.split('?q=')[1] ?? sent;
    if (decodeURIComponent(repaired) === text) right++;
    else if (repaired !== sent) wrong++;
  }
  return { right, wrong, count: cases.length };
}

function rowOf(name: string, outcome: ReturnType<typeof outcomeOf>, target?: number): string[] {
  const { right, wrong, count } = outcome;
  return [
    name,
    count.toLocaleString('en'),
    percent(right, count, 2),
    percent(wrong, count, 3),
    target ? verdict(`${target}% right`, 100 * right >= target * count) : '',
  ];
}

// Not TextDecoder: Node 20's reads windows-1252 as Latin-1.
const { decodeComponent: fromWindows1252 } = createNormalizer({ charset: 'windows-1252' });

const GARBLINGS = {
  'Encoded twice': [99.9, (text: string) => encodeURIComponent(text)],
  // A byte that is no UTF-8 makes the others count as windows-1252 too.
  'Mojibake of windows-1252': [
    97,
    (text: string) => fromWindows1252(`%FF${encodeURIComponent(text)}`).slice(1),
  ],
  'Mojibake of Latin-1': [97, (text: string) => Buffer.from(text).toString('latin1')],
} as const;

function byChanceRows(half: Half): string[][] {
  return BY_CHANCE.flatMap((label) => {
    const values = [...dictionaryValues(label, half, 'common'), ...valuesIn(label, half, 1e6)];
    const spelled = (bytes: Uint8Array): string => percentEncode(bytes).replaceAll('+', '%20');
    const cases = [...new Map(values.map((value) => [value.text, value])).values()]
      .filter(({ bytes }) => isUtf8(bytes))
      .map(({ bytes, text }): Case => [spelled(bytes), text]);
    return [
      rowOf(`Valid by chance in ${label}`, outcomeOf(cases, { charset: charset(label) }), 85),
      rowOf('… with detect() among the three', outcomeOf(cases, { charset: detect(BY_CHANCE) })),
    ];
  });
}

export function printGarbled(half: Half): void {
  const good = Object.entries(goodTexts(half));
  const repairs = Object.entries(GARBLINGS).flatMap(([name, [target, garble]]) =>
    good.map(([kind, texts]) => {
      const cases = texts.map((text: string): Case => [encodeURIComponent(garble(text)), text]);
      return rowOf(`${name}, ${kind}`, outcomeOf(cases, {}), target);
    }),
  );
  printTable(`What garbled repairs, on the ${half} half. The rest are left alone.`, [
    ['Kind', 'Count', 'Right', 'Wrong', 'Target'],
    ...repairs,
    ...byChanceRows(half),
  ]);

  const labels = [...BY_CHANCE, 'big5', 'shift_jis', 'windows-1251', 'windows-1252'];
  const settings: Record<string, RepairOptions> = {
    None: {},
    ...Object.fromEntries(labels.map((label) => [label, { charset: charset(label) }])),
    'detect()': { charset: detect() },
  };
  const changes = Object.entries(settings).flatMap(([name, options]) =>
    good.map(([kind, texts]) => {
      const cases = texts.map((text: string): Case => [encodeURIComponent(text), text]);
      const { wrong, count } = outcomeOf(cases, options);
      const target = verdict('at most 0.01%', wrong <= count / 10_000);
      return [name, `${count.toLocaleString('en')} ${kind}`, percent(wrong, count, 4), target];
    }),
  );
  printTable("Good text in all of CLDR's languages that garbled changes, capitals included", [
    ['Charset', 'Texts', 'Changed', 'Target'],
    ...changes,
  ]);
}
