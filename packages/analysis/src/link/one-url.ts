const NOT_IN_A_URL = /[\s<>"]/;

/** An absolute URL, a path, a query, or a relative URL that starts with a folder or a page. */
const URL_START = /^(?:[a-z][a-z\d+.-]*:\/\/|[\w.%~-]*(?::\d+)?\/(?!\*)|(?:[\w-]+\.\w+)?\?)/i;

const SIGNS_OF_CODE = [
  /^(?:['`([{@^]|\/\*|javascript:)/i,
  // A string in a call, an assignment or a list.
  /[(=:,[+]['`]/,
  // CSS.
  /\{[\w-]+:|\burl\(/i,
  // A Markdown link.
  /\]\(/,
];

/** False for trimmed text that is plainly something else: HTML, JSON, a rewrite map. */
export function canBeOneUrl(text: string): boolean {
  return !NOT_IN_A_URL.test(text);
}

/**
 * Why trimmed text must not be repaired as one URL, if it must not. Real URLs hold brackets and
 * apostrophes too, as in `/Items('a')`, so those count only in text that does not start like one.
 */
export function whyNotOneUrl(text: string): string | undefined {
  if (!canBeOneUrl(text)) return 'it holds white space, <, > or "';
  const isCode = !URL_START.test(text) && SIGNS_OF_CODE.some((sign) => sign.test(text));
  return isCode ? 'it looks like CSS, a script or other code' : undefined;
}
