import { plausibleCharsets } from '@percent-u/charsets/internal';
import { HIGH_BYTE } from '@percent-u/core/for-tools';
import { clip } from '@percent-u/io';
import { interleave } from '../lists.js';
import { fits } from './charset-verdict.js';
import type { Diagnosis } from './diagnosis.js';
import { bestOf, textIn } from './scores.js';

export const SAMPLES = 3;
const EXCERPT_LENGTH = 24;
const NON_ASCII = new RegExp(String.raw`\P{ASCII}|${HIGH_BYTE}`, 'u');

/** `scan --json` and `check --json` print this. It has a `host` only where the hosts differ. */
export interface SectionSummary extends Omit<Diagnosis, 'values' | 'probe'> {
  /** Set where the section got nothing but the known tricks of scanners. It is then `unsure`. */
  readonly onlyProbes?: true | undefined;
  readonly samples: readonly string[];
}

export function summaryOf(diagnosis: Diagnosis): SectionSummary {
  const { values, probe, ...summary } = diagnosis;
  const onlyProbes = (values.length === 0 && probe !== undefined) || undefined;
  return { ...summary, onlyProbes, samples: samplesOf(diagnosis) };
}

function samplesOf({ verdict, charsets, values, probe }: Diagnosis): string[] {
  const [first] = values;
  if (!first) return probe ? [excerpt(probe)] : [];
  if (charsets.length === 0) {
    const guesses = verdict === 'unsure' ? plausibleCharsets([first]).slice(0, SAMPLES - 1) : [];
    const texts = guesses.map(([name = '']) => `${excerpt(textIn(name, first) ?? '')} in ${name}?`);
    return [excerpt(first.text), ...texts];
  }
  // Each charset of a mixed section shows the values that it reads best.
  const texts = charsets.map((charset) => {
    const own = values.filter((value) => bestOf(charsets, value) === charset);
    const fitting = own.filter((value) => fits(charset, value));
    return (fitting.length > 0 ? fitting : own).flatMap((value) => textIn(charset, value) ?? []);
  });
  return [...new Set(interleave(texts).map(excerpt))].slice(0, Math.max(SAMPLES, charsets.length));
}

/** A short piece of a value, which starts at most a few characters before its non-ASCII text. */
export function excerpt(text: string): string {
  const start = Math.min(text.search(NON_ASCII) - 6, text.length - EXCERPT_LENGTH + 1);
  return clip(start > 1 ? `…${text.slice(start)}` : text, EXCERPT_LENGTH);
}
