import { GFM, parser } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../span.js';
import type { Found } from './reader.js';

const markdown = parser.configure(GFM);

const FRONT_MATTER = /^(---|\+\+\+) *\n(?=[\w"'#-]).*?\n\1 *(?:\n|$)/s;
const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w+;/g;

/** Chinese and Japanese put no space between a bare URL and the rest of the sentence. */
const WIDE_PUNCTUATION = /[\u3000-\u3003\u3008-\u3011\uFF01\uFF08\uFF09\uFF0C\uFF1F]|$/;

export function readMarkdown(document: Span, found: Found): void {
  // The parser knows only LF. These replacements move no offset.
  const whole = document.text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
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
