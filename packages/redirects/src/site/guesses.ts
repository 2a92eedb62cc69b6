/** Tells a site's canonical redirects from its guesses at what a visitor may have meant. */

import { decodeUtf8, partsOf } from '@percent-u/core/for-tools';
import { isSearch, pathOf } from '../targets.js';
import type { Controls } from './controls.js';
import type { Visit } from './visit.js';

const LOGIN = /log[-_]?[io]n|sign[-_]?[io]n|\b(?:auth|sso)\b/i;
/** As in "Tokyo - Wiki". */
const TITLE_SEPARATOR = / [-|:–—·] |｜/;

/** Whether a visit was sent to a login or a search, behind which there may or may not be a page. */
export function isDiverted({ trail: [asked = ''], landing }: Visit): boolean {
  const isToLogin = LOGIN.test(landing) && !LOGIN.test(asked);
  return isToLogin || (isSearch(landing) && !isSearch(asked));
}

/** Whether a redirect kept the text, and changed only such things as a slash, case or a prefix. */
export function keepsText(own: Visit, { parts }: Controls): boolean {
  const names = namesIn(own);
  return parts.some(({ text }) => names.includes(folded(nameIn(text))));
}

/**
 * A site guesses at a similar name, or from the start of one. A redirect to other text
 * that somebody has set up, as for a wiki's synonym or to an id, needs the exact name.
 */
export async function isGuess(
  own: Visit,
  controls: Controls,
  visit: (url: string) => Promise<Visit>,
): Promise<boolean> {
  if (keepsText(own, controls)) return false;
  if (pathOf(own.landing) === '/' && !own.landing.includes('?')) return true;
  const asked = controls.parts.map(({ text }) => folded(nameIn(text)));
  const isSimilar = (name: string): boolean => asked.some((text) => sharesHalf(text, name));
  if (namesIn(own).some(isSimilar)) return true;
  return (await visit(controls.shortened())).landing === own.landing;
}

/** The names that the page has in its URL and its title, also without a namespace or an id in front. */
function namesIn({ landing, content }: Visit): string[] {
  const inUrl = partsOf(landing).map(({ text }) => nameIn(text));
  const names = [...inUrl, ...content.title.split(TITLE_SEPARATOR)];
  return names
    .flatMap((name) => [name, name.replace(/^.*:|^\d+[-_]/, '')])
    .map(folded)
    .filter(Boolean);
}

function nameIn(part: string): string {
  return decodeUtf8(part).replace(/\.[a-z]{2,5}$/i, '');
}

/** Without case, accents, spaces and punctuation. */
function folded(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether `name` has half of the pairs of neighbouring characters in `text`. */
function sharesHalf(text: string, name: string): boolean {
  const count = Math.max(text.length - 1, 1);
  const pairs = Array.from({ length: count }, (_, at) => text.slice(at, at + 2));
  return 2 * pairs.filter((pair) => name.includes(pair)).length >= count;
}
