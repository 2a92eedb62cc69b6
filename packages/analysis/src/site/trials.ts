/** Tries options on a sample of the log's URLs, since a pipe cannot be read twice. */

import { charset, isNonsense } from '@percent-u/charsets/internal';
import {
  createNormalizer,
  decodeComponent,
  type Normalizer,
  type RepairOptions,
} from '@percent-u/core';
import { bytesOfSpelling, hostOfUrl, partsOf } from '@percent-u/core/for-tools';
import type { Diagnosis } from './diagnosis.js';
import { excerpt } from './excerpt.js';
import { interleave } from './lists.js';
import type { Places } from './places.js';
import { byUsage, rank, textIn } from './pool.js';
import { isProbe } from './probes.js';
import type { CharsetAdvice, Conversions } from './summary.js';

const SAMPLES = 3;
const RANKED_VALUES = 256;
const STRAY_SHARE = 0.02;

/** Listed whenever they fit, beside any other charset that the detector finds. */
const COMMON_CHARSETS = [
  ...['shift_jis', 'euc-jp', 'gbk', 'big5', 'euc-kr', 'koi8-r', 'windows-874'],
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`),
];

type WeightedUrls = readonly (readonly [url: string, requests: number])[];

/** What each charset would repair if it were the only one. The likeliest comes first. */
export function rankCharsets(
  urls: WeightedUrls,
  options: RepairOptions,
  diagnoses: readonly Diagnosis[],
): CharsetAdvice[] {
  const values = interleave(diagnoses.map(({ values }) => values)).slice(0, RANKED_VALUES);
  const found = diagnoses.flatMap(({ verdict }) =>
    verdict.kind === 'declared' ? [] : verdict.charsets,
  );
  const likeliest = rank(values, byUsage).map(({ explanation }) => explanation);
  const isListed = (label: string): boolean =>
    found.includes(label) || COMMON_CHARSETS.includes(label);
  const labels = new Set([
    ...likeliest.filter((label) => found.includes(label)),
    ...likeliest.filter(isListed),
    ...COMMON_CHARSETS,
  ]);

  const { inspectUrl } = createNormalizer(options);
  const unrepaired = urls.map(([url, count]) => ({
    url,
    count,
    left: inspectUrl(url)?.url ?? url,
  }));
  return [...labels].flatMap((label) => {
    const trial = createNormalizer({ ...options, charset: charset(label) });
    let requests = 0;
    for (const { url, count, left } of unrepaired) {
      const report = trial.inspectUrl(url);
      if (!report || report.error || report.url === left) continue;
      if (!report.findings.includes('unknown-charset')) requests += count;
    }
    if (requests === 0) return [];
    const own = diagnoses.filter(({ verdict }) => verdict.charsets[0] === label);
    const texts = (own[0]?.values ?? values).flatMap((value) => textIn(label, value) ?? []);
    const samples = [...new Set(texts.map(excerpt))].slice(0, SAMPLES);
    return [{ flag: `--charset ${label}`, requests: Math.round(requests), samples }];
  });
}

/** Whether there is more nonsense than the stray values of any log would give. */
export function showsWrongCharset(conversions: Conversions | undefined): boolean {
  return conversions !== undefined && conversions.nonsense > STRAY_SHARE * conversions.requests;
}

/** What the charsets that the user gave make of the log, and how much of that is nonsense. */
export function checkConversions(
  urls: WeightedUrls,
  normalizer: Normalizer,
  places: Places,
  diagnoses: readonly Diagnosis[],
): Omit<Conversions, 'approximate'> {
  const verdicts = new Map(
    diagnoses.flatMap(({ places, verdict }) =>
      places.map(({ values }) => [values, verdict] as const),
    ),
  );
  const sense = { requests: 0, samples: new Set<string>() };
  const nonsense = { requests: 0, samples: new Set<string>() };

  for (const [url, count] of urls) {
    const report = normalizer.inspectUrl(url);
    if (!report?.charsets || report.error) continue;
    const repaired = partsOf(report.url);
    const readings = places.locate(url, hostOfUrl(url)).flatMap(({ place, part, index }) => {
      if (isProbe(part.text)) return [];
      const text = decodeComponent(repaired[index]?.text ?? part.text);
      const value = { bytes: bytesOfSpelling(part.text) };
      const used = report.charsets?.find((label) => textIn(label, value) === text);
      if (used === undefined || repaired[index]?.text === part.text) return [];
      const verdict = verdicts.get(place.values);
      const expected =
        verdict?.kind === 'single' ? textIn(verdict.charsets[0] as string, value) : undefined;
      const isWrong =
        verdict?.kind === 'binary' ||
        (expected === undefined ? isNonsense(value.bytes, used) : expected !== text);
      return [{ text, isWrong }];
    });
    const shown = readings.find(({ isWrong }) => isWrong) ?? readings[0];
    if (!shown) continue;
    const tally = shown.isWrong ? nonsense : sense;
    tally.requests += count;
    if (tally.samples.size < SAMPLES) tally.samples.add(excerpt(shown.text));
  }
  return {
    requests: Math.round(sense.requests + nonsense.requests),
    samples: [...sense.samples],
    nonsense: Math.round(nonsense.requests),
    nonsenseSamples: [...nonsense.samples],
  };
}
