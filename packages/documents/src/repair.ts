import { hasSignOfGarbling } from '@percent-u/analysis';
import { hasEscape, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import type { DocumentOrigin } from './formats.js';
import { looseLinksIn } from './links/loose.js';
import { type Note, type NoteRanges, notesOf } from './notes.js';
import { createPageOpener, type Page } from './page.js';
import { type FoundLink, findSpans } from './readers/find.js';
import type { SiteSettings } from './settings.js';
import { applyEdits, editsBetween } from './text/edits.js';
import { createLocator, type Position } from './text/positions.js';
import type { Edit, Range } from './text/span.js';

const MANIFEST_NAME = /(?:\.webmanifest|\bmanifest\.json)(?:\.gz)?$/i;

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

/**
 * Links are repaired if they are relative or on one of the site's hosts. Every other byte stays.
 * The function that this returns may throw `MalformedDocument`.
 */
export function createDocumentRepairer(settings: SiteSettings) {
  const open = createPageOpener(settings);
  return (bytes: Buffer, origin: DocumentOrigin) => repairPage(open(bytes, origin), origin);
}

function repairPage(page: Page, { format, file }: DocumentOrigin) {
  const document = page.span;
  const oldLinks: (Omit<DocumentLink, keyof Position> & { readonly start: number })[] = [];
  const edits: Edit[] = [];
  const otherHosts = new Map<string, number>();
  const ranges: NoteRanges = { reported: [], fragments: [], kept: [], noted: [] };
  // The search for loose links skips these: the links that were judged, and identities.
  const taken: Range[] = [];

  function repairLink(found: FoundLink): void {
    const link = page.judgeLink(found);
    if (!link || link.otherHost === null) return;
    const { span, fragment, otherHost } = link;
    const { repaired, guessed, reason, garbled, remark } = link.verdict ?? {};
    const url = found.span.text;
    const range = found.span.rangeIn(document);
    taken.push(range);
    if (fragment.text) ranges.fragments.push(fragment.rangeIn(document));
    if (!otherHost && (garbled || remark)) {
      const kind = garbled ? 'garbled' : 'legacy-charset';
      ranges.noted.push({ ...range, kind, url, reason: garbled?.note ?? remark });
    }
    if (repaired !== undefined && !otherHost) {
      const inLink = span.editsIn(found.span, editsBetween(span.text, repaired));
      oldLinks.push({ start: range.start, url, repaired: applyEdits(url, inLink), guessed });
      for (const edit of found.span.editsIn(document, inLink)) edits.push(edit);
    } else if (repaired !== undefined || reason !== undefined) {
      if (otherHost) otherHosts.set(otherHost, (otherHosts.get(otherHost) ?? 0) + 1);
      else oldLinks.push({ start: range.start, url, reason });
      ranges.reported.push(fragment.text ? span.rangeIn(document) : range);
    }
  }

  function noteLooseLink(found: FoundLink): void {
    const { span, verdict } = page.judgeLink(found) ?? {};
    if (!span || !verdict || verdict.remark) return;
    const range = { ...found.span.rangeIn(document), url: found.span.text };
    if (hasEscape(span.text)) ranges.noted.push({ ...range, kind: 'text' });
    else if (!highBytesAreUtf8(span.text)) ranges.noted.push({ ...range, kind: 'legacy-charset' });
    // A stray % alone is far more likely to belong to the text around.
    else if (hasSignOfGarbling(span.text)) {
      ranges.noted.push({ ...range, kind: 'garbled', reason: verdict.garbled?.note });
    }
  }

  const isManifest = format === 'json' && MANIFEST_NAME.test(String(file));
  findSpans(document, isManifest ? 'manifest' : format, {
    screen: page.screen,
    link(found) {
      if (format !== 'template') repairLink(found);
      else ranges.kept.push({ ...found.span.rangeIn(document), kind: format });
    },
    other(kind, range) {
      if (kind === 'escape-call') ranges.noted.push({ ...range, kind });
      else ranges.kept.push({ ...range, kind });
      if (kind === 'identity') taken.push(range);
    },
  });
  for (const found of looseLinksIn(document, taken)) noteLooseLink(found);

  const locate = createLocator(document.text);
  const links = oldLinks
    .sort((a, b) => a.start - b.start)
    .map(({ start, ...link }) => Object.assign(locate(start), link));
  const notes = notesOf(document.text, { ...ranges, reported: ranges.reported.concat(edits) });
  const findings: Findings = { links, notes, otherHosts };
  return { findings, repairedBytes: () => page.splice(edits.sort((a, b) => a.start - b.start)) };
}
