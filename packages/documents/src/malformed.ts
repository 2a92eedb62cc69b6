import { createLocator } from './positions.js';

/** The document cannot be read with certainty, so none of it may be rewritten. */
export class MalformedDocument extends Error {}

export function malformed(
  format: string,
  text: string,
  offset: number,
  cause: string,
): MalformedDocument {
  const { line, column } = createLocator(text)(offset);
  return new MalformedDocument(`not valid ${format} at line ${line}, column ${column}: ${cause}`);
}
