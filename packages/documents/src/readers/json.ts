import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { malformed } from '../text/positions.js';
import type { Span } from '../text/span.js';
import type { Found, KeptKind } from './reader.js';

const STRING_ESCAPE = /\\(?:u[\da-fA-F]{4}|.)/g;

const IDENTITY_KEY = /^(?:guid|@id|@type|@context|\$id|\$ref|\$schema)$/;
const REDIRECTS_KEY = /^(?:redirects|rewrites)$/;

/** The signs of a JSON Feed, of JSON-LD and of a web manifest, in which `id` is an identity. */
const ID_IS_IDENTITY = /jsonfeed\.org\\?\/version|"(?:@context|start_url|short_name|icons)"\s*:/;

/** Database exports with one object on each line are often named .json too. */
const OBJECT_ON_EACH_LINE = /^\{.*\}[\r\n]+\{/;

export function readJson(document: Span, found: Found, isManifest = false): void {
  if (OBJECT_ON_EACH_LINE.test(document.text)) readJsonLines(document, found);
  else readStrings(document, 0, document.text, found, isManifest);
}

export function readJsonLines(document: Span, found: Found): void {
  for (const { 0: line, index } of document.text.matchAll(/[^\r\n]+/g)) {
    readStrings(document, index, line, found);
  }
}

function readStrings(
  document: Span,
  start: number,
  json: string,
  found: Found,
  isManifest = false,
): void {
  const idIsIdentity = isManifest || ID_IS_IDENTITY.test(json);
  function keptKindOf(key: string): KeptKind | undefined {
    if (IDENTITY_KEY.test(key) || (key === 'id' && idIsIdentity)) return 'identity';
    return REDIRECTS_KEY.test(key) ? 'redirect' : undefined;
  }
  // For each open object, why the member that is being read stays as it is, if it does.
  const kept: (KeptKind | undefined)[] = [];
  const visitor: JSONVisitor = {
    onObjectBegin: () => void kept.push(undefined),
    onObjectEnd: () => void kept.pop(),
    onObjectProperty(key) {
      kept[kept.length - 1] = kept.at(-2) ?? keptKindOf(key);
    },
    onLiteralValue(value, offset, length) {
      if (typeof value !== 'string') return;
      const raw = document.slice(start + offset + 1, start + offset + length - 1);
      found(kept.at(-1) ?? 'value', raw.decode(STRING_ESCAPE, decodeEscape));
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
