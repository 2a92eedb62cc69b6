/** The detectors that are compared, each as a function from a value's bytes to its text. */

import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import jschardet from 'jschardet';
import { createNormalizer, type RepairOptions } from 'percent-u';
import { detect } from 'percent-u/charsets';
import { percentEncode, type Value } from './values.js';

/** Gives `undefined` where it leaves the value alone. */
export type Reading = (bytes: Uint8Array) => string | undefined;

/** Repairs the value as a query parameter. */
function readingWith(options: RepairOptions): Reading {
  const { inspectUrl } = createNormalizer(options);
  return (bytes) => {
    const sent = percentEncode(bytes);
    const repaired = inspectUrl(`/?q=${sent}`)?.url.split('q=').at(-1) ?? sent;
    return repaired === sent ? undefined : decodeURIComponent(repaired.replaceAll('+', ' '));
  };
}

/** The libraries' names for a subset or a superset of one of the measured charsets. */
const ALIASES: Readonly<Record<string, string>> = {
  'iso-8859-1': 'windows-1252',
  'iso-8859-9': 'windows-1254',
  'iso-8859-11': 'windows-874',
  'tis-620': 'windows-874',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb2312: 'gbk',
  gb18030: 'gbk',
};

/** A library is given the same list as ours: its best answer among the candidates counts. */
function library(rank: (bytes: Buffer) => (string | null)[]) {
  return (labels?: readonly string[]): Reading =>
    (bytes) => {
      if (isUtf8(bytes)) return undefined;
      const buffer = Buffer.from(bytes);
      const best = rank(buffer)
        .map((name) => name?.toLowerCase() ?? '')
        .map((name) => ALIASES[name] ?? name)
        .find((name) => (labels ? labels.includes(name) : iconv.encodingExists(name)));
      return best && iconv.decode(buffer, best);
    };
}

export const DETECTORS = {
  'percent-u': (labels?: readonly string[]): Reading => readingWith({ charset: detect(labels) }),
  jschardet: library((bytes) => jschardet.detectAll(bytes).map(({ encoding }) => encoding)),
  chardet: library((bytes) => analyse(bytes).map(({ name }) => name)),
};

export function percent(count: number, total: number, digits = 1): string {
  return `${((100 * count) / total).toFixed(digits)}%`;
}

/** The shares of the values that come out right, and that become some other text. */
export function grade(
  read: Reading,
  values: readonly Pick<Value, 'text' | 'bytes'>[],
): [right: string, wrong: string] {
  let right = 0;
  let wrong = 0;
  for (const { bytes, text } of values) {
    const answer = read(bytes);
    if (answer === text) right++;
    else if (answer !== undefined) wrong++;
  }
  return [percent(right, values.length), percent(wrong, values.length, 2)];
}
