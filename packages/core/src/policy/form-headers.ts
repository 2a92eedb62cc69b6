export type HeaderOf = (lowerCaseName: string) => string | null | undefined;

const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(?:;|$)/i;

/** RFC 9110, section 5.6.6. Every parameter is matched, since a quoted one may hold `;charset=`. */
const PARAMETER = /(;\s*([^\s;=]+)\s*=\s*)(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** Whether the headers announce a URL-encoded form whose bytes are not compressed. */
export function isPlainForm(headerOf: HeaderOf): boolean {
  return (
    FORM_TYPE.test(headerOf('content-type') ?? '') &&
    /^(?:identity)?$/i.test(headerOf('content-encoding') ?? '') &&
    /^(?:chunked)?$/i.test(headerOf('transfer-encoding') ?? '')
  );
}

export function charsetLabelOf(contentType: string): string | undefined {
  for (const [, , name, quoted, token] of contentType.matchAll(PARAMETER)) {
    if (name?.toLowerCase() === 'charset') return quoted || token || undefined;
  }
  return undefined;
}

/** The same type, with `utf-8` as its charset if it names one. */
export function labelledUtf8(contentType: string): string {
  return contentType.replace(PARAMETER, (parameter, start: string, name: string) =>
    name.toLowerCase() === 'charset' ? `${start}utf-8` : parameter,
  );
}
