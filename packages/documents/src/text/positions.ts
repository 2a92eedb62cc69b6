/** Both count from 1. Columns are UTF-16 units, as in most editors. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Returns a function that takes offsets in ascending order, so that the text is read only once. */
export function createLocator(text: string): (offset: number) => Position {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next().value;
  let line = 1;
  let lineStart = 0;
  return (offset) => {
    while (next && next.index < offset) {
      line++;
      lineStart = next.index + next[0].length;
      next = lineEnds.next().value;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

/** The document cannot be read with certainty, so none of it may be rewritten. */
export class MalformedDocument extends Error {}

export function malformed(format: string, text: string, offset: number, cause: string): Error {
  const { line, column } = createLocator(text)(offset);
  return new MalformedDocument(`not valid ${format} at line ${line}, column ${column}: ${cause}`);
}
