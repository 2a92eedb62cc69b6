import type { Format, OtherFormat } from '../formats.js';
import { MalformedDocument } from '../text/positions.js';
import { createRangeFinder, type Range, type Span } from '../text/span.js';
import { readCss } from './css.js';
import { readHtml } from './html.js';
import { readJson, readJsonLines } from './json.js';
import { readMarkdown, readMdx } from './markdown/read.js';
import type { Found, KeptKind, LinkKind, NestedKind, SpanKind } from './reader.js';
import { readScript } from './script.js';
import { serializedStringsIn } from './serialized.js';
import { readTable } from './table.js';
import { readValue } from './value.js';
import { readXml } from './xml.js';

/** Finds spans, and judges none of them. It may throw `MalformedDocument`. */
type Reader = (document: Span, found: Found) => void;

type ReaderName = Format | OtherFormat | NestedKind | 'manifest';

const READERS: Readonly<Record<ReaderName, Reader>> = {
  html: readHtml,
  xml: readXml,
  json: readJson,
  manifest: (manifest, found) => readJson(manifest, found, true),
  jsonl: readJsonLines,
  csv: readTable,
  tsv: (table, found) => readTable(table, found, '\t'),
  markdown: readMarkdown,
  mdx: readMdx,
  css: readCss,
  script: readScript,
  value: readValue,
  template: readHtml,
  redirects: (map, found) => found('redirect-map', map),
  text: () => {},
};

/** Each level reads its text again, so this keeps time linear. What lies deeper gets a note. */
const MAX_DEPTH = 12;

/** The rest of a longer base changes no answer, and would be read again for each link. */
const MAX_BASE_LENGTH = 1024;

const SCRIPT_SCHEME = /^javascript:/i;

export interface FoundLink {
  readonly kind: LinkKind;
  readonly span: Span;
  readonly base: string;
}

interface Finder {
  /** Whether text is worth reading. */
  screen(text: string): boolean;
  link(link: FoundLink): void;
  /** Text that is no link to repair, and that a note may have to explain. */
  other(kind: KeptKind | 'escape-call', range: Range): void;
}

/** Runs the format's reader, and the readers of whatever is nested in the document. */
export function findSpans(document: Span, format: ReaderName, finder: Finder): void {
  const serialized = serializedStringsIn(document.text);
  for (const range of serialized) finder.other('serialized', range);
  const serializedAt = createRangeFinder(serialized);

  const foundAt =
    (depth: number, outerBase: string): Found =>
    (kind, span, base = outerBase) => {
      if (kind === 'escape-call') return finder.other(kind, span.rangeIn(document));
      if (depth > MAX_DEPTH || !finder.screen(span.text)) return;
      const nested = foundAt(depth + 1, base);
      if (isNested(kind)) return READERS[kind](span, nested);
      if (kind !== 'link' && kind !== 'address' && kind !== 'meta-address') {
        return finder.other(kind, span.rangeIn(document));
      }
      const link = span.trim();
      if (SCRIPT_SCHEME.test(link.text)) nested('script', link.slice('javascript:'.length));
      else if (!serializedAt(link.rangeIn(document).start)) {
        finder.link({ kind, span: link, base: base.slice(0, MAX_BASE_LENGTH) });
      }
    };
  try {
    READERS[format](document, foundAt(1, ''));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The parsers recurse, and so run out of stack on thousands of levels.
    throw new MalformedDocument('nested too deeply to be read');
  }
}

function isNested(kind: SpanKind): kind is NestedKind {
  return kind in READERS;
}
