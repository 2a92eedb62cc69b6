/** Tries options on a sample of a log's URLs, since a pipe cannot be read twice. */

import { isNonsense } from '@percent-u/charsets/internal';
import { type Configuration, optionsFrom } from '@percent-u/config/internal';
import { createNormalizer, decodeComponent } from '@percent-u/core';
import { bytesOfSpelling, highBytesAreUtf8, partsOf } from '@percent-u/core/for-tools';
import { needsCharset } from '../link/text.js';
import { sumOf } from '../lists.js';
import { rank } from './charset-verdict.js';
import type { Counter } from './counter.js';
import { type Diagnosis, sampleOf } from './diagnosis.js';
import { isProbe } from './probes.js';
import { BINARY, textIn } from './scores.js';
import { excerpt, SAMPLES } from './summary.js';

/** How many charsets are tried beside those that were found. */
const FURTHER_CHARSETS = 8;

/** Numbers of requests. `notUtf8` counts those that would keep bytes that are not UTF-8. */
export type RepairCounts = Record<'repaired' | 'refused' | 'notUtf8', number>;

export interface Advice {
  readonly flag: string;
  /** How many more requests the flag would repair. */
  readonly requests: number;
  readonly samples?: readonly string[];
}

/** What the charsets that the user gave do to the log's URLs. */
export interface Conversions {
  readonly requests: number;
  readonly samples: readonly string[];
  /** How many of `requests` come out as nonsense. */
  readonly nonsense: number;
  readonly nonsenseSamples: readonly string[];
  readonly approximate: boolean;
}

export function countRepairs(urls: Counter, settings: Configuration): RepairCounts {
  const { inspectUrl } = createNormalizer(optionsFrom(settings));
  const counts = { repaired: 0, refused: 0, notUtf8: 0 };
  for (const [url, requests] of urls.estimates()) {
    const { url: result = url, error } = inspectUrl(url) ?? {};
    if (result !== url) counts.repaired += requests;
    if (error) counts.refused += requests;
    else if (!highBytesAreUtf8(result)) counts.notUtf8 += requests;
  }
  return counts;
}

/** What each charset would repair if it were the only one. The likeliest comes first. */
export function rankCharsets(
  urls: Counter,
  given: Configuration,
  diagnoses: readonly Diagnosis[],
): Advice[] {
  const ranked = rank(sampleOf(diagnoses)).map(({ hypothesis }) => hypothesis);
  const sectionsIn = (charset: string) => diagnoses.filter((it) => it.charsets.includes(charset));
  const found = ranked.filter((charset) => sectionsIn(charset).length > 0);
  const further = ranked.filter((name) => name !== BINARY && !found.includes(name));
  const before = countRepairs(urls, given);
  return [...found, ...further.slice(0, FURTHER_CHARSETS)].flatMap((charset) => {
    const { notUtf8, refused } = countRepairs(urls, { ...given, charset });
    const requests = Math.round(before.notUtf8 + before.refused - notUtf8 - refused);
    const values = sampleOf(found.includes(charset) ? sectionsIn(charset) : diagnoses);
    const texts = new Set(values.flatMap((value) => textIn(charset, value) ?? []).map(excerpt));
    const samples = [...texts].slice(0, SAMPLES);
    return requests > 0 ? { flag: `--charset ${charset}`, requests, samples } : [];
  });
}

/** Compares what the `given` charsets make of the URLs with what those that were `found` do. */
export function checkConversions(
  urls: Counter,
  given: Configuration,
  found: Configuration,
): Conversions {
  const actual = createNormalizer(optionsFrom(given));
  const expected = createNormalizer(optionsFrom(found));
  const conversions = urls.estimates().flatMap(([url, requests]) => {
    const { url: repaired, charsets = [] } = actual.inspectUrl(url) ?? { url };
    const [results, rightOnes] = [partsOf(repaired), partsOf(expected.inspectUrl(url)?.url ?? url)];
    const parts = partsOf(url).flatMap((part, index) => {
      const [result, right] = [results[index]?.text ?? '', rightOnes[index]?.text];
      if (result === part.text || !needsCharset(part) || isProbe(part.text)) return [];
      const [text, bytes] = [decodeComponent(result), bytesOfSpelling(part.text)];
      const isWrong =
        right === part.text ? charsets.every((it) => isNonsense(bytes, it)) : right !== result;
      return { requests, text, isWrong };
    });
    return parts.find(({ isWrong }) => isWrong) ?? parts.slice(0, 1);
  });
  const wrong = conversions.filter(({ isWrong }) => isWrong);
  const samplesOf = (some: typeof conversions): string[] =>
    [...new Set(some.map(({ text }) => excerpt(text)))].slice(0, SAMPLES);
  return {
    requests: Math.round(sumOf(conversions, ({ requests }) => requests)),
    samples: samplesOf(conversions.filter(({ isWrong }) => !isWrong)),
    nonsense: Math.round(sumOf(wrong, ({ requests }) => requests)),
    nonsenseSamples: samplesOf(wrong),
    approximate: urls.isApproximate,
  };
}
