import { clip } from '../terminal.js';

const EXCERPT_LENGTH = 24;
const NON_ASCII = /[^\0-\x7F]|%[89A-F][0-9A-F]/i;

/**
 * A copy of log text that is safe to hold on to. In V8 a slice keeps the whole chunk that it was
 * cut from alive, so a few thousand short URLs could pin hundreds of megabytes.
 */
export function keep(text: string, maxLength: number = Infinity): string {
  return structuredClone(clip(text, maxLength));
}

/** A short piece of a value, which starts at most a few characters before its non-ASCII text. */
export function excerpt(text: string): string {
  const start = Math.min(text.search(NON_ASCII) - 6, text.length - EXCERPT_LENGTH + 1);
  return clip(start > 1 ? `…${text.slice(start)}` : text, EXCERPT_LENGTH);
}
