import { type BlockParser, type InlineParser, type MarkdownParser, parser } from '@lezer/markdown';
import { MalformedDocument } from '../../malformed.js';
import { createLocator } from '../../positions.js';
import { Span } from '../../span.js';
import type { Found } from '../reader.js';
import { frontMatterLengthOf } from './front-matter.js';
import { readProse } from './inline.js';
import { withoutMdxCode } from './mdx.js';

const MAX_DEPTH = 100;
const MAX_LINES_OF_A_BLOCK = 1_000_000;

/** A tree takes up to 100 times the memory of its text, so it is built for this much at a time. */
export const WINDOW_LENGTH = 16 * 1024;

const depthLimit: BlockParser = {
  name: 'DepthLimit',
  before: 'IndentedCode',
  parse({ depth }) {
    if (depth <= MAX_DEPTH) return false;
    throw new MalformedDocument('nested too deeply to be read');
  },
};

/** The library takes quadratic time for many inline shapes and definitions, so it only cuts blocks. */
const skipInline: InlineParser = { name: 'SkipInline', before: 'Escape', parse: ({ end }) => end };

const MARKDOWN = parser.configure({
  parseBlock: [depthLimit],
  parseInline: [skipInline],
  remove: ['LinkReference'],
});

/** In MDX an indent makes no code, and what stands between tags is Markdown. */
const MDX = MARKDOWN.configure({ remove: ['IndentedCode', 'HTMLBlock'] });

/** Code blocks as Jekyll, Octopress, Hexo and Hugo write them. */
const HIGHLIGHTED_CODE =
  /^\{(?:%-?|\{<) *(highlight|codeblock)\b.*?(?:\{(?:%-? *end|\{< *\/)\1|(?!.))/gms;

const PROSE_BLOCK = /^(?:Paragraph|(?:ATX|Setext)Heading\d)$/;

const CONTAINER = /^(?:Document|Blockquote|\w+List|ListItem)$/;

/** After more white space than this, the text behind a mark is code. */
const MARK_GAP = /^(?: {1,4}|\t)(?=\S)/;

export function readMarkdown(document: Span, found: Found): void {
  const body = bodyOf(document, found);
  readBlocks(body, MARKDOWN, found);
}

export function readMdx(document: Span, found: Found): void {
  const body = bodyOf(document, found);
  readBlocks(new Span(withoutMdxCode(body.text), body), MDX, found);
}

function bodyOf(document: Span, found: Found): Span {
  const start = frontMatterLengthOf(withLineFeeds(document.text));
  if (start > 0) found('front-matter', document.slice(0, start));
  return document.slice(start);
}

/** The parser knows only LF. No offset moves. */
function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
}

function readBlocks(body: Span, markdown: MarkdownParser, found: Found): void {
  const text = withLineFeeds(body.text).replace(HIGHLIGHTED_CODE, (code) =>
    'x'.repeat(code.length),
  );
  for (const { start, end, shift, tree } of windowsOf(text, markdown)) {
    tree.iterate({
      enter(node) {
        const [from, to] = [node.from + shift, node.to + shift];
        if (from >= end || to <= start) return false;
        if (node.name === 'HTMLBlock') found('html', body.slice(from, to));
        if (PROSE_BLOCK.test(node.name))
          readProse(body.slice(from, to), text.slice(from, to), found);
        return true;
      },
    });
  }
}

/** The last block of a window may be cut short, so the next window starts with it. */
function* windowsOf(text: string, markdown: MarkdownParser) {
  let lead = '';
  for (let start = 0, length = WINDOW_LENGTH; start < text.length; ) {
    const limit = text.indexOf('\n', start + length) + 1 || text.length;
    const window = lead + text.slice(start, limit);
    const shift = start - lead.length;
    const tree = markdown.parse(window);
    const last = limit === text.length ? undefined : lastBlockOf(tree, window);
    const end = last ? last.lineStart + shift : limit;
    if (end > start) {
      yield { start, end, shift, tree };
      [start, length, lead] = [end, WINDOW_LENGTH, last?.lead ?? ''];
    } else if (createLocator(window)(window.length).line > MAX_LINES_OF_A_BLOCK) {
      throw new MalformedDocument('a block has more than the limit of 1,000,000 lines');
    } else {
      length = 2 * window.length;
    }
  }
}

/** With `lead`, which opens the items and quotes around it, it needs none of the lines above. */
function lastBlockOf(tree: ReturnType<MarkdownParser['parse']>, window: string) {
  const cursor = tree.cursor();
  const leads: string[] = [];
  let last: { lineStart: number; lead: string } | undefined;
  while (CONTAINER.test(cursor.name) && cursor.lastChild()) {
    while (cursor.name === 'QuoteMark' && cursor.prevSibling());
    const lineStart = window.lastIndexOf('\n', cursor.from) + 1;
    if (lineStart !== last?.lineStart) last = { lineStart, lead: leads.join('') };
    if (cursor.name !== 'ListItem' && cursor.name !== 'Blockquote') continue;
    const markEnd = cursor.node.firstChild?.to ?? cursor.from;
    const [gap = ' '] = MARK_GAP.exec(window.slice(markEnd, markEnd + 5)) ?? [];
    // A heading, since no line can continue it.
    leads.push(`${window.slice(lineStart, markEnd)}${gap}#\n`);
  }
  return last;
}
