import { ESCAPE, type Part, partsOf } from '@percent-u/core/for-tools';
import type { Edit } from './span.js';

const TOKEN = new RegExp(`${ESCAPE}|%[0-9A-Fa-f]{2}|.`, 'gs');

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const edit of edits) {
    pieces.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  pieces.push(text.slice(copied));
  return pieces.join('');
}

/**
 * The edits that turn a URL into its repair. They leave out each character that the repair kept,
 * so that it also keeps its spelling in the file (`&amp;`, `\/`), and what they write needs no
 * quoting in any format.
 */
export function editsBetween(url: string, repaired: string, offset: number = 0): Edit[] {
  const newParts = partsOf(repaired);
  return partsOf(url).flatMap(({ text, start: at }, index) => {
    const newText = (newParts[index] as Part).text;
    if (text === newText) return [];
    const start = offset + at;
    // The exception is a declared charset: `ie=sjis` becomes `ie=utf-8`.
    return (
      replacedEscapes(text, newText, start) ?? [{ start, end: start + text.length, text: newText }]
    );
  });
}

/** A repair writes only `%HH`, so each of its other characters is found again in the original. */
function replacedEscapes(part: string, repaired: string, offset: number): Edit[] | undefined {
  const originals = part.matchAll(TOKEN);
  const edits: Edit[] = [];
  let start = 0;
  let first = 0;
  const replaceUpTo = (end: number, last: number): void => {
    const text = repaired.slice(first, last);
    if (part.slice(start, end) !== text)
      edits.push({ start: offset + start, end: offset + end, text });
    start = end + 1;
    first = last + 1;
  };

  for (const { 0: token, index } of repaired.matchAll(TOKEN)) {
    if (token.length > 1) continue;
    let original = originals.next().value;
    while (original && original[0] !== token) original = originals.next().value;
    if (!original) return undefined;
    replaceUpTo(original.index, index);
  }
  replaceUpTo(part.length, repaired.length);
  return edits;
}
