import type { RepairOptions } from '@percent-u/core';
import { type FoundLink, findSpans } from './find.js';
import { looseLinksIn } from './loose-links.js';
import { MalformedDocument } from './malformed.js';
import { createPageOpener, type DocumentOrigin, type LinkListener } from './page.js';
import { createRangeFinder, type Range } from './span.js';

export type LinkCollector = (bytes: Buffer, origin: DocumentOrigin, onLink: LinkListener) => void;

/** Finds the site's own links in a document, for its statistics, and judges none of them. */
export function createLinkCollector(
  options: RepairOptions,
  hosts: readonly string[],
): LinkCollector {
  const open = createPageOpener(options, hosts, options);
  return (bytes, origin, onLink) => {
    const page = open(bytes, origin);
    const taken: Range[] = [];
    const collect = (found: FoundLink): void => {
      const link = page.follow(found);
      if (link && link.otherHost === undefined) onLink(link.sent());
    };
    try {
      findSpans(page.span, origin.format, {
        mayHoldFinding: page.mayHoldFinding,
        link(found) {
          taken.push(found.span.rangeIn(page.span));
          collect(found);
        },
        other() {},
      });
    } catch (error) {
      // The repair of the document reports this.
      if (!(error instanceof MalformedDocument)) throw error;
    }
    const takenAt = createRangeFinder(taken);
    for (const found of looseLinksIn(page.span, (at) => takenAt(at) !== undefined)) collect(found);
  };
}
