/** UTF-8 that is spelled as `%HH`, in a string. */

import { UTF8_CHARACTER } from './patterns.js';

const CHARACTERS = new RegExp(UTF8_CHARACTER, 'gi');
// In pieces, since a regular expression keeps a stack entry for each repetition.
const CHARACTER_RUNS = new RegExp(`(?:${UTF8_CHARACTER}){1,1024}|%[0-7][0-9A-F]`, 'gi');
const UTF8_TEXT = new RegExp(`(?:[^%]+|${UTF8_CHARACTER}|%(?![89A-F][0-9A-F])){1,1024}`, 'iy');

/** Whether every high byte (`%80` to `%FF`) belongs to a well-formed UTF-8 sequence. */
export function highBytesAreUtf8(text: string): boolean {
  UTF8_TEXT.lastIndex = 0;
  while (UTF8_TEXT.lastIndex < text.length) if (!UTF8_TEXT.test(text)) return false;
  return true;
}

/** Decodes what is UTF-8, and leaves the rest. */
export function decodeUtf8(text: string): string {
  return text.replace(CHARACTER_RUNS, decodeURIComponent);
}

/** Replaces the spelling of each character beyond ASCII. */
export function respell(text: string, spell: (character: string) => string): string {
  return text.replace(CHARACTERS, (bytes) => spell(decodeURIComponent(bytes)));
}

export function encodeByte(byte: number): string {
  return `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
}
