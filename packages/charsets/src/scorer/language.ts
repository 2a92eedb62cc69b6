/** A language is a table of which class of letter follows which, and its common sequences. */

/** What the training script writes for one language. */
export interface Statistics {
  /** The letters that are each a class of their own, in lower case. */
  readonly letters: string;
  /**
   * For scripts with thousands of characters, classes such as "any ideograph". Each maps a cost to
   * the characters that have that cost within the class.
   */
  readonly groups?: readonly Readonly<Record<number, string>>[];
  /**
   * A row for each class, with the cost of each class that may follow it as one character. The
   * order is: the word boundary, any letter that is not listed, `letters`, and `groups`.
   */
  readonly pairs: readonly string[];
  /** The cost of a particular letter among those that are not listed. */
  readonly unlistedCost: number;
  /** The cost of a change between ASCII letters and the language's script inside a word. */
  readonly joinCost: number;
  /** What each hash from `hashSequences` adds to the cost of a text. */
  readonly sequences?: {
    /** A hash table, whose size is a power of two. Each character holds two slots, of three bits. */
    readonly table: string;
    /** A slot's values stand for -4 to 3 times this cost. */
    readonly step: number;
  };
}

/** Numbers are written as ASCII characters, from `(` for 0. Those in `pairs` count quarters. */
const ZERO = 0x28;
const PAIR_STEP = 0.25;

const BOUNDARY = 0;
const UNLISTED = 1;

export class Language {
  readonly isLatin: boolean;
  readonly joinCost: number;
  readonly #classCount: number;
  readonly #pairs: Float32Array;
  /** By code unit, up to the last one that is listed. */
  readonly #classes: Uint8Array;
  readonly #costsInClass: Float32Array;
  readonly #unlistedCost: number;
  readonly #sequences: Int8Array;
  readonly #sequenceStep: number;

  constructor({ letters, groups = [], pairs, unlistedCost, joinCost, sequences }: Statistics) {
    this.isLatin = letters.includes('a');
    this.joinCost = joinCost;
    this.#unlistedCost = unlistedCost;
    this.#sequences = sequences ? unpack(sequences.table) : new Int8Array(1);
    this.#sequenceStep = sequences?.step ?? 0;
    this.#classCount = pairs.length;
    this.#pairs = Float32Array.from(
      pairs.join(''),
      (digit) => (digit.charCodeAt(0) - ZERO) * PAIR_STEP,
    );

    const units = Array.from(letters, (letter) => letter.charCodeAt(0));
    const size = groups.length > 0 ? 0x10000 : Math.max(0x7f, ...units) + 1;
    this.#classes = new Uint8Array(size).fill(UNLISTED).fill(BOUNDARY, 0, 0x80);
    this.#costsInClass = new Float32Array(size).fill(unlistedCost).fill(0, 0, 0x80);
    const classes = [...Array.from(letters, (letter) => ({ 0: letter })), ...groups];
    for (const [index, members] of classes.entries()) {
      for (const [cost, characters] of Object.entries(members)) {
        for (const character of characters) {
          this.#classes[character.charCodeAt(0)] = UNLISTED + 1 + index;
          this.#costsInClass[character.charCodeAt(0)] = Number(cost);
        }
      }
    }
  }

  /**
   * The cost of the letters from `start` to `end`, with a word boundary on both sides. 0 is a
   * boundary too, and so is an ASCII letter unless the language is written in Latin script.
   */
  costOf(letters: Uint16Array, start: number, end: number): number {
    const classes = this.#classes;
    const pairs = this.#pairs;
    const classCount = this.#classCount;
    let cost = 0;
    let previous = BOUNDARY;
    for (let index = start; index < end; index++) {
      const letter = letters[index] as number;
      const isListed = letter < classes.length;
      const next = isListed ? (classes[letter] as number) : UNLISTED;
      cost += isListed ? (this.#costsInClass[letter] as number) : this.#unlistedCost;
      cost += pairs[previous * classCount + next] as number;
      previous = next;
    }
    return cost + (pairs[previous * classCount + BOUNDARY] as number);
  }

  /** What the first `count` hashes from `hashSequences` add to the cost. It may be negative. */
  costOfSequences(hashes: Int32Array, count: number): number {
    const table = this.#sequences;
    const mask = table.length - 1;
    let steps = 0;
    for (let index = 0; index < count; index++) {
      steps += table[(hashes[index] as number) & mask] as number;
    }
    return steps * this.#sequenceStep;
  }
}

function unpack(sequences: string): Int8Array {
  const table = new Int8Array(sequences.length * 2);
  for (let index = 0; index < sequences.length; index++) {
    const digit = sequences.charCodeAt(index) - ZERO;
    table[2 * index] = (digit >> 3) - 4;
    table[2 * index + 1] = (digit & 7) - 4;
  }
  return table;
}
