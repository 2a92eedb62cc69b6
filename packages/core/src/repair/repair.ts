import { hasEscape } from '../text/patterns.js';
import { GuessBudget } from './budget.js';
import { CHANGED } from './findings.js';
import { layoutOf } from './layout.js';
import { relabel } from './params.js';
import { tooLong } from './refusals.js';
import type { RepairResult } from './result.js';
import { type Job, Walk } from './walk.js';

/** Repairs a URL or a bare query under the settings of one scope. */
export function repair(job: Job, maxLength: number, budget?: GuessBudget): RepairResult {
  const { text, scope } = job;
  const isTooLong = text.length > maxLength;
  // Stryker disable next-line all: it only refuses the usual oversized input before a buffer is made.
  if (isTooLong && scope.ignoreParams.length === 0 && hasEscape(pathAndQueryOf(job))) {
    return tooLong(text, maxLength);
  }

  // A part can depend on whether a later one has an escape, so the likely answer is tried first.
  const seemsLegacy =
    !scope.reachesBeyondEscapes || hasEscape(text) || (scope.peelsLayers && text.includes('25u'));
  // How many guesses it takes is known only after a walk, which makes the first in good faith.
  let walk = new Walk(job, seemsLegacy, 1);
  if (seemsLegacy && !walk.sawEscape) {
    if (!scope.reachesBeyondEscapes) return { text, findings: 0 };
    walk = new Walk(job, false, 1);
  }
  // Stryker disable next-line all: with no guess to make, another walk gives the same.
  if (walk.guesses > 0) {
    // All or none, since a second repair would otherwise go on where the first had stopped.
    const guesses = (budget ?? new GuessBudget()).spend(walk.guessCost) ? walk.guesses : 0;
    if (guesses !== 1) walk = new Walk(job, walk.isLegacy, guesses);
  }
  // Stryker disable next-line ConditionalExpression,LogicalOperator: without both, another walk gives the same.
  if (walk.hasDoubts && walk.evidence) {
    walk = new Walk(job, walk.isLegacy, walk.maxGuesses, walk.evidence);
  }

  const { findings, charsets, error, changedNames, changedPath } = walk;
  if (isTooLong && findings & CHANGED) return tooLong(text, maxLength);
  let repaired = error ? text : walk.text();
  if (!error && walk.convertedQuery && walk.mayHaveLabel && scope.charsetParams.length > 0) {
    const { queryStart, end } = layoutOf(repaired, job.isBare);
    repaired = relabel(repaired, queryStart, end, scope);
  }
  return { text: repaired, findings, charsets, error, changedNames, changedPath };
}

function pathAndQueryOf({ text, isBare }: Job): string {
  const { pathStart, end } = layoutOf(text, isBare);
  return text.slice(pathStart, end);
}
