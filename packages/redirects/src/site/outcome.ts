/** Decides whether a visit that ended in a success, or on another site, has reached a page. */

import { replaceParts } from '@percent-u/core/for-tools';
import type { Lookup } from '../proof/lookup.js';
import { answered, NoAnswer } from './client.js';
import type { Controls } from './controls.js';
import { isDiverted, isGuess, keepsText } from './guesses.js';
import type { Host } from './host.js';
import { notFoundHeading } from './soft-404.js';
import { isRedirected, isSuccess, kindOf, type Visit } from './visit.js';

/** `isOdd` is for a URL whose text a site may well drop or refuse: an old link, or one of symbols. */
export async function outcomeOf(
  own: Visit,
  controls: Controls,
  host: Host,
  isOdd: boolean,
): Promise<Omit<Lookup, 'url'>> {
  const visit = (url: string): Promise<Visit> => host.visit(url);
  const section = host.section(controls);
  // It is asked after the URL, so that a site that has begun to answer 200 to everything shows.
  const control = controls.random();
  const reply = await visit(control.url);
  if (reply.status >= 500) throw new NoAnswer(answered(reply.status));
  await host.noteMissing(section, reply);
  const isEchoed = new RegExp(control.nonsense.replaceAll('%', '%(?:25)*'), 'i').test(
    reply.landing,
  );

  if (isRedirected(own)) {
    if (isDiverted(own)) return { outcome: 'unknown' };
    if (!isEchoed && withoutValues(own.landing) === withoutValues(reply.landing)) {
      // All missing pages are sent to one address, unless an id in the URL has picked it.
      const isById = numbersIn(controls.url).some((id) => numbersIn(own.landing).includes(id));
      if (!isById) return { outcome: 'missing' };
      return { outcome: keepsText(own, controls) ? 'page' : 'unknown' };
    }
    if (own.cutShort || (await isGuess(own, controls, visit))) return { outcome: 'unknown' };
  }

  // A site that drops what it cannot read is left with no name, and shows its home page.
  const home = host.home.content;
  const isHome = ({ content }: Visit): boolean => home.title !== '' && content.text === home.text;
  if (isOdd && isHome(own) && !isHome(reply)) return { outcome: 'missing' };

  const takesSameRoute = !isRedirected(reply) || (isEchoed && isRedirected(own));
  if (isSuccess(reply) && takesSameRoute) {
    if (section.missingPages.recognizes(reply.content)) {
      return section.missingPages.judge({ own, controls, home, visit }, control, reply);
    }
    await host.checkUnchanged(section);
    return { outcome: 'unknown' };
  }
  const isLikeAnyOther = isOdd && kindOf(await visit(controls.lookalike())) === kindOf(own);
  return { outcome: isLikeAnyOther || notFoundHeading(own) ? 'unknown' : 'page' };
}

/** The values may hold a session or the way back. */
function withoutValues(url: string): string {
  return replaceParts(url, ({ kind, text }) => (kind === 'value' ? '' : text));
}

function numbersIn(url: string): string[] {
  return url.replace(/%(?:u..)?../g, ' ').match(/\d+/g) ?? [];
}
