import { type Characters, LOWER, SYMBOL, UNCASED, UPPER } from './characters.js';
import type { Language } from './language.js';
import type { SampleReader } from './reader.js';
import { MAX_SAMPLE_BYTES } from './sample.js';
import { HASHES_PER_LETTER, hashSequences } from './sequences.js';

/** What came before a letter, as far as its case is concerned. */
const WORD_START = 0;
const AFTER_LOWER = 1;
const AFTER_ONE_CAPITAL = 2;
const AFTER_CAPITALS = 3;
const WORD_START_AFTER_CAPITALS = 4;
const LOWER_COSTS = [0.6, 0, 0.2, 6, 1.2];
const UPPER_COSTS = [0.8, 6, 1.6, 0, 0.4];

const SYMBOL_IN_WORD_COST = 5;
const ADJACENT_NON_ASCII_SIGNS_COST = 1;

/** A word in ASCII may be a brand, a file extension or English, whatever the language around it. */
const FOREIGN_WORD_COST = 1.5;
/** So it is only weak evidence of a language: this is the most that it can count for one. */
const MAX_ASCII_WORD_EVIDENCE = 3.5;

const DOT = 0x2e;

/**
 * One decoded text, split into what costs the same in every language (punctuation, capitals, words
 * in ASCII) and the letters, whose cost depends on the language. One instance is reused for every text.
 */
export class TextCost {
  readonly #characters: Characters;
  readonly #english: Language;
  readonly #letters = new Uint16Array(MAX_SAMPLE_BYTES + 1);
  #length = 0;
  #sharedCost = 0;
  /** The cost of every run of ASCII letters, read as a foreign word. */
  #asciiCost = 0;
  /** How often an ASCII letter touches another kind of letter. */
  #joins = 0;

  #wordCount = 0;
  readonly #wordStarts = new Uint8Array(MAX_SAMPLE_BYTES);
  readonly #wordEnds = new Uint8Array(MAX_SAMPLE_BYTES);
  /** Each word's cost as a foreign word, which is infinite unless it is all ASCII. */
  readonly #foreignCosts = new Float64Array(MAX_SAMPLE_BYTES);
  readonly #isExtension = new Uint8Array(MAX_SAMPLE_BYTES);

  readonly #hashes = new Int32Array(HASHES_PER_LETTER * (MAX_SAMPLE_BYTES + 1));
  /** Negative until a language asks for the hashes. */
  #hashCount = -1;

  constructor(characters: Characters, english: Language) {
    this.#characters = characters;
    this.#english = english;
  }

  /** Loads the text that a reader has just decoded. */
  load({ units, length }: SampleReader): void {
    this.#length = length;
    this.#hashCount = -1;
    this.#readCharacters(units, length);
    this.#readWords(units);
  }

  /** The cost of the whole text in one language. Above `limit`, it is only a rough figure. */
  costIn(language: Language, limit: number): number {
    const cost = this.#costByPairs(language);
    if (cost > limit) return cost;
    if (this.#hashCount < 0) {
      this.#hashCount = hashSequences(this.#letters, this.#length, this.#hashes);
    }
    return cost + language.costOfSequences(this.#hashes, this.#hashCount);
  }

  #costByPairs(language: Language): number {
    if (!language.isLatin) {
      const ownCost = language.costOf(this.#letters, 0, this.#length);
      return this.#sharedCost + ownCost + this.#asciiCost + this.#joins * language.joinCost;
    }
    let cost = this.#sharedCost;
    for (let word = 0; word < this.#wordCount; word++) {
      const foreignCost = this.#foreignCosts[word] as number;
      if (this.#isExtension[word]) {
        cost += foreignCost;
        continue;
      }
      const start = this.#wordStarts[word] as number;
      const ownCost = language.costOf(this.#letters, start, this.#wordEnds[word] as number);
      cost +=
        foreignCost === Infinity
          ? ownCost
          : Math.min(foreignCost, Math.max(ownCost, foreignCost - MAX_ASCII_WORD_EVIDENCE));
    }
    return cost;
  }

  #readCharacters(units: Uint16Array, length: number): void {
    const { kinds, letters, costs } = this.#characters;
    let cost = 0;
    let state = WORD_START;
    let previousUnit = 0x20;
    for (let index = 0; index < length; index++) {
      const unit = units[index] as number;
      const kind = kinds[unit];
      this.#letters[index] = letters[unit] as number;
      if (kind === LOWER) {
        // A text in capitals keeps ß, which has no capital in these charsets.
        if (unit !== 0xdf || state !== AFTER_CAPITALS) {
          cost += LOWER_COSTS[state] as number;
          state = AFTER_LOWER;
        }
      } else if (kind === UPPER) {
        cost += UPPER_COSTS[state] as number;
        state = state <= AFTER_LOWER ? AFTER_ONE_CAPITAL : AFTER_CAPITALS;
      } else if (kind === UNCASED) {
        state = WORD_START;
      } else {
        cost += costs[unit] as number;
        const followsLetter = letters[previousUnit] !== 0;
        if (kind === SYMBOL && followsLetter && index + 1 < length) {
          if (letters[units[index + 1] as number] !== 0) cost += SYMBOL_IN_WORD_COST;
        }
        if (!followsLetter && unit > 0x7f && previousUnit > 0x7f) {
          cost += ADJACENT_NON_ASCII_SIGNS_COST;
        }
        state = state >= AFTER_CAPITALS ? WORD_START_AFTER_CAPITALS : WORD_START;
      }
      previousUnit = unit;
    }
    this.#letters[length] = 0;
    this.#sharedCost = cost;
  }

  #readWords(units: Uint16Array): void {
    const letters = this.#letters;
    this.#wordCount = 0;
    this.#asciiCost = 0;
    this.#joins = 0;
    let wordStart = 0;
    for (let start = 0, end = 1; start < this.#length; start = end++) {
      if (letters[start] === 0) {
        wordStart = end;
        continue;
      }
      // Each turn takes a run of letters that are all ASCII, or all not.
      const isAscii = (letters[start] as number) < 0x80;
      while (letters[end] !== 0 && (letters[end] as number) < 0x80 === isAscii) end++;
      const runCost = isAscii ? FOREIGN_WORD_COST + this.#english.costOf(letters, start, end) : 0;
      this.#asciiCost += runCost;
      if (letters[end] !== 0) {
        this.#joins++;
        continue;
      }
      const word = this.#wordCount++;
      const isAsciiWord = isAscii && start === wordStart;
      this.#wordStarts[word] = wordStart;
      this.#wordEnds[word] = end;
      this.#foreignCosts[word] = isAsciiWord ? runCost : Infinity;
      this.#isExtension[word] = Number(
        isAsciiWord && start > 0 && (units[start - 1] as number) === DOT,
      );
    }
  }
}
