import type { Decoder } from '@percent-u/core/internal';
import { decoderFor, isMultiByte } from '../decoder.js';
import { CATALOG, type CatalogEntry } from './catalog.js';
import { buildCharacters } from './characters.js';
import { isDamagedUtf8 } from './damaged-utf8.js';
import { Language, type Statistics } from './language.js';
import { type Sample, sampleOf } from './sample.js';
import { Spelling } from './spelling.js';
import { type LanguageName, STATISTICS } from './statistics.js';

/** How well one charset explains a value. */
export interface Fit {
  readonly decoder: Decoder;
  /** Its share of old links, before the value is seen. */
  readonly prior: number;
  /** How many times likelier the bytes are as text in this charset than as no known text. */
  readonly likelihood: number;
  /** Equal for two charsets that read the value alike. Absent if its last character is cut. */
  readonly reading: string | undefined;
}

interface Model {
  readonly decoder: Decoder;
  readonly isMultiByte: boolean;
  readonly prior: number;
  readonly languages: readonly { readonly language: Language; readonly share: number }[];
}

const RANDOM_BYTE_COST = 8 * Math.LN2;

/** Any script in a charset that has no model: ordinary ASCII, and high bytes at random. */
const UNKNOWN_LANGUAGE: Statistics = {
  letters: '',
  pairs: ['((', '.)'],
  unlistedCost: 7 * Math.LN2,
  joinCost: 1,
};

/** The share of values that lost the end of their last character to a length limit. */
const CUT_SHARE = 0.005;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

export class Scorer {
  readonly #languages = new Map<LanguageName, Language>();
  readonly #spelling = new Spelling(buildCharacters(), this.#language('en'));
  readonly #unknownLanguage = new Language(UNKNOWN_LANGUAGE);
  /** It reads each high byte as a private-use character. */
  readonly #unknownCharset = decoderFor('x-user-defined');
  readonly #models: readonly Model[];

  constructor() {
    const totalWeight = sum(Object.values(CATALOG).map(({ weight }) => weight));
    this.#models = Object.entries(CATALOG).map(([name, { weight, languages }]) => ({
      decoder: decoderFor(name),
      isMultiByte: isMultiByte(name),
      prior: weight / totalWeight,
      languages: this.#mixtureOf(languages),
    }));
  }

  /** A fit for each charset in which the value could be text. */
  fitsOf(value: Uint8Array): Fit[] {
    const sample = sampleOf(value);
    if (sample.alphabet && !this.#spellsText(this.#unknownCharset, sample.alphabet)) return [];
    if (isDamagedUtf8(sample.bytes)) return [];
    if (!this.#spelling.read(this.#unknownCharset.decode(sample.bytes) as string)) return [];
    const baseCost = Math.min(
      sample.bytes.length * RANDOM_BYTE_COST,
      this.#spelling.costIn(this.#unknownLanguage),
    );

    const fits: Fit[] = [];
    for (const model of this.#models) {
      const fit = this.#fit(model, sample, baseCost);
      if (fit) fits.push(fit);
    }
    return fits;
  }

  #fit(model: Model, { bytes, isFull, alphabet }: Sample, baseCost: number): Fit | undefined {
    const { decoder, prior } = model;
    const whole = decoder.decode(bytes);
    const isCut = whole === undefined && model.isMultiByte;
    const text = isCut ? decoder.decode(bytes.subarray(0, -1)) : whole;
    if (text === undefined || !this.#spelling.read(text)) return undefined;

    let likelihood = 0;
    for (const { language, share } of model.languages) {
      likelihood += share * Math.exp(baseCost - this.#spelling.costIn(language));
    }
    if (isCut) likelihood *= Math.exp(-RANDOM_BYTE_COST) * (isFull ? 1 : CUT_SHARE);
    if (isCut && !isFull) return { decoder, prior, likelihood, reading: undefined };
    if (alphabet === undefined || model.isMultiByte) {
      return { decoder, prior, likelihood, reading: text };
    }
    // Two charsets that agree on a sample may still differ on the rest of the value.
    if (!this.#spellsText(decoder, alphabet)) return undefined;
    return { decoder, prior, likelihood, reading: decoder.decode(alphabet) };
  }

  #spellsText(decoder: Decoder, bytes: Uint8Array): boolean {
    const text = decoder.decode(bytes);
    return text !== undefined && !CONTROL_CHARACTER.test(text);
  }

  #mixtureOf(weights: CatalogEntry['languages']): Model['languages'] {
    const total = sum(Object.values(weights));
    return Object.entries(weights).map(([name, weight]) => ({
      language: this.#language(name as LanguageName),
      share: weight / total,
    }));
  }

  #language(name: LanguageName): Language {
    const language = this.#languages.get(name) ?? new Language(STATISTICS[name]);
    this.#languages.set(name, language);
    return language;
  }
}

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r]/u;

let shared: Scorer | undefined;

/** The one scorer. The first call builds its tables. */
export function scorer(): Scorer {
  shared ??= new Scorer();
  return shared;
}
