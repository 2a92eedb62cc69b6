/** The library's parser, with the limits that keep it linear, and its gaps closed. */

import {
  Autolink,
  type BlockParser,
  InlineContext,
  type InlineParser,
  type LeafBlockParser,
  type MarkdownParser,
  parser,
  Table,
} from '@lezer/markdown';
import { MalformedDocument } from '../../text/positions.js';

const MAX_DEPTH = 100;
const MAX_DEFINITION_LENGTH = 2000;

/** For some shapes, the library's time grows with the square of a paragraph's length. */
const MAX_PARAGRAPH_LENGTH = 32 * 1024;
const TOO_LONG = 'a paragraph has more than 32,768 characters; split it with blank lines';

/** Code or a tag, which may go on in the next line. */
const MAY_SPAN_LINES = /`|<(?![^<>\n]*>)|<(?:script|style|textarea)/i;
const RAW_ELEMENT = /^<(script|style|textarea)(?=[\s>])(?![^<>]*\/>).*?(?:<\/\1\s*>|$)/is;

/** At each line of what may yet be a link definition, the library reads all its lines again. */
const definitionLimit: LeafBlockParser = {
  nextLine(_context, _line, leaf) {
    if (leaf.content.length > MAX_DEFINITION_LENGTH) leaf.parsers[0] = definitionLimit;
    return false;
  },
  finish: () => false,
};

const blockLimits: BlockParser = {
  name: 'BlockLimits',
  after: 'LinkReference',
  leaf: (_, { content }) => (content.startsWith('[') ? definitionLimit : null),
  parse({ depth }) {
    if (depth > MAX_DEPTH) throw new MalformedDocument('nested too deeply to be read');
    return false;
  },
};

const paragraphLimit: InlineParser = {
  name: 'ParagraphLimit',
  before: 'Escape',
  parse(context) {
    const { text, end } = context;
    if (text.length <= MAX_PARAGRAPH_LENGTH) return -1;
    if (!/%|&#|&percnt;/.test(text)) return end;
    if (!text.includes('\n') || MAY_SPAN_LINES.test(text)) throw new MalformedDocument(TOO_LONG);
    // To Markdown, a list with one link on each line is a single paragraph.
    for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
      for (const element of context.parser.parseInline(line, context.offset + index)) {
        context.addElement(element);
      }
    }
    return end;
  },
};

/** The library would miss `[a [b]](/c)`, unless it is read as an image, which may hold brackets. */
const linkStart: InlineParser = {
  name: 'Link',
  parse: (context, next, at) =>
    next === '['.charCodeAt(0)
      ? context.addDelimiter(InlineContext.imageStart, at, at + 1, true, false)
      : -1,
};

/** What stands between these tags is not Markdown, even within a paragraph. */
const rawElement: InlineParser = {
  name: 'RawElement',
  before: 'HTMLTag',
  parse(context, next, at) {
    const match = next === '<'.charCodeAt(0) && RAW_ELEMENT.exec(context.slice(at, context.end));
    return match ? context.addElement(context.elt('HTMLTag', at, at + match[0].length)) : -1;
  },
};

/** Emphasis and line breaks hide no link. */
export const MARKDOWN: MarkdownParser = parser.configure([
  Table,
  Autolink,
  { parseBlock: [blockLimits], parseInline: [paragraphLimit, linkStart, rawElement] },
  { remove: ['Emphasis', 'HardBreak'] },
]);

/** In MDX an indent makes no code, and what stands between tags is Markdown. */
export const MDX: MarkdownParser = MARKDOWN.configure({ remove: ['IndentedCode', 'HTMLBlock'] });
