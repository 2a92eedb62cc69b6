/** Judges many values together, which is far surer than judging each alone. */

import { sumOf } from '../lists.js';
import {
  BINARY,
  HYPOTHESES,
  logSum,
  scoreOf,
  textIn,
  usualPriorOf,
  type Value,
  withoutRepeats,
} from './scores.js';

/** So few values can look like anything by chance. */
export const FEW_VALUES = 3;
/** Below this share, values that fit nothing are put down to probes and typing errors. */
export const NOISE_SHARE = 0.08;
/** The odds that a value has nothing to do with the others. So one value cannot rule out a charset. */
const OUTLIER_SCORE = Math.log(0.01);
/** A charset is chosen only if it is expected to misread less than this share of the values. */
const MAX_RISK = 0.02;
/** The score that a second charset needs before the values count as mixed. */
const MINORITY_SCORE = 3;
/** The models' scores for taking a rare word to be in another charset are about this many times too high. */
const OVERCONFIDENCE = 2;
/** Among more values, a single one in another charset is spam or chance, however clear it is. */
const MAX_BESIDE_LONE_VALUE = 20;
/** Fewer bytes than this may be a rare word, however random they look. */
const MIN_BINARY_BYTES = 8;
const MAX_CHARSETS = 6;

export interface CharsetVerdict {
  readonly verdict: 'single' | 'mixed' | 'declared' | 'binary' | 'unsure';
  /** The commonest first. There are none for `binary` and `unsure`. */
  readonly charsets: readonly string[];
}

export const UNSURE: CharsetVerdict = { verdict: 'unsure', charsets: [] };

/** How likely each hypothesis is before the values are seen. */
type Prior = (hypothesis: string) => number;

interface Group {
  readonly hypothesis: string;
  readonly members: readonly Value[];
}

export function verdictOnValues(
  all: readonly Value[],
  prior: Prior = usualPriorOf,
): CharsetVerdict {
  const values = withoutRepeats(all);
  const whole = values.filter(({ isCutUtf8 }) => !isCutUtf8);
  const groups = groupsOf(whole, prior);
  const [main] = groups;
  if (!main) return UNSURE;

  const texts = groups.filter(({ hypothesis }) => hypothesis !== BINARY);
  const isSure = (group: Group): boolean => riskOf(group, prior) < MAX_RISK;
  const textCount = sumOf(texts, ({ members }) => members.length);
  if (main.hypothesis === BINARY && textCount <= NOISE_SHARE * whole.length) {
    const isLong = sumOf(main.members, ({ bytes }) => bytes.length) >= MIN_BINARY_BYTES;
    return isLong && isSure(main) ? { verdict: 'binary', charsets: [] } : UNSURE;
  }
  if (!texts.some(isSure)) return UNSURE;

  // One fixed charset converts whatever is valid in it. A list converts only what it is sure of.
  const misread = values.filter(
    (value) => !fits(main.hypothesis, value, OVERCONFIDENCE) && textIn(main.hypothesis, value),
  );
  const isSingle = groups.length === 1 && misread.length <= NOISE_SHARE * values.length;
  const charsets = texts.map(({ hypothesis }) => hypothesis);
  return { verdict: isSingle ? 'single' : 'mixed', charsets };
}

/** A total score hides a minority, so the values that the winner explains badly are ranked again. */
function groupsOf(values: readonly Value[], prior: Prior): Group[] {
  const groups: Group[] = [];
  for (let rest = values; rest.length > 0 && groups.length < MAX_CHARSETS; ) {
    const hypothesis = rank(rest, prior)[0]?.hypothesis as string;
    const members = rest.filter((value) => fits(hypothesis, value));
    if (members.length === 0) break;
    const rivals = groups.map((group) => group.hypothesis);
    const isLone = members.length === 1 && values.length > MAX_BESIDE_LONE_VALUE;
    const counts =
      groups.length === 0 ||
      (hypothesis !== BINARY && !isLone && isMinority(hypothesis, members, rivals, values.length));
    if (counts) groups.push({ hypothesis, members });
    rest = rest.filter((value) => !members.includes(value));
  }
  return groups;
}

/** Whether a value can belong among others that have this hypothesis. */
export function fits(hypothesis: string, value: Value, tolerance: number = 1): boolean {
  return scoreOf(hypothesis, value) > value.anyScore + tolerance * OUTLIER_SCORE;
}

/** The hypotheses for all the values together, the likeliest first. */
export function rank(
  values: readonly Value[],
  prior: Prior = usualPriorOf,
): { hypothesis: string; score: number }[] {
  return HYPOTHESES.map((hypothesis) => {
    const orOutlier = (value: Value): number =>
      logSum([scoreOf(hypothesis, value), value.anyScore + OUTLIER_SCORE]);
    return { hypothesis, score: Math.log(prior(hypothesis)) + sumOf(values, orOutlier) };
  }).sort((a, b) => b.score - a.score);
}

/** Many charsets give the same text, so a close rival matters only where it reads differently. */
function riskOf({ hypothesis: chosen, members }: Group, prior: Prior): number {
  const ranking = rank(members, prior);
  const total = logSum(ranking.map(({ score }) => score));
  return sumOf(ranking, ({ hypothesis, score }) => {
    const chance = Math.exp(score - total);
    if (hypothesis === chosen || chance < 1e-5) return 0;
    const differing = members.filter(
      (value) => chosen === BINARY || textIn(hypothesis, value) !== textIn(chosen, value),
    );
    return (chance * differing.length) / members.length;
  });
}

/**
 * Whether some of `total` values are in `charset`, and not in the `rivals` that were expected. Any
 * large site has a few odd values, so a minority has to make up for being small.
 */
export function isMinority(
  charset: string,
  members: readonly Value[],
  rivals: readonly string[],
  total: number,
): boolean {
  const evidence = sumOf(members, (value) => {
    const score = scoreOf(charset, value);
    const lead = score - Math.max(...rivals.map((rival) => scoreOf(rival, value)));
    return Math.min(score, lead / OVERCONFIDENCE) + Math.log(members.length / total);
  });
  return Math.log(usualPriorOf(charset)) + evidence >= MINORITY_SCORE;
}
