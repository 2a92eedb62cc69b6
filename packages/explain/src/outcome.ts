import {
  createNormalizer,
  type Normalizer,
  type RepairOptions,
  type Report,
} from '@percent-u/core';
import { holdsEscape, holdsStrayPercent, layoutOfUrl } from '@percent-u/core/internal';
import { isUtf8, type Part, partsOf } from './parts.js';
import { type Settings, withSettings } from './settings.js';

/** What the core makes of a link with some settings added, and what is still wrong then. */
export interface Outcome {
  readonly settings: Settings;
  readonly report: Report | undefined;
  readonly url: string;
  /** The parts whose bytes are still not UTF-8. */
  readonly unreadParts: readonly string[];
  readonly hasStrayPercent: boolean;
}

export type Attempt = (link: string, settings: Settings) => Outcome;

const MAX_NORMALIZERS = 200;

const PROBE = '%u00E9';
const NO_REFUSALS: Settings = { loneSurrogate: 'replace', maxLength: Number.MAX_SAFE_INTEGER };

export function createAttempt(options: RepairOptions): Attempt {
  const normalizers = new Map<string, Normalizer>();

  function inspect(link: string, settings: Settings): Report | undefined {
    const key = JSON.stringify(settings);
    if (normalizers.size > MAX_NORMALIZERS) normalizers.clear();
    const normalizer = normalizers.get(key) ?? createNormalizer(withSettings(options, settings));
    normalizers.set(key, normalizer);
    return normalizer.inspectUrl(link);
  }

  /**
   * An ignored parameter is left alone on purpose, so nothing is wrong with it. Overrides make it
   * hard to tell which those are, so the core is asked: it repairs a probe in every other value.
   */
  function partsToJudge(url: string): Part[] {
    const parts = partsOf(url);
    if (!options.ignoreParams && !options.overrides) return parts;
    const names = parts.filter(({ place }) => place === 'name');
    const query = names.map(({ text }) => `${text}=${PROBE}`).join('&');
    const report = inspect(`${url.slice(0, layoutOfUrl(url).pathEnd)}?${query}`, NO_REFUSALS);
    if (report?.error) return parts;
    const probed = report && partsOf(report.url);
    return parts.filter(({ place }, index) => {
      const value = probed?.[place === 'name' ? index + 1 : index]?.text ?? PROBE;
      return place === 'path' || value !== PROBE;
    });
  }

  return (link, settings) => {
    const report = inspect(link, settings);
    const url = report?.url ?? link;
    const parts = partsToJudge(url)
      .map(({ text }) => text)
      .filter((text) => !holdsEscape(text));
    return {
      settings,
      report,
      url,
      unreadParts: parts.filter((text) => !isUtf8(text)),
      hasStrayPercent: parts.some((text) => holdsStrayPercent(text)),
    };
  };
}
