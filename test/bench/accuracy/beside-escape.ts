/** How often the default options misread a value that is not UTF-8, in a URL that has an escape. */

import { inspectUrl } from 'percent-u';
import { canEncode, encode, type Half, LANGUAGES, SOURCES, textsIn } from './corpus.js';
import { randomTokens, repairedFormOf } from './values.js';

/** As `escape()` would spell these bytes, which is the hardest spelling to tell from its output. */
const spell = (bytes: Uint8Array): string => escape(Buffer.from(bytes).toString('latin1'));

/** The text that the app gets, or `undefined` if the value is left alone. */
function readBeside(bytes: Uint8Array, neighbour: string): string | undefined {
  const value = spell(bytes);
  const repaired = inspectUrl(`/?a=${escape(neighbour)}&b=${value}`)?.url.split('&b=')[1];
  return repaired === undefined || repaired === value ? undefined : decodeURIComponent(repaired);
}

export interface Shares {
  readonly right: number;
  readonly wrong: number;
  readonly mistakes: readonly string[];
}

/** Each value stands beside another of its language that `escape()` writes with an escape. */
export function besideEscape(charset: string, half: Half): Shares {
  const outcomes = (LANGUAGES[charset] ?? []).flatMap((language) => {
    const texts = SOURCES.flatMap((source) => textsIn(language, source, half));
    const neighbours = texts.filter((text) => /[^\0-\xFF]/.test(text));
    // escape() writes the signs that only windows-1252 has as escapes, so those are no Latin-1 values.
    const isValue = (text: string): boolean =>
      canEncode(text, charset) && (charset !== 'windows-1252' || !/[^\0-\xFF]/.test(text));
    return texts.filter(isValue).map((text, index) => {
      const neighbour = neighbours[(index * 7 + 1) % neighbours.length] ?? '–';
      const read = readBeside(encode(text, charset), neighbour);
      return { text: repairedFormOf(text, charset), read };
    });
  });
  const right = outcomes.filter(({ text, read }) => read === text).length;
  const wrong = outcomes.filter(({ text, read }) => read !== undefined && read !== text);
  return {
    right: right / outcomes.length,
    wrong: wrong.length / outcomes.length,
    mistakes: wrong.map(({ text, read }) => `${text} as ${read}`),
  };
}

/** The share of random tokens of 8 to 32 bytes that are changed. */
export function changedTokens(): number {
  const tokens = randomTokens(20_000);
  return tokens.filter((token) => readBeside(token, '日') !== undefined).length / tokens.length;
}
