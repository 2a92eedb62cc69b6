import type { CharsetDecoder } from '../decoder.js';
import type { Catalog } from '../detect/catalog.js';
import { buildCharacters } from './characters.js';
import { Language, type Statistics } from './language.js';
import { SampleReader } from './reader.js';
import { sampleOf, type ValueSample } from './sample.js';
import { isDamagedUtf8, type Script, scriptRuledOut } from './shape.js';
import { type LanguageName, STATISTICS } from './statistics.js';
import { TextCost } from './text-cost.js';

/** How well one charset explains a value. */
export interface Fit {
  readonly decoder: CharsetDecoder;
  /** Its share of old links, before the value is seen. */
  readonly prior: number;
  /** How many times likelier the bytes are as text in this charset than as no known text. */
  readonly likelihood: number;
  /** Equal for two charsets that give the same text. Absent if the last character is cut. */
  readonly textHash: number | undefined;
}

interface Model {
  readonly reader: SampleReader;
  readonly script: Script;
  readonly prior: number;
  /** Each value is in one of these. */
  readonly languages: readonly { readonly language: Language; readonly share: number }[];
}

const RANDOM_BYTE_COST = 8 * Math.LN2;

/** Tokens and hashes are at least this long, so binary data is likelier from here on. */
const TOKEN_BYTES = 8;
const TOKEN_LOG_ODDS = 4;

/** Any script in a charset that has no model: ordinary ASCII, and high bytes at random. */
const UNKNOWN_LANGUAGE: Statistics = {
  letters: '',
  pairs: ['((', '.)'],
  unlistedCost: 7 * Math.LN2,
  joinCost: 1,
};

/** A text that costs this much more than random bytes is not scored by its letter sequences. */
const CUTOFF_COST = 6;

/** The share of values that lost the end of their last character to a length limit. */
const CUT_SHARE = 0.005;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/**
 * Gives the probability of a value's bytes as text in each charset, on one scale with random bytes.
 */
export class Scorer {
  readonly #languages = new Map<LanguageName, Language>();
  readonly #text = new TextCost(buildCharacters(), this.#language('en'));
  readonly #unknownLanguage = new Language(UNKNOWN_LANGUAGE);
  /** It reads each high byte as a private-use character. */
  readonly #unknownCharset: SampleReader;
  readonly #models: readonly Model[];

  /** This folder is built on its own, so it is given what it shares with the rest. */
  constructor(catalog: Catalog, decoderFor: (name: string) => CharsetDecoder) {
    this.#unknownCharset = new SampleReader(decoderFor('x-user-defined'));
    const totalWeight = sum(Object.values(catalog).map(({ weight }) => weight));
    this.#models = Object.entries(catalog).map(([name, { weight, languages }]) => {
      const reader = new SampleReader(decoderFor(name));
      const total = sum(Object.values(languages));
      const shares = Object.entries(languages).map(([language, share]) => ({
        language: this.#language(language as LanguageName),
        share: share / total,
      }));
      const isLatin = shares.some(({ language }) => language.isLatin);
      const script = reader.decoder.isMultiByte
        ? 'east-asian'
        : isLatin
          ? 'latin'
          : 'other-alphabet';
      return { reader, script, prior: weight / totalWeight, languages: shares };
    });
  }

  /** A fit for each charset in which the value could be text. What looks like UTF-8 has none, unless asked. */
  fitsOf(value: Uint8Array, evenIfUtf8 = false): Fit[] {
    const sample = sampleOf(value);
    const { bytes, alphabet } = sample;
    const unknown = this.#unknownCharset;
    if (!evenIfUtf8 && isDamagedUtf8(bytes)) return [];
    if (alphabet && !unknown.read(alphabet)) return [];
    if (!unknown.read(bytes)) return [];

    this.#text.load(unknown);
    const baseCost = Math.min(
      bytes.length * RANDOM_BYTE_COST - (bytes.length >= TOKEN_BYTES ? TOKEN_LOG_ODDS : 0),
      this.#text.costIn(this.#unknownLanguage, 0),
    );
    const ruledOut = scriptRuledOut(bytes);
    const fits: Fit[] = [];
    for (const model of this.#models) {
      const fit = model.script === ruledOut ? undefined : this.#fit(model, sample, baseCost);
      if (fit) fits.push(fit);
    }
    return fits;
  }

  #fit(model: Model, { bytes, isFull, alphabet }: ValueSample, baseCost: number): Fit | undefined {
    const { reader, prior } = model;
    const { decoder } = reader;
    const isCut = !reader.read(bytes);
    if (isCut && !(decoder.isMultiByte && reader.readUnfinished(bytes))) return undefined;

    this.#text.load(reader);
    let likelihood = 0;
    for (const { language, share } of model.languages) {
      const cost = this.#text.costIn(language, baseCost + CUTOFF_COST);
      likelihood += share * Math.exp(baseCost - cost);
    }
    if (isCut) likelihood *= Math.exp(-RANDOM_BYTE_COST) * (isFull ? 1 : CUT_SHARE);
    // Two charsets that agree on a sample may still differ on the rest of the value.
    if (alphabet && !decoder.isMultiByte && !reader.read(alphabet)) return undefined;
    return { decoder, prior, likelihood, textHash: isCut && !isFull ? undefined : reader.hash };
  }

  #language(name: LanguageName): Language {
    const language = this.#languages.get(name) ?? new Language(STATISTICS[name]);
    this.#languages.set(name, language);
    return language;
  }
}
