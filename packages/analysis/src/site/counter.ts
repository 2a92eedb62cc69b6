import { keep } from '@percent-u/io';

/** Servers refuse longer URLs by default, and a few of them would crowd out all the others. */
const MAX_LENGTH = 8192;

/**
 * Counts strings in bounded memory, as Gibbons and Matias's "counting sample" does. It is exact until
 * it is full. From then on a new string gets in only by chance, so a count may be too low.
 */
export class Counter {
  readonly #maxEntries: number;
  readonly #maxCharacters: number;
  readonly #counts = new Map<string, number>();
  #characters = 0;
  #chance = 1;
  #added = 0;
  #seed = 0x2545f491;

  constructor(maxEntries: number, maxCharacters: number) {
    this.#maxEntries = maxEntries;
    this.#maxCharacters = maxCharacters;
  }

  get isApproximate(): boolean {
    return this.#chance < 1;
  }

  add(text: string): void {
    if (text.length > MAX_LENGTH) return;
    this.#added++;
    const count = this.#counts.get(text);
    if (count !== undefined) {
      this.#counts.set(text, count + 1);
    } else if (this.#random() < this.#chance) {
      this.#counts.set(keep(text), 1);
      this.#characters += text.length;
    }
    while (this.#counts.size > this.#maxEntries || this.#characters > this.#maxCharacters) {
      this.#halveChance();
    }
  }

  /** The most frequent first, and equals in the order in which they came. No count is too high. */
  counts(): [text: string, count: number][] {
    return [...this.#counts].sort(([, a], [, b]) => b - a);
  }

  /** The same strings, each also standing for its share of those that were not counted. */
  estimates(): [text: string, count: number][] {
    const counted = [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
    const share = (this.#added - counted) / this.#counts.size;
    return this.counts().map(([text, count]) => [text, count + share]);
  }

  /** Leaves each count as it would be if the chance had always been this low. */
  #halveChance(): void {
    this.#chance /= 2;
    for (const [text, count] of this.#counts) {
      if (this.#random() < 0.5) continue;
      const missed = 1 + Math.floor(Math.log(this.#random()) / Math.log(1 - this.#chance));
      if (count > missed) {
        this.#counts.set(text, count - missed);
      } else {
        this.#counts.delete(text);
        this.#characters -= text.length;
      }
    }
  }

  /** From 0 to 1, by xorshift. It is seeded, so that a log always gives the same report. */
  #random(): number {
    this.#seed ^= this.#seed << 13;
    this.#seed ^= this.#seed >>> 17;
    this.#seed ^= this.#seed << 5;
    return (this.#seed >>> 0) / 2 ** 32;
  }
}
