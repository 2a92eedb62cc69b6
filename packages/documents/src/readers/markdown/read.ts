import type { MarkdownParser } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import { MalformedDocument } from '../../text/positions.js';
import { Span } from '../../text/span.js';
import { type Found, MASK } from '../reader.js';
import { frontMatterLengthOf } from './front-matter.js';
import { withoutMdxCode } from './mdx.js';
import { MARKDOWN, MDX } from './parser.js';

/** A tree takes up to 100 times the memory of its text, so it is built for this much at a time. */
export const WINDOW_LENGTH = 16 * 1024;
const MAX_BLOCK_LENGTH = 8 * 1024 * 1024;

const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w+;/g;

/** Text that would mislead the parser, and the character that it sees in place of each of its own. */
const MASKS: readonly [RegExp, string][] = [
  // Code blocks as Jekyll, Octopress, Hexo and Hugo write them.
  [/^\{(?:%-?|\{<) *(highlight|codeblock)\b.*?(?:\{(?:%-? *end|\{< *\/)\1|(?!.))/gms, 'x'],
  // The label of a footnote, which is no link definition, and the `[a]` of `[a][b](/c)`.
  [/\[\^[^\s[\]]+\](?=:)|\[[^[\]\n`]*\](?=\[[^[\]]*\]\()/g, 'x'],
  // Chinese and Japanese put no space after a bare URL. This space ends one, but no other link.
  [/[\u3001-\u3003\u3008-\u3011\uFF01\uFF08\uFF09\uFF0C\uFF1F]/g, '\u3000'],
  // The library ends a bare URL at a query that has no path before it.
  [/\?(?<=(?:\/\/|www\.)[\w.:-]{1,260}\?)/g, '/'],
  // It takes no table whose second row ends in a space, as each does that had CRLF.
  [/\|(?=[ \t]+$)(?<=[-:] *\|)/gm, ' '],
  [new RegExp(`${MASK}+`, 'g'), 'x'],
];

export function readMarkdown(document: Span, found: Found): void {
  readBody(bodyOf(document, found), MARKDOWN, found);
}

export function readMdx(document: Span, found: Found): void {
  const body = bodyOf(document, found);
  readBody(new Span(withoutMdxCode(body.text), body), MDX, found);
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

function readBody(body: Span, markdown: MarkdownParser, found: Found): void {
  let text = withLineFeeds(body.text);
  for (const [pattern, mask] of MASKS)
    text = text.replace(pattern, (all) => mask.repeat(all.length));

  for (const { start, length, tree } of windowsOf(text, markdown)) {
    tree.iterate({
      to: length - 1,
      enter({ name, from, to, node }) {
        if (name === 'HTMLBlock' || name === 'HTMLTag') {
          found('html', body.slice(start + from, start + to));
        } else if (name === 'URL') {
          const url = body.slice(start + from, start + to);
          const parent = node.parent?.name;
          const mark = node.prevSibling;
          const isAfterParenthesis = mark?.name === 'LinkMark' && text[start + mark.from] === '(';
          if (parent === 'Autolink') found('link', url);
          else if (parent === 'LinkReference' || isAfterParenthesis) found('link', decoded(url));
          // A bare URL is no link if it is the text of one.
          else if (parent !== 'Image' && /^(?:http|www\.)/.test(url.text)) found('address', url);
        }
      },
    });
  }
}

/** The last block or list item of a window may be cut short, so the next window starts with it. */
function* windowsOf(text: string, markdown: MarkdownParser) {
  for (let start = 0, size = WINDOW_LENGTH; start < text.length; ) {
    const window = text.slice(start, text.indexOf('\n', start + size) + 1 || text.length);
    const tree = markdown.parse(window);
    const block = tree.topNode.lastChild;
    const last = block?.name.endsWith('List') ? block.lastChild : block;
    const isWhole = !last || start + window.length === text.length;
    const length = isWhole ? window.length : window.lastIndexOf('\n', last.from) + 1;
    if (length > 0) {
      yield { start, length, tree };
      [start, size] = [start + length, WINDOW_LENGTH];
    } else if (window.length < MAX_BLOCK_LENGTH) {
      size = Math.min(4 * window.length, MAX_BLOCK_LENGTH);
    } else {
      throw new MalformedDocument(
        'a table, quote or other block is larger than the limit of 8 MiB',
      );
    }
  }
}

function decoded(destination: Span): Span {
  const { text } = destination;
  const url = text.startsWith('<') ? destination.slice(1, text.length - 1) : destination;
  return url.decode(ESCAPE_OR_ENTITY, (sequence) =>
    sequence.startsWith('\\') ? sequence.slice(1) : decodeHTMLStrict(sequence),
  );
}
