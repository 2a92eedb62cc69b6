import { hasEscape, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import { findSpans } from './find.js';
import type { Format, OtherFormat } from './formats.js';
import { looseLinksIn } from './loose-links.js';
import type { Mark } from './notes.js';
import type { LinkListener, Page } from './page.js';
import { createRangeFinder, type Range } from './span.js';

/** The formats that are worth a try on a file that only gets notes, the likeliest first. */
const FORMATS_TO_TRY: Partial<Record<Format | OtherFormat, readonly Format[]>> = {
  template: ['html'],
  script: ['html'],
  text: ['html', 'tsv', 'css'],
};

/** A mark for each old link outside the ranges that are `taken`. */
export function looseMarksOf(page: Page, taken: readonly Range[], onLink?: LinkListener): Mark[] {
  const marks: Mark[] = [];
  const takenAt = createRangeFinder(taken);
  for (const { start, ...found } of looseLinksIn(page.span, (at) => takenAt(at) !== undefined)) {
    const url = found.span.text;
    const link = page.mayHoldFinding(url) ? page.follow(found) : undefined;
    if (!link) continue;
    if (!link.otherHost) onLink?.(link.sent());
    const result = link.judge();
    if (!result || result.remark) continue;

    const mark = { start, end: start + url.length, url };
    if (hasEscape(link.span.text)) marks.push({ ...mark, kind: 'text' });
    else if (!highBytesAreUtf8(link.span.text)) marks.push({ ...mark, kind: 'legacy-charset' });
    // A stray % alone is far more likely to belong to the text around.
    else if (/%(?:25|[C-F][\dA-F])/i.test(link.span.text)) {
      marks.push({ ...mark, kind: 'garbled', reason: result.garbled?.note });
    }
  }
  return marks;
}

/** Gives each mark the first format whose reader takes it for a link. */
export function withFormats(marks: readonly Mark[], page: Page, own: Format | OtherFormat): Mark[] {
  let advised = [...marks];
  // Read as HTML, a script's strings are markup, and `unescape()` would garble their repair.
  if (own !== 'template' && /\bunescape\s*\(/.test(page.span.text)) return advised;
  for (const format of FORMATS_TO_TRY[own] ?? []) {
    if (advised.every((mark) => mark.format)) break;
    const links: Range[] = [];
    findSpans(page.span, format, {
      mayHoldFinding: page.mayHoldFinding,
      link(found) {
        const link = page.follow(found);
        if (link && link.host !== null) links.push(found.span.rangeIn(page.span));
      },
      other() {},
    });
    const linkAt = createRangeFinder(links);
    advised = advised.map((mark) => {
      const link = mark.format ? undefined : linkAt(mark.end - 1);
      // A line of SQL with no spaces would pass for a cell that holds a relative link.
      const isRead = link && (format !== 'tsv' || link.start === mark.start);
      return isRead ? { ...mark, format } : mark;
    });
  }
  return advised;
}
