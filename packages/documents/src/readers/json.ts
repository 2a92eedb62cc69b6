import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { malformed } from '../text/positions.js';
import type { Span } from '../text/span.js';
import type { Found, KeptKind } from './reader.js';

const STRING_ESCAPE = /\\(?:u[\da-fA-F]{4}|.)/g;

type KeptKeys = ReadonlyMap<string, KeptKind>;

const IDENTITY_KEYS = ['guid', '@id', '@type', '@context', '$id', '$ref', '$schema'];
const KEPT_KEYS: KeptKeys = new Map<string, KeptKind>([
  ...IDENTITY_KEYS.map((key) => [key, 'identity'] as const),
  ['redirects', 'redirect'],
  ['rewrites', 'redirect'],
]);
const KEPT_KEYS_WITH_ID: KeptKeys = new Map([...KEPT_KEYS, ['id', 'identity']]);

/** The signs of a JSON Feed, of JSON-LD and of a web manifest, in which `id` is an identity. */
const ID_IS_IDENTITY = /jsonfeed\.org\\?\/version|"(?:@context|start_url|short_name)"\s*:/;

/** Database exports with one object on each line are often named .json too. */
const OBJECT_ON_EACH_LINE = /^\{.*\}[\r\n]+\{/;

export function readJson(document: Span, found: Found): void {
  if (OBJECT_ON_EACH_LINE.test(document.text)) {
    readJsonLines(document, found);
    return;
  }
  readValue(document, 0, document.text, keptKeysOf(document.text), found);
}

export function readManifest(document: Span, found: Found): void {
  readValue(document, 0, document.text, KEPT_KEYS_WITH_ID, found);
}

export function readJsonLines(document: Span, found: Found): void {
  for (const { 0: line, index } of document.text.matchAll(/[^\r\n]+/g)) {
    readValue(document, index, line, keptKeysOf(line), found);
  }
}

function keptKeysOf(json: string): KeptKeys {
  return ID_IS_IDENTITY.test(json) ? KEPT_KEYS_WITH_ID : KEPT_KEYS;
}

function readValue(
  document: Span,
  start: number,
  json: string,
  keptKeys: KeptKeys,
  found: Found,
): void {
  // For each open object, why the member that is being read stays as it is, if it does.
  const kept: (KeptKind | undefined)[] = [];
  const visitor: JSONVisitor = {
    onObjectBegin: () => void kept.push(undefined),
    onObjectEnd: () => void kept.pop(),
    onObjectProperty(key) {
      kept[kept.length - 1] = kept.at(-2) ?? keptKeys.get(key);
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
