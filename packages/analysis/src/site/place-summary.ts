import { likelyReadings } from '@percent-u/charsets/internal';
import type { Diagnosis } from './diagnosis.js';
import { excerpt } from './excerpt.js';
import { interleave } from './lists.js';
import { fits, scoreOf, textIn } from './pool.js';
import type { SectionSummary } from './summary.js';

const SAMPLES = 3;

export function summaryOf(diagnosis: Diagnosis): SectionSummary {
  const { host, path, param, declaredBy, verdict, requests } = diagnosis;
  return {
    ...(host !== undefined && { host }),
    ...(path !== undefined && { path }),
    ...(param !== undefined && { param }),
    verdict: verdict.kind,
    charsets: verdict.charsets,
    ...(declaredBy !== undefined && { declaredBy }),
    ...(isOnlyProbed(diagnosis) && { onlyProbes: true }),
    requests,
    samples: samplesOf(diagnosis),
  };
}

function isOnlyProbed({ values, places }: Diagnosis): boolean {
  return values.length === 0 && places.some(({ probe }) => probe !== undefined);
}

function samplesOf({ verdict: { kind, charsets }, values, places }: Diagnosis): string[] {
  const [first] = values;
  if (!first) {
    const probe = places.find((place) => place.probe)?.probe;
    return probe === undefined ? [] : [excerpt(probe)];
  }
  if (kind === 'binary') return [excerpt(first.text)];
  if (kind === 'unsure') {
    const readings = likelyReadings(first.bytes).slice(0, SAMPLES - 1);
    return [excerpt(first.text), ...readings.map((it) => `${excerpt(it.text)} in ${it.charset}?`)];
  }
  // Each charset of a mixed place shows the values that it reads best.
  const texts = charsets.map((charset) =>
    values
      .filter((value) =>
        charsets.every((other) => scoreOf(other, value) <= scoreOf(charset, value)),
      )
      .filter((value) => kind === 'declared' || fits(charset, value))
      .slice(0, SAMPLES)
      .flatMap((value) => textIn(charset, value) ?? []),
  );
  const samples = [...new Set(interleave(texts).map(excerpt))];
  if (samples.length > 0) return samples.slice(0, Math.max(SAMPLES, charsets.length));
  return [excerpt(textIn(charsets[0] as string, first) ?? first.text)];
}
