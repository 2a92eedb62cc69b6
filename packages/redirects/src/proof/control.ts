/**
 * A control is a URL in the same place as a link, with text that no page can have. A 200 proves
 * something only if the site treats the control in another way.
 */

import { randomBytes } from 'node:crypto';
import { partsOf, replaceParts } from '@percent-u/core/for-tools';
import { isRedirected, isSuccess, type SiteVisit } from './visit.js';

/** New for each run, so that no cache or wiki can have a page for it. */
const SEED = randomBytes(5);
/** Chinese characters, which have no case, and which a site that drops non-ASCII text drops too. */
const NONSENSE = encodeURIComponent(
  String.fromCharCode(...Array.from(SEED, (byte, index) => 0x4e00 + 0x900 * index + byte)),
);
const ASCII_NONSENSE = `zq${SEED.toString('hex')}`;
/** Either of them, as in the way back that a login page is given. */
const ECHO = new RegExp(`${NONSENSE.replaceAll('%', '%(?:25)*')}|${ASCII_NONSENSE}`, 'i');
/** From the first to the last percent-encoded byte outside ASCII. */
const NON_ASCII_SPAN = /%[89A-F].*%[89AB].|$/i;
const LOGIN = /log[-_]?[io]n|sign[-_]?[io]n|\b(?:auth|sso)\b/i;

/**
 * For a reading: nonsense in place of the text that it claims, which is where it differs from
 * `base`. The ASCII around that stays, as `12-` and `.html` must, so one control serves many links.
 */
export function controlForReading(reading: string, base: string): string {
  return withChangedParts(reading, base, (text) => text.replace(NON_ASCII_SPAN, NONSENSE));
}

/** For an old link. Its bytes stay, since some apps show their front page for whatever is not UTF-8. */
export function controlForOldLink(link: string, reading: string): string {
  return withChangedParts(link, reading, (text) => text.replace(/%|$/, `${ASCII_NONSENSE}$&`));
}

function withChangedParts(url: string, other: string, spoil: (text: string) => string): string {
  // This is how a Location spells a path that starts with two slashes.
  const [own = '', others = ''] = [url, other].map((text) => text.replace(/^\/\.(?=\/\/)/, ''));
  const otherParts = partsOf(others);
  const changed = partsOf(own).map(({ text }, index) => {
    const otherText = otherParts[index]?.text ?? '';
    // A charset's label changes too, but it is no text.
    return text !== otherText && (text + otherText).includes('%');
  });
  return replaceParts(own, ({ text }, index) => {
    const isClaimed = changed.includes(true) ? changed[index] : text.includes('%');
    return isClaimed ? spoil(text) : text;
  });
}

/** `anything` means that the site would have answered in this way to any text. */
export type Reach = 'page' | 'anything' | 'nothing';

/** What a visit that ended in a 2xx or on another site shows, beside the visit of its control. */
export function reachOf(own: SiteVisit, control: SiteVisit): Reach {
  const ifDistinct = isSuccess(own) ? 'page' : 'anything';
  if (!isSuccess(control) && control.end !== 'off-site') return ifDistinct;

  const isSamePlace = shapeOf(own.landing) === shapeOf(control.landing);
  const echo = control.landing.search(ECHO);
  if (echo !== -1) {
    if (isRedirected(control) && !isRedirected(own)) return ifDistinct;
    const isSameRoute = isSamePlace || own.landing.startsWith(control.landing.slice(0, echo));
    return isSameRoute ? 'anything' : ifDistinct;
  }
  // Unknown pages are sent to one place, such as the home page. Behind a login there may be more.
  if (!isSamePlace || !isRedirected(own)) return ifDistinct;
  return LOGIN.test(own.landing) ? 'anything' : 'nothing';
}

/** A URL without the values of its query, which may hold a session or the way back. */
function shapeOf(url: string): string {
  return replaceParts(url, ({ kind, text }) => (kind === 'value' ? '' : text));
}
