import jsTokens from 'js-tokens';
import { MASK } from '../reader.js';
import { createCodeSpanFinder } from './inline.js';

const FENCE = /(?<=^|[\r\n])[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}|~{3,})/;
const MODULE_LINE = /(?<=^|[\r\n])(?:import|export)[ {*]/;
const TOKEN = new RegExp(String.raw`${FENCE.source}|${MODULE_LINE.source}|\\.|\x60+|\{`, 'g');

const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;
const OPENERS = new Set(['{', '[', '(']);
const CLOSERS = new Set(['}', ']', ')']);

/** Masks the imports, exports, `{expressions}` and fenced code of MDX. No offset moves. */
export function withoutMdxCode(text: string): string {
  const endOfCodeSpan = createCodeSpanFinder(text);
  const pieces: string[] = [];
  let copied = 0;
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, 1: fence, index } = match;
    if (token.startsWith('\\')) continue;
    if (!fence && token.startsWith('`')) {
      tokens.lastIndex = endOfCodeSpan(index, token.length);
      continue;
    }
    const start = fence ? tokens.lastIndex - fence.length : index;
    const end = fence ? endOfFence(text, tokens.lastIndex, fence) : endOfScript(text, start);
    pieces.push(text.slice(copied, start), MASK.repeat(end - start));
    copied = end;
    tokens.lastIndex = end;
  }
  return pieces.join('') + text.slice(copied);
}

function endOfFence(text: string, from: number, fence: string): number {
  const lines = /^[ \t>]*(`{3,}|~{3,})[ \t]*$/gm;
  lines.lastIndex = from;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    if (line[1]?.startsWith(fence)) return lines.lastIndex;
  }
  return text.length;
}

/** An expression ends with its brace, and an import or export at a blank line outside all brackets. */
function endOfScript(text: string, start: number): number {
  let depth = 0;
  let end = start;
  let endOfCode = start;
  for (const { type, value } of jsTokens(text.slice(start), { jsx: true })) {
    end += value.length;
    if (type === 'LineTerminatorSequence') {
      if (depth <= 0 && BLANK_LINE.test(text.slice(endOfCode, end))) return endOfCode;
    } else if (type !== 'WhiteSpace') {
      endOfCode = end;
      if (!type.endsWith('Punctuator')) continue;
      if (OPENERS.has(value)) depth++;
      if (CLOSERS.has(value) && --depth === 0 && text[start] === '{') break;
    }
  }
  return end;
}
