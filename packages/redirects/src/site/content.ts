/** What a page says, in a form in which pages can be compared. */

import { hash } from 'node:crypto';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { decodeUtf8 } from '@percent-u/core/for-tools';
import { Parser } from 'htmlparser2';
import type { Reply } from './client.js';

const HIDDEN_ELEMENTS = new Set(['script', 'style', 'template', 'noscript', 'svg']);
const CHARSET = /charset\s*=\s*["']?([\w-]+)/i;
/** Browsers look this far for a `<meta>` that names the charset. */
const META_BYTES = 1024;
/** Punctuation, percent-encoded bytes, and words with a digit, which are times, counts and tokens. */
const BETWEEN_PHRASES = / *(?:%[\da-f]{2}|\b[a-z]*\d\w*|[^\p{L}\p{M} ])[ \n]*/gu;
const MAX_PHRASES = 2000;

export interface PageContent {
  readonly title: string;
  /** The phrases of the title and of each `<h1>`. */
  readonly headings: string;
  /** The media type and the visible phrases, in lower case, each between two line breaks. */
  readonly text: string;
  /** Of the visible text with its numbers, which may be all that two pages differ in. */
  readonly digest: string;
  /** Whether it has a text that `--missing` gives. */
  readonly isMarkedMissing: boolean;
}

export function contentOf({ headers, body }: Reply, missingTexts: readonly string[]): PageContent {
  const type = headers['content-type'] ?? '';
  const label = CHARSET.exec(`${type} ${body.toString('latin1', 0, META_BYTES)}`)?.[1];
  const source = legacyHookDecode(body, normalizeEncoding(label ?? '') ?? 'utf-8');

  let [title, headings, visible] = ['', '', ''];
  let hiddenDepth = 0;
  let heading: string | undefined;
  const onTag = (name: string, isOpening: boolean): void => {
    if (HIDDEN_ELEMENTS.has(name)) hiddenDepth += isOpening ? 1 : -1;
    if (name === 'title' || name === 'h1') heading = isOpening ? name : undefined;
    if (heading) headings += '\0';
    visible += '\0';
  };
  new Parser({
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
    ontext(text) {
      if (hiddenDepth > 0) return;
      visible += text;
      if (heading) headings += text;
      if (heading === 'title') title += text;
    },
  }).end(source);

  const squeezed = (text: string): string => text.replace(/[\s\0]+/g, '').toLowerCase();
  return {
    title: title.replace(/\s+/g, ' ').trim(),
    headings: asPhrases(headings),
    text: asPhrases(`${type.split(';', 1)[0]}\0${visible}`),
    digest: visible ? hash('sha1', visible) : `${headers.etag} ${headers['content-length']}`,
    isMarkedMissing: missingTexts.some(
      (text) => source.includes(text) || squeezed(visible).includes(squeezed(text)),
    ),
  };
}

function asPhrases(text: string): string {
  const spaced = decodeUtf8(`\0${text}\0`).toLowerCase().replace(/\s+/g, ' ');
  return spaced.replace(BETWEEN_PHRASES, '\n').replace(/\n+/g, '\n');
}

/**
 * The phrases of a page, to be sought in the `text` of others. Each keeps its line breaks, so that it
 * matches no part of a longer phrase, except where `echo` was cut out of it.
 */
export function phrasesOf({ text }: PageContent, echo?: RegExp): string[] {
  const whole = text.split('\n').map((phrase) => `\n${phrase}\n`);
  const pieces = echo ? whole.flatMap((phrase) => phrase.split(echo)) : whole;
  return [...new Set(pieces.filter((piece) => piece.trim().length > 1))].slice(0, MAX_PHRASES);
}

export function isRetitled(earlier: PageContent, later: PageContent): boolean {
  return asPhrases(earlier.title) !== asPhrases(later.title);
}

/** Whether `other` has half the text of `page`. */
export function resembles(page: PageContent, other: PageContent): boolean {
  const phrases = phrasesOf(page);
  const shared = phrases.filter((phrase) => other.text.includes(phrase));
  return 2 * shared.join('').length >= phrases.join('').length;
}
