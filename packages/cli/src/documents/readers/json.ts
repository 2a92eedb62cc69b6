import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { malformed } from '../malformed.js';
import type { Span } from '../span.js';
import type { Found } from './reader.js';

const STRING_ESCAPE = /\\(?:u[\da-fA-F]{4}|.)/g;

/** A `guid` is an identity, and a host's redirect map has to keep the old spelling to match it. */
const KEPT_KEYS = ['guid', 'redirects', 'rewrites'];
const JSON_FEED = /jsonfeed\.org\\?\/version/;

/** Database exports with one object on each line are often named .json too. */
const OBJECT_ON_EACH_LINE = /^\{.*\}[\r\n]+\{/;

export function readJson(document: Span, found: Found): void {
  if (OBJECT_ON_EACH_LINE.test(document.text)) {
    readJsonLines(document, found);
    return;
  }
  const keptKeys = JSON_FEED.test(document.text) ? [...KEPT_KEYS, 'id'] : KEPT_KEYS;
  readValue(document, 0, document.text, keptKeys, found);
}

export function readJsonLines(document: Span, found: Found): void {
  for (const { 0: line, index } of document.text.matchAll(/[^\r\n]+/g)) {
    readValue(document, index, line, KEPT_KEYS, found);
  }
}

function readValue(
  document: Span,
  start: number,
  json: string,
  keptKeys: readonly string[],
  found: Found,
): void {
  // For each open object, whether the member that is being read stays as it is.
  const isKept: boolean[] = [];
  const visitor: JSONVisitor = {
    onObjectBegin: () => void isKept.push(false),
    onObjectEnd: () => void isKept.pop(),
    onObjectProperty(key) {
      isKept[isKept.length - 1] = isKept.at(-2) || keptKeys.includes(key);
    },
    onLiteralValue(value, offset, length) {
      if (typeof value !== 'string' || isKept.at(-1)) return;
      const raw = document.slice(start + offset + 1, start + offset + length - 1);
      found('value', raw.decode(STRING_ESCAPE, decodeEscape));
    },
    onError(code, offset) {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      throw malformed('JSON', document.text, start + offset, cause.toLowerCase());
    },
  };
  visit(json, visitor, { allowTrailingComma: true, allowEmptyContent: true });
}

function decodeEscape(sequence: string): string {
  return JSON.parse(`"${sequence}"`);
}
