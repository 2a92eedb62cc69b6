/** Tells a site's canonical redirects from its guesses at what a visitor may have meant. */

import { decodeUtf8, partsOf } from '@percent-u/core/for-tools';
import type { Outcome } from '../proof/prove-link.js';
import { isSearch } from '../targets.js';
import type { Controls, ControlVisit } from './controls.js';
import { isDirectSuccess, type Visit } from './visit.js';

const LOGIN = /log[-_]?[io]n|sign[-_]?[io]n|\b(?:auth|sso)\b/i;
/** As in "Tokyo - Wiki". */
const TITLE_SEPARATOR = / [-|:–—·] |｜/;

/** The outcome of a visit that was redirected, or `undefined` if the redirect is a canonical one. */
export async function outcomeOfRedirect(
  visit: Visit,
  control: ControlVisit,
  controls: Controls,
): Promise<Outcome | undefined> {
  const { landing, title } = visit;
  const { url } = controls;
  // Behind a login or a search there may or may not be a page.
  if (LOGIN.test(landing) && !LOGIN.test(url)) return 'unknown';
  if (isSearch(landing) && !isSearch(url)) return 'unknown';

  const asked = controls.parts.map(({ text }) => folded(nameIn(text)));
  const inUrl = partsOf(landing).map(({ text }) => nameIn(text));
  const names = variantsOf([...inUrl, ...title.split(TITLE_SEPARATOR)]);
  const keepsText = asked.some((text) => names.includes(text));
  if (!control.isEchoedInUrl && withoutValues(landing) === withoutValues(control.landing)) {
    // All missing pages are sent to one address, unless an id in the URL has picked it.
    if (!numbersIn(url).some((id) => numbersIn(landing).includes(id))) return 'missing';
    return keepsText ? 'page' : 'unknown';
  }
  if (visit.notFollowed) return 'unknown';
  if (keepsText) return undefined;

  // A site guesses at a similar name, or from the start of one. A redirect to other text that
  // somebody has set up, as for a wiki's synonym or to an id, needs the exact name.
  const isSimilar = names.some((name) => asked.some((text) => sharesHalf(text, name)));
  const isGuess = landing === '/' || isSimilar || (await controls.shortened()).landing === landing;
  return isGuess ? 'unknown' : undefined;
}

/** Whether the site has guessed with no redirect: a page of another name also serves a shorter URL. */
export async function showsOtherPage({ title, text }: Visit, controls: Controls): Promise<boolean> {
  const names = variantsOf(title.split(TITLE_SEPARATOR));
  const isNamed = controls.parts.some((part) => names.includes(folded(nameIn(part.text))));
  if (title === '' || isNamed || isSearch(controls.url)) return false;
  const shortened = await controls.shortened();
  return isDirectSuccess(shortened) && shortened.text === text;
}

/** Each name, also without a namespace or an id in front. */
function variantsOf(names: readonly string[]): string[] {
  const variants = names.flatMap((name) => [name, name.replace(/^.*:|^\d+[-_]/, '')]);
  return variants.map(folded).filter(Boolean);
}

function nameIn(part: string): string {
  return decodeUtf8(part).replace(/\.[a-z]{2,5}$/i, '');
}

/** Without case, accents, spaces and punctuation. */
function folded(name: string): string {
  const decomposed = name.normalize('NFKD').toLowerCase();
  return decomposed.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether `name` has half of the pairs of neighbouring characters in `text`. */
function sharesHalf(text: string, name: string): boolean {
  const count = Math.max(text.length - 1, 1);
  const pairs = Array.from({ length: count }, (_, at) => text.slice(at, at + 2));
  return 2 * pairs.filter((pair) => name.includes(pair)).length >= count;
}

/** The values of a query may hold a session or the way back. */
function withoutValues(url: string): string {
  return url.replace(/(?<=\?.*)=[^&]*/g, '');
}

function numbersIn(url: string): string[] {
  return url.replace(/%(?:u..)?../g, ' ').match(/\d+/g) ?? [];
}
