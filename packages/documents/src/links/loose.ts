/** Links in text that no reader takes apart, such as a template, a script or an SQL dump. */

import {
  HIGH_BYTE,
  hasEscape,
  hasStrayPercent,
  highBytesAreUtf8,
  partsOf,
} from '@percent-u/core/for-tools';
import type { FoundLink } from '../readers/find.js';
import { looksLikeUrl } from '../readers/value.js';
import { createRangeFinder, type Range, type Span } from '../text/span.js';

const DELIMITER = /[\s"'`<>(){}|\\]/;
const WORD_END = new RegExp(`${DELIMITER.source}|$`, 'g');
const CONTEXT_LENGTH = 40;

const ATTRIBUTE = String.raw`(?:href|src|action|url)\s*[=(]\s*\\?["']?`;
const IN_ATTRIBUTE = new RegExp(`${ATTRIBUTE}$`, 'i');
const IN_PATTERN = /\bI?LIKE\s+(?:BINARY\s+)?(?:CONCAT\s*\(\s*)?[NE]?\\?["']$/i;

/** What is glued to the start of a link: a word before its scheme, a name, or ASP.NET's `~`. */
const LEAD = /^(?:[^/?]*?(?=https?:\/\/)|[^/?%]*[=,;]|~(?=\/))/i;

/** As in `%8d`, `%face` or `%DATE`, where only a format or a variable's name looks like a byte. */
const FALSE_BYTE = /%(?:[89][a-g]|d[\da-f]|[a-f]{2}[a-z_]|[A-F]{2}[A-Z_]{2})|(?<![a-z])%[a-f]{2}/;
const HIGH_BYTES = new RegExp(HIGH_BYTE, 'g');
const PRINTF_FIELD = /%\d+l{0,2}[dfsux](?![A-Za-z])/g;
const DIRECTIVE = /%(?:[G-Zg-z]|[A-Fa-f](?=%|\/))/;

/** The words of `document` that have a `%` and the shape of a link, outside the `taken` ranges. */
export function* looseLinksIn(document: Span, taken: readonly Range[]): Generator<FoundLink> {
  const { text } = document;
  const takenAt = createRangeFinder(taken);
  let end = 0;
  for (let at = text.indexOf('%'); at !== -1; at = text.indexOf('%', Math.max(at + 1, end))) {
    if (takenAt(at)) continue;
    let start = at;
    while (start > 0 && !DELIMITER.test(text.charAt(start - 1))) start--;
    WORD_END.lastIndex = at;
    end = WORD_END.exec(text)?.index ?? text.length;
    if (start + 1 === end) continue;
    start += LEAD.exec(text.slice(start, end))?.[0].length ?? 0;

    const word = text.slice(start, end);
    const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
    if (IN_ATTRIBUTE.test(before)) {
      yield { kind: 'link', span: document.slice(start, end), base: '' };
    } else if (looksLikeUrl(word) && !IN_PATTERN.test(before) && !isFormat(word)) {
      yield { kind: 'address', span: document.slice(start, end), base: '' };
    }
  }
}

/** Whether all that is not UTF-8 in a word is better explained as a format string. */
function isFormat(word: string): boolean {
  if (hasEscape(word) || highBytesAreUtf8(word)) return false;
  // As in `/%02d/%80s`. Many letters of Shift_JIS look the same, but they come in runs.
  if (!word.replace(PRINTF_FIELD, '').includes('%') && !/%8\d[a-z]%8/.test(word)) return true;
  const hasDirective = DIRECTIVE.test(word);
  return partsOf(word).every(({ text }) => {
    if (highBytesAreUtf8(text) || hasStrayPercent(text)) return true;
    const bytes = text.match(HIGH_BYTES) ?? [];
    return bytes.length === 1 && (FALSE_BYTE.test(text) || (hasDirective && /%E[a-z]/.test(text)));
  });
}
