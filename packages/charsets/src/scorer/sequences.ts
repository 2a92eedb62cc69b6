/**
 * Runs of letters that tell a real word from letters that only pair well: three or four letters of
 * an alphabet, or two ideographs or Hangul syllables. A language has a hash table of their costs.
 */

/** Each letter, and the end of the text, gives at most this many hashes. */
export const HASHES_PER_LETTER = 2;

const FIRST_CJK_LETTER = 0x3000;

function mix(high: number, low: number): number {
  const hash = Math.imul(high, 0x9e3779b1) ^ Math.imul(low, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 8;
}

/**
 * Writes the hashes of the sequences that have a non-ASCII letter to `hashes`, and returns how many
 * there are. `letters` has 0 for a word boundary, which counts as a letter of the words beside it.
 */
export function hashSequences(letters: Uint16Array, length: number, hashes: Int32Array): number {
  let count = 0;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let index = 0; index <= length; index++) {
    const last = index < length ? (letters[index] as number) : 0;
    if (last >= FIRST_CJK_LETTER) {
      if (third >= FIRST_CJK_LETTER) {
        // There are more of these pairs than slots, and two slots are rarely both shared.
        hashes[count++] = mix(third, last);
        hashes[count++] = mix(last, -third);
      }
    } else if (third !== 0 && (first | second | third) < FIRST_CJK_LETTER) {
      const lastTwo = (third << 16) | last;
      if ((second | third | last) >= 0x80) hashes[count++] = mix(second, lastTwo);
      if (second !== 0 && (first | second | third | last) >= 0x80) {
        hashes[count++] = mix(~((first << 16) | second), lastTwo);
      }
    }
    first = second;
    second = third;
    third = last;
  }
  return count;
}
