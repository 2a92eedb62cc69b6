/** One value on its own: that of a cookie, or a parameter's name that is to be compared. */

import type { Settings } from '../options/settings.js';
import { CHANGED, type Repair } from '../report.js';
import { Workspace } from '../text/workspace.js';
import { costOfGuess, type GuessBudget } from './budget.js';
import { Cursor, LONE_VALUE, NOT_UTF8 } from './cursor.js';
import { repairGarbled } from './garbled/garbled.js';
import { removeLayers, showsEscape } from './layers.js';
import { halfPairError, refusesHalfPair, tooLong } from './refusals.js';
import { repairLoneValue, type Whole } from './rules.js';
import { dropCutValue } from './truncated.js';

// Not the walk's workspace: a name is read in the middle of a walk.
const WORKSPACE = new Workspace();

/**
 * The value in UTF-8 percent-encoding, with no stray `%`, so that `decodeURIComponent` takes it.
 * With a budget, it belongs to a request, and stays as it came if its charset is unknown.
 */
export function repairValue(
  value: string,
  settings: Settings,
  maxLength: number,
  budget?: GuessBudget,
): Repair {
  const isTooLong = value.length > maxLength;
  if (isTooLong && showsEscape(value, settings)) return tooLong(value, maxLength);

  const part = new Cursor(WORKSPACE.holding(value));
  part.kind = LONE_VALUE;
  part.read(0, false);
  let findings = removeLayers(part, settings);
  if (isTooLong && (findings || part.traits & NOT_UTF8)) return tooLong(value, maxLength);
  if (settings.dropTruncated) findings |= dropCutValue(part);

  let charsets: string[] | undefined;
  const noteCharset = (name: string): void => {
    charsets = [name];
  };
  const whole: Whole = {
    isLegacy: true,
    codePages: () => [],
    declaredCharset: () => undefined,
    allowsGuess: (length) => budget?.spend(costOfGuess(length)) ?? true,
    noteCharset,
    noteDecoder: ({ name }) => noteCharset(name),
    provenDecoder: () => undefined,
  };
  findings |= repairLoneValue(part, settings, whole, budget !== undefined);
  const garbling = settings.garbled ? repairGarbled(part, findings, settings.charset, whole) : 0;
  if (isTooLong && garbling) return tooLong(value, maxLength);
  findings |= garbling;
  if (refusesHalfPair(part, findings, settings)) {
    return { text: value, findings, error: halfPairError(value, 0) };
  }
  return { text: findings & CHANGED ? part.workspace.text() : value, findings, charsets };
}

export function decodeValue(value: string, settings: Settings, maxLength: number): string {
  if (!value.includes('%')) return value;
  const { text, error } = repairValue(value, settings, maxLength);
  if (error) throw error;
  return decodeURIComponent(text);
}
