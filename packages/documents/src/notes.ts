import type { Format } from './formats.js';
import { createLocator, type Position } from './positions.js';
import { createRangeFinder, type Range } from './span.js';

const ESCAPES = /(?:%u[\dA-Fa-f]{4})+/g;
const CONTEXT_LENGTH = 30;

/** Something that is pointed out, but never rewritten. */
export interface Note extends Position {
  readonly kind: 'text' | 'fragment' | 'escape-call' | 'legacy-charset' | 'garbled';
  /** An excerpt of the line. */
  readonly text: string;
  /** The old link that the note shows, if it shows one. */
  readonly url?: string | undefined;
  /** Why it stays, where the kind does not say. */
  readonly reason?: string | undefined;
  /** The `--format` in which that link would be repaired. */
  readonly format?: Format | undefined;
}

/** A note for a range of the document. One of the kind `text` needs escapes in it to be shown. */
export type Mark = Range & Omit<Note, keyof Position | 'text'>;

export interface Marks {
  /** The links that account for the escapes in them. */
  readonly links: Range[];
  readonly fragments: Range[];
  /** What has to keep its spelling. */
  readonly kept: (Range & { readonly reason: string })[];
  readonly notes: Mark[];
}

/** The marked notes, and one for each run of escapes that no link accounts for. */
export function notesOf(text: string, { links, fragments, kept, notes }: Marks): Note[] {
  const marks = notes.filter(({ kind }) => kind !== 'text');
  const linkAt = createRangeFinder(links);
  const fragmentAt = createRangeFinder(fragments);
  const looseLinkAt = createRangeFinder(notes.filter(({ kind }) => kind === 'text'));
  let shown: Mark | undefined;
  for (const { 0: run, index: start } of text.matchAll(ESCAPES)) {
    if (linkAt(start)) continue;
    const link = looseLinkAt(start);
    const { url, format } = link === shown ? {} : (link ?? {});
    shown = link;
    const kind = fragmentAt(start) ? 'fragment' : 'text';
    marks.push({ kind, start, end: start + run.length, url, format });
  }

  const locate = createLocator(text);
  const keptAt = createRangeFinder(kept);
  return marks
    .sort((a, b) => a.start - b.start)
    .map((mark) => {
      const { line, column } = locate(mark.start);
      const { kind, url, format, reason = keptAt(mark.start)?.reason } = mark;
      return { line, column, kind, text: excerptOf(text, mark), url, reason, format };
    });
}

function excerptOf(text: string, { start, end }: Range): string {
  const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
  const after = text.slice(start, Math.min(end, start + 2 * CONTEXT_LENGTH) + CONTEXT_LENGTH);
  const lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
  const excerpt = text.slice(start - before.length + lineStart, start + after.search(/[\r\n]|$/));
  return excerpt.replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '').trim();
}
