import { createNormalizer, type Normalizer } from 'percent-u';
import { charset } from 'percent-u/charsets';
import { median, pairedRatio, printTable, verdict } from '../report.js';
import { flat } from '../urls.js';
import { loopOver, race } from './race.js';

const MAX_LENGTH = 65_536;
const ROUNDS = 41;
const MAX_RATIO = 12;

const NORMALIZERS: Readonly<Record<string, Normalizer>> = {
  defaults: createNormalizer(),
  'every option on': createNormalizer({
    charset: charset('gb18030'),
    strayPercent: true,
    loneSurrogate: 'replace',
    plus: 'literal',
    doubleEncoded: true,
    dropTruncated: true,
    ignoreParams: ['sig'],
  }),
};

/** A start that makes the URL legacy, and what is repeated after it. */
const SHAPES: readonly (readonly [start: string, unit: string])[] = [
  ['/?q=', '%u65E5'],
  ['/?q=%u65E5', '%'],
  ['/?q=%u65E5', '&'],
  ['/?q=%u65E5', '&%'],
  ['/?q=%u65E5', '&%FF=%81'],
  ['/%u65E5', '/'],
  ['/%u65E5', '/%u002E'],
  ['/%u65E5', '.%5C'],
  ['/?q=', '%uD83D'],
  ['/%u65E5', '/%uDE00'],
  ['/?q=%u65E5&r=', '%2525'],
  ['/?q=%25u65E5&r=%', '25'],
  ['/?q=', '%252525u65E5'],
  ['/?q=%u65E5&r=', '%B1%B1a+'],
  ['/?q=%u65E5&r=%FF%FE', '%E5e'],
];

function growth({ inspectUrl }: Normalizer, start: string, unit: string): string[] {
  const urlOf = (length: number): string =>
    flat(start + unit.repeat(Math.floor((length - start.length) / unit.length)));
  const loop = loopOver((url) => inspectUrl(url)?.url ?? url);
  // Both entries read the same amount of text, and so meet the garbage collector alike.
  const [short, long] = race(
    [
      { loop, urls: Array(10).fill(urlOf(MAX_LENGTH / 10)) },
      { loop, urls: [urlOf(MAX_LENGTH)] },
    ],
    ROUNDS,
  ) as [number[], number[]];
  const ratio = pairedRatio(long, short);
  const target = verdict(`at most ${MAX_RATIO}`, ratio <= MAX_RATIO);
  return [(median(long) / 1e6).toFixed(2), ratio.toFixed(1), target];
}

export function measureScaling(): void {
  const rows = Object.entries(NORMALIZERS).flatMap(([options, normalizer]) =>
    SHAPES.map(([start, unit]) => [start, unit, options, ...growth(normalizer, start, unit)]),
  );
  printTable('Ten times the length, up to maxLength', [
    ['Start', 'Then, repeated', 'Options', 'ms at 65,536', 'Time relative to a tenth', 'Target'],
    ...rows,
  ]);
}
