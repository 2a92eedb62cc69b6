/**
 * A control is a URL like the one in question, with text that no page can have. A 200 proves
 * something only if the site treats the controls in another way.
 */

import { randomBytes } from 'node:crypto';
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

const NON_ASCII = `(?:${ESCAPE}|${HIGH_BYTE})`;
/** From the first character beyond ASCII to the last, or else the end. */
const TEXT_SPAN = new RegExp(`${NON_ASCII}(?:.*${NON_ASCII})?|$`);
const LAST_NON_ASCII = new RegExp(`${NON_ASCII}(?!.*${NON_ASCII})`);
const LAST_CHARACTER = new RegExp(
  `(?:${UTF8_CHARACTER}|%u....|%..|[^%])(?=(?:\\.[a-z]{2,5})?$)`,
  'i',
);
const NONSENSE_LENGTH = 5;
/** Far enough that a letter does not stay the same letter with another accent. */
const SHIFT = 13;

export interface Control {
  readonly url: string;
  /** The percent-encoded nonsense in it. */
  readonly nonsense: string;
  /** Matches what a page may repeat of the URL. */
  readonly echo: RegExp;
}

/** The controls for `url`, whose text is in question where it differs from `other`. */
export class Controls {
  readonly url: string;
  readonly parts: readonly Part[];

  constructor(url: string, other: string) {
    this.url = url;
    this.parts = partsToProve(url, other);
  }

  /** The same for URLs that the same code of a site is likely to answer. */
  get sectionKey(): string {
    // A namespace such as `Category:` and an extension stay.
    const shape = this.#replace((text) => text.replace(/^(\w+:)?.*?(\.[a-z]{2,5})?$/i, '$1*$2'));
    return shape.replace(/\d+|(?<==)[^&*]{12,}/g, '0');
  }

  /** Whether the text has a letter beyond ASCII. Many sites drop anything else from a name. */
  get hasLetters(): boolean {
    return this.parts.some(({ text }) => /(?!\p{ASCII})\p{L}/u.test(decodeUtf8(text)));
  }

  /**
   * With new nonsense, so that no cache has it. It is in Chinese characters, which have no case, and
   * which a site that drops non-ASCII text drops too. The ASCII around it stays, as `12-` must.
   */
  random(): Control {
    const codes = Array.from(
      randomBytes(NONSENSE_LENGTH),
      (byte, at) => 0x4e00 + 0x900 * at + byte,
    );
    const characters = String.fromCharCode(...codes);
    const nonsense = encodeURIComponent(characters);
    const url = this.#replace((text) => text.replace(TEXT_SPAN, nonsense));
    const words =
      decodeUtf8(url)
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    const echo = [`[a-z]*[${characters}]+[a-z]*`, ...words.map((word) => `\\b${word}\\b`)];
    return { url, nonsense, echo: new RegExp(` ?(?:${echo.join('|')}) ?`) };
  }

  /**
   * With other text of the same kind. It gets whatever the URL gets for the look of its text: an
   * "invalid title", a "query too short", or the page that is left once bad bytes are dropped.
   */
  lookalike(): string {
    return this.#replace((text) => {
      const changed = isValidUtf8(text)
        ? respell(text, shifted)
        : text.replace(LAST_NON_ASCII, '$&$&$&');
      return changed === text ? `${text}zq` : changed;
    });
  }

  /** Without the last character. Only a site that guesses takes this to the same page. */
  shortened(): string {
    return this.#replace((text) => text.replace(LAST_CHARACTER, ''));
  }

  #replace(change: (text: string) => string): string {
    const starts = new Set(this.parts.map(({ start }) => start));
    return replaceParts(this.url, ({ text, start }) => (starts.has(start) ? change(text) : text));
  }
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
