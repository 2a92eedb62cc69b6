import { ESCAPE } from '@percent-u/core/for-tools';
import type { Format } from './formats.js';
import { type KeptKind, REASONS_TO_KEEP } from './readers/reader.js';
import { createLocator, type Position } from './text/positions.js';
import { createRangeFinder, type Range } from './text/span.js';

const ESCAPES = new RegExp(`(?:${ESCAPE})+`, 'g');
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

type NotedRange = Range & Pick<Note, 'kind' | 'url' | 'reason'>;

/** The ranges of a page that decide which notes it gets. */
export interface NoteRanges {
  /** The escapes in these are reported as links, and need no note. */
  readonly reported: Range[];
  readonly fragments: Range[];
  readonly kept: (Range & { readonly kind: KeptKind })[];
  /** Each gets a note, except that one of the kind `text` only supplies the `url` for its escapes. */
  readonly noted: NotedRange[];
}

/** A note for each noted range, and for each run of escapes that is not reported as a link. */
export function notesOf(text: string, { reported, fragments, kept, noted }: NoteRanges): Note[] {
  const ranges = noted.filter(({ kind }) => kind !== 'text');
  const reportedAt = createRangeFinder(reported);
  const fragmentAt = createRangeFinder(fragments);
  const looseLinkAt = createRangeFinder(noted.filter(({ kind }) => kind === 'text'));
  let lastLink: NotedRange | undefined;
  for (const { 0: run, index: start } of text.matchAll(ESCAPES)) {
    if (reportedAt(start)) continue;
    const link = looseLinkAt(start);
    const url = link === lastLink ? undefined : link?.url;
    lastLink = link;
    const kind = fragmentAt(start) ? 'fragment' : 'text';
    ranges.push({ kind, start, end: start + run.length, url });
  }

  const locate = createLocator(text);
  const keptAt = createRangeFinder(kept);
  return ranges
    .sort((a, b) => a.start - b.start)
    .map((range) => {
      const keptAs = keptAt(range.start)?.kind;
      const { kind, url, reason = keptAs && REASONS_TO_KEEP[keptAs] } = range;
      const format = url && keptAs === 'template' ? 'html' : undefined;
      return { ...locate(range.start), kind, text: excerptOf(text, range), url, reason, format };
    });
}

function excerptOf(text: string, { start, end }: Range): string {
  const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
  const after = text.slice(start, Math.min(end, start + 2 * CONTEXT_LENGTH) + CONTEXT_LENGTH);
  const lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
  const excerpt = text.slice(start - before.length + lineStart, start + after.search(/[\r\n]|$/));
  return excerpt.replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '').trim();
}
