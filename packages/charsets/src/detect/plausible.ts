/**
 * The readings to put before people, or before a site, who can tell which is right. Rare words make
 * the models' probabilities far too sure, so these only set the order, and the net is cast wide.
 */

import { decoderFor } from '../decoder.js';
import { type CharsetScore, NOT_TEXT_ODDS, scoreCharsets } from './readings.js';

/** A charset and its text for each value. Both are absent for a value that is taken to be binary. */
export interface JointReading {
  readonly charsets: readonly (string | undefined)[];
  readonly texts: readonly (string | undefined)[];
}

export interface ValueToRead {
  readonly bytes: Uint8Array;
  readonly mayBeBinary?: boolean;
}

const WESTERN = 'windows-1252';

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
interface ScoredCharsets {
  readonly scores: readonly (CharsetScore | undefined)[];
  readonly odds: number;
}

/** The distinct ways to read the values of one link, which need not share a charset. Likeliest first. */
export function jointReadings(values: readonly ValueToRead[]): JointReading[] {
  let choices: ScoredCharsets[] = [{ scores: [], odds: 0 }];
  for (const value of values) {
    const scores = scoresOf(value);
    choices = choices
      .flatMap((choice) => scores.map((score) => extended(choice, score)))
      .sort((a, b) => b.odds - a.odds)
      .slice(0, CHOICES_KEPT);
  }
  const leastOdds = (choices[0]?.odds ?? 0) - MAX_GAP;

  const byText = new Map<string, { choice: ScoredCharsets; texts: JointReading['texts'] }>();
  for (const choice of choices) {
    if (choice.odds < leastOdds) break;
    if (choice.scores.every((score) => score === undefined)) continue;
    const texts = choice.scores.map(
      (score, index) =>
        score && decoderFor(score.charset).decode((values[index] as ValueToRead).bytes),
    );
    const key = JSON.stringify(texts);
    const earlier = byText.get(key)?.choice;
    if (earlier ? isBetterName(choice, earlier) : byText.size < MAX_READINGS) {
      byText.set(key, { choice, texts });
    }
  }
  const readings = Array.from(byText.values(), ({ choice, texts }) => ({
    charsets: choice.scores.map((score) => score?.charset),
    texts,
  }));
  return withWestern(readings, values);
}

/** The models have little to go on in signs among ASCII words, such as soft hyphens. */
function withWestern(readings: JointReading[], values: readonly ValueToRead[]): JointReading[] {
  const texts = values.map(({ bytes }) => decoderFor(WESTERN).decode(bytes) ?? '\0');
  const text = texts.join('');
  const isMostlyWords = 2 * text.replace(/[^A-Za-z ]/g, '').length > text.length;
  if (!isMostlyWords || /\p{Cc}/u.test(text)) return readings;
  const western = { charsets: values.map(() => WESTERN), texts };
  const same = readings.findIndex((reading) => reading.texts.join('') === text);
  if (same === -1) return [...readings.slice(0, MAX_READINGS - 1), western];
  // One accent does not show which of the charsets that have it was used.
  return text.match(/\P{ASCII}/gu)?.length === 1 ? readings.with(same, western) : readings;
}

/** The distinct texts that one value may be, likeliest first. There are none for binary data. */
export function likelyReadings(bytes: Uint8Array): { charset: string; text: string }[] {
  return jointReadings([{ bytes }]).map(({ charsets: [charset = ''], texts: [text = ''] }) => ({
    charset,
    text,
  }));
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

function extended(
  { scores, odds }: ScoredCharsets,
  score: CharsetScore | undefined,
): ScoredCharsets {
  let added = score ? score.logLikelihood : Math.log(NOT_TEXT_ODDS);
  if (score && !scores.some((other) => other?.charset === score.charset)) {
    added += score.logPrior - (scores.some(Boolean) ? MIXED_COST : 0);
  }
  return { scores: [...scores, score], odds: odds + added };
}

/** A lone `ü` is a little likelier in Turkish, but windows-1252 is the charset to name for it. */
function isBetterName(choice: ScoredCharsets, earlier: ScoredCharsets): boolean {
  const priorOf = ({ scores }: ScoredCharsets): number =>
    Math.min(...scores.map((score) => score?.logPrior ?? 0));
  return priorOf(choice) > priorOf(earlier) && choice.odds > earlier.odds - RARER_NAME_COST;
}
