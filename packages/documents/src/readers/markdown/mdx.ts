import jsTokens from 'js-tokens';
import { MASK } from '../reader.js';

/** In a component a fence may have any indent, which the Markdown parser does not allow. */
const FENCED_CODE =
  /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(?<fence>(`{3,}(?!`)(?!.*`)|~{3,})[\s\S]*?(?:^[ \t>]*\2[`~]*[ \t]*$|(?![\s\S])))/;
const SCRIPT_START = /(?<script>^(?:import|export)[ {*]|\{)/;
/** A brace in an escape or in a code span starts no expression. */
const TEXT = /\\.|(?<ticks>`{1,9})(?!`)(?:.|\r?\n(?![ \t]*[\r\n])){1,2000}?(?<!`)\k<ticks>(?!`)|`+/;
const TOKEN = [FENCED_CODE, SCRIPT_START, TEXT].map(({ source }) => source).join('|');

const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;

/** Masks the imports, exports, `{expressions}` and fenced code of MDX. No offset moves. */
export function withoutMdxCode(text: string): string {
  const pieces: string[] = [];
  let copied = 0;
  const tokens = new RegExp(TOKEN, 'gm');
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { fence, script } = match.groups ?? {};
    if (!fence && !script) continue;
    const start = fence ? tokens.lastIndex - fence.length : match.index;
    if (script) tokens.lastIndex = endOfScript(text, start);
    pieces.push(text.slice(copied, start), MASK.repeat(tokens.lastIndex - start));
    copied = tokens.lastIndex;
  }
  return pieces.join('') + text.slice(copied);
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
      if ('{[('.includes(value)) depth++;
      if ('}])'.includes(value) && --depth === 0 && text[start] === '{') break;
    }
  }
  return end;
}
