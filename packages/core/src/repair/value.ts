/** One value on its own: that of a cookie, or a parameter's name that is to be compared. */

import type { PartSettings } from '../options/settings.js';
import { hasEscape } from '../text/patterns.js';
import { Workspace } from '../text/workspace.js';
import { costOfGuess, type GuessBudget } from './budget.js';
import { Cursor, LONE_VALUE, NOT_UTF8 } from './cursor.js';
import { CHANGED, LONE_SURROGATE, PERCENT_U } from './findings.js';
import { repairGarbled } from './garbled/garbled.js';
import { dropTruncated, peelLayers } from './prepare.js';
import { loneSurrogate, refusesLoneSurrogate, tooLong } from './refusals.js';
import type { RepairResult } from './result.js';
import { repairLoneValue, type Surroundings } from './rules.js';

// Not the walk's workspace: a name is read in the middle of a walk.
const WORKSPACE = new Workspace();

/**
 * The value in UTF-8 percent-encoding, with no stray `%`, so that `decodeURIComponent` takes it.
 * With a budget, it belongs to a request, and stays as it came if its charset is unknown.
 */
export function repairValue(
  value: string,
  settings: PartSettings,
  maxLength: number,
  budget?: GuessBudget,
): RepairResult {
  const isTooLong = value.length > maxLength;
  // Stryker disable next-line ConditionalExpression: it only refuses before a buffer is made.
  if (isTooLong && hasEscape(value)) return tooLong(value, maxLength);

  const part = new Cursor(WORKSPACE.holding(value));
  part.place = LONE_VALUE;
  part.read(0, false);
  let findings = settings.doubleEncoded ? peelLayers(part) : 0;
  if (isTooLong && part.traits & (PERCENT_U | NOT_UTF8)) return tooLong(value, maxLength);
  if (settings.dropTruncated) findings |= dropTruncated(part);

  let charsets: string[] | undefined;
  const noteCharset = (name: string): void => {
    charsets = [name];
  };
  const around: Surroundings = {
    isLegacy: true,
    declaredCharset: () => undefined,
    allowsGuess: (length) => budget?.spend(costOfGuess(length)) ?? true,
    noteCharset,
    noteDecoder: ({ name }) => noteCharset(name),
    provenDecoder: () => undefined,
  };
  findings |= repairLoneValue(part, settings, around, budget !== undefined);
  const garbling = settings.garbled ? repairGarbled(part, findings, settings.charset, around) : 0;
  if (isTooLong && garbling) return tooLong(value, maxLength);
  findings |= garbling;
  if (findings & LONE_SURROGATE && refusesLoneSurrogate(LONE_VALUE, settings)) {
    return { text: value, findings, error: loneSurrogate(value, 0) };
  }
  return { text: findings & CHANGED ? part.workspace.text() : value, findings, charsets };
}

export function decodeValue(value: string, settings: PartSettings, maxLength: number): string {
  // Stryker disable next-line all: it only saves time.
  if (!value.includes('%')) return value;
  const { text, error } = repairValue(value, settings, maxLength);
  if (error) throw error;
  return decodeURIComponent(text);
}
