/** PHP's `serialize()`, as in WordPress exports and sessions, puts its length before each string. */

import type { Range } from '../text/span.js';

/** The quote may be escaped for SQL, JSON, HTML or CSV. */
const QUOTE = String.raw`\\{0,7}(?:"|&quot;|&#0?34;)`;
const START = new RegExp(String.raw`(?<![A-Za-z\d])(?:a:\d+:\{|[OCs]:\d+:${QUOTE})`);
const STRING_START = new RegExp(String.raw`(?<![A-Za-z\d])s:(\d+):${QUOTE}`, 'g');
const STRING_END = /(?:"|&quot;|&#0?34;);/g;

export function holdsSerialized(text: string): boolean {
  return START.test(text);
}

/** The serialized strings in a whole file, where they may span cells, lines or tags. */
export function serializedStringsIn(text: string): Range[] {
  const strings: Range[] = [];
  STRING_START.lastIndex = 0;
  for (let start = STRING_START.exec(text); start; start = STRING_START.exec(text)) {
    // The length counts bytes before any escaping, so the string ends here or a little further on.
    let end = STRING_START.lastIndex;
    for (let bytes = Number(start[1]); bytes > 0 && end < text.length; end++) {
      const unit = text.charCodeAt(end);
      bytes -= unit < 0x80 ? 1 : unit < 0x800 ? 2 : 3;
    }
    STRING_END.lastIndex = end;
    if (!STRING_END.test(text)) break;
    strings.push({ start: start.index, end: STRING_END.lastIndex });
    STRING_START.lastIndex = STRING_END.lastIndex;
  }
  return strings;
}
