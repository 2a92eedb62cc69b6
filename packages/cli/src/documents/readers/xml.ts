import { decodeHTMLAttribute } from 'entities/decode';
import { clip } from '../../terminal.js';
import { malformed } from '../malformed.js';
import type { Range, Span } from '../span.js';
import { decodeAttribute, ENTITY, readAttribute } from './attributes.js';
import type { Found, Kind } from './reader.js';
import { readTags, type Tag } from './tags.js';

/** These look like links but name things. A feed reader shows an item again if its name changes. */
const IDENTITY_ELEMENT = /(?:^|:)(?:guid|id)$/;
const IDENTITY_ATTRIBUTE = /^(?:xmlns(?::.*)?|id|guid|ref|scheme|rdf:about|rdf:resource)$/;

/** The elements of sitemaps and feeds that hold a link, even a relative one. */
const LINK_ELEMENT = /(?:^|:)(?:loc|link)$/;

/** XHTML inside Atom, and SVG, have prose in these, which may well spell out a URL. */
const PROSE_ELEMENT = /^(?:a|p|title|text)$/;
const CODE_ELEMENT = /^(?:code|pre)$/;

const TEXT_SEQUENCE = new RegExp(String.raw`<!\[CDATA\[|\]\]>|${ENTITY.source}`, 'gi');

interface Element {
  readonly tag: Tag;
  readonly base: string | undefined;
}

export function readXml(document: Span, found: Found): void {
  const open: Element[] = [];
  let textStart = 0;
  const fail = (offset: number, name: string, cause: string): never => {
    throw malformed('XML', document.text, offset, `<${clip(name, 40)}> ${cause}`);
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
      const base = baseOf(tag, open.at(-1)?.base);
      const foundHere: Found = (kind, span) => found(kind, span, base);
      for (const [name, value] of tag.attributes) {
        if (IDENTITY_ATTRIBUTE.test(name) || readAttribute(tag, name, value, foundHere)) continue;
        foundHere('value', decodeAttribute(value));
      }
      if (!tag.closesItself) open.push({ tag, base });
    },
    close(name, range) {
      readTextBefore(range);
      const tag = open.pop()?.tag;
      if (!tag) fail(range.start, `/${name}`, 'closes nothing');
      else if (tag.name !== name) fail(tag.start, tag.name, 'is not closed');
    },
    comment: readTextBefore,
  });
  const unclosed = open.at(-1)?.tag;
  if (unclosed) fail(unclosed.start, unclosed.name, 'is not closed');
}

function readText({ tag: { name }, base }: Element, text: Span, found: Found): void {
  if (IDENTITY_ELEMENT.test(name) || CODE_ELEMENT.test(name)) return;
  if (PROSE_ELEMENT.test(name) && !text.text.includes('<')) return;
  found(kindOfText(name, text.text), text, base);
}

function kindOfText(name: string, text: string): Kind {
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

function baseOf(tag: Tag, outer: string | undefined): string | undefined {
  const attribute = tag.attributes.get('xml:base');
  if (!attribute) return outer;
  const base = decodeAttribute(attribute).trim().text;
  return URL.canParse(base, outer) ? new URL(base, outer).href : base;
}
