import { type TokenString, TokenType, tokenizer } from '@csstools/css-tokenizer';
import type { Span } from '../text/span.js';
import type { Found } from './reader.js';

const ESCAPE = /\\(?:[\da-f]{1,6}(?:\r\n|[ \t\r\n\f])?|\r\n|.)/gis;

/** The functions in which a string is a URL. */
const URL_FUNCTION = /^(?:url|src|(?:-webkit-)?image-set)\($/i;

export function readCss(sheet: Span, found: Found): void {
  const tokens = tokenizer({ css: sheet.text });
  const openFunctions: string[] = [];
  let previous = '';
  // The URL of a namespace is an identity.
  let isInNamespace = false;
  const foundLink = (start: number, end: number): void => {
    if (!isInNamespace) found('link', sheet.slice(start, end).decode(ESCAPE, decodeEscape));
  };

  while (!tokens.endOfFile()) {
    const [type, text, start, last] = tokens.nextToken();
    if (type === TokenType.Whitespace || type === TokenType.Comment) continue;

    if (type === TokenType.URL) {
      foundLink(start + text.indexOf('(') + 1, text.endsWith(')') ? last : last + 1);
    } else if (type === TokenType.String) {
      if (/^@import$/i.test(previous) || URL_FUNCTION.test(openFunctions.at(-1) ?? '')) {
        foundLink(start + 1, text.at(-1) === text[0] ? last : last + 1);
      }
    } else if (type === TokenType.Function || type === TokenType.OpenParen) {
      openFunctions.push(text);
    } else if (type === TokenType.CloseParen) {
      openFunctions.pop();
    } else if (type === TokenType.AtKeyword || type === TokenType.Semicolon) {
      isInNamespace = /^@namespace$/i.test(text);
    }
    previous = text;
  }
}

/** The tokenizer gives a string's value but not its offsets, so it gets one escape at a time. */
function decodeEscape(sequence: string): string {
  return (tokenizer({ css: `"${sequence}"` }).nextToken() as TokenString)[4].value;
}
