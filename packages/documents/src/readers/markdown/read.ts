import type { MarkdownParser } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import { Span } from '../../text/span.js';
import { type Found, MASK } from '../reader.js';
import { frontMatterLengthOf } from './front-matter.js';
import { withoutMdxCode } from './mdx.js';
import { MARKDOWN, MDX } from './parser.js';
import { linkNodesOf } from './windows.js';

const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w+;/g;

/** An embedded image holds no link, and must not count towards the limit on a paragraph. */
const EMBEDDED_DATA = /(?<=;base64,)[A-Za-z\d+/]{1000}[A-Za-z\d+/]*/g;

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
  return document.slice(start).decode(EMBEDDED_DATA, () => '');
}

/** The parser knows only LF. No offset moves. */
function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
}

function readBody(body: Span, markdown: MarkdownParser, found: Found): void {
  let text = withLineFeeds(body.text);
  for (const [pattern, mask] of MASKS)
    text = text.replace(pattern, (all) => mask.repeat(all.length));

  for (const { node, shift } of linkNodesOf(text, markdown)) {
    const { name, from, to, parent, prevSibling: mark } = node;
    const span = body.slice(from + shift, to + shift);
    const isDestination = mark?.name === 'LinkMark' && text[mark.from + shift] === '(';
    if (name !== 'URL') found('html', span);
    else if (parent?.name === 'Autolink') found('link', span);
    else if (parent?.name === 'LinkReference' || isDestination) found('link', decoded(span));
    // A bare URL is no link if it is the text of one.
    else if (parent?.name !== 'Image' && /^(?:http|www\.)/.test(span.text)) found('address', span);
  }
}

function decoded(destination: Span): Span {
  const { text } = destination;
  const url = text.startsWith('<') ? destination.slice(1, text.length - 1) : destination;
  return url.decode(ESCAPE_OR_ENTITY, (sequence) =>
    sequence.startsWith('\\') ? sequence.slice(1) : decodeHTMLStrict(sequence),
  );
}
