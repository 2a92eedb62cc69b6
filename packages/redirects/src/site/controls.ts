/**
 * A control is a URL like the one in question, with text that no page can have. A 200 proves
 * something only if the site treats the controls in another way.
 */

import { randomInt } from 'node:crypto';
import {
  decodeUtf8,
  ESCAPE,
  HIGH_BYTE,
  type Part,
  replaceParts,
  respell,
  UTF8_CHARACTER,
} from '@percent-u/core/for-tools';
import { isValidUtf8, partsToProve } from '../targets.js';
import type { Visit } from './visit.js';

const NON_ASCII = `(?:${ESCAPE}|${HIGH_BYTE})`;
/** From the first character beyond ASCII to the last, or else the end. */
const TEXT_SPAN = new RegExp(`${NON_ASCII}(?:.*${NON_ASCII})?|$`);
const LAST_NON_ASCII = new RegExp(`${NON_ASCII}(?!.*${NON_ASCII})`);
const CHARACTER = `(?:${UTF8_CHARACTER}|%u....|%..|[^%])`;
const LAST_BEFORE_EXTENSION = new RegExp(`${CHARACTER}(?=(?:\\.[a-z]{2,5})?$)`, 'i');
/** Far enough that a letter does not stay the same letter with another accent. */
const SHIFT = 13;

export interface ControlVisit extends Visit {
  /** Whether the landing URL still has the nonsense. */
  readonly isEchoedInUrl: boolean;
  /** Matches what the page may repeat of the URL. */
  readonly echo: RegExp;
}

/** Visits the controls for `url`, whose text is in question where it differs from `other`. */
export class Controls {
  readonly url: string;
  readonly parts: readonly Part[];
  readonly visit: (url: string) => Promise<Visit>;

  constructor(url: string, other: string, visit: (url: string) => Promise<Visit>) {
    this.url = url;
    this.parts = partsToProve(url, other);
    this.visit = visit;
  }

  /** The same for URLs that the same code of a site is likely to answer. */
  get sectionKey(): string {
    // A namespace such as `Category:` and an extension stay.
    const shape = this.#replace((text) => text.replace(/^(\w+:)?.*?(\.[a-z]{2,5})?$/i, '$1*$2'));
    return shape.replace(/\d+|(?<==)[^&*]{12,}/g, '0');
  }

  /**
   * With new nonsense, so that no cache has it. It is in Chinese characters, which have no case, and
   * which a site that drops non-ASCII text drops too. The ASCII around it stays, as `12-` must.
   */
  async random(): Promise<ControlVisit> {
    const nonsense = String.fromCharCode(...[1, 2, 3, 4, 5].map(() => randomInt(0x4e00, 0x7300)));
    const encoded = encodeURIComponent(nonsense);
    const url = this.#replace((text) => text.replace(TEXT_SPAN, encoded));
    const decoded = decodeUtf8(url).toLowerCase();
    const words = (decoded.match(/[a-z]+/g) ?? []).map((word) => `|\\b${word}\\b`);
    const echo = new RegExp(` ?(?:[a-z]*[${nonsense}]+[a-z]*${words.join('')}) ?`);
    const visit = await this.visit(url);
    const isEchoedInUrl = new RegExp(encoded.replaceAll('%', '%(?:25)*'), 'i').test(visit.landing);
    return { ...visit, isEchoedInUrl, echo };
  }

  /**
   * With other text of the same kind. It gets whatever the URL gets for the look of its text: an
   * "invalid title", a "query too short", or the page that is left once bad bytes are dropped.
   */
  lookalike(): Promise<Visit> {
    return this.visit(this.#replace(lookalikeOf));
  }

  /** Without the last character. Only a site that guesses takes this to the same page. */
  shortened(): Promise<Visit> {
    return this.visit(this.#replace((text) => text.replace(LAST_BEFORE_EXTENSION, '')));
  }

  #replace(change: (text: string) => string): string {
    const starts = new Set(this.parts.map(({ start }) => start));
    return replaceParts(this.url, ({ text, start }) => (starts.has(start) ? change(text) : text));
  }
}

function lookalikeOf(text: string): string {
  const other = isValidUtf8(text) ? respell(text, shifted) : text.replace(LAST_NON_ASCII, '$&$&$&');
  return other === text ? `${text}zq` : other;
}

/** Another letter, mark or symbol from the same 128 code points, and so mostly of the same script. */
function shifted(character: string): string {
  const kind = [/\p{L}/u, /\p{M}/u, /[\p{P}\p{S}]/u].find((one) => one.test(character)) ?? /./su;
  const code = character.codePointAt(0) as number;
  for (let step = SHIFT; ; step++) {
    const other = String.fromCodePoint((code & ~0x7f) | ((code + step) & 0x7f));
    if (kind.test(other)) return encodeURIComponent(other);
  }
}
