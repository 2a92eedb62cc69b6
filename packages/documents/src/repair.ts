import type { RepairOptions } from '@percent-u/core';
import type { Edit } from '@percent-u/io';
import { applyEdits, editsBetween } from './edits.js';
import { type FoundLink, findSpans } from './find.js';
import { looseMarksOf, withFormats } from './loose-notes.js';
import { type Marks, type Note, notesOf } from './notes.js';
import { createPageOpener, type DocumentOrigin, type LinkListener } from './page.js';
import { createLocator, type Position } from './positions.js';
import type { KeptKind } from './readers/reader.js';
import type { Range } from './span.js';

/** One of the site's own links that is old. It has either `repaired` or `reason`. */
export interface DocumentLink extends Position {
  /** As a browser would read it, with entities and other escapes of the format decoded. */
  readonly url: string;
  readonly repaired?: string | undefined;
  /** The charsets of the repair, if one of them was a guess. */
  readonly guessed?: readonly string[] | undefined;
  /** Why the link stays as it is. */
  readonly reason?: string | undefined;
}

interface RepairedDocument {
  /** Spliced each time it is read. It is the buffer that was given if nothing changed. */
  readonly bytes: Buffer;
  readonly links: readonly DocumentLink[];
  readonly notes: readonly Note[];
  /** How many old links lead to each host that is not the site's own. */
  readonly otherHosts: ReadonlyMap<string, number>;
}

/** @throws {MalformedDocument} */
export type DocumentRepairer = (
  bytes: Buffer,
  origin: DocumentOrigin,
  onLink?: LinkListener,
) => RepairedDocument;

const WHY_KEPT: Readonly<Record<KeptKind, string>> = {
  'front-matter': 'front matter may hold aliases, which need the old spelling',
  identity: 'it is an identity, which has to stay the same',
  redirect: 'a redirect needs the old spelling to match',
  serialized: "PHP's serialized data holds the length of its strings",
};

/**
 * Links are repaired if they are relative or on one of `hosts`. Every other byte stays. `settled`
 * is what the site's statistics make of `options`.
 */
export function createDocumentRepairer(
  options: RepairOptions,
  hosts: readonly string[],
  settled: RepairOptions = options,
): DocumentRepairer {
  const open = createPageOpener(options, hosts, settled);

  return (bytes, origin, onLink) => {
    const page = open(bytes, origin);
    const document = page.span;
    const links: DocumentLink[] = [];
    const edits: Edit[] = [];
    const marks: Marks = { links: [], fragments: [], kept: [], notes: [] };
    // What is no loose link: the links that were judged, and names that only look like links.
    const taken: Range[] = [];
    const otherHosts = new Map<string, number>();

    function judgeLink(found: FoundLink): void {
      const link = page.follow(found);
      if (!link || link.otherHost === null) return;
      const { span, fragment, otherHost } = link;
      if (fragment.text) marks.fragments.push(fragment.rangeIn(document));
      const whole = found.span.rangeIn(document);
      taken.push(whole);
      if (!otherHost) onLink?.(link.sent());
      const result = link.judge();
      if (!result) return;

      const url = found.span.text;
      const { repaired, guessed, reason, garbled, remark } = result;
      if (!otherHost && (garbled || remark)) {
        const kind = garbled ? 'garbled' : 'legacy-charset';
        marks.notes.push({ ...whole, kind, url, reason: garbled?.note ?? remark });
      }
      if (repaired === undefined && reason === undefined) return;

      const range = fragment.text ? span.rangeIn(document) : whole;
      // Until all links are found and sorted, the document counts as one line.
      const column = whole.start;
      if (otherHost) {
        otherHosts.set(otherHost, (otherHosts.get(otherHost) ?? 0) + 1);
        marks.links.push(range);
      } else if (repaired === undefined) {
        links.push({ line: 0, column, url, reason });
        marks.links.push(range);
      } else {
        const inLink = span.editsIn(found.span, editsBetween(span.text, repaired));
        links.push({ line: 0, column, url, repaired: applyEdits(url, inLink), guessed });
        for (const edit of found.span.editsIn(document, inLink)) edits.push(edit);
      }
    }

    findSpans(document, origin.format, {
      mayHoldFinding: page.mayHoldFinding,
      link: judgeLink,
      other(kind, span) {
        const range = span.rangeIn(document);
        if (kind === 'escape-call') marks.notes.push({ ...range, kind });
        else marks.kept.push({ ...range, reason: WHY_KEPT[kind] });
        if (kind === 'identity') taken.push(range);
      },
    });
    const loose = withFormats(looseMarksOf(page, taken, onLink), page, origin.format);

    const locate = createLocator(document.text);
    links.sort((a, b) => a.column - b.column);
    for (const link of links) Object.assign(link, locate(link.column));
    return {
      get bytes() {
        return edits.length === 0 ? bytes : page.splice(edits.sort((a, b) => a.start - b.start));
      },
      links,
      notes: notesOf(document.text, {
        ...marks,
        links: marks.links.concat(edits),
        notes: marks.notes.concat(loose),
      }),
      otherHosts,
    };
  };
}
