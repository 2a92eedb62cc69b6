import { layoutOfUrl } from '@percent-u/core/internal';

/** A path segment, or the name or the value of a query pair. */
export interface Part {
  readonly place: 'path' | 'name' | 'value';
  readonly text: string;
}

const BYTE_RUN = /(?:%[0-9A-F]{2})+/gi;

/** A repair adds and removes no part, so those of a link and of its repair correspond by index. */
export function partsOf(link: string): Part[] {
  const { pathStart, pathEnd, queryStart, end } = layoutOfUrl(link);
  const segments = link.slice(pathStart, pathEnd).split('/');
  const pairs = link.slice(queryStart, end).split('&');
  return [
    ...segments.map((text): Part => ({ place: 'path', text })),
    ...pairs.flatMap((pair): Part[] => {
      const [name = ''] = pair.split('=', 1);
      return [
        { place: 'name', text: name },
        { place: 'value', text: pair.slice(name.length + 1) },
      ];
    }),
  ];
}

/** The bytes that a part without a `%u` escape stands for. */
export function bytesOf(part: string): Uint8Array {
  return Uint8Array.from(part.match(/%[0-9A-F]{2}|./gis) ?? [], (token) =>
    token.length === 3 ? Number.parseInt(token.slice(1), 16) : token.charCodeAt(0),
  );
}

export function startsAsUtf16(part: string): boolean {
  return /^%FF%FE/i.test(part);
}

export function isUtf8(part: string): boolean {
  return (part.match(BYTE_RUN) ?? []).every((run) => decodeRun(run) !== undefined);
}

/** A part that is not UTF-8 keeps its spelling, since reading it would be a guess. */
export function textOfPart(part: string): string {
  return isUtf8(part) ? part.replace(BYTE_RUN, decodeURIComponent) : part;
}

/** The link as an app reads it, so a `+` in the query is a space. */
export function textOf(link: string): string {
  const { queryStart, end } = layoutOfUrl(link);
  return link.replace(/[^/?&=#]+/g, (part, offset: number) =>
    textOfPart(offset >= queryStart && offset < end ? part.replaceAll('+', ' ') : part),
  );
}

function decodeRun(run: string): string | undefined {
  try {
    return decodeURIComponent(run);
  } catch {
    return undefined;
  }
}
