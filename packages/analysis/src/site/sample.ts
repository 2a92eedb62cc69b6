import { keep } from '@percent-u/io';

/** Servers refuse longer URLs by default, and a few of them would crowd out all the others. */
const MAX_SAMPLED_LENGTH = 8192;

/** Numbers from 0 to 1 (xorshift). They are seeded, so that a log always gives the same report. */
export function seededRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * Counts strings in bounded memory. It is exact until it is full. Each time that happens it drops
 * a random half, so every string that was added has the same chance of being counted.
 */
export class CountedSample {
  readonly #maxEntries: number;
  readonly #maxCharacters: number;
  readonly #counts = new Map<string, number>();
  readonly #random = seededRandom();
  #characters = 0;
  #chance = 1;
  #added = 0;

  constructor(maxEntries: number, maxCharacters: number) {
    this.#maxEntries = maxEntries;
    this.#maxCharacters = maxCharacters;
  }

  get isApproximate(): boolean {
    return this.#chance < 1;
  }

  add(text: string): void {
    if (text.length > MAX_SAMPLED_LENGTH) return;
    this.#added++;
    if (this.#random() >= this.#chance) return;
    const count = this.#counts.get(text);
    if (count === undefined) this.#characters += text.length;
    this.#counts.set(count === undefined ? keep(text) : text, (count ?? 0) + 1);
    while (this.#counts.size > this.#maxEntries || this.#characters > this.#maxCharacters) {
      this.#dropHalf();
    }
  }

  /** The most frequent first, each with an estimate of how often it was added. */
  entries(): [text: string, count: number][] {
    const scale = this.#added / [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
    return Array.from(this.#counts, ([text, count]): [string, number] => [
      text,
      count * scale,
    ]).sort(([, a], [, b]) => b - a);
  }

  #dropHalf(): void {
    this.#chance /= 2;
    for (const [text, count] of this.#counts) {
      const half = Math.floor(count / 2 + this.#random());
      if (half > 0) {
        this.#counts.set(text, half);
      } else {
        this.#counts.delete(text);
        this.#characters -= text.length;
      }
    }
  }
}
