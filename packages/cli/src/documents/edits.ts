import type { Edit } from '../input/splice.js';

const TOKEN = /%u[\dA-Fa-f]{4}|%[\dA-Fa-f]{2}|./gs;

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const edit of edits) {
    pieces.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  return [...pieces, text.slice(copied)].join('');
}

/**
 * The edits that turn a URL into its repair. They leave out each character that the repair kept,
 * so that it also keeps its spelling in the file (`&amp;`, `\/`), and what they write needs no
 * quoting in any format.
 */
export function editsBetween(url: string, repaired: string): Edit[] {
  const newPieces = piecesOf(repaired);
  let offset = 0;
  return piecesOf(url).flatMap((piece, index) => {
    const newPiece = newPieces[index] as string;
    const start = offset;
    offset += piece.length + 1;
    if (piece === newPiece) return [];
    const edits = replacedEscapes(piece, newPiece) ?? [replacedValue(piece, newPiece)];
    return edits.map((edit) => ({ ...edit, start: start + edit.start, end: start + edit.end }));
  });
}

/** The path and the query's pairs, of which a repair never changes the number. */
function piecesOf(url: string): string[] {
  const mark = url.indexOf('?');
  return mark === -1 ? [url] : [url.slice(0, mark), ...url.slice(mark + 1).split('&')];
}

/** A repair writes only `%HH`, so each of its other characters is found again in the original. */
function replacedEscapes(piece: string, repaired: string): Edit[] | undefined {
  const originals = piece.matchAll(TOKEN);
  const edits: Edit[] = [];
  let start = 0;
  let first = 0;
  const replaceUpTo = (end: number, last: number): void => {
    const text = repaired.slice(first, last);
    if (piece.slice(start, end) !== text) edits.push({ start, end, text });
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
  replaceUpTo(piece.length, repaired.length);
  return edits;
}

/** The exception is a declared charset: `ie=sjis` becomes `ie=utf-8`. */
function replacedValue(pair: string, repaired: string): Edit {
  const name = pair.slice(0, pair.indexOf('=') + 1);
  const start = repaired.startsWith(name) ? name.length : 0;
  return { start, end: pair.length, text: repaired.slice(start) };
}
