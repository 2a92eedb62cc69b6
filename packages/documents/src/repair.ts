import type { LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { hasEscape, hasHighByte, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { Edit } from '@percent-u/io';
import { type Note, type NoteRanges, notesOf } from './notes.js';
import { createPageOpener, type DocumentOrigin, type Page, type PageLink } from './page.js';
import { applyEdits, editsBetween } from './text/edits.js';
import { createLocator, MalformedDocument, type Position } from './text/positions.js';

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

export interface Findings {
  readonly links: readonly DocumentLink[];
  readonly notes: readonly Note[];
  /** How many old links lead to each host that is not the site's own. */
  readonly otherHosts: ReadonlyMap<string, number>;
}

export interface RepairedDocument {
  readonly findings: Findings;
  repairedBytes(): Buffer;
}

export interface DocumentRepairer {
  /** Adds the site's own links to the pool, and judges none of them. */
  collectLinks(bytes: Buffer, origin: DocumentOrigin, pool: LinkPool): void;
  /** @throws {MalformedDocument} */
  repair(bytes: Buffer, origin: DocumentOrigin, pool?: LinkPool): RepairedDocument;
}

/** Links are repaired if they are relative or on one of `hosts`. Every other byte stays. */
export function createDocumentRepairer(
  options: RepairOptions,
  hosts: readonly string[],
  pooled: RepairOptions = options,
): DocumentRepairer {
  const open = createPageOpener(options, hosts, pooled);
  return {
    collectLinks(bytes, origin, pool) {
      const collect = (link: PageLink): void => addToPool(link, pool);
      try {
        open(bytes, origin).visit({ link: collect, looseLink: collect });
      } catch (error) {
        // The repair of the document reports this.
        if (!(error instanceof MalformedDocument)) throw error;
      }
    },
    repair: (bytes, origin, pool) => repairPage(open(bytes, origin), pool),
  };
}

function addToPool(link: PageLink, pool: LinkPool | undefined): void {
  if (link.otherHost === undefined) pool?.add(link.sent());
}

function repairPage(page: Page, pool: LinkPool | undefined): RepairedDocument {
  const document = page.span;
  const found: (Omit<DocumentLink, keyof Position> & { readonly start: number })[] = [];
  const edits: Edit[] = [];
  const otherHosts = new Map<string, number>();
  const ranges: NoteRanges = { reported: [], fragments: [], kept: [], noted: [] };

  function repairLink(link: PageLink): void {
    addToPool(link, pool);
    const { span, target, otherHost } = link;
    const url = span.text;
    const { start, end } = span.rangeIn(document);
    if (target.fragment.text) ranges.fragments.push(target.fragment.rangeIn(document));
    const { repaired, guessed, reason, garbled, remark } = link.judge() ?? {};
    if (!otherHost && (garbled || remark)) {
      const kind = garbled ? 'garbled' : 'legacy-charset';
      ranges.noted.push({ start, end, kind, url, reason: garbled?.note ?? remark });
    }
    if (repaired !== undefined && !otherHost) {
      const inLink = target.span.editsIn(span, editsBetween(target.span.text, repaired));
      found.push({ start, url, repaired: applyEdits(url, inLink), guessed });
      for (const edit of span.editsIn(document, inLink)) edits.push(edit);
    } else if (repaired !== undefined || reason !== undefined) {
      if (otherHost) otherHosts.set(otherHost, (otherHosts.get(otherHost) ?? 0) + 1);
      else found.push({ start, url, reason });
      ranges.reported.push(target.fragment.text ? target.span.rangeIn(document) : { start, end });
    }
  }

  function noteLooseLink(link: PageLink): void {
    addToPool(link, pool);
    const verdict = link.judge();
    if (!verdict || verdict.remark) return;
    const { text } = link.target.span;
    const range = { ...link.span.rangeIn(document), url: link.span.text };
    if (hasEscape(text)) ranges.noted.push({ ...range, kind: 'text' });
    else if (!highBytesAreUtf8(text)) ranges.noted.push({ ...range, kind: 'legacy-charset' });
    // A stray % alone is far more likely to belong to the text around.
    else if (verdict.garbled || hasHighByte(text) || text.includes('%25')) {
      ranges.noted.push({ ...range, kind: 'garbled', reason: verdict.garbled?.note });
    }
  }

  page.visit({
    link: repairLink,
    looseLink: noteLooseLink,
    other(kind, range) {
      if (kind === 'escape-call') ranges.noted.push({ ...range, kind });
      else ranges.kept.push({ ...range, kind });
    },
  });

  const locate = createLocator(document.text);
  const links = found
    .sort((a, b) => a.start - b.start)
    .map(({ start, url, repaired, guessed, reason }) => {
      const { line, column } = locate(start);
      return { line, column, url, repaired, guessed, reason };
    });
  const notes = notesOf(document.text, { ...ranges, reported: ranges.reported.concat(edits) });
  return {
    findings: { links, notes, otherHosts },
    repairedBytes: () => page.splice(edits.sort((a, b) => a.start - b.start)),
  };
}
