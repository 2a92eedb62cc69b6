/**
 * The charsets to offer a person or to try on a site, either of which can tell the right one. Rare
 * words make the models' probabilities too high, so these only set the order and rule out little.
 */

import { decoderFor } from '../decoder.js';
import { type CharsetScore, NOT_TEXT_ODDS, scoreCharsets } from './probability.js';

/** A charset for each value of a link, or `undefined` for one that is taken to be binary. */
export type CharsetChoice = readonly (string | undefined)[];

export interface ValueToRead {
  readonly bytes: Uint8Array;
  readonly mayBeBinary?: boolean;
}

const MAX_READINGS = 10;
const CHOICES_KEPT = 100;

// The others are natural logs of odds.
/** How far a reading may lie behind the likeliest one. */
const MAX_GAP = 16;
/** Below this, a value is no text in that charset, however poor the rivals are. */
const LEAST_ODDS = -20;
/** For each charset of a link after its first. */
const MIXED_COST = 3;
/** Bytes that look like damaged UTF-8 usually are just that. */
const DAMAGED_UTF8_COST = 4;
/** Of two charsets that give the same text, the rarer is named only if it fits this much better. */
const RARER_NAME_COST = 3;

/** A charset for each of the values so far. */
interface ScoredChoice {
  readonly scores: readonly (CharsetScore | undefined)[];
  readonly odds: number;
}

/** The distinct ways to read the values of one link, which need not share a charset. Likeliest first. */
export function plausibleCharsets(values: readonly ValueToRead[]): CharsetChoice[] {
  let choices: ScoredChoice[] = [{ scores: [], odds: 0 }];
  for (const scores of values.map(scoresOf)) {
    choices = choices
      .flatMap((choice) => scores.map((score) => extended(choice, score)))
      .sort((a, b) => b.odds - a.odds)
      .slice(0, CHOICES_KEPT);
  }
  const leastOdds = (choices[0]?.odds ?? 0) - MAX_GAP;

  const byText = new Map<string, ScoredChoice>();
  for (const choice of choices) {
    if (choice.odds < leastOdds || !choice.scores.some(Boolean)) continue;
    const text = decodeAll(values, charsetsOf(choice));
    const earlier = byText.get(text);
    if (!earlier || isBetterName(choice, earlier)) byText.set(text, choice);
  }
  return withWestern([...byText.values()].slice(0, MAX_READINGS).map(charsetsOf), values);
}

function charsetsOf({ scores }: ScoredChoice): CharsetChoice {
  return scores.map((score) => score?.charset);
}

function decodeAll(values: readonly ValueToRead[], charsets: CharsetChoice): string {
  return charsets
    .map((name, at) => name && decoderFor(name).decode((values[at] as ValueToRead).bytes))
    .join('/');
}

/** The models have little to go on in signs among ASCII words, such as soft hyphens. */
function withWestern(choices: CharsetChoice[], values: readonly ValueToRead[]): CharsetChoice[] {
  const western = values.map(() => 'windows-1252');
  const text = decodeAll(values, western);
  const isMostlyWords = 2 * text.replace(/[^A-Za-z ]/g, '').length > text.length;
  if (!isMostlyWords || /\p{Cc}/u.test(text)) return choices;
  const same = choices.findIndex((charsets) => decodeAll(values, charsets) === text);
  if (same === -1) return [...choices.slice(0, MAX_READINGS - 1), western];
  // One accent does not show which of the charsets that have it was used.
  return text.match(/\P{ASCII}/gu)?.length === 1 ? choices.with(same, western) : choices;
}

function scoresOf({ bytes, mayBeBinary }: ValueToRead): (CharsetScore | undefined)[] {
  const asText = scoreCharsets(bytes);
  const cost = asText.length > 0 ? 0 : DAMAGED_UTF8_COST;
  const weight = weightOfEvidence(bytes);
  const plausible = (cost ? scoreCharsets(bytes, true) : asText)
    .map((score) => ({ ...score, logLikelihood: weight * score.logLikelihood - cost }))
    .filter((score) => score.logLikelihood + score.logPrior >= LEAST_ODDS);
  return mayBeBinary || plausible.length === 0 ? [...plausible, undefined] : plausible;
}

/** One byte that is in no word says nothing of its language, so the commonest charset comes first. */
function weightOfEvidence(bytes: Uint8Array): number {
  const isLetter = (byte = 0): boolean =>
    byte >= 0x80 || /[A-Za-z]/.test(String.fromCharCode(byte));
  const isInWord = (byte: number, at: number): boolean =>
    byte >= 0x80 && (isLetter(bytes[at - 1]) || isLetter(bytes[at + 1]));
  return bytes.some(isInWord) || bytes.filter((byte) => byte >= 0x80).length > 1 ? 1 : 0;
}

function extended({ scores, odds }: ScoredChoice, score?: CharsetScore): ScoredChoice {
  let added = score ? score.logLikelihood : Math.log(NOT_TEXT_ODDS);
  if (score && !scores.some((other) => other?.charset === score.charset)) {
    added += score.logPrior - (scores.some(Boolean) ? MIXED_COST : 0);
  }
  return { scores: [...scores, score], odds: odds + added };
}

/** A lone `ü` is a little likelier in Turkish, but windows-1252 is the charset to name for it. */
function isBetterName(choice: ScoredChoice, earlier: ScoredChoice): boolean {
  const priorOf = ({ scores }: ScoredChoice): number =>
    Math.min(...scores.map((score) => score?.logPrior ?? 0));
  return priorOf(choice) > priorOf(earlier) && choice.odds > earlier.odds - RARER_NAME_COST;
}
