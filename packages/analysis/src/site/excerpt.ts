import { clip } from '@percent-u/io';

const EXCERPT_LENGTH = 24;
const NON_ASCII = /[^\0-\x7F]|%[89A-F][0-9A-F]/i;

/** A short piece of a value, which starts at most a few characters before its non-ASCII text. */
export function excerpt(text: string): string {
  const start = Math.min(text.search(NON_ASCII) - 6, text.length - EXCERPT_LENGTH + 1);
  return clip(start > 1 ? `…${text.slice(start)}` : text, EXCERPT_LENGTH);
}
