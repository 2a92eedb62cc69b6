import { decodeXML } from 'entities/decode';

/** A longer text is no origin, and would let a small file grow large. */
const MAX_ENTITY_LENGTH = 200;

const SUBSET_START = /<!DOCTYPE\s[^[<>"']*(?:(?:"[^"]*"|'[^']*')\s*){0,2}\[/y;
const PROLOG_ITEM = /\s+|<\?.*?\?>|<!--.*?-->/sy;
const SUBSET_TOKEN =
  /<!--.*?(?:-->|$)|<\?.*?(?:\?>|$)|(?:<!ENTITY\s+([^\s%"']+)\s+)?(?:"([^"]*)"|'([^']*)')|\]/gs;

export interface Doctype {
  /** Where its internal subset ends, or 0. */
  readonly end: number;
  /** The entities that stand for a short, plain text, by their references, such as `&site;`. */
  readonly entities: ReadonlyMap<string, string>;
}

/** The tokenizer ends a DOCTYPE at the first `>`, and would take the rest of it for elements. */
export function readDoctype(xml: string): Doctype {
  const entities = new Map<string, string>();
  let start = 0;
  PROLOG_ITEM.lastIndex = 0;
  while (PROLOG_ITEM.test(xml)) start = PROLOG_ITEM.lastIndex;
  SUBSET_START.lastIndex = start;
  if (!SUBSET_START.test(xml)) return { end: 0, entities };

  SUBSET_TOKEN.lastIndex = SUBSET_START.lastIndex;
  for (let token = SUBSET_TOKEN.exec(xml); token; token = SUBSET_TOKEN.exec(xml)) {
    const [whole, name, double, single] = token;
    if (whole === ']') return { end: SUBSET_TOKEN.lastIndex, entities };
    const value = double ?? single ?? '';
    if (name === undefined || value.length > MAX_ENTITY_LENGTH) continue;
    const text = decodeXML(value.replace(/&[^&;]+;/g, (inner) => entities.get(inner) ?? inner));
    const isPlain =
      text.length <= MAX_ENTITY_LENGTH && /^[!-~]*$/.test(text) && !/[%<&]/.test(text);
    if (isPlain && !entities.has(`&${name};`)) entities.set(`&${name};`, text);
  }
  return { end: 0, entities };
}
