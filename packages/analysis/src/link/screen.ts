import { decodeUtf8, doubtAbout, hasHighByte, mayBeGarbled } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';
import { mayDeclareCharset } from './declaration.js';
import { withoutMojibake } from './mojibake.js';
import { SIGN_OF_A_STEP } from './steps.js';

const REST_OF_PART = /[^\s/?&=#"'<>()]*=?/y;

/**
 * The screen in front of the judge, for a link or any longer text. If every `%` in the text starts
 * ASCII or UTF-8 and this says no, no link in it has a verdict, whatever the options are.
 */
export function hasSignOfGarbling(text: string): boolean {
  let hasShortWord = false;
  for (let at = text.indexOf('%'); at !== -1; at = text.indexOf('%', REST_OF_PART.lastIndex)) {
    REST_OF_PART.lastIndex = at;
    const rest = REST_OF_PART.exec(text)?.[0] ?? '';
    // A letter before it shows a word in Latin script, and an ampersand may start a reference.
    const word = /[A-Za-z&;]/.test(text[at - 1] ?? '') ? text[at - 1] + rest : rest;
    if (SIGN_OF_A_STEP.test(word)) return true;
    if (!hasHighByte(word)) continue;
    if (mayBeGarbled(word, true)) {
      const doubt = doubtAbout(word.replace(/=$/, ''));
      if (doubt === 'odd' || mayBeGarbled(word, false)) return true;
      hasShortWord ||= doubt === 'short';
    }
    if (isMojibake(word.slice(0, word.lastIndexOf('%') + '%HHx'.length))) return true;
  }
  return hasShortWord && mayDeclareCharset(text);
}

/** A site's words recur. Without this memory, `scan` takes a quarter longer. */
const goodWords = new Set<string>();
const MAX_GOOD_WORDS = 10_000;

function isMojibake(word: string): boolean {
  if (goodWords.has(word)) return false;
  if (withoutMojibake(decodeUtf8(word))) return true;
  if (goodWords.size >= MAX_GOOD_WORDS) goodWords.clear();
  goodWords.add(keep(word, 256));
  return false;
}
