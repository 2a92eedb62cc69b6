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
  // Nearly every request target starts with its path, and so is spared the regular expression.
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

export function indexOrEnd(text: string, sought: string, from = 0): number {
  const index = text.indexOf(sought, from);
  return index === -1 ? text.length : index;
}
