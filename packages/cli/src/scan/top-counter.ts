import { seededRandom } from '@percent-u/analysis';
import { clip, keep } from '@percent-u/io';

const MAX_KEY_LENGTH = 2048;

/** Once the table is full, it is refilled about this many times whenever the log doubles in length. */
const TURNOVER = 8;

interface KeyCount {
  count: number;
  /** The most that the key can have had before this entry was made. */
  readonly missed: number;
}

/**
 * Finds the most frequent keys in bounded memory, by lossy counting: when the table is full, its
 * rarer half is forgotten. From then on a count may be too low, but never too high.
 */
export class TopCounter {
  readonly #capacity: number;
  readonly #random = seededRandom();
  #entries = new Map<string, KeyCount>();
  /** No forgotten key was seen more often than this. */
  #floor = 0;
  #added = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get isApproximate(): boolean {
    return this.#floor > 0;
  }

  add(key: string): void {
    this.#added++;
    const entry = this.#entries.get(clip(key, MAX_KEY_LENGTH));
    if (entry) {
      entry.count++;
      return;
    }
    // Making and forgetting entries is most of the work when all keys differ. A frequent key
    // gets in soon enough, and loses fewer sightings than forgetting could cost it anyway.
    if (this.isApproximate && this.#random() * this.#added > TURNOVER * this.#capacity) return;
    if (this.#entries.size >= this.#capacity) this.#forgetRarerHalf();
    this.#entries.set(keep(key, MAX_KEY_LENGTH), { count: 1, missed: this.#floor });
  }

  /** The most frequent first, and equals in the order in which they came. */
  top(length: number): [key: string, count: number][] {
    return Array.from(this.#entries, ([key, { count }]): [string, number] => [key, count])
      .sort(([, a], [, b]) => b - a)
      .slice(0, length);
  }

  #forgetRarerHalf(): void {
    const ceilings = Float64Array.from([...this.#entries.values()].map(ceilingOf)).sort();
    this.#floor = ceilings[ceilings.length >> 1] as number;
    const kept = new Map<string, KeyCount>();
    for (const [key, entry] of this.#entries) {
      if (ceilingOf(entry) > this.#floor) kept.set(key, entry);
    }
    this.#entries = kept;
  }
}

function ceilingOf({ count, missed }: KeyCount): number {
  return count + missed;
}
