/** How long the slowest known forms of 1 MiB stop the event loop, through an adapter. */

import { ok } from 'node:assert';
import { charset, detect } from 'percent-u/charsets';
import { type PercentUOptions, percentU } from 'percent-u/fetch';
import { median, printTable, verdict } from '../report.js';

const MEBIBYTE = 2 ** 20;
const MAX_MILLISECONDS = 50;

const EVERY_OPTION: PercentUOptions = {
  charset: detect(),
  garbled: true,
  doubleEncoded: true,
  dropTruncated: true,
  strayPercent: true,
  plus: 'literal',
  hiddenAscii: 'rewrite',
  ignoreParams: ['sig'],
  charsetParams: ['ie'],
  overrides: [{ param: 'q', charset: charset('gbk') }],
};

const OPTION_SETS: Readonly<Record<string, PercentUOptions>> = {
  Default: {},
  'Every option': EVERY_OPTION,
  'The same, in auto mode': { ...EVERY_OPTION, mode: 'auto' },
  'windows-1258': { charset: charset('windows-1258'), garbled: true },
};

const TEXTS = [
  ...[
    '%',
    '+',
    '%u65E5',
    '%u65E5%E9',
    '%u65E5%20+',
    '%uD83D',
    'caf%E9',
    'F%C9%AE',
    'a%EC',
    '%D6%D0',
  ],
  ...['%C3%83%C2%A9', '%25C3%25BC', '%25u65E5', '%252525252525C3%252525252525BC', '%D0%A1%CB%B5'],
  ...['%C3%83%C6%92%C3%82%C2%A9', '%u00C3%u00A9', '%FF%FEa%00', '%E6%97%A5', '\xE9%u65E5'],
];

/** Each text is tried as one value, and as names and values of several lengths. */
function* formsOf(text: string): Generator<[name: string, body: Buffer]> {
  const form = (pair: string, count: number): Buffer =>
    Buffer.from(`${pair.repeat(count)}z=%u65E5`, 'latin1');
  for (const count of [1, 30, 1000, 2499, 4999]) {
    const value = text.repeat(((MEBIBYTE - 16) / count - 4) / text.length);
    yield [`${count} values of ${text}`, form(`q=${value}&`, count)];
    yield [`${count} names of ${text}`, form(`${value}=a&`, count)];
  }
  yield [`q=${text}& repeated`, form(`q=${text}&`, (MEBIBYTE - 16) / (text.length + 3))];
}

async function millisecondsFor(body: Buffer, options: PercentUOptions): Promise<number> {
  const handle = percentU(() => 'reached', { ...options, forms: true });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    const request = new Request('http://site.test/', { method: 'POST', headers, body });
    const before = process.cpuUsage();
    const result = await handle(request);
    const { user, system } = process.cpuUsage(before);
    ok(result === 'reached' || (result as Response).status === 400);
    times.push((user + system) / 1000);
  }
  return median(times);
}

export async function measureForms(): Promise<void> {
  const forms = TEXTS.flatMap((text) => [...formsOf(text)]);
  const rows: string[][] = [];
  for (const [label, options] of Object.entries(OPTION_SETS)) {
    const times: [string, number][] = [];
    for (const [name, body] of forms) times.push([name, await millisecondsFor(body, options)]);
    for (const [name, time] of times.sort((a, b) => b[1] - a[1]).slice(0, 3)) {
      const target = verdict(`at most ${MAX_MILLISECONDS}`, time <= MAX_MILLISECONDS);
      rows.push([label, name, time.toFixed(0), target]);
    }
  }
  printTable(`The slowest of ${forms.length} forms of 1 MiB`, [
    ['Options', 'Form', 'ms of CPU', 'Target'],
    ...rows,
  ]);
}
