/** Where the path and the query lie. The scheme, the authority and the fragment lie outside. */
export interface Layout {
  readonly pathStart: number;
  readonly pathEnd: number;
  /** After the `?`; `end` if there is no query. */
  readonly queryStart: number;
  readonly end: number;
}

const SCHEME_AND_AUTHORITY = /^[A-Za-z][A-Za-z0-9+.-]*:\/\/[^/?#]*/;

export function pathStartOf(url: string): number {
  return url[0] === '/' ? 0 : (SCHEME_AND_AUTHORITY.exec(url)?.[0].length ?? 0);
}

export function layoutOfUrl(url: string): Layout {
  const end = indexOrEnd(url, '#');
  const pathEnd = Math.min(indexOrEnd(url, '?'), end);
  return { pathStart: pathStartOf(url), pathEnd, queryStart: Math.min(pathEnd + 1, end), end };
}

/** In a bare query, `?` and `#` are data. */
export function layoutOf(text: string, isBare: boolean): Layout {
  return isBare ? { pathStart: 0, pathEnd: 0, queryStart: 0, end: text.length } : layoutOfUrl(text);
}

/** The URL with a `?` in place of the `;` at which some routers start its query, if it has one. */
export function withQuestionMark(url: string): string {
  const { pathStart, pathEnd } = layoutOfUrl(url);
  const index = url.indexOf(';', pathStart);
  return index === -1 || index >= pathEnd ? url : `${url.slice(0, index)}?${url.slice(index + 1)}`;
}

export function indexOrEnd(text: string, sought: string, from = 0): number {
  const index = text.indexOf(sought, from);
  return index === -1 ? text.length : index;
}

/** A path segment, or the name or the value of a query pair. */
export interface Part {
  readonly kind: 'segment' | 'name' | 'value';
  /** As it was sent, without its delimiters. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** For a value, the text of its name. */
  readonly name?: string;
}

/**
 * The parts of a URL from left to right, empty ones too. A pair without `=` has no value. A repair
 * adds and removes no part, so those of a URL and of its repair correspond by index.
 */
export function partsOf(url: string): Part[] {
  const { pathStart, pathEnd, queryStart, end } = layoutOfUrl(url);
  const parts: Part[] = [];
  let start = pathStart;
  for (const text of url.slice(pathStart, pathEnd).split('/')) {
    parts.push({ kind: 'segment', text, start, end: start + text.length });
    start += text.length + 1;
  }
  if (pathEnd < end) for (const part of partsOfQuery(url, queryStart, end)) parts.push(part);
  return parts;
}

/** The names and values from `from` to `to`, one at a time, since a form can have a million. */
export function* partsOfQuery(query: string, from = 0, to: number = query.length): Generator<Part> {
  let equals = -1;
  for (let start = from; start <= to; ) {
    const end = Math.min(indexOrEnd(query, '&', start), to);
    // Sought only once it is passed, so that many pairs take linear time.
    if (equals < start) equals = indexOrEnd(query, '=', start);
    const name = query.slice(start, Math.min(equals, end));
    yield { kind: 'name', text: name, start, end: start + name.length };
    if (equals < end) {
      yield { kind: 'value', text: query.slice(equals + 1, end), start: equals + 1, end, name };
    }
    start = end + 1;
  }
}

/** `url` with what `replace` returns in place of each part. All else keeps its spelling. */
export function replaceParts(url: string, replace: (part: Part, index: number) => string): string {
  let replaced = '';
  let copied = 0;
  for (const [index, part] of partsOf(url).entries()) {
    replaced += url.slice(copied, part.start) + replace(part, index);
    copied = part.end;
  }
  return replaced + url.slice(copied);
}
