/** The repair of a whole URL or query: how often it is walked, and what follows the walk. */

import { PercentUError } from '../error.js';
import { hostOfUrl } from '../options/hosts.js';
import { type CompiledOptions, merge, type Settings, settingsFor } from '../options/settings.js';
import { CHANGED, type Repair, type Report, reportOf, UNKNOWN_CHARSET } from '../report.js';
import { layoutOf, type Part, partsOf, partsOfQuery } from '../text/layout.js';
import { hasEscape } from '../text/patterns.js';
import { GuessBudget } from './budget.js';
import { showsEscape } from './layers.js';
import { decodeName, relabel } from './params.js';
import { tooLong } from './refusals.js';
import { mayHaveFindings } from './screen.js';
import { type Input, Walk } from './walk.js';

/** The defaults of `maxLength`. */
const MAX_URL_LENGTH = 65_536;
export const MAX_TEXT_LENGTH = 4_194_304;

/** A URL on its own, outside any request. */
export function inputOf(url: string, options: CompiledOptions): Input {
  const hostname = options.hasHost ? hostOfUrl(url) : undefined;
  const settings = settingsFor(options, hostname, url);
  return { text: url, isBare: false, options, settings, hostname, declared: undefined };
}

export function inspect(url: string, options: CompiledOptions): Report | undefined {
  return mayHaveFindings(url, options) ? reportOf(url, repair(inputOf(url, options))) : undefined;
}

export function repair(input: Input, budget?: GuessBudget): Repair {
  const { text, isBare, settings } = input;
  const maxLength = settings.maxLength ?? (isBare ? MAX_TEXT_LENGTH : MAX_URL_LENGTH);
  const isTooLong = text.length > maxLength;
  if (isTooLong && plainlyNeedsRepair(input)) return tooLong(text, maxLength);

  const walk = finalWalk(input, budget);
  if (walk === undefined) return { text, findings: 0 };
  const { findings, charsets, error } = walk;
  if (isTooLong && findings & CHANGED) return tooLong(text, maxLength);
  if (error || (findings & CHANGED) === 0) return { text, findings, charsets, error };

  let repaired = walk.text();
  if (walk.convertedQuery && settings.charsetParams.length > 0) {
    repaired = relabel(repaired, input);
  }
  const first = { text: repaired, findings, charsets };
  const next = settingsAfter(walk, repaired, input);
  if (next === undefined) return first;
  // A URL gets a whole budget, as it would in a request of its own.
  const second = repair({ ...input, text: repaired, settings: next }, isBare ? budget : undefined);
  return combine(text, first, second, isBare ? partsOfQuery : partsOf);
}

/** So that the usual oversized input is refused before any copy is made of it. */
function plainlyNeedsRepair({ text, isBare, options, settings }: Input): boolean {
  const { pathStart, pathEnd, queryStart, end } = layoutOf(text, isBare);
  if (showsEscape(text.slice(pathStart, pathEnd), settings)) return true;
  if (settings.ignoreParams.length === 0 && hasEscape(text.slice(queryStart, end))) return true;
  for (const part of partsOfQuery(text, queryStart, end)) {
    if (!showsEscape(part.text, settings)) continue;
    const name = decodeName(part.name ?? part.text, settings, options.longestName);
    if (settings.ignoreParams.includes(name)) continue;
    if (part.kind === 'name' || showsEscape(part.text, merge(settings.entries, name))) return true;
  }
  return false;
}

/**
 * How a part is read can depend on later parts. So a walk assumes the likely answer, and is repeated
 * in the rare case that it was wrong. `undefined` if the options reach nothing in the text.
 */
function finalWalk(input: Input, budget: GuessBudget | undefined): Walk | undefined {
  const { text, options } = input;
  const seemsLegacy = !options.hasOptIn || /%(?:25)*u/.test(text);
  let walk = new Walk(input, seemsLegacy, 1);
  if (seemsLegacy && !walk.sawEscape) {
    if (!options.hasOptIn) return undefined;
    walk = new Walk(input, false, 1);
  }
  if (walk.guesses > 0) {
    // All or none, since a second repair would otherwise go on where the first had stopped.
    const guesses = (budget ?? new GuessBudget()).spend(walk.guessCost) ? walk.guesses : 0;
    if (guesses !== 1) walk = new Walk(input, walk.isLegacy, guesses);
  }
  if (walk.needsEvidence && walk.evidence) {
    walk = new Walk(input, walk.isLegacy, walk.maxGuesses, walk.evidence);
  }
  return walk;
}

/**
 * The options choose by path and by name, and a repair can change both. Options that match only the
 * result get their turn at once, so that a repaired URL never needs another repair.
 */
function settingsAfter(walk: Walk, repaired: string, input: Input): Settings | undefined {
  const { options, settings, hostname } = input;
  if (walk.changedPath && options.hasEncodedPath) {
    const next = settingsFor(options, hostname, repaired);
    const [before, after] = [settings.entries, next.entries];
    if (before.length !== after.length || before.some((one, at) => one !== after[at])) return next;
  }
  const choosesByName =
    walk.changedNames &&
    (settings.charsetParams.length > 0 ||
      settings.entries.some(({ param }) => param !== undefined));
  return choosesByName ? settings : undefined;
}

/** What becomes of `original`, whose `first` repair got a `second`. If that is refused, all is. */
function combine(
  original: string,
  first: Repair,
  second: Repair,
  split: (text: string) => Iterable<Part>,
): Repair {
  if (second.text === first.text && !second.error) return first;
  const charsets = new Set([first, second].flatMap((one) => one.charsets ?? []));
  const combined = {
    text: second.text,
    findings: (first.findings & ~UNKNOWN_CHARSET) | second.findings,
    charsets: charsets.size > 0 ? [...charsets] : undefined,
  };
  if (!second.error) return combined;

  const { code, message, offset } = second.error;
  const index = [...split(first.text)].findIndex(({ start }) => start === offset);
  const error = new PercentUError(code, message, {
    offset: [...split(original)][index]?.start ?? 0,
  });
  return { ...combined, text: original, error };
}
