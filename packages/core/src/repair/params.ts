/** Finding parameters by name: those that the options list, and those that declare a charset. */

import { type CompiledOptions, merge, type Settings } from '../options/settings.js';
import { type CharsetSource, isUtf8Label, UNREADABLE } from '../text/charset.js';
import { indexOrEnd, layoutOf } from '../text/layout.js';
import { decodeValue } from './value.js';

/** A high byte or a surrogate. `unescape` reads all else as `decodeValue` does, and much faster. */
const BEYOND_UNESCAPE = /%(?:[89A-F]|uD[89A-F])/i;

/** The longest spelling of one UTF-16 unit: four bytes of gb18030, or a BOM and two of UTF-16. */
const MAX_SPELLING = 12;

/** No label of the Encoding Standard is longer. */
const MAX_LABEL_LENGTH = 20;

const NO_OPTIONS = merge([]);

/**
 * A name or a label as the options would spell it. Only a fixed charset bears on that. What
 * cannot be as short as `maxLength` is not decoded.
 */
export function decodeName(spelling: string, { charset }: Settings, maxLength: number): string {
  if (!spelling.includes('%') || spelling.length > maxLength * MAX_SPELLING) return spelling;
  if (!BEYOND_UNESCAPE.test(spelling)) return unescape(spelling);
  return decodeValue(
    spelling,
    charset?.decoder ? { ...NO_OPTIONS, charset } : NO_OPTIONS,
    Infinity,
  );
}

/** A value of one of `charsetParams` that names a charset which can be used. */
interface Label {
  readonly start: number;
  readonly end: number;
  readonly charset: CharsetSource;
}

interface Search {
  readonly isBare: boolean;
  readonly options: CompiledOptions;
  readonly settings: Settings;
}

/** The labels in the query of `text`, from left to right. */
export function labelsIn(text: string, { isBare, options, settings }: Search): Label[] {
  const labels: Label[] = [];
  const { queryStart, end: queryEnd } = layoutOf(text, isBare);
  for (let start = queryStart, end = 0, equals = -1; start < queryEnd; start = end + 1) {
    end = Math.min(indexOrEnd(text, '&', start), queryEnd);
    // Sought only once it is passed, so that many pairs take linear time.
    if (equals < start) equals = indexOrEnd(text, '=', start);
    if (equals >= end) continue;
    const name = decodeName(text.slice(start, equals), settings, options.longestName);
    if (!settings.charsetParams.includes(name) || settings.ignoreParams.includes(name)) continue;

    const label = decodeName(text.slice(equals + 1, end), settings, MAX_LABEL_LENGTH);
    const decoder = options.lookUp(label);
    // Under a label of UTF-8, other bytes are in no known charset.
    const charset = decoder ? { decoder } : isUtf8Label(label) ? UNREADABLE : undefined;
    if (charset) labels.push({ start: equals + 1, end, charset });
  }
  return labels;
}

/** The text with `utf-8` in place of each label of another charset. */
export function relabel(text: string, search: Search): string {
  let relabelled = '';
  let copied = 0;
  for (const { start, end, charset } of labelsIn(text, search)) {
    if (charset === UNREADABLE) continue;
    relabelled += `${text.slice(copied, start)}utf-8`;
    copied = end;
  }
  return relabelled + text.slice(copied);
}
