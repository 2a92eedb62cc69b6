import {
  createNormalizer,
  type Normalizer,
  type RepairOptions,
  type Report,
} from '@percent-u/core';
import {
  hasEscape,
  hasStrayPercent,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
  partsOf,
  replaceParts,
} from '@percent-u/core/for-tools';
import { type AddedSettings, type Candidate, withSettings } from './settings.js';
import { holdsLegacyBytes } from './text.js';

/** What the core makes of a link with some settings added to the options. */
export interface Trial {
  readonly link: string;
  readonly settings: AddedSettings;
  /** Why the settings were added, in whole sentences. */
  readonly reasons: readonly string[];
  readonly report: Report | undefined;
  readonly url: string;
}

const MAX_NORMALIZERS = 200;
const RAW_TEXT = /[^\p{ASCII}\p{Surrogate}]+/gu;
const PROBE = '%u00E9';
const NO_REFUSALS: AddedSettings = { loneSurrogate: 'replace', maxLength: Number.MAX_SAFE_INTEGER };

/** Runs the core under the options and additions to them, so that the judge need not know its rules. */
export class Trials {
  readonly options: RepairOptions;
  readonly #own: Normalizer;
  readonly #withSettings = new Map<string, Normalizer>();

  constructor(options: RepairOptions) {
    this.options = options;
    this.#own = this.#normalizerFor({});
  }

  run(link: string, settings?: AddedSettings, reasons: readonly string[] = []): Trial {
    const report = (settings ? this.#normalizerFor(settings) : this.#own).inspectUrl(link);
    return { link, settings: settings ?? {}, reasons, report, url: report?.url ?? link };
  }

  /** The same trial with further settings. */
  extend({ link, settings, reasons }: Trial, [added, reason]: Candidate): Trial {
    return this.run(link, { ...settings, ...added }, [...reasons, reason]);
  }

  /** The parts whose bytes are not UTF-8. */
  unreadParts(url: string): Part[] {
    if (highBytesAreUtf8(url)) return [];
    return this.partsNotIgnored(url).filter(({ text }) => holdsLegacyBytes(text));
  }

  /** Whether a part has a `%` that starts no escape. */
  keepsStrayPercent(url: string): boolean {
    return (
      hasStrayPercent(url) &&
      this.partsNotIgnored(url).some(({ text }) => hasStrayPercent(text) && !hasEscape(text))
    );
  }

  /**
   * An ignored parameter is left alone on purpose, so nothing is wrong with it. Overrides make it
   * hard to tell which those are, so the core is asked: it repairs a probe in every other value.
   */
  partsNotIgnored(url: string): Part[] {
    const parts = partsOf(url);
    const { ignoreParams, overrides = [] } = this.options;
    if (!ignoreParams && !overrides.some((entry) => entry.ignoreParams)) return parts;

    const names = parts.filter(({ kind }) => kind === 'name').map(({ text }) => text);
    const query = names.map((name) => `${name}=${PROBE}`).join('&');
    const probed = this.run(`${url.slice(0, layoutOfUrl(url).pathEnd)}?${query}`, NO_REFUSALS);
    if (probed.report?.error) return parts;
    const values = partsOf(probed.url).filter(({ kind }) => kind === 'value');
    const ignored = new Set(names.filter((_, index) => values[index]?.text === PROBE));
    return parts.filter(({ kind, text, name = text }) => kind === 'segment' || !ignored.has(name));
  }

  /**
   * The link with the spellings that `undo` gives for its parts. It gets raw text percent-encoded,
   * as a browser sends it, and never gets an ignored parameter.
   */
  respell(link: string, undo: (part: Part) => string | undefined): string {
    const starts = new Set(this.partsNotIgnored(link).map(({ start }) => start));
    return replaceParts(link, (part) => {
      const text = part.text.replace(RAW_TEXT, encodeURI);
      const spelling = starts.has(part.start) ? undo({ ...part, text }) : undefined;
      return spelling === undefined || spelling === text
        ? part.text
        : spelling.replace(RAW_TEXT, encodeURI);
    });
  }

  #normalizerFor(settings: AddedSettings): Normalizer {
    if (this.#withSettings.size > MAX_NORMALIZERS) this.#withSettings.clear();
    const key = JSON.stringify(settings);
    const normalizer =
      this.#withSettings.get(key) ?? createNormalizer(withSettings(this.options, settings));
    this.#withSettings.set(key, normalizer);
    return normalizer;
  }
}

/** Whether a trial repairs something that was left as it is in `url`. */
export function repairsMore(trial: Trial, url: string): boolean {
  return trial.report?.error === undefined && trial.url !== url;
}
