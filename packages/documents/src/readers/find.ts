import type { Format, OtherFormat } from '../formats.js';
import { MalformedDocument } from '../text/positions.js';
import { createRangeFinder, type Span } from '../text/span.js';
import { readCss } from './css.js';
import { readHtml } from './html.js';
import { readJson, readJsonLines, readManifest } from './json.js';
import { readMarkdown, readMdx } from './markdown/read.js';
import type { FormatReader, Found, KeptKind, LinkKind, NestedKind, SpanKind } from './reader.js';
import { readScript } from './script.js';
import { serializedStringsIn } from './serialized.js';
import { readCsv, readTsv } from './table.js';
import { readValue } from './value.js';
import { readXml } from './xml.js';

const READERS: Readonly<Record<Format | OtherFormat | NestedKind, FormatReader>> = {
  html: readHtml,
  xml: readXml,
  json: readJson,
  jsonl: readJsonLines,
  csv: readCsv,
  tsv: readTsv,
  markdown: readMarkdown,
  mdx: readMdx,
  manifest: readManifest,
  css: readCss,
  script: readScript,
  value: readValue,
  template: readHtml,
  redirects: (map, found) => found('redirect', map),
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
  readonly base?: string | undefined;
}

export interface Finder {
  /** Whether text is worth reading. */
  screen(text: string): boolean;
  link(link: FoundLink): void;
  /** Text that is no link to repair, and that a note may have to explain. */
  other(kind: KeptKind | 'escape-call', span: Span): void;
}

/** Runs the format's reader, and the readers of whatever is nested in the document. */
export function findSpans(document: Span, format: Format | OtherFormat, finder: Finder): void {
  const serialized = serializedStringsIn(document.text);
  for (const { start, end } of serialized) finder.other('serialized', document.slice(start, end));
  const serializedAt = createRangeFinder(serialized);
  const onLink = (link: FoundLink): void => {
    if (serialized.length === 0 || !serializedAt(link.span.rangeIn(document).start))
      finder.link(link);
  };

  const foundAt =
    (depth: number, outerBase: string | undefined): Found =>
    (kind, span, base = outerBase) => {
      if (kind === 'escape-call') return finder.other(kind, span);
      if (depth > MAX_DEPTH || !finder.screen(span.text)) return;
      const nested = foundAt(depth + 1, base);
      if (isNested(kind)) return READERS[kind](span, nested);
      if (kind !== 'link' && kind !== 'address' && kind !== 'meta-address') {
        return finder.other(kind, span);
      }
      const link = span.trim();
      if (SCRIPT_SCHEME.test(link.text)) nested('script', link.slice('javascript:'.length));
      else onLink({ kind, span: link, base: base?.slice(0, MAX_BASE_LENGTH) });
    };
  try {
    READERS[format](document, foundAt(1, undefined));
  } catch (error) {
    // The parsers recurse, and so run out of stack on thousands of levels.
    throw error instanceof RangeError
      ? new MalformedDocument('nested too deeply to be read')
      : error;
  }
}

function isNested(kind: SpanKind): kind is NestedKind {
  return kind in READERS;
}
