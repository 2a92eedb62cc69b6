import { addSequence, hashSequences, hasSequence } from '@percent-u/charsets/internal';
import { seededRandom } from '../urls.js';

/** The filter takes the commonest sequences, until they are this share of all or it is full. */
const COVERAGE = 0.9;
const MAX_SEQUENCES = { ideographs: 16_000, alphabet: 8000, minor: 2500 };
const BITS_PER_SEQUENCE = 6;

/** How much likelier a known sequence is. Those of an alphabet overlap, so each says less. */
const KNOWN_ODDS = { ideographs: 8, alphabet: 2.5 };

const INVENTED_WORDS = 20_000;

function hashesOf(words: readonly string[]): Int32Array {
  const text = words.join('\0');
  const letters = new Uint16Array(text.length).map((_, index) => text.charCodeAt(index));
  const hashes = new Int32Array(letters.length + 1);
  return hashes.subarray(0, hashSequences(letters, letters.length, hashes));
}

/** Words that are as likely as real ones by their pairs of letters, or of `classes`, alone. */
function inventWords(words: readonly string[], classes: readonly string[] = []): string[] {
  const classOf = new Map(classes.flatMap((members) => [...members].map((one) => [one, members])));
  const followers = new Map<string, string[]>();
  const followersOf = (letter: string): string[] => {
    const key = classOf.get(letter) ?? letter;
    if (!followers.has(key)) followers.set(key, []);
    return followers.get(key) as string[];
  };
  for (const word of words) {
    for (let index = 0; index <= word.length; index++) {
      followersOf(word.charAt(index - 1)).push(word.charAt(index));
    }
  }
  const random = seededRandom(1);
  const pickAfter = (letter: string): string => {
    const choices = followersOf(letter);
    return choices[random(choices.length)] as string;
  };
  return Array.from({ length: INVENTED_WORDS }, () => {
    let word = '';
    for (let next = pickAfter(''); next !== ''; next = pickAfter(next)) word += next;
    return word;
  });
}

/** A language's `SequenceStatistics`. `groups` is given for ideographs and Hangul. */
export function sequencesOf(
  words: readonly string[],
  groups: readonly string[] | undefined,
  isMinor = false,
): object | undefined {
  const script = groups ? 'ideographs' : 'alphabet';
  const hashes = hashesOf(words);
  if (hashes.length === 0) return undefined;
  const counts = new Map<number, number>();
  for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);

  const common: number[] = [];
  let covered = 0;
  for (const [hash, count] of [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    if (common.length === MAX_SEQUENCES[isMinor ? 'minor' : script]) break;
    if (!groups && covered >= COVERAGE * hashes.length) break;
    common.push(hash);
    covered += count;
  }
  const filter = new Uint8Array(Math.ceil((common.length * BITS_PER_SEQUENCE) / 8));
  for (const hash of common) addSequence(filter, hash);

  // The two costs must cancel out on invented words, or a language would gain from its filter alone.
  const invented = hashesOf(inventWords(words, groups));
  const knownShare = invented.filter((hash) => hasSequence(filter, hash)).length / invented.length;
  const unknownCost = Math.log(knownShare * KNOWN_ODDS[script] + 1 - knownShare);
  return {
    filter: Buffer.from(filter).toString('base64'),
    knownCost: Number((unknownCost - Math.log(KNOWN_ODDS[script])).toFixed(2)),
    unknownCost: Number(unknownCost.toFixed(2)),
  };
}
