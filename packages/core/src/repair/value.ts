/** One value on its own: that of a cookie, or a parameter's name that is to be compared. */

import type { PartSettings } from '../options/settings.js';
import { holdsEscape } from '../text/read.js';
import { Workspace } from '../text/workspace.js';
import { LONE_SURROGATE, PERCENT_U } from './findings.js';
import { LONE_VALUE, NOT_UTF8, Part } from './part.js';
import { dropTruncated, peelLayers } from './prepare.js';
import { loneSurrogate, refusesLoneSurrogate, tooLong } from './refusals.js';
import type { Outcome } from './repair.js';
import { repairLoneValue, type Surroundings } from './rules.js';

// Not the walk's workspace: a name is read in the middle of a walk.
const WORKSPACE = new Workspace();

function partOf(text: string): Part {
  const part = new Part(WORKSPACE.holding(text));
  part.place = LONE_VALUE;
  part.read(0, false);
  return part;
}

/** Whether every high byte (`%80` to `%FF`) belongs to a well-formed UTF-8 sequence. */
export function highBytesAreUtf8(text: string): boolean {
  return !text.includes('%') || (partOf(text).traits & NOT_UTF8) === 0;
}

/** The value in UTF-8 percent-encoding, with no stray `%`, so that `decodeURIComponent` takes it. */
export function repairValue(value: string, settings: PartSettings, maxLength: number): Outcome {
  const isTooLong = value.length > maxLength;
  const refused = (): Outcome => ({
    text: value,
    findings: 0,
    error: tooLong(value.length, maxLength),
  });
  if (isTooLong && holdsEscape(value)) return refused();

  const part = partOf(value);
  let findings = settings.doubleEncoded ? peelLayers(part) : 0;
  if (isTooLong && part.traits & (PERCENT_U | NOT_UTF8)) return refused();
  if (settings.dropTruncated) findings |= dropTruncated(part);

  let charsets: string[] | undefined;
  const around: Surroundings = {
    isLegacy: true,
    declaredCharset: () => undefined,
    allowsGuess: () => true,
    noteCharset(name: string): void {
      charsets = [name];
    },
  };
  findings |= repairLoneValue(part, settings, around);
  if (findings & LONE_SURROGATE && refusesLoneSurrogate(LONE_VALUE, settings)) {
    return { text: value, findings, error: loneSurrogate(value, 0) };
  }
  return { text: findings === 0 ? value : part.workspace.text(), findings, charsets };
}

export function decodeValue(value: string, settings: PartSettings, maxLength: number): string {
  if (!value.includes('%')) return value;
  const { text, error } = repairValue(value, settings, maxLength);
  if (error) throw error;
  return decodeURIComponent(text);
}
