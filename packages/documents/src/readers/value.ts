import type { Span } from '../text/span.js';
import type { Found } from './reader.js';
import { holdsSerialized } from './serialized.js';

const URL_START = /^(?:\.{0,2}\/|[a-z][a-z\d+.-]*:\/\/|www\.|[^?#=:]*\?[^?#=]+=)/i;
const FILE_IN_FOLDER = /^[^/:]+\/.*\.[a-z][a-z\d]{1,4}(?:[?#]|$)/i;

/** A host with no scheme before it. The endings of pages are no top-level domains. */
export const BARE_HOST =
  /^(?:[a-z\d-]{1,63}\.){1,9}(?!(?:php|aspx?|s?html?|jsp|cgi|cfm|do|action)\b)[a-z]{2,24}(?::\d+)?(?=\/)|^www\.[\w.:-]+(?=\?)/i;

/** Reads a cell, a JSON string or an XML text, which may be a URL, HTML, more JSON or just text. */
export function readValue(value: Span, found: Found): void {
  const text = value.text.trim();
  if (isJson(text)) found('json', value);
  else if (holdsSerialized(text)) found('serialized', value);
  else if (looksLikeUrl(text)) found('address', value);
  else if (/<[a-z!]/i.test(text)) found('html', value);
}

/** `%u6771%u4EAC` alone could be a relative link, but is far more likely a name. */
export function looksLikeUrl(untrimmed: string): boolean {
  const text = untrimmed.trim();
  if (/[\s<>"]/.test(text)) return false;
  return URL_START.test(text) || BARE_HOST.test(text) || FILE_IN_FOLDER.test(text);
}

function isJson(text: string): boolean {
  if (!/^[[{"]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
