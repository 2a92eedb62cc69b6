import { readFileSync } from 'node:fs';
import { charset, detect } from '@percent-u/charsets';

const charsets = new Map([['windows-1252', 'windows-1252']]);

/** The value of the `charset` option for a label, or for a list of labels to detect among. */
export function toCharset(setting) {
  const key = String(setting);
  if (!charsets.has(key)) charsets.set(key, (Array.isArray(setting) ? detect : charset)(setting));
  return charsets.get(key);
}

/** Options in which charsets are labels, as the core's options. */
export function toOptions({ charset, overrides, ...others } = {}) {
  return {
    ...others,
    ...(charset && { charset: toCharset(charset) }),
    ...(overrides && { overrides: overrides.map(toOptions) }),
  };
}

/** Worked examples: `input` and `options`, then `url`, `findings` and `charsets`, or `error`. */
export const CASES = readFileSync(new URL('../cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
