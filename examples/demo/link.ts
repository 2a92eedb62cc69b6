export const MAX_LINK_LENGTH = 10_000;

export const TOO_LONG = `This demo takes links of up to ${MAX_LINK_LENGTH.toLocaleString('en')} characters, and that one is longer. For a longer link, run: percent-u fix --explain`;

const WITH_SLASHES = /^(?:[a-z][a-z\d+.-]*:)?\/\/[^/?#]*/i;

/** As an address bar shows it, with no scheme. */
const BARE_HOST =
  /^(?:localhost|\[[\da-f:]+\]|[\d.]{7,15}|(?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+|[\w-]+(?=:\d))(?::\d+)?(?=[/?#]|$)/iu;

/** In `search.aspx?q=`, what looks like a top-level domain is a file extension. */
const PAGE =
  /\.(?:s?html?|php\d?|as[phm]x?|jspx?|cfm|cgi|action|do|nsf|dll|pdf|docx?|xlsx?|jpe?g|png|gif)$/i;

/** What people copy along with a link. The group of each is the link. */
const WRAPPERS = [
  /^!?\[.*?\]\((.+?)(?:\s+["'].*["'])?\)[.,;]?$/s,
  ...['""', "''", '``', '“”', '„“', '‘’', '«»', '「」', '<>', '()', '[]'].map(
    ([open, close]) => new RegExp(`^[${open}](.+)\\${close}[.,;]?$`, 's'),
  ),
];

/** The link without the quotes or brackets around it. A link that only ends in one keeps it. */
export function unwrapped(typed: string): string {
  const text = typed.trim();
  const inner = WRAPPERS.map((wrapper) => wrapper.exec(text)?.[1]).find(Boolean);
  return inner ? unwrapped(inner) : text;
}

/** The path and the query that a browser would send. The demo never contacts the link's host. */
export function targetOf(link: string): string {
  const bareHost = BARE_HOST.exec(link)?.[0] ?? '';
  const host = WITH_SLASHES.exec(link)?.[0] ?? (PAGE.test(bareHost) ? '' : bareHost);
  const [target = ''] = link.slice(host.length).split('#', 1);
  // As a browser does, this encodes raw text and leaves every % as it is.
  return target.replace(/^\/?/, '/').replace(/[^!-~]/gu, encodeURIComponent);
}

/** The link's path for an entry of `overrides`. That takes no `*`, but covers all below its path. */
export function overridePathOf(link: string): string {
  return targetOf(link).replace(/(?:\/[^/?]*\*|\?).*/, '') || '/';
}
