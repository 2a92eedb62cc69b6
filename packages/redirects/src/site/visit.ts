import { percentEncodedBytes, withoutWww } from '../targets.js';
import type { SiteClient } from './client.js';
import { contentOf, type PageContent } from './content.js';

/** As many as Googlebot follows. */
const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** Where a browser would end up. */
export interface Visit extends PageContent {
  /** The last status. */
  readonly status: number;
  /** Why a redirect was not followed. */
  readonly notFollowed?: 'loop' | 'off-site';
  /** Each target that was asked for. */
  readonly targets: readonly string[];
  /** The last of them, or the URL that was not followed. */
  readonly landing: string;
}

/** Follows redirects within the site. Every request goes to `--site`, whichever host it names. */
export async function visit(
  client: SiteClient,
  host: string,
  target: string,
  missingTexts: readonly string[],
): Promise<Visit> {
  const site = new URL(client.address.origin);
  const isHostFixed = client.address.headers.host !== undefined;
  const targets: string[] = [];
  const asked = new Set<string>();
  // This is how a Location spells a path that starts with two slashes.
  let landing = target.replace(/^\/\.(?=\/\/)/, '');
  for (;;) {
    targets.push(landing);
    asked.add(host + landing);
    const reply = await client.get(host, landing);
    const result = { ...contentOf(reply, missingTexts), status: reply.status, targets, landing };
    const url = new URL(`${site.protocol}//${host}${landing}`);
    // A header arrives as Latin-1, and browsers send its raw bytes back as they are.
    const location = percentEncodedBytes(reply.headers.location ?? '');
    const isRedirect = REDIRECT_STATUSES.includes(reply.status) && location !== '';
    if (!isRedirect || !URL.canParse(location, url.href)) return result;

    const next = new URL(location, url);
    landing = next.pathname + next.search;
    const mayUseName = url.port === '' || isHostFixed;
    const isSameName = mayUseName && withoutWww(next.hostname) === withoutWww(url.hostname);
    if (!/^https?:$/.test(next.protocol) || !(next.host === site.host || isSameName)) {
      return { ...result, landing: next.origin + landing, notFollowed: 'off-site' };
    }
    if (next.host !== site.host && !isHostFixed) host = next.hostname;
    if (asked.has(host + landing) || targets.length > MAX_REDIRECTS) {
      return { ...result, landing: next.origin + landing, notFollowed: 'loop' };
    }
  }
}

export function isSuccess({ status, isMarkedMissing }: Visit): boolean {
  return status >= 200 && status < 300 && !isMarkedMissing;
}

export function isRedirected({ targets, notFollowed }: Visit): boolean {
  return targets.length > 1 || notFollowed !== undefined;
}

export function isDirectSuccess(visit: Visit | undefined): boolean {
  return visit !== undefined && isSuccess(visit) && !isRedirected(visit);
}

export function passesThrough({ targets }: Visit, target: string): boolean {
  const normalized = (text: string): string => new URL(`http://site${text}`).href;
  return targets.map(normalized).includes(normalized(target));
}

/** The kind of answer, which stays the same for as long as the site treats us in the same way. */
export function kindOf(visit: Visit): string {
  const marked = visit.isMarkedMissing ? ' with the text of --missing' : '';
  return `${isRedirected(visit) ? 'a redirect to ' : ''}${visit.status}${marked}`;
}
