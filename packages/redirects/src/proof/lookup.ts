/** What a proof needs of a running site or of a list of pages. */

import type { OldLink } from '../links.js';
import type { Visit } from '../site/visit.js';

/** Whether one URL reaches a page. */
export interface Lookup {
  /** A list may spell it with a slash more or less than was asked for. */
  readonly url: string;
  readonly outcome: 'page' | 'missing' | 'unknown';
  /** Absent if a list gave the answer. */
  readonly visit?: Visit;
  /** For `unknown`: whether other links have since shown enough that asking again could tell. */
  readonly isWorthRetrying?: () => boolean;
}

export interface PageSource {
  /**
   * Looks up the link itself or one of its readings. What is in question is the text in which `url`
   * differs from `other`.
   *
   * @throws {NoAnswer}
   */
  lookUp(link: OldLink, url: string, other: string): Promise<Lookup>;
  isSamePage(link: OldLink, a: Lookup, b: Lookup): Promise<boolean>;
  /** @throws {NoAnswer} If the answers that were given for the link cannot be trusted. */
  confirm?(link: OldLink): Promise<void>;
}
