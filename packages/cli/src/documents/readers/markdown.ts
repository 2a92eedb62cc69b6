import { type BlockParser, GFM, type InlineParser, parser } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import { MalformedDocument } from '../malformed.js';
import type { Span } from '../span.js';
import type { Found } from './reader.js';

const MAX_BRACKETS = 20_000;
const MAX_DEPTH = 100;

/** The parser's time grows with the square of the links in one paragraph. */
const bracketLimit: InlineParser = {
  name: 'BracketLimit',
  before: 'Escape',
  parse({ text, offset }, _, position) {
    if (position > offset) return -1;
    const brackets = text.split(/[[\]]/, MAX_BRACKETS + 2).length - 1;
    if (brackets <= MAX_BRACKETS) return -1;
    throw new MalformedDocument(
      'a paragraph has more than the limit of 10,000 links or bracket pairs',
    );
  },
};

const depthLimit: BlockParser = {
  name: 'DepthLimit',
  before: 'LinkReference',
  parse({ depth }) {
    if (depth <= MAX_DEPTH) return false;
    throw new MalformedDocument('nested too deeply to be read');
  },
};

const RAW_ELEMENT = /<(script|style|textarea)[\s>].*?(?:<\/\1\s*>|$)/isy;

/** Inside a paragraph, the parser would take the content of these elements for Markdown. */
const rawElement: InlineParser = {
  name: 'RawElement',
  before: 'HTMLTag',
  parse(context, _, position) {
    RAW_ELEMENT.lastIndex = position - context.offset;
    if (!RAW_ELEMENT.test(context.text)) return -1;
    const end = context.offset + RAW_ELEMENT.lastIndex;
    return context.addElement(context.elt('HTMLTag', position, end));
  },
};

const markdown = parser.configure([
  GFM,
  { parseBlock: [depthLimit], parseInline: [bracketLimit, rawElement] },
]);

/** Code blocks as Jekyll, Octopress, Hexo and Hugo write them. */
const HIGHLIGHTED_CODE =
  /^\{(?:%-?|\{<) *(highlight|codeblock)\b.*?(?:\{(?:%-? *end|\{< *\/)\1|(?!.))/gms;

/** The parser knows no footnotes, and would take a short one for the definition of a link. */
const FOOTNOTE_START = /^( *)\[\^/gm;

const FRONT_MATTER = /^(---|\+\+\+) *\n(?=[\w"'#-]).*?\n\1 *(?:\n|$)/s;
const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w+;/g;

/** Chinese and Japanese put no space between a bare URL and the rest of the sentence. */
const WIDE_PUNCTUATION = /[\u3000-\u3003\u3008-\u3011\uFF01\uFF08\uFF09\uFF0C\uFF1F]|$/;

export function readMarkdown(document: Span, found: Found): void {
  // These replacements move no offset. The parser knows only LF.
  const whole = document.text
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(HIGHLIGHTED_CODE, (code) => 'x'.repeat(code.length))
    .replace(FOOTNOTE_START, '$1 ^');
  const start = FRONT_MATTER.exec(whole)?.[0].length ?? 0;
  const text = whole.slice(start);
  const body = document.slice(start);

  markdown.parse(text).iterate({
    enter({ name, from, to, node }) {
      if (name === 'HTMLBlock' || name === 'HTMLTag') found('html', body.slice(from, to));
      if (name !== 'URL') return;

      const url = body.slice(from, to);
      const parent = node.parent?.name;
      const previous = node.prevSibling;
      const mark = previous?.name === 'LinkMark' ? text[previous.from] : undefined;
      if (parent === 'Autolink') {
        found('link', url);
      } else if (mark === '(' || mark === ':') {
        const destination = url.text.startsWith('<') ? url.slice(1, url.text.length - 1) : url;
        found('link', destination.decode(ESCAPE_OR_ENTITY, decodeSequence));
      } else if (parent !== 'Link' && parent !== 'Image') {
        found('address', url.slice(0, url.text.search(WIDE_PUNCTUATION)));
      }
    },
  });
}

function decodeSequence(sequence: string): string {
  return sequence.startsWith('\\') ? sequence.slice(1) : decodeHTMLStrict(sequence);
}
