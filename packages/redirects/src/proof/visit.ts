import { encodeByte } from '@percent-u/core/for-tools';
import type { PageContent, SiteClient } from './client.js';
import { isOnSite } from './site.js';

/** As many as Googlebot follows. */
const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** Where a browser would end up. */
export interface SiteVisit {
  /** The last status, or why the redirects were not followed to their end. */
  readonly end: number | 'loop' | 'off-site';
  /** Each target that was asked for. */
  readonly trail: readonly string[];
  /** The last of them, or the URL on another site that it redirects to. */
  readonly landing: string;
  /** The origin that the last redirect named. */
  readonly origin: string;
  readonly content: PageContent;
}

/** Follows redirects within the site. Every request goes to the site's own address. */
export async function visit(client: SiteClient, target: string): Promise<SiteVisit> {
  const { site } = client;
  const trail: string[] = [];
  let url = new URL(site.origin + target);
  for (;;) {
    const landing = targetOf(url);
    trail.push(landing);
    const { status, location, content } = await client.get(landing);
    const next = REDIRECT_STATUSES.includes(status) ? resolve(location, url) : undefined;
    const sofar = { trail, landing, origin: (next ?? url).origin, content };
    if (!next) return { ...sofar, end: status };
    if (!isOnSite(next, site)) {
      return { ...sofar, end: 'off-site', landing: next.origin + targetOf(next) };
    }
    if (trail.includes(targetOf(next)) || trail.length > MAX_REDIRECTS) {
      return { ...sofar, end: 'loop' };
    }
    url = next;
  }
}

export function isSuccess({ end }: SiteVisit): boolean {
  return typeof end === 'number' && end >= 200 && end < 300;
}

export function isRedirected({ trail, landing }: SiteVisit): boolean {
  return landing !== trail[0];
}

export function passesThrough({ trail }: SiteVisit, target: string): boolean {
  return trail.includes(targetOf(new URL(`http://site${target}`)));
}

function targetOf({ pathname, search }: URL): string {
  return pathname + search;
}

function resolve(location: string | undefined, base: URL): URL | undefined {
  // A header arrives as Latin-1, and browsers send its raw bytes back as they are.
  const ascii = location?.replace(/[\x80-\xFF]/g, (byte) => encodeByte(byte.charCodeAt(0)));
  return ascii !== undefined && URL.canParse(ascii, base.href) ? new URL(ascii, base) : undefined;
}
