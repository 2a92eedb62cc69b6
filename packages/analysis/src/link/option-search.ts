/** Finds the settings under which the core makes something else of one link. */

import { ESCAPE } from '@percent-u/core/for-tools';
import { charsetCandidates } from './charset-settings.js';
import { staleLabelsOf } from './declaration.js';
import { type Candidate, withCharsetParams } from './settings.js';
import { repairsMore, type Trial, type Trials } from './trial.js';

const REASONS = {
  maxLength: 'This raises the limit far enough for the link.',
  loneSurrogate: 'This puts the replacement character (U+FFFD) in place of the broken character.',
  strayPercent: 'This writes a % that starts no escape as %25.',
  dropTruncated:
    'Use this if the link was cut short. It drops the unfinished character at the end.',
  garbled: 'This also repairs text that is valid UTF-8 but garbled.',
  charsetParams: "This changes the label of the query's charset to utf-8 too.",
  doubleEncoded:
    'Use this only if the app shows %u codes instead of text. In a link inside a link %25u is correct, and the inner link is repaired when it is followed.',
  literal:
    'Use this if the + is a plus sign, as it is for escape(). Otherwise the app reads it as a space.',
  space: 'Use this if the + in the path is a space, as it is for .NET.',
} as const;

const GARBLED_TOO: Candidate = [{ garbled: true }, REASONS.garbled];

/** .NET writes the digits of an escape in lower case, and a space as `+`. */
const DOT_NET_ESCAPE = new RegExp(`(?=%u\\d{0,3}[a-f])${ESCAPE}`);

/** Only the link's owner knows whether an `optional` trial is right. */
export function searchOptions(
  link: string,
  trials: Trials,
): Record<'likely' | 'optional', Trial[]> {
  const own = trials.run(link);
  const isRead = ({ url }: Trial): boolean => trials.unreadParts(url).length === 0;
  const needed = withNeededOptions(own, trials);
  const inCharsets = charsetCandidates(link, trials).map((candidate) => {
    const trial = trials.extend(own, candidate);
    // The options have garbled already, but only this charset lets it act.
    const needsGarbled = isByChance(trial) && !isByChance(own);
    return withNeededOptions(needsGarbled ? trials.extend(trial, GARBLED_TOO) : trial, trials);
  });
  const likely = isRead(needed) || inCharsets.length === 0 ? [needed, ...inCharsets] : inCharsets;
  const best = likely.find(isRead) ?? likely[0] ?? needed;
  return { likely: [own, ...likely], optional: optionalAfter(best, trials) };
}

function isByChance({ report }: Trial): boolean {
  return report?.findings.includes('utf8-by-chance') ?? false;
}

/** Adds the options without which the link is refused, or stays invalid or garbled. */
export function withNeededOptions(from: Trial, trials: Trials): Trial {
  let trial = from;
  const unreadIn = ({ url }: Trial): number => trials.unreadParts(url).length;
  const addIf = (helps: (next: Trial) => boolean, ...candidate: Candidate): void => {
    const next = trials.extend(trial, candidate);
    if (helps(next)) trial = next;
  };
  const changesUrl = (next: Trial): boolean => repairsMore(next, trial.url);

  if (trial.report?.error?.code === 'too-long') {
    trial = trials.extend(trial, [{ maxLength: trial.link.length }, REASONS.maxLength]);
  }
  if (trial.report?.error?.code === 'lone-surrogate') {
    trial = trials.extend(trial, [{ loneSurrogate: 'replace' }, REASONS.loneSurrogate]);
  }
  addIf((next) => unreadIn(next) < unreadIn(trial), { dropTruncated: true }, REASONS.dropTruncated);
  addIf(changesUrl, ...GARBLED_TOO);
  addIf(changesUrl, { strayPercent: true }, REASONS.strayPercent);

  const stale = staleLabelsOf(trial, trials);
  if (stale.length === 0) return trial;
  // A reading that takes a label to be false must not be undone by having that label obeyed.
  const keepsCharset = ({ report }: Trial): boolean =>
    !trial.settings.charset || String(report?.charsets) === String(trial.report?.charsets);
  const given = trial.settings.charsetParams ?? trials.options.charsetParams;
  addIf(keepsCharset, withCharsetParams(given, ...stale), REASONS.charsetParams);
  return trial;
}

/** Each builds on those before it, but the two ways to read a `+` exclude each other. */
function optionalAfter(from: Trial, trials: Trials): Trial[] {
  const { link } = from;
  const candidates: (Candidate | false)[] = [
    link.includes('25u') && [{ doubleEncoded: true }, REASONS.doubleEncoded],
    [{ dropTruncated: true }, REASONS.dropTruncated],
    link.includes('+') && !DOT_NET_ESCAPE.test(link) && [{ plus: 'literal' }, REASONS.literal],
    link.includes('+') && [{ plus: 'space' }, REASONS.space],
  ];
  let best = from;
  return candidates.flatMap((candidate) => {
    if (!candidate) return [];
    const trial = withNeededOptions(trials.extend({ ...best, reasons: [] }, candidate), trials);
    if (!repairsMore(trial, best.url)) return [];
    if (!candidate[0].plus) best = trial;
    return trial;
  });
}
