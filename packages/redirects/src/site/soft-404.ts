/**
 * Tells pages from missing pages where both answer 200. A page is known by what it lacks: the phrases
 * that every control has. What it adds proves nothing, since that may be an ad or a suggestion.
 */

import { decodeUtf8 } from '@percent-u/core/for-tools';
import type { Lookup } from '../proof/lookup.js';
import { isSearch } from '../targets.js';
import { type PageContent, phrasesOf } from './content.js';
import type { Control, Controls } from './controls.js';
import { isSuccess, type Visit } from './visit.js';

/** An ad that comes and goes at random survives so many rounds less than once in a million tries. */
const ROUNDS = 10;
/** In bytes. A shorter phrase may be all that the shell of a single-page app says. */
const MIN_MESSAGE_SIZE = 12;
const PLACEHOLDER = /loading|javascript/;

/** These words can withhold a proof, but never give one. */
const NOT_FOUND = new RegExp(
  [
    'not (?:be )?found|(?:not|no longer) exists?|no such|nothing (?:was )?found|no results',
    'nicht gefunden|existiert (?:noch )?nicht|introuvable|existe pas|non trouvé|non trovat|non esiste',
    'n[aã]?o encontrad|n[aã]?o existe|niet gevonden|nie znaleziono|nie istnieje|nenalezen|neexistuje',
    'bulunamadı|не найден|не существует|не знайдено|δεν βρέθηκε|לא נמצא|غير موجود|không tìm thấy|ไม่พบ',
    '見つかりません|存在しません|不存在|找不到|未找到|찾을 수 없|존재하지 않',
  ].join('|'),
);

/** The words with which the title or a heading says that there is no page, unless they name it. */
export function notFoundHeading({ content, trail }: Visit): string | undefined {
  const words = NOT_FOUND.exec(content.headings)?.[0];
  const name = decodeUtf8(trail[0] ?? '').toLowerCase();
  return words && !name.replace(/[-_+]/g, ' ').includes(words) ? words : undefined;
}

interface Question {
  readonly own: Visit;
  readonly controls: Controls;
  readonly home: PageContent;
  readonly visit: (url: string) => Promise<Visit>;
}

/** What the missing pages of one section of a site look like. */
export class MissingPages {
  /** The phrases that all controls have had, so without their echoes, times and ads. */
  #phrases: string[] | undefined;
  /** Those of them that all proved pages lack. */
  #markers: string[] = [];

  /** Whether a page has any of the phrases by which missing pages are known here, if there are any. */
  recognizes({ text }: PageContent): boolean {
    return this.#markers.length === 0 || this.#markers.some((marker) => text.includes(marker));
  }

  /** `control` was answered with `reply`, which is a success. */
  async judge(question: Question, control: Control, reply: Visit): Promise<Omit<Lookup, 'url'>> {
    const { own, home, controls } = question;
    this.#learn(control, reply);
    const { text, headings } = own.content;
    const heading = notFoundHeading(own);
    // A wiki has other words for a page that was deleted than for one that never was.
    const hasHeadingOfMissing = heading && reply.content.headings.includes(heading);
    if (hasHeadingOfMissing && !home.headings.includes(heading)) return { outcome: 'missing' };

    const markers = await this.#markersLackedBy(question);
    const isMessage = (phrase: string): boolean =>
      text.includes(phrase) && !home.text.includes(phrase);
    const saysNotFound = this.#phrases?.some(
      (phrase) => NOT_FOUND.test(phrase) && isMessage(phrase),
    );
    if (markers.length > 0) {
      // A missing page that suggests others may lack a "there are no similar pages".
      const isHeadedAlike = headings === reply.content.headings && headings !== home.headings;
      const isInDoubt = isHeadedAlike && headings.trim() !== '' && !isSearch(controls.url);
      if (saysNotFound || heading || isInDoubt) return { outcome: 'unknown' };
      const shared = this.#markers.filter((marker) => markers.includes(marker));
      this.#markers = shared.length > 0 ? shared : markers;
      return { outcome: 'page' };
    }

    // A single-page app also gives one answer to everything, so there has to be a message.
    const hasMessage = (): boolean =>
      this.#markers.some(
        (marker) =>
          isMessage(marker) &&
          Buffer.byteLength(marker) >= MIN_MESSAGE_SIZE &&
          !PLACEHOLDER.test(marker),
      );
    if (saysNotFound || hasMessage()) return { outcome: 'missing' };
    return { outcome: 'unknown', isWorthRetrying: hasMessage };
  }

  /** The phrases that the controls and the lookalike have, and the page does not. */
  async #markersLackedBy({ own, controls, visit }: Question): Promise<string[]> {
    let markers = (this.#phrases ?? []).filter((phrase) => !own.content.text.includes(phrase));
    if (markers.length === 0) return markers;
    const lookalike = await visit(controls.lookalike());
    if (isSuccess(lookalike)) {
      markers = markers.filter((phrase) => lookalike.content.text.includes(phrase));
    }
    const lacksKnown = this.#markers.every((marker) => markers.includes(marker));
    if (this.#markers.length > 0 && lacksKnown) return markers;

    for (let round = 0; round < ROUNDS && markers.length > 0; round++) {
      const again = await visit(controls.url);
      const control = controls.random();
      const reply = await visit(control.url);
      if (!isSuccess(again) || !isSuccess(reply)) return [];
      this.#learn(control, reply);
      const isMarker = (phrase: string): boolean =>
        reply.content.text.includes(phrase) && !again.content.text.includes(phrase);
      markers = markers.filter(isMarker);
    }
    return markers;
  }

  #learn({ echo }: Control, { content }: Visit): void {
    const phrases = this.#phrases ?? phrasesOf(content, echo);
    this.#phrases = phrases.filter((phrase) => content.text.includes(phrase));
  }
}
