import type { PercentUError } from '../error.js';
import { holdsEscape } from '../text/read.js';
import { CHANGED } from './findings.js';
import { layoutOf } from './layout.js';
import { relabel } from './params.js';
import { tooLong } from './refusals.js';
import { type Job, Walk } from './walk.js';

/** What became of a text. With an error, `text` is the original. */
export interface Outcome {
  readonly text: string;
  readonly findings: number;
  readonly charsets?: readonly string[] | undefined;
  readonly error?: PercentUError | undefined;
  /** Whether a name or the query's end changed, and so perhaps what the options match. */
  readonly changedNames?: boolean;
}

/**
 * The most that the guesses for one input may cost: 24 short values, or 6 long ones. Past it none is
 * guessed, since a second repair would otherwise go on where the first had stopped.
 */
const GUESS_BUDGET = 384;

/** Repairs a URL or a bare query under the settings of one scope. */
export function repair(job: Job, maxLength: number): Outcome {
  const { text, scope } = job;
  const isTooLong = text.length > maxLength;
  // The usual oversized input is refused before any buffer is made for it.
  if (isTooLong && scope.ignoreParams.length === 0 && holdsEscape(pathAndQueryOf(job))) {
    return refuseLength(text, maxLength);
  }

  // A part can depend on whether a later one has an escape, so the likely answer is tried first.
  const seemsLegacy =
    !scope.reachesBeyondEscapes ||
    text.includes('%u') ||
    (scope.peelsLayers && text.includes('25u'));
  let walk = new Walk(job, seemsLegacy, 1);
  if (seemsLegacy && !walk.sawEscape) {
    if (!scope.reachesBeyondEscapes) return { text, findings: 0 };
    walk = new Walk(job, false, 1);
  }
  // One guess is always affordable. Whether more are is known only once all have been counted.
  if (walk.guesses > 1) {
    walk = new Walk(job, walk.isLegacy, walk.guessCost <= GUESS_BUDGET ? walk.guesses : 0);
  }

  const { findings, charsets, error, changedNames } = walk;
  if (isTooLong && findings & CHANGED) return refuseLength(text, maxLength);
  let repaired = error ? text : walk.text();
  if (!error && walk.convertedQuery && scope.charsetParams.length > 0) {
    const { queryStart, end } = layoutOf(repaired, job.isBare);
    repaired = relabel(repaired, queryStart, end, scope);
  }
  return { text: repaired, findings, charsets, error, changedNames };
}

function refuseLength(text: string, maxLength: number): Outcome {
  return { text, findings: 0, error: tooLong(text.length, maxLength) };
}

function pathAndQueryOf({ text, isBare }: Job): string {
  const { pathStart, end } = layoutOf(text, isBare);
  return text.slice(pathStart, end);
}
