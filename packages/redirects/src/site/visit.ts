import { encodeByte } from '@percent-u/core/for-tools';
import { withoutWww } from '../targets.js';
import type { SiteClient } from './client.js';
import { contentOf, type PageContent } from './content.js';

/** As many as Googlebot follows. */
const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** Where a browser would end up. */
export interface Visit {
  /** The last status. */
  readonly status: number;
  /** Why a redirect was not followed. */
  readonly cutShort?: 'loop' | 'off-site';
  /** Each target that was asked for. */
  readonly trail: readonly string[];
  /** The last of them, or the URL that was not followed. */
  readonly landing: string;
  readonly content: PageContent;
}

/** Follows redirects within the site. Every request goes to `--site`, whichever host it names. */
export async function visit(
  client: SiteClient,
  host: string,
  target: string,
  missingTexts: readonly string[],
): Promise<Visit> {
  const { origin, headers } = client.address;
  const trail: string[] = [];
  const asked = new Set<string>();
  // This is how a Location spells a path that starts with two slashes.
  let landing = target.replace(/^\/\.(?=\/\/)/, '');
  for (;;) {
    trail.push(landing);
    asked.add(host + landing);
    const reply = await client.get(host, landing);
    const { status } = reply;
    const content = contentOf(reply, missingTexts);
    const url = new URL(`${new URL(origin).protocol}//${host}${landing}`);
    const next = REDIRECT_STATUSES.includes(status)
      ? resolve(reply.headers.location, url)
      : undefined;
    if (!next) return { status, trail, landing, content };

    const isByAddress = next.host === new URL(origin).host;
    const isByName = url.port === '' || headers.host !== undefined;
    const isSameName = isByName && withoutWww(next.hostname) === withoutWww(url.hostname);
    const stop = { status, trail, landing: next.origin + targetOf(next), content };
    if (!/^https?:$/.test(next.protocol) || !(isByAddress || isSameName)) {
      return { ...stop, cutShort: 'off-site' };
    }
    if (!isByAddress && headers.host === undefined) host = next.hostname;
    landing = targetOf(next);
    if (asked.has(host + landing) || trail.length > MAX_REDIRECTS) {
      return { ...stop, cutShort: 'loop' };
    }
  }
}

export function isSuccess({ status, content }: Visit): boolean {
  return status >= 200 && status < 300 && !content.isMarkedMissing;
}

export function isRedirected({ trail, cutShort }: Visit): boolean {
  return trail.length > 1 || cutShort !== undefined;
}

export function answersItself(visit: Visit): boolean {
  return isSuccess(visit) && !isRedirected(visit);
}

export function passesThrough({ trail }: Visit, target: string): boolean {
  const normalized = (text: string): string => targetOf(new URL(`http://site${text}`));
  return trail.map(normalized).includes(normalized(target));
}

/** The kind of answer, which stays the same for as long as the site treats us in the same way. */
export function kindOf(visit: Visit): string {
  const marked = visit.content.isMarkedMissing ? ' with the text of --missing' : '';
  return `${isRedirected(visit) ? 'a redirect to ' : ''}${visit.status}${marked}`;
}

function targetOf({ pathname, search }: URL): string {
  return pathname + search;
}

function resolve(location: string | undefined, base: URL): URL | undefined {
  // A header arrives as Latin-1, and browsers send its raw bytes back as they are.
  const ascii = location?.replace(/[\x80-\xFF]/g, (byte) => encodeByte(byte.charCodeAt(0)));
  return ascii !== undefined && URL.canParse(ascii, base.href) ? new URL(ascii, base) : undefined;
}
