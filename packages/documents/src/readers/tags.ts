import { Tokenizer } from 'htmlparser2';
import type { Range, Span } from '../text/span.js';

export interface Tag extends Range {
  /** In lower case, like the names of the attributes. */
  readonly name: string;
  /** The values, with their entities not yet decoded. */
  readonly attributes: ReadonlyMap<string, Span>;
  readonly closesItself: boolean;
}

export interface TagHandlers {
  open(tag: Tag): void;
  close?(name: string, range: Range): void;
  comment?(range: Range): void;
}

/** What ASP, JSP or PHP runs on the server. Its quotes and tags are not the page's. */
const SERVER_CODE = /<%(?![\dA-F]{2}|u[\dA-F]{4}).*?(?:%>|$)|<\?(?:php|[=\s]).*?(?:\?>|$)/gis;

const ignore = (): void => {};

/** Reports the tags of HTML or XML. It builds no tree, so unclosed tags cost nothing. */
export function readTags(document: Span, syntax: 'html' | 'xml', handlers: TagHandlers): void {
  const { text } = document;
  const nameAt = (start: number, end: number): string => text.slice(start, end).toLowerCase();
  let name = '';
  let start = 0;
  let attributes = new Map<string, Span>();
  let attribute = '';

  const open = (last: number, closesItself: boolean): void =>
    handlers.open({ name, attributes, closesItself, start, end: last + 1 });

  const tokenizer = new Tokenizer(
    { xmlMode: syntax === 'xml', decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname(from, to) {
        name = nameAt(from, to);
        start = from - 1;
        attributes = new Map();
      },
      onattribname(from, to) {
        attribute = nameAt(from, to);
      },
      onattribdata(from, to) {
        if (!attributes.has(attribute)) attributes.set(attribute, document.slice(from, to));
      },
      onopentagend: (last) => open(last, false),
      onselfclosingtag: (last) => open(last, true),
      onclosetag(from, to) {
        const end = text.indexOf('>', to) + 1 || text.length;
        handlers.close?.(nameAt(from, to), { start: text.lastIndexOf('<', from), end });
      },
      oncomment: (from, last) => handlers.comment?.({ start: from - '<!--'.length, end: last + 1 }),
      onattribend: ignore,
      onattribentity: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  const mask = (code: string): string => (/[%?]>$/.test(code) ? 'x'.repeat(code.length) : code);
  tokenizer.write(syntax === 'html' ? text.replace(SERVER_CODE, mask) : text);
  tokenizer.end();
}
