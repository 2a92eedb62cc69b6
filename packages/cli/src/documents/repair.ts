import type { RepairOptions } from '@percent-u/core';
import type { Edit } from '../input/splice.js';
import { applyEdits, editsBetween } from './edits.js';
import { type FoundLink, findSpans } from './find.js';
import type { Format, OtherFormat } from './formats.js';
import { ALL_HOSTS, isAmong } from './hosts.js';
import { Judge, type Place } from './judge.js';
import { MalformedDocument } from './malformed.js';
import { type Mark, type Note, notesOf } from './notes.js';
import { readPageText } from './page-text.js';
import { createLocator, type Position } from './positions.js';
import { createPrecheck } from './precheck.js';
import { targetOf } from './target.js';

/** One of the site's own links that is old. It has either `repaired` or `reason`. */
export interface OldLink extends Position {
  /** As a browser would read it, with entities and other escapes of the format decoded. */
  readonly url: string;
  readonly repaired?: string | undefined;
  /** The charsets of the repair, if one of them was a guess. */
  readonly guessed?: readonly string[] | undefined;
  /** Why the link stays as it is. */
  readonly reason?: string | undefined;
}

export interface RepairedDocument {
  /** Spliced each time it is read. It is the buffer that was given if nothing changed. */
  readonly bytes: Buffer;
  readonly links: readonly OldLink[];
  readonly notes: readonly Note[];
  /** How many old links lead to each host that is not the site's own. */
  readonly otherHosts: ReadonlyMap<string, number>;
}

/** @throws {MalformedDocument} */
export type DocumentRepairer = (
  bytes: Buffer,
  about: { readonly format: Format | OtherFormat; readonly place?: Place | undefined },
) => RepairedDocument;

/** Links are repaired if they are relative or on one of `hosts`. Every other byte stays. */
export function createDocumentRepairer(
  options: RepairOptions,
  hosts: readonly string[],
): DocumentRepairer {
  const judge = new Judge(options);
  const mayHoldFinding = createPrecheck(options);
  const takesAllHosts = hosts.includes(ALL_HOSTS);

  return (bytes, { format, place }) => {
    const page = readPageText(bytes, (sample) => judge.charsetOf(sample, place?.folder));
    const document = page.span;
    const outcomes: (Omit<OldLink, keyof Position> & { start: number })[] = [];
    const edits: Edit[] = [];
    const marks: Mark[] = [];
    const otherHosts = new Map<string, number>();

    const judgeLink = (link: FoundLink): void => {
      const target = targetOf(link);
      if (!target || (target.host === null && !takesAllHosts)) return;
      const { span, fragment, host } = target;
      if (fragment.text) marks.push({ kind: 'fragment', ...fragment.rangeIn(document) });
      const verdict = target.isRelative
        ? judge.judgeRelative(span.text, link.base, place)
        : judge.judge(span.text);
      if (!verdict) return;

      const url = link.span.text;
      const { start } = link.span.rangeIn(document);
      if (host && !isAmong(host, hosts)) {
        otherHosts.set(host, (otherHosts.get(host) ?? 0) + 1);
        marks.push({ kind: 'link', ...span.rangeIn(document) });
      } else if ('reason' in verdict) {
        outcomes.push({ start, url, reason: verdict.reason });
        marks.push({ kind: 'link', ...span.rangeIn(document) });
      } else {
        const inLink = span.editsIn(link.span, editsBetween(span.text, verdict.repaired));
        outcomes.push({ start, url, repaired: applyEdits(url, inLink), guessed: verdict.guessed });
        for (const edit of link.span.editsIn(document, inLink)) {
          edits.push(edit);
          marks.push({ kind: 'link', start: edit.start, end: edit.end });
        }
      }
    };

    try {
      findSpans(document, format, {
        mayHoldFinding,
        link: judgeLink,
        escapeCall: (name) => marks.push({ kind: 'escape-call', ...name.rangeIn(document) }),
      });
    } catch (error) {
      // The parsers recurse, and so run out of stack on thousands of levels.
      if (error instanceof RangeError) throw new MalformedDocument('nested too deeply to be read');
      throw error;
    }

    const locate = createLocator(document.text);
    return {
      get bytes() {
        return edits.length === 0 ? bytes : page.splice(edits.sort((a, b) => a.start - b.start));
      },
      links: outcomes
        .sort((a, b) => a.start - b.start)
        .map(({ start, url, repaired, guessed, reason }) => {
          const { line, column } = locate(start);
          return { line, column, url, repaired, guessed, reason };
        }),
      notes: notesOf(document.text, marks),
      otherHosts,
    };
  };
}
