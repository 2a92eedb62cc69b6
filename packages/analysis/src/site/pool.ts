/** Judges a pool of values together, which is far surer than judging each alone. */

import { CATALOG, DETECTABLE, lookUp, scoreCharsets } from '@percent-u/charsets/internal';
import { bytesOfSpelling, highBytesAreUtf8 } from '@percent-u/core/for-tools';

/** It competes with the charsets, as one more explanation of the bytes. */
export const BINARY = 'binary';
export const EXPLANATIONS: readonly string[] = [...DETECTABLE, BINARY];
const BINARY_PRIOR = 0.05;
/** Fewer bytes than this may be a rare word, however random they look. */
const MIN_BINARY_BYTES = 8;

/** The chance that a value has nothing to do with its pool. It keeps one value from a veto. */
const STRAY_CHANCE = 0.01;
/** A charset is chosen only if it is expected to misread less than this share of the values. */
const MAX_RISK = 0.02;
/** The odds, as a logarithm, that a second charset needs before a pool counts as mixed. */
const MINORITY_EVIDENCE = 3;
/** Below this share, values that fit nothing are put down to probes and typing errors. */
export const NOISE_SHARE = 0.08;
/** So few values can look like anything by chance. */
export const FEW_VALUES = 3;
/** The models are about this many times too sure, in log odds, that a rare word is foreign. */
const OVERCONFIDENCE = 2;
/** In a larger pool, one value in another charset is spam or chance, however clear it is. */
const MAX_POOL_OF_LONE_VALUE = 20;
const MAX_CHARSETS = 6;
/** Many words double a syllable or two. The models would count a rare one as evidence twice. */
const DOUBLED = /((?:[\x80-\xFF]{2}){1,3})\1+/g;

export interface ScoredBytes {
  readonly bytes: Uint8Array;
  /** For each of the detectable charsets, the log of the value's odds against random bytes. */
  readonly scores: readonly number[];
}

export interface PooledValue extends ScoredBytes {
  readonly text: string;
  /** The score of a value that could be anything. */
  readonly strayScore: number;
  readonly isCutUtf8: boolean;
}

export type PoolReading =
  | { readonly kind: 'single' | 'mixed'; readonly charsets: readonly string[] }
  | { readonly kind: 'binary' | 'unsure'; readonly charsets: readonly [] };

/** How likely each charset is before a pool's own values are seen. */
type Prior = (charset: string) => number;

export const UNSURE: PoolReading = { kind: 'unsure', charsets: [] };

const TOTAL_WEIGHT = Object.values(CATALOG).reduce((sum, { weight }) => sum + weight, 0);

export const byUsage: Prior = (explanation) =>
  explanation === BINARY ? BINARY_PRIOR : (CATALOG[explanation]?.weight ?? 0) / TOTAL_WEIGHT;

export function scoreBytes(bytes: Uint8Array): ScoredBytes {
  const scores = DETECTABLE.map(() => -Infinity);
  const once = Buffer.from(bytes).toString('latin1').replace(DOUBLED, '$1');
  for (const { charset, logLikelihood } of scoreCharsets(Buffer.from(once, 'latin1'))) {
    scores[DETECTABLE.indexOf(charset)] = logLikelihood;
  }
  return { bytes, scores };
}

export function scoreValue(text: string): PooledValue {
  const scored = scoreBytes(bytesOfSpelling(text));
  const whole = text.replace(/%[C-F].(?:%[89AB].){0,2}$/i, '');
  const isText = scored.scores.some(Number.isFinite);
  return {
    ...scored,
    text,
    strayScore: logSum(EXPLANATIONS.map((name) => scoreOf(name, scored) + Math.log(byUsage(name)))),
    isCutUtf8: !isText && /%[C-F]/i.test(whole) && highBytesAreUtf8(whole),
  };
}

export function textIn(charset: string, { bytes }: Pick<ScoredBytes, 'bytes'>): string | undefined {
  return lookUp(charset)?.decode(bytes);
}

export function readPool(pool: readonly PooledValue[], prior: Prior = byUsage): PoolReading {
  const values = withoutRepeats(pool);
  const texts = values.filter(({ isCutUtf8 }) => !isCutUtf8);
  if (texts.length === 0) return UNSURE;

  // A pooled score hides a minority. So the values that the winner explains badly are judged
  // again as a pool of their own, and so on until the rest is noise.
  const groups: { explanation: string; members: PooledValue[] }[] = [];
  for (let rest = texts; rest.length > 0 && groups.length < MAX_CHARSETS; ) {
    const explanation = rank(rest, prior)[0]?.explanation as string;
    const members = rest.filter((value) => fits(explanation, value));
    const rivals = groups.map((group) => group.explanation);
    const claims = members.map((value) => ({ value, rivals }));
    if (members.length === 0) break;
    const isAlone = members.length === 1 && texts.length > MAX_POOL_OF_LONE_VALUE;
    if (
      groups.length === 0 ||
      (explanation !== BINARY && !isAlone && isMinority(explanation, claims, texts.length))
    ) {
      groups.push({ explanation, members });
    }
    rest = rest.filter((value) => !members.includes(value));
  }

  const textGroups = groups.filter(({ explanation }) => explanation !== BINARY);
  const textCount = textGroups.reduce((sum, { members }) => sum + members.length, 0);
  const [main] = groups;
  if (!main) return UNSURE;
  if (main.explanation === BINARY && textCount <= NOISE_SHARE * texts.length) {
    const size = main.members.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const isSure = size >= MIN_BINARY_BYTES && riskOf(BINARY, main.members, prior) < MAX_RISK;
    return isSure ? { kind: 'binary', charsets: [] } : UNSURE;
  }

  const isSure = ({ explanation, members }: (typeof groups)[number]): boolean =>
    riskOf(explanation, members, prior) < MAX_RISK;
  if (!textGroups.some(isSure)) return UNSURE;
  const charsets = textGroups.map(({ explanation }) => explanation);
  // One fixed charset converts whatever is valid in it. A list converts only what it is sure of.
  const misread = values.filter(
    (value) => !mayBeRare(main.explanation, value) && textIn(main.explanation, value) !== undefined,
  );
  const isSingle =
    charsets.length === 1 &&
    main.explanation !== BINARY &&
    misread.length <= NOISE_SHARE * values.length;
  return { kind: isSingle ? 'single' : 'mixed', charsets };
}

/** Whether a value can belong to a pool that is in this charset, or that is binary. */
export function fits(explanation: string, value: PooledValue): boolean {
  return scoreOf(explanation, value) > value.strayScore + Math.log(STRAY_CHANCE);
}

/** The different values that read as text in one of the charsets, and so speak for it. */
export function textsAmong(
  values: readonly PooledValue[],
  charsets: readonly string[],
): PooledValue[] {
  return withoutRepeats(values).filter((value) =>
    charsets.some((charset) => fits(charset, value) && scoreOf(charset, value) > 0),
  );
}

/** The explanations of a pool, the likeliest first. */
export function rank(
  values: readonly PooledValue[],
  prior: Prior,
): { explanation: string; score: number }[] {
  return EXPLANATIONS.map((explanation) => {
    let score = Math.log(explanation === BINARY ? BINARY_PRIOR : prior(explanation));
    for (const value of values) {
      const stray = value.strayScore + Math.log(STRAY_CHANCE);
      score += logSum([scoreOf(explanation, value), stray]);
    }
    return { explanation, score };
  }).sort((a, b) => b.score - a.score);
}

/** Many charsets give the same text, so a close rival matters only where it reads differently. */
function riskOf(chosen: string, values: readonly PooledValue[], prior: Prior): number {
  const ranking = rank(values, prior);
  const total = logSum(ranking.map(({ score }) => score));
  let risk = 0;
  for (const { explanation, score } of ranking) {
    const chance = Math.exp(score - total);
    if (explanation === chosen || chance < 1e-5) continue;
    const differing = values.filter(
      (value) => chosen === BINARY || textIn(explanation, value) !== textIn(chosen, value),
    );
    risk += (chance * differing.length) / values.length;
  }
  return risk;
}

/**
 * Whether values are in `charset`, and not in the charsets that they were expected to be in. Any
 * large pool has a few odd values, so a minority has to make up for being small.
 */
export function isMinority(
  charset: string,
  members: readonly { value: ScoredBytes; rivals: readonly string[] }[],
  poolSize: number,
): boolean {
  let evidence = Math.log(byUsage(charset));
  for (const { value, rivals } of members) {
    const score = scoreOf(charset, value);
    const lead = Math.min(...rivals.map((rival) => score - scoreOf(rival, value)));
    evidence += Math.min(score, lead / OVERCONFIDENCE) + Math.log(members.length / poolSize);
  }
  return evidence >= MINORITY_EVIDENCE;
}

/** Whether a value that does not fit a charset can still be one of its rare words. */
function mayBeRare(charset: string, value: PooledValue): boolean {
  return scoreOf(charset, value) > value.strayScore + OVERCONFIDENCE * Math.log(STRAY_CHANCE);
}

export function bestOf(charsets: readonly string[], value: ScoredBytes): string {
  return charsets.reduce((a, b) => (scoreOf(b, value) > scoreOf(a, value) ? b : a));
}

export function scoreOf(explanation: string, { scores }: ScoredBytes): number {
  return explanation === BINARY ? 0 : (scores[DETECTABLE.indexOf(explanation)] ?? -Infinity);
}

/** `caf%E9-1` and `caf%E9-2` are one piece of evidence, not two. */
export function withoutRepeats(values: readonly PooledValue[]): PooledValue[] {
  const wordsOf = ({ text }: PooledValue): string => unescape(text).replace(/\d+/g, '');
  return [...new Map(values.map((value) => [wordsOf(value), value])).values()];
}

function logSum(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}
