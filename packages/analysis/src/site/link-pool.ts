import { type Configuration, optionsFrom } from '@percent-u/config/internal';
import { createNormalizer, type Normalizer, type RepairOptions } from '@percent-u/core';
import {
  hasEscape,
  highBytesAreUtf8,
  hostOfUrl,
  mayBeGarbled,
  partsOf,
} from '@percent-u/core/for-tools';
import type { Diagnosis } from './diagnosis.js';
import { diagnoseHosts } from './hosts.js';
import { paramOf, withHost } from './links.js';
import { summaryOf } from './place-summary.js';
import { Places } from './places.js';
import { planConfiguration } from './plan.js';
import { pooledOptions } from './pooled-options.js';
import { CountedSample } from './sample.js';
import type { CharsetSummary, Forecast, SectionSummary } from './summary.js';
import { checkConversions, rankCharsets } from './trials.js';

const URLS_KEPT = 4000;
const CHARACTERS_KEPT = 512 * 1024;

/** Collects evidence about charsets from a site's links, and draws the conclusions afterwards. */
export class LinkPool {
  readonly #options: RepairOptions;
  readonly #places = new Places();
  // Two samples, so that a flood of %u links cannot crowd out a few in a charset.
  readonly #notUtf8 = new CountedSample(URLS_KEPT, CHARACTERS_KEPT);
  readonly #escaped = new CountedSample(URLS_KEPT, CHARACTERS_KEPT);
  #diagnoses: Diagnosis[] | undefined;

  constructor(options: RepairOptions = {}) {
    this.#options = options;
  }

  /** Takes any link, as it would be sent. `host` is in lower case, and has no port. */
  add(link: string, host?: string): void {
    if (!link.includes('%')) return;
    const url = withHost(link, host);
    const isUtf8 = highBytesAreUtf8(link);
    if (!isUtf8 && this.#places.add(url, hostOfUrl(url))) this.#notUtf8.add(url);
    else if (!isUtf8 || hasEscape(link) || mayBeGarbled(link, true)) this.#escaped.add(url);
  }

  /** What each place seems to hold, busiest first, and those with only probes last. */
  sections(): SectionSummary[] {
    return this.#diagnose()
      .map(summaryOf)
      .sort((a, b) => Number(a.onlyProbes ?? false) - Number(b.onlyProbes ?? false));
  }

  /** The study's options, with each charset that is to be detected settled by the link's place. */
  pooledOptions(options: RepairOptions): RepairOptions {
    return pooledOptions(options, this.#diagnose());
  }

  summary(): CharsetSummary {
    const { charset, overrides, charsetParams } = this.#options;
    const diagnoses = this.#diagnose();
    const urls = this.#notUtf8.entries();
    const places = this.sections();
    const charsets =
      charset === undefined && places.length > 0
        ? rankCharsets(urls, this.#options, diagnoses)
        : [];
    if (!charset && !overrides && !charsetParams) return { charsets, places };

    const checked = checkConversions(
      urls,
      createNormalizer(this.#options),
      this.#places,
      diagnoses,
    );
    return {
      charsets,
      places,
      conversions: { ...checked, approximate: this.#notUtf8.isApproximate },
    };
  }

  configuration(given: Configuration): Configuration {
    const escapedParams = [...this.#escaped.entries(), ...this.#notUtf8.entries()]
      .flatMap(([url]) => partsOf(url))
      .flatMap((part) => (hasEscape(part.text) ? (paramOf(part) ?? []) : []));
    return planConfiguration(this.#diagnose(), new Set(escapedParams), given);
  }

  /** What the totals of this scan would have been with `configuration`. */
  forecastOf(configuration: Configuration, totals: Omit<Forecast, 'approximate'>): Forecast {
    const before = createNormalizer(this.#options);
    const after = createNormalizer(optionsFrom(configuration));
    const samples = [this.#notUtf8, this.#escaped];
    const outcome = { repaired: totals.repaired, refused: totals.refused, notUtf8: totals.notUtf8 };
    let approximate = false;
    for (const sample of samples) {
      for (const [url, count] of sample.entries()) {
        const [old, next] = [fateOf(url, before), fateOf(url, after)];
        for (const key of ['repaired', 'refused', 'notUtf8'] as const) {
          if (old[key] === next[key]) continue;
          outcome[key] += next[key] ? count : -count;
          approximate ||= sample.isApproximate;
        }
      }
    }
    const whole = (count: number): number => Math.max(Math.round(count), 0);
    return {
      repaired: whole(outcome.repaired),
      refused: whole(outcome.refused),
      notUtf8: whole(outcome.notUtf8),
      approximate,
    };
  }

  #diagnose(): Diagnosis[] {
    this.#diagnoses ??= diagnoseHosts(this.#places.all());
    return this.#diagnoses;
  }
}

function fateOf(
  url: string,
  { inspectUrl }: Normalizer,
): Record<'repaired' | 'refused' | 'notUtf8', boolean> {
  const report = inspectUrl(url);
  const refused = report?.error !== undefined;
  const result = report?.url ?? url;
  return { repaired: result !== url, refused, notUtf8: !refused && !highBytesAreUtf8(result) };
}
