/**
 * Which runs of letters are common in a language: four letters of an alphabet, or two ideographs
 * or Hangul syllables. They tell a real word from letters that only pair well.
 */

/** What the training script writes for one language. */
export interface SequenceStatistics {
  /** A Bloom filter of the common sequences, in base64. */
  readonly filter: string;
  /** What a sequence adds to the cost of a text. The first is negative. */
  readonly knownCost: number;
  readonly unknownCost: number;
}

const FIRST_IDEOGRAPH = 0x3400;
const PROBES = 3;

function mix(high: number, low: number): number {
  const hash = Math.imul(high, 0x9e3779b1) ^ Math.imul(low, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
}

/**
 * Writes a hash of each sequence that has a non-ASCII letter to `hashes`, and returns how many
 * there are. `letters` has 0 for a word boundary, which counts as a letter of the words beside it.
 */
export function hashSequences(letters: Uint16Array, length: number, hashes: Int32Array): number {
  let count = 0;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let index = 0; index <= length; index++) {
    const last = index < length ? (letters[index] as number) : 0;
    if (last >= FIRST_IDEOGRAPH) {
      if (third >= FIRST_IDEOGRAPH) hashes[count++] = mix(third, last);
    } else if (second !== 0 && third !== 0) {
      const union = first | second | third | last;
      const isAlphabetic = union >= 0x80 && union < 0x1000;
      if (isAlphabetic) hashes[count++] = mix((first << 16) | second, (third << 16) | last);
    }
    first = second;
    second = third;
    third = last;
  }
  return count;
}

function bitOf(hash: number, probe: number, filter: Uint8Array): number {
  return (mix(hash, probe) >>> 2) % (filter.length * 8);
}

export function addSequence(filter: Uint8Array, hash: number): void {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(hash, probe, filter);
    filter[bit >> 3] = (filter[bit >> 3] as number) | (1 << (bit & 7));
  }
}

export function hasSequence(filter: Uint8Array, hash: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(hash, probe, filter);
    if (((filter[bit >> 3] as number) & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}
