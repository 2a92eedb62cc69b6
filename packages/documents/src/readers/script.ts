import jsTokens from 'js-tokens';
import type { Span } from '../text/span.js';
import type { Found } from './reader.js';

const GLOBAL_OBJECTS = new Set(['window', 'self', 'globalThis', 'global', 'top', 'parent']);
const DECLARERS = new Set(['function', 'var', 'let', 'const', 'import', 'as']);
const INSIGNIFICANT = /^(?:WhiteSpace|LineTerminatorSequence)$|Comment$/;

/** What follows the name where a method is defined: plain parameters, and a body or a type. */
const METHOD_REST = /\s*\((?:[\w$\s,=.]{0,200}\)\s*\{|\s*[\w$]+\??:)/y;

/** Finds the calls of the global `escape()`. Scripts have no links that are safe to rewrite. */
export function readScript(script: Span, found: Found): void {
  if (!script.text.includes('escape')) return;
  const calls: { start: number; isBare: boolean }[] = [];
  let hasOwnEscape = false;
  let isInBindings = false;
  let [third, second, last] = ['', '', ''];
  let lastStart = 0;
  let offset = 0;

  for (const { type, value } of jsTokens(script.text)) {
    const start = offset;
    offset += value.length;
    if (INSIGNIFICANT.test(type)) continue;

    if (value === '{' || value === '}') isInBindings = value === '{' && DECLARERS.has(last);
    if (value === 'escape' && (isInBindings || DECLARERS.has(last))) hasOwnEscape = true;
    if (value === '(' && last === 'escape') {
      const isBare = second !== '.' && second !== '?.';
      METHOD_REST.lastIndex = start;
      if (isBare ? !METHOD_REST.test(script.text) : GLOBAL_OBJECTS.has(third)) {
        calls.push({ start: lastStart, isBare });
      }
    }
    [third, second, last] = [second, last, value];
    lastStart = start;
  }

  for (const { start, isBare } of calls) {
    if (isBare && hasOwnEscape) continue;
    found('escape-call', script.slice(start, start + 'escape'.length));
  }
}
