/**
 * Tells pages from missing pages where both answer 200. A page is known by what it lacks: the phrases
 * that every control has. What it adds may be an ad or a suggestion, and so counts only where the
 * controls are blank.
 */

import { decodeUtf8 } from '@percent-u/core/for-tools';
import type { Outcome } from '../proof/prove-link.js';
import { isSearch } from '../targets.js';
import { phrasesOf } from './content.js';
import type { Controls, ControlVisit } from './controls.js';
import { isSuccess, type Visit } from './visit.js';

/** An ad that comes and goes at random survives so many rounds less than once in a million tries. */
const ROUNDS = 10;
/** In bytes. A shorter phrase may be all that the shell of a single-page app says. */
const MIN_MESSAGE_SIZE = 12;
const PLACEHOLDER = /loading|javascript/;

/** These words can withhold a proof, but never give one. */
const NOT_FOUND = new RegExp(
  'not (?:be )?found|(?:not|no longer) exists?|no such|nothing (?:was )?found|no results|' +
    'nicht gefunden|existiert (?:noch )?nicht|introuvable|existe pas|non trouvé|non trovat|non esiste|' +
    'n[aã]?o encontrad|n[aã]?o existe|niet gevonden|nie znaleziono|nie istnieje|nenalezen|neexistuje|' +
    'bulunamadı|не найден|не существует|не знайдено|δεν βρέθηκε|לא נמצא|غير موجود|không tìm thấy|ไม่พบ|' +
    '見つかりません|存在しません|不存在|找不到|未找到|찾을 수 없|존재하지 않',
);

/** The words with which the title or a heading says that there is no page, unless they name it. */
export function notFoundHeading({ headings, targets }: Visit): string | undefined {
  const words = NOT_FOUND.exec(headings)?.[0];
  const name = decodeUtf8(targets[0] ?? '').toLowerCase();
  return words && !name.replace(/[-_+]/g, ' ').includes(words) ? words : undefined;
}

/** What is known of the URLs of a site that differ only in their text. */
export class Section {
  /** The last page that was proved here. */
  page: Visit | undefined;
  /** For each kind of answer that URLs with no page have had, the first of them. */
  readonly missing = new Map<string, Visit>();
  /** The phrases that all controls have had, so without their echoes, times and ads. */
  #phrases: string[] | undefined;
  /** Those of them that all proved pages lack. */
  #markers: string[] = [];

  /** Whether a page has any of the phrases by which missing pages are known here, if there are any. */
  mayBeMissing({ text }: Visit): boolean {
    return this.#markers.length === 0 || this.#markers.some((marker) => text.includes(marker));
  }

  /** Both `visit` and `control` are a success. */
  async outcomeOf(
    visit: Visit,
    control: ControlVisit,
    controls: Controls,
    home: Visit,
  ): Promise<Outcome> {
    this.#learn(control);
    const heading = notFoundHeading(visit);
    // A wiki has other words for a page that was deleted than for one that never was.
    const isHeadedMissing = heading && control.headings.includes(heading);
    if (isHeadedMissing && !home.headings.includes(heading)) return 'missing';

    const markers = await this.#markersLackedBy(visit, controls);
    // What it shares with the controls, other than the site's layout.
    const shared = (this.#phrases ?? []).filter(
      (phrase) => visit.text.includes(phrase) && !home.text.includes(phrase),
    );
    const unusual = shared.filter((phrase) => !this.page?.text.includes(phrase));
    const saysNotFound = shared.some((phrase) => NOT_FOUND.test(phrase));
    if (markers.length === 0) {
      const hasMessage = saysNotFound || unusual.some(isMessage);
      if (await this.#addsContent(visit, control, controls)) {
        return hasMessage || heading ? 'unknown' : 'page';
      }
      // A single-page app also gives one answer to everything, so pages must be known to differ.
      return saysNotFound || (hasMessage && this.page) ? 'missing' : 'unknown';
    }

    if (saysNotFound || heading) return 'unknown';
    // A missing page that suggests others lacks a "there are no similar pages", as a shorter name does.
    if (unusual.length > 0 && !isSearch(controls.url)) {
      const { headings } = visit;
      if (headings === control.headings && headings !== home.headings && headings.trim()) {
        return 'unknown';
      }
      const { text } = await controls.shortened();
      if (!markers.some((marker) => text.includes(marker))) return 'unknown';
    }
    const known = this.#markers.filter((marker) => markers.includes(marker));
    this.#markers = known.length > 0 ? known : markers;
    return 'page';
  }

  /** The phrases that the controls and the lookalike have, and the page does not. */
  async #markersLackedBy({ text }: Visit, controls: Controls): Promise<string[]> {
    let markers = (this.#phrases ?? []).filter((phrase) => !text.includes(phrase));
    if (markers.length === 0) return markers;
    const lookalike = await controls.lookalike();
    if (isSuccess(lookalike)) markers = markers.filter((one) => lookalike.text.includes(one));
    const lacksKnown = this.#markers.every((marker) => markers.includes(marker));
    if (this.#markers.length > 0 && lacksKnown) return markers;

    for (let round = 0; round < ROUNDS && markers.length > 0; round++) {
      const [again, control] = [await controls.visit(controls.url), await controls.random()];
      if (!isSuccess(again) || !isSuccess(control)) return [];
      this.#learn(control);
      markers = markers.filter((one) => control.text.includes(one) && !again.text.includes(one));
    }
    return markers;
  }

  /** Whether a page has far more text of its own than echoes, ads and suggestions give the controls. */
  async #addsContent(visit: Visit, control: Visit, controls: Controls): Promise<boolean> {
    const common = new Set(this.#phrases);
    const ownText = (page: Visit): string[] => phrasesOf(page).filter((one) => !common.has(one));
    const sizeOf = (page: Visit): number => Buffer.byteLength(ownText(page).join(''));
    const exceeds = (page: Visit, other: Visit): boolean =>
      sizeOf(page) > 2 * sizeOf(other) + MIN_MESSAGE_SIZE;
    return (
      exceeds(visit, control) &&
      exceeds(visit, await controls.lookalike()) &&
      exceeds(visit, await controls.shortened()) &&
      exceeds(await controls.visit(controls.url), await controls.random())
    );
  }

  #learn(control: ControlVisit): void {
    const phrases = this.#phrases ?? phrasesOf(control, control.echo);
    this.#phrases = phrases.filter((phrase) => control.text.includes(phrase));
  }
}

function isMessage(phrase: string): boolean {
  return Buffer.byteLength(phrase) >= MIN_MESSAGE_SIZE && !PLACEHOLDER.test(phrase);
}
