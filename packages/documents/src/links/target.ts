import { layoutOfUrl } from '@percent-u/core/for-tools';
import { hostOf } from '../hosts.js';
import type { FoundLink } from '../readers/find.js';
import { MASK } from '../readers/reader.js';
import { BARE_HOST } from '../readers/value.js';
import type { Span } from '../text/span.js';

const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const ORIGIN = /^(?:([a-z][a-z\d+.-]*):)?[\\/]{2}([^\\/?#]*)/i;
const WEB_SCHEME = /^(?:https?|wss?|ftps?)$/i;
const UTF8_SCHEME = /^(?!https?:|ftp:)[a-z][a-z\d+.-]*:/i;
const OPAQUE_SCHEME = /^(?:javascript|vbscript|data|mailto|file):/i;

/** A link that a script puts together, or whose quotes are escaped for a language around it. */
const CODE = /unescape\s*\(|^\\["']/;

const NO_ESCAPE = String.raw`(?![\dA-Fa-f]{2}|u[\dA-Fa-f]{4})`;

/** What a template fills in later. Its `%` is neither stray nor the start of a byte. */
const PLACEHOLDER = new RegExp(
  [
    String.raw`<(?:\?|%${NO_ESCAPE}).*?(?:[?%]>|$)`, // <?php … ?>, <%= … %>
    String.raw`\{\{.*?(?:\}\}|$)`,
    String.raw`[{[]%${NO_ESCAPE}.*?(?:%[}\]]|$)`, // {% … %}, [% … %]
    String.raw`(?:[$#]\{(?!%)|%\{[A-Za-z_])[^}]*(?:\}|$)`,
    String.raw`%%(?!u[\dA-Fa-f]{4})[\w.:-]+%%`,
    String.raw`%(?!u[\dA-Fa-f]{4})[A-Za-z_]{2}[\w.-]+%${NO_ESCAPE}`, // %PUBLIC_URL%
    String.raw`(?<=^|[=/])%(?:\d\$|\(\w+\))?[sd](?![\w%])`, // printf
  ].join('|'),
  'gs',
);

export interface Target {
  /** The path and the query, as a browser would send them. */
  readonly span: Span;
  readonly fragment: Span;
  /** Absent if the link stays on the site, and `null` if there is no telling where it leads. */
  readonly host?: string | null | undefined;
  /** Whether the path starts from the document's folder. */
  readonly isRelative: boolean;
  /** Whether a browser follows it, and sends the text of its query in the page's encoding. */
  readonly usesPageEncoding: boolean;
}

/** Cuts a link into its pieces. `undefined` means that no server would be asked for it. */
export function targetOf({ kind, span, base }: FoundLink): Target | undefined {
  if (OPAQUE_SCHEME.test(span.text) || CODE.test(span.text)) return undefined;
  // Browsers drop tabs and line breaks from a URL.
  const link = span.decode(PLACEHOLDER, () => MASK).decode(/[\t\n\r]/g, () => '');
  const { text } = link;
  const end = layoutOfUrl(text).end;
  const from = (start: number, host: Target['host'], isRelative = false): Target => ({
    span: link.slice(start, end),
    fragment: link.slice(end),
    host,
    isRelative,
    usesPageEncoding: kind !== 'meta-address' && !UTF8_SCHEME.test(text),
  });

  const [origin, scheme = 'https', authority = ''] = ORIGIN.exec(text) ?? [];
  if (origin !== undefined) {
    const isOwnApp = kind === 'meta-address' && !WEB_SCHEME.test(scheme);
    return from(origin.length, isOwnApp ? undefined : (hostOf(authority) ?? null));
  }
  const bareHost = kind === 'link' ? undefined : BARE_HOST.exec(text)?.[0];
  if (bareHost) return from(bareHost.length, hostOf(bareHost) ?? null);
  if (SCHEME.test(text)) return undefined;
  if (text.startsWith(MASK)) return from(0, null, true);

  const baseAuthority = base && ORIGIN.exec(base)?.[2];
  return from(0, baseAuthority ? (hostOf(baseAuthority) ?? null) : undefined, !/^[\\/]/.test(text));
}
