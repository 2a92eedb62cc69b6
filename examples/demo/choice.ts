import { CHARSET_TITLES, type Explanation, type Judge, type Reading } from '@percent-u/analysis';

/** What the visitor has picked, as the page's own query holds it. */
export interface Picked {
  /** The number of a reading, from 1. With 0, the link is read with no option. */
  readonly reading?: unknown;
  readonly charset?: unknown;
}

/** The reading that the rest of the page is about. Unless one is picked, it is the likeliest. */
export function chosenReading(
  link: string,
  { verdict, readings }: Explanation,
  picked: Picked,
  judge: Judge,
): Reading | undefined {
  const { charset, reading } = picked;
  if (typeof charset === 'string' && Object.hasOwn(CHARSET_TITLES, charset)) {
    const inCharset = judge.readingIn(charset, link);
    if (inCharset) return inCharset;
  }
  if (reading === '0' && isFine(verdict)) return undefined;
  return readings[Number(reading) - 1] ?? (isFine(verdict) ? undefined : readings[0]);
}

export function isFine(verdict: Explanation['verdict']): boolean {
  return verdict === 'valid' || verdict === 'doubtful' || verdict === 'repaired';
}
