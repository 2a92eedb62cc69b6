import { type Characters, CONTROL, LOWER, SYMBOL, UNCASED, UPPER } from './characters.js';
import type { Language } from './language.js';
import { MAX_SAMPLE_BYTES } from './sample.js';

/** What came before a letter, as far as its case is concerned. */
const WORD_START = 0;
const AFTER_LOWER = 1;
const AFTER_ONE_CAPITAL = 2;
const AFTER_CAPITALS = 3;
const WORD_START_AFTER_CAPITALS = 4;
const LOWER_COSTS = [0.5, 0, 0.1, 6, 1.2];
const UPPER_COSTS = [0.9, 6, 2.4, 0, 0.4];

const SYMBOL_IN_WORD_COST = 5;
const ADJACENT_NON_ASCII_SIGNS_COST = 1;

/** A word in ASCII may be a brand, a file extension or English, whatever the language around it. */
const FOREIGN_WORD_COST = 1.5;
/** So it is only weak evidence of a language: this is the most that it can count for one. */
const MAX_ASCII_WORD_EVIDENCE = 3.5;

const DOT = 0x2e;

/**
 * One decoded text, split into what costs the same in every language (punctuation, capitals, words
 * in ASCII) and the letters, which each language prices. One instance is reused for every text.
 */
export class Spelling {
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

  constructor(characters: Characters, english: Language) {
    this.#characters = characters;
    this.#english = english;
  }

  /** Takes the next text. Returns false if it has a control character, and so is not text. */
  read(text: string): boolean {
    if (!this.#readCharacters(text)) return false;
    this.#readWords(text);
    return true;
  }

  /** The cost of the whole text in one language. */
  costIn(language: Language): number {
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

  #readCharacters(text: string): boolean {
    const { kinds, letters, costs } = this.#characters;
    let cost = 0;
    let state = WORD_START;
    let previousUnit = 0x20;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      const kind = kinds[unit];
      if (kind === CONTROL) return false;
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
        if (kind === SYMBOL && followsLetter && index + 1 < text.length) {
          if (letters[text.charCodeAt(index + 1)] !== 0) cost += SYMBOL_IN_WORD_COST;
        }
        if (!followsLetter && unit > 0x7f && previousUnit > 0x7f) {
          cost += ADJACENT_NON_ASCII_SIGNS_COST;
        }
        state = state >= AFTER_CAPITALS ? WORD_START_AFTER_CAPITALS : WORD_START;
      }
      previousUnit = unit;
    }
    this.#length = text.length;
    this.#letters[text.length] = 0;
    this.#sharedCost = cost;
    return true;
  }

  #readWords(text: string): void {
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
        isAsciiWord && start > 0 && text.charCodeAt(start - 1) === DOT,
      );
    }
  }
}
