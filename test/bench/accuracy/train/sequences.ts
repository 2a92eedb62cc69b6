/**
 * Fits a language's table of sequences by noise-contrastive estimation: a logistic regression that
 * tells real words from words invented by the table of pairs. Its log odds are then the correction
 * that the cost by pairs needs.
 */

import { hashSequences } from '@percent-u/charsets/internal';
import { pick, seededRandom } from '../../urls.js';

export interface TableShape {
  readonly slots: number;
  readonly step: number;
}

const EXAMPLES = 600_000;
const LEARNING_RATE = 0.75;
const LOWEST_STEP = -4;
const HIGHEST_STEP = 3;

const MAX_LETTERS = 100;
const letters = new Uint16Array(MAX_LETTERS);
const hashes = new Int32Array(4 * MAX_LETTERS);

/** The result is valid until the next call. */
function hashesOf(word: string): Int32Array {
  const length = Math.min(word.length, MAX_LETTERS);
  for (let index = 0; index < length; index++) letters[index] = word.charCodeAt(index);
  return hashes.subarray(0, hashSequences(letters, length, hashes));
}

/** Invents words that are as likely as real ones by their pairs of letters, or of `groups`, alone. */
function inventorOf(words: readonly string[], groups: readonly string[]): () => string {
  const followers: number[][] = Array.from({ length: 0x10000 }, () => []);
  for (const group of groups) {
    const shared: number[] = [];
    for (const member of group) followers[member.charCodeAt(0)] = shared;
  }
  for (const word of words) {
    let previous = 0;
    for (let index = 0; index <= word.length; index++) {
      const next = word.charCodeAt(index) || 0;
      followers[previous]?.push(next);
      previous = next;
    }
  }
  const random = seededRandom(1);
  const pickAfter = (letter: number): number => pick(followers[letter] as number[], random);
  return () => {
    const word: number[] = [];
    for (let next = pickAfter(0); next !== 0; next = pickAfter(next)) word.push(next);
    return String.fromCharCode(...word);
  };
}

export function trainSequences(
  words: readonly string[],
  groups: readonly string[],
  { slots, step }: TableShape,
): { table: string; step: number } {
  const steps = new Float32Array(slots);
  // AdaGrad: a slot moves more slowly as its errors add up.
  const squaredErrors = new Float32Array(slots).fill(1);
  const learn = (word: string, isInvented: boolean): void => {
    const wordHashes = hashesOf(word);
    let cost = 0;
    for (const hash of wordHashes) cost += step * (steps[hash % slots] as number);
    const error = Number(isInvented) - 1 / (1 + Math.exp(-cost));
    for (const hash of wordHashes) {
      const slot = hash % slots;
      const squares = (squaredErrors[slot] as number) + error * error;
      const moved = (steps[slot] as number) + (LEARNING_RATE * error) / Math.sqrt(squares);
      squaredErrors[slot] = squares;
      steps[slot] = Math.min(HIGHEST_STEP, Math.max(LOWEST_STEP, moved));
    }
  };

  const invent = inventorOf(words, groups);
  const random = seededRandom(2);
  for (let example = 0; example < EXAMPLES; example++) {
    learn(pick(words, random), false);
    learn(invent(), true);
  }

  const bitsAt = (slot: number): number => Math.round(steps[slot] as number) - LOWEST_STEP;
  const characters = Array.from({ length: slots / 2 }, (_, index) =>
    String.fromCharCode(0x28 + 8 * bitsAt(2 * index) + bitsAt(2 * index + 1)),
  );
  return { table: characters.join(''), step };
}
