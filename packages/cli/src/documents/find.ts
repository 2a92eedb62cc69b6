import type { Format, OtherFormat } from './formats.js';
import { readCss } from './readers/css.js';
import { readHtml } from './readers/html.js';
import { readJson, readJsonLines } from './readers/json.js';
import { readMarkdown } from './readers/markdown.js';
import type { Found, LinkKind, NestedKind, Reader } from './readers/reader.js';
import { readScript } from './readers/script.js';
import { readCsv, readTsv } from './readers/table.js';
import { readValue } from './readers/value.js';
import { readXml } from './readers/xml.js';
import type { Span } from './span.js';

const READERS: Readonly<Record<Format | OtherFormat | NestedKind, Reader>> = {
  html: readHtml,
  xml: readXml,
  json: readJson,
  jsonl: readJsonLines,
  csv: readCsv,
  tsv: readTsv,
  markdown: readMarkdown,
  css: readCss,
  script: readScript,
  value: readValue,
  template: (page, found) =>
    readHtml(page, (kind, span) => {
      if (kind === 'script') found(kind, span);
    }),
  text: () => {},
};

/** Each level reads its text again, so this keeps time linear. What lies deeper gets a note. */
const MAX_DEPTH = 12;

const SCRIPT_SCHEME = /^javascript:/i;

export interface FoundLink {
  readonly kind: LinkKind;
  readonly span: Span;
  readonly base: string | undefined;
}

export interface Finder {
  /** Whether text is worth reading. */
  mayHoldFinding(text: string): boolean;
  link(link: FoundLink): void;
  escapeCall(name: Span): void;
}

/** Runs the format's reader, and the readers of whatever is nested in the document. */
export function findSpans(document: Span, format: Format | OtherFormat, finder: Finder): void {
  const foundAt =
    (depth: number, outerBase: string | undefined): Found =>
    (kind, span, base = outerBase) => {
      if (kind === 'escape-call') return finder.escapeCall(span);
      if (depth > MAX_DEPTH || !finder.mayHoldFinding(span.text)) return;
      const nested = foundAt(depth + 1, base);
      if (kind !== 'link' && kind !== 'address' && kind !== 'meta-address') {
        return READERS[kind](span, nested);
      }
      const link = span.trim();
      if (SCRIPT_SCHEME.test(link.text)) nested('script', link.slice('javascript:'.length));
      else finder.link({ kind, span: link, base });
    };
  READERS[format](document, foundAt(1, undefined));
}
