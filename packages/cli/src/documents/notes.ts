import { createLocator, type Position } from './positions.js';
import type { Range } from './span.js';

const ESCAPES = /(?:%u[\dA-Fa-f]{4})+/g;
const CONTEXT_LENGTH = 30;

/** Something that is pointed out, but never rewritten. */
export interface Note extends Position {
  readonly kind: 'text' | 'fragment' | 'escape-call';
  /** An excerpt of the line. */
  readonly text: string;
}

/** What the readers made of a range of the document. */
export interface Mark extends Range {
  readonly kind: 'link' | 'fragment' | 'escape-call';
}

/** A note for each call of `escape()`, and for each run of escapes that no link accounts for. */
export function notesOf(text: string, unsorted: readonly Mark[]): Note[] {
  const marks = unsorted.toSorted((a, b) => a.start - b.start);
  const places: (Range & Pick<Note, 'kind'>)[] = marks.flatMap(({ kind, start, end }) =>
    kind === 'escape-call' ? [{ kind, start, end }] : [],
  );

  let next = 0;
  for (const { 0: run, index: start } of text.matchAll(ESCAPES)) {
    while ((marks[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    const mark = marks[next];
    const kind = mark && mark.start <= start ? mark.kind : 'text';
    if (kind !== 'link') places.push({ kind, start, end: start + run.length });
  }

  const locate = createLocator(text);
  return places
    .sort((a, b) => a.start - b.start)
    .map((place) => {
      const { line, column } = locate(place.start);
      return { line, column, kind: place.kind, text: excerptOf(text, place) };
    });
}

function excerptOf(text: string, { start, end }: Range): string {
  const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
  const after = text.slice(start, Math.min(end, start + 2 * CONTEXT_LENGTH) + CONTEXT_LENGTH);
  const lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
  const excerpt = text.slice(start - before.length + lineStart, start + after.search(/[\r\n]|$/));
  return excerpt.replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '').trim();
}
