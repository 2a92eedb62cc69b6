/** How servers write the bytes that would break a line of their log. */

import { textOfBytes } from './raw-bytes.js';

/** nginx writes only `\xHH`. Apache also writes `\"`, `\\`, and controls as C does. */
const BACKSLASH_ESCAPE = /(?:\\x[0-9A-Fa-f]{2})+|\\["\\bnrtv]/g;
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', n: '\n', r: '\r', t: '\t', v: '\v' };

/** HAProxy writes `#HH` for `"`, `#` and what is not printable ASCII, and leaves `\` as it is. */
const HAPROXY_BYTE = '(?:[0189A-F][0-9A-F]|2[23]|7F)';
const HAPROXY_ESCAPES = new RegExp(`(?:#${HAPROXY_BYTE})+`, 'g');
const NOT_FROM_HAPROXY = new RegExp(`#(?!${HAPROXY_BYTE})`);

export function unescapeField(field: string): string {
  if (!field.includes('\\')) return field;
  return field.replace(BACKSLASH_ESCAPE, (escaped) => {
    const letter = escaped.charAt(1);
    if (letter !== 'x') return CONTROLS[letter] ?? letter;
    return textOfBytes(Buffer.from(escaped.replaceAll('\\x', ''), 'hex'));
  });
}

export function unescapeHaproxy(target: string): string {
  return target.replace(HAPROXY_ESCAPES, (run) =>
    textOfBytes(Buffer.from(run.replaceAll('#', ''), 'hex')),
  );
}

/**
 * For a layout that does not show its writer. A fragment such as `#FAQ` or `#18%E4%B8%96` can look like
 * an escape, so it takes a second `#`, or a quote that would hide the rest of a query.
 */
export function hasHaproxyEscapes(target: string): boolean {
  const first = target.indexOf('#');
  if (first === -1 || NOT_FROM_HAPROXY.test(target)) return false;
  const isQuoteInQuery = target.startsWith('#22', first) && target.lastIndexOf('?', first) !== -1;
  return isQuoteInQuery || target.includes('#', first + 1);
}
