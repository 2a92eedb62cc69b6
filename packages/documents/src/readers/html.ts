import type { Span } from '../text/span.js';
import { decodeAttribute, readAttribute } from './attributes.js';
import type { Found, SpanKind } from './reader.js';
import { readTags } from './tags.js';

/** Elements whose content the tokenizer leaves as text. Old browsers show the last three's. */
const CONTENT_KINDS = new Map<string, SpanKind>([
  ['style', 'css'],
  ['script', 'script'],
  ['noframes', 'html'],
  ['noembed', 'html'],
  ['iframe', 'html'],
]);

/** WordPress repeats a block's links as JSON in a comment, and its editor wants the two to agree. */
const BLOCK_COMMENT = /^(<!-- wp:[\w/-]+ )(\{.*\}) \/?-->$/;

export function readHtml(page: Span, found: Found): void {
  const base = baseOf(page);
  const foundOnPage: Found = (kind, span) => found(kind, span, base);
  let content: { kind: SpanKind; start: number } | undefined;
  const endContent = (end: number): void => {
    if (content) foundOnPage(content.kind, page.slice(content.start, end));
    content = undefined;
  };

  readTags(page, 'html', {
    open(tag) {
      for (const [name, value] of tag.attributes) {
        readAttribute(tag, name, value, tag.name === 'base' ? found : foundOnPage);
      }
      const kind = CONTENT_KINDS.get(tag.name);
      if (kind && !tag.closesItself) content = { kind, start: tag.end };
    },
    close: (_, { start }) => endContent(start),
    comment({ start, end }) {
      const comment = page.slice(start, end);
      const [, lead, json = ''] = BLOCK_COMMENT.exec(comment.text) ?? [];
      if (lead) foundOnPage('value', comment.slice(lead.length, lead.length + json.length));
    },
  });
  endContent(page.text.length);
}

/** The first `<base href>` counts for the whole page, even for the links above it. */
function baseOf(page: Span): string | undefined {
  if (!/<base\s/i.test(page.text)) return undefined;
  let href: Span | undefined;
  readTags(page, 'html', {
    open(tag) {
      if (tag.name === 'base') href ??= tag.attributes.get('href');
    },
  });
  return href && decodeAttribute(href).trim().text;
}
