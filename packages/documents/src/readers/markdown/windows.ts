/** A tree takes up to 300 times the memory of its text, so it is built for a window at a time. */

import type { MarkdownParser } from '@lezer/markdown';
import { MalformedDocument } from '../../text/positions.js';

export const WINDOW_LENGTH = 16 * 1024;
const MAX_BLOCK_LENGTH = 16 * 1024 * 1024;

const LINK_NODE = /^(?:URL|HTMLBlock|HTMLTag)$/;
const CONTAINER = /^(?:Document|Blockquote|\w+List|ListItem|Table)$/;

/** The URLs and the HTML of `text`. Added to an offset of the node, `shift` gives one in `text`. */
export function* linkNodesOf(text: string, markdown: MarkdownParser) {
  for (let start = 0, lead = '', size = WINDOW_LENGTH; start < text.length; ) {
    const limit = text.indexOf('\n', start + size) + 1 || text.length;
    const window = lead + text.slice(start, limit);
    const shift = start - lead.length;
    const tree = markdown.parse(window);
    // The last block may be cut short, so the next window starts with it.
    const last = limit === text.length ? undefined : lastBlockOf(tree, window);
    const end = last?.lineStart ?? window.length;
    if (end > lead.length) {
      for (const cursor = tree.cursor(); cursor.next() && cursor.from < end; ) {
        if (cursor.from >= lead.length && LINK_NODE.test(cursor.name))
          yield { node: cursor.node, shift };
      }
      [start, lead] = [end + shift, last?.lead ?? ''];
      size = WINDOW_LENGTH + lead.length;
    } else if (size < MAX_BLOCK_LENGTH) size = Math.min(4 * window.length, MAX_BLOCK_LENGTH);
    else throw new MalformedDocument('a block is larger than the limit of 16 MiB');
  }
}

/** With `lead`, which opens the items, quotes and table around it, it needs none of the lines above. */
function lastBlockOf(tree: ReturnType<MarkdownParser['parse']>, window: string) {
  let lead = '';
  let last: { lineStart: number; lead: string } | undefined;
  for (const cursor = tree.cursor(); CONTAINER.test(cursor.name) && cursor.lastChild(); ) {
    while (cursor.name === 'QuoteMark' && cursor.prevSibling());
    const lineStart = window.lastIndexOf('\n', cursor.from) + 1;
    if (lineStart !== last?.lineStart && cursor.name !== 'TableDelimiter')
      last = { lineStart, lead };
    const first = cursor.node.firstChild;
    const second = first?.nextSibling;
    if (cursor.name === 'Table') {
      lead += window.slice(lineStart, window.indexOf('\n', second?.to) + 1);
    } else if (cursor.name === 'ListItem' || cursor.name === 'Blockquote') {
      // The content sets the indent of an item, unless it is code or starts on a later line.
      const marks = window.slice(lineStart, second?.name === 'CodeBlock' ? 0 : (second?.from ?? 0));
      // A heading, since no line can continue it.
      lead += `${/^.+$/.test(marks) ? marks : `${window.slice(lineStart, first?.to)} `}#\n`;
    }
  }
  return last;
}
