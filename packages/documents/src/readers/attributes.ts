import { decodeHTMLAttribute } from 'entities/decode';
import type { Span } from '../text/span.js';
import type { Found } from './reader.js';
import type { Tag } from './tags.js';
import { looksLikeUrl } from './value.js';

/** With the `=` that may follow a name, since `&copy=1` in an attribute is no entity. */
export const ENTITY = /&(?:#\d+;?|#x[\da-f]+;?|[a-z][a-z\d]*[;=]?)/gi;

const LINK_ATTRIBUTES = new Set([
  ...['href', 'src', 'action', 'formaction', 'cite', 'poster', 'xlink:href'],
  ...['background', 'longdesc', 'lowsrc', 'dynsrc', 'manifest', 'codebase'],
]);

/** What lazy loaders and share buttons use. Other data may be meant for `unescape()`. */
const DATA_LINK = /^data-(?:.*-)?(?:src|href|url|link|original|bg|background|poster)$/;
const PARAM_LINK = /^(?:movie|src|url|filename)$/i;

const SRCSET_CANDIDATE = /([^\t\n\f\r ,](?:[^\t\n\f\r ]*[^\t\n\f\r ,])?)[^,]*/g;
const REFRESH_LEAD = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?(['"]?)/i;

export function decodeAttribute(value: Span): Span {
  return value.decode(ENTITY, (entity) => decodeHTMLAttribute(entity));
}

/** Reads an attribute if HTML gives it a meaning, and says whether it is done with. */
export function readAttribute(tag: Tag, name: string, raw: Span, found: Found): boolean {
  const value = decodeAttribute(raw);
  const sibling = (other: string): string => tag.attributes.get(other)?.text.trim() ?? '';

  if (LINK_ATTRIBUTES.has(name) || (name === 'data' && tag.name === 'object')) {
    found('link', value);
  } else if (name === 'value' && tag.name === 'param' && PARAM_LINK.test(sibling('name'))) {
    found('link', value);
  } else if (name === 'content' && tag.name === 'meta') {
    if (sibling('http-equiv').toLowerCase() === 'refresh') readRefresh(value, found);
    else if (looksLikeUrl(value.text)) found('meta-address', value);
  } else if (name.endsWith('srcset')) {
    readList(value, SRCSET_CANDIDATE, found);
  } else if (name === 'ping') {
    readList(value, /([^\t\n\f\r ]+)/g, found);
  } else if (DATA_LINK.test(name)) {
    if (looksLikeUrl(value.text)) found('address', value);
  } else if (name === 'style') {
    found('css', value);
  } else if (name === 'srcdoc') {
    found('html', value);
  } else if (name.startsWith('on')) {
    found('script', value);
  } else {
    return false;
  }
  return true;
}

/** Each match of `item` starts with a link, which is its first group. */
function readList(value: Span, item: RegExp, found: Found): void {
  for (const { index, 1: link = '' } of value.text.matchAll(item)) {
    found('link', value.slice(index, index + link.length));
  }
}

/** https://html.spec.whatwg.org/#shared-declarative-refresh-steps */
function readRefresh(value: Span, found: Found): void {
  const [lead, quote] = REFRESH_LEAD.exec(value.text) ?? [];
  if (lead === undefined) return;
  const end = quote ? value.text.indexOf(quote, lead.length) : -1;
  found('link', value.slice(lead.length, end === -1 ? undefined : end));
}
