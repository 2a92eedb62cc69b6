import { clip } from '@percent-u/io';
import { decodeHTMLAttribute } from 'entities/decode';
import { malformed } from '../text/positions.js';
import { type Range, Span } from '../text/span.js';
import { decodeAttribute, ENTITY, readAttribute } from './attributes.js';
import type { Found, SpanKind } from './reader.js';
import { readTags } from './tags.js';

/** These look like links but name things. A feed reader shows an item again if its name changes. */
const IDENTITY_ELEMENT = /(?:^|:)(?:guid|id|identifier)$|^rdf:li$/;
const IDENTITY_ATTRIBUTE =
  /^xmlns(?::|$)|(?:^|:)(?:id|guid|ref|scheme|about|resource|datatype|itemid|itemtype|vocab)$/;

/** The elements of sitemaps and feeds that hold a link, even a relative one. */
const LINK_ELEMENT = /(?:^|:)(?:loc|link)$/;

/** XHTML inside Atom, and SVG, have prose in these, which may well spell out a URL. */
const PROSE_ELEMENT = /^(?:a|p|title|text)$/;
const CODE_ELEMENT = /^(?:code|pre)$/;

const TEXT_SEQUENCE = new RegExp(String.raw`<!\[CDATA\[|\]\]>|${ENTITY.source}`, 'gi');

/** The tokenizer ends a DOCTYPE at the first `>`, and would take the rest of it for elements. */
const SUBSET =
  /<!DOCTYPE\s(?:[^[<>"']|"[^"]*"|'[^']*')*\[(?:<!--(?:(?!-->).)*-->|"[^"]*"|'[^']*'|(?!<!--)[^\]"'])*\]\s*>/sy;

/** An entity from the DOCTYPE may stand for any host. */
const LEADING_ENTITY = /^\s*&[^\s&;#]+;/;

/** No real base is longer. Nested ones would add up to the square of the file's size. */
const MAX_BASE_LENGTH = 1024;

interface Element {
  readonly name: string;
  readonly start: number;
  readonly base: string | undefined;
}

export function readXml(file: Span, foundInFile: Found): void {
  SUBSET.lastIndex = Math.max(file.text.indexOf('<!DOCTYPE'), 0);
  const document = new Span(
    file.text.replace(SUBSET, (all) => ' '.repeat(all.length)),
    file,
  );
  const found: Found = (kind, span, base) => {
    if (kind === 'value' || !LEADING_ENTITY.test(span.text)) foundInFile(kind, span, base);
  };
  const open: Element[] = [];
  let textStart = 0;
  const fail = (offset: number, name: string, cause: string): never => {
    throw malformed('XML', file.text, offset, `<${clip(name, 40)}> ${cause}`);
  };
  const readTextBefore = ({ start, end }: Range): void => {
    const element = open.at(-1);
    if (element && start > textStart) {
      readText(element, decodeText(document.slice(textStart, start)), found);
    }
    textStart = end;
  };

  readTags(document, 'xml', {
    open(tag) {
      readTextBefore(tag);
      const outer = open.at(-1)?.base;
      const own = tag.attributes.get('xml:base');
      const base = own ? resolveBase(decodeAttribute(own).trim().text, outer) : outer;
      const foundHere: Found = (kind, span) => found(kind, span, base);
      for (const [name, value] of tag.attributes) {
        if (IDENTITY_ATTRIBUTE.test(name)) found('identity', value);
        else if (!readAttribute(tag, name, value, foundHere)) {
          foundHere('value', decodeAttribute(value));
        }
      }
      if (!tag.closesItself) open.push({ name: tag.name, start: tag.start, base });
    },
    close(name, range) {
      readTextBefore(range);
      const tag = open.pop();
      if (!tag) fail(range.start, `/${name}`, 'closes nothing');
      else if (tag.name !== name) fail(tag.start, tag.name, 'is not closed');
    },
    comment: readTextBefore,
  });
  const unclosed = open.at(-1);
  if (unclosed) fail(unclosed.start, unclosed.name, 'is not closed');
}

function readText({ name, base }: Element, text: Span, found: Found): void {
  if (CODE_ELEMENT.test(name)) return;
  if (PROSE_ELEMENT.test(name) && !text.text.includes('<')) return;
  found(kindOfText(name, text.text), text, base);
}

function kindOfText(name: string, text: string): SpanKind {
  if (IDENTITY_ELEMENT.test(name)) return 'identity';
  if (name === 'style') return 'css';
  if (name === 'script') return 'script';
  return LINK_ELEMENT.test(name) && !text.includes('<') ? 'address' : 'value';
}

/** Text and CDATA sections make one text: WordPress starts a new section at each `]]>` in a post. */
function decodeText(raw: Span): Span {
  let isInSection = false;
  return raw.decode(TEXT_SEQUENCE, (sequence) => {
    if (sequence === (isInSection ? ']]>' : '<![CDATA[')) {
      isInSection = !isInSection;
      return '';
    }
    // Feeds often have HTML's entities, though XML defines only five.
    return isInSection || !sequence.endsWith(';') ? sequence : decodeHTMLAttribute(sequence);
  });
}

function resolveBase(base: string, outer: string | undefined): string {
  if (outer === undefined || /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(base)) return base;
  const start = outer.slice(0, MAX_BASE_LENGTH);
  if (base.startsWith('/')) return (/^[^/]*\/\/[^/?#]*/.exec(start)?.[0] ?? '') + base;
  if (outer.length >= MAX_BASE_LENGTH) return outer;
  const [, origin = '', folder = ''] = /^([^/]*\/\/[^/?#]*)?([^?#]*\/)?/.exec(start) ?? [];
  return origin + (folder || (origin && '/')) + base;
}
