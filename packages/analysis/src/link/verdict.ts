import type { Report } from '@percent-u/core';
import { hasStrayPercent, type Part } from '@percent-u/core/for-tools';
import { relabelsRawText, staleLabelsOf } from './declaration.js';
import { makesControls } from './nonsense.js';
import { likelyReadingOf } from './readings.js';
import { hasSignOfGarbling } from './screen.js';
import {
  DROP_TRUNCATED,
  flagsOf,
  GARBLED,
  LONE_SURROGATE,
  STRAY_PERCENT,
  withCharsetParams,
} from './settings.js';
import { isCutUtf8 } from './text.js';
import { repairsMore, type Trial, type Trials } from './trial.js';
import { REFUSAL_REASONS } from './wording.js';

/** What is wrong with a link. It is written whole or not at all, and only if it is `repaired`. */
export interface Verdict {
  /**
   * - `unreadable`: it keeps bytes that are not UTF-8.
   * - `mislabelled`: the repair would contradict the charset that the query declares.
   * - `nonsense`: the repair would turn its bytes into control characters.
   * - `garbled`: it is valid and stays, but it is probably not the text that was meant.
   */
  readonly kind: 'repaired' | 'refused' | 'unreadable' | 'mislabelled' | 'nonsense' | 'garbled';
  /** What a server with these options does with it. */
  readonly report: Report | undefined;
  /** The link to write, which needs no further repair. */
  readonly repaired?: string | undefined;
  /** The charsets of the repair, if one of them was a guess. */
  readonly guessed?: readonly string[] | undefined;
  /** Why it cannot be repaired, for every kind but `repaired` and `garbled`. */
  readonly reason?: string | undefined;
  /** For the kind `garbled`, and for a link that is still garbled after its repair. */
  readonly garbled?: LikelyMeaning | undefined;
}

/** What a garbled link probably stands for. */
interface LikelyMeaning {
  readonly repaired: string;
  readonly text: string;
  /** The flags that give this repair. Absent if no option gives it. */
  readonly flags: string | undefined;
  /** All of this as a phrase for people. */
  readonly note: string;
}

const REASONS = {
  noCharset: 'its bytes are not UTF-8, and no charset is set; name one with --charset',
  otherCharset:
    'its bytes are not UTF-8, and --charset does not say what they are; name their charset, or use --ignore-param if they are binary',
  rawText:
    'it declares a charset, which its unescaped text may still need; percent-encode that text first',
  controls:
    'its repair would hold control characters, so its bytes are probably in another charset; fix --explain shows what it may stand for',
  staleLabel: 'its query would be UTF-8 that is still labelled with the old charset',
  stray:
    'it has a stray % beside bytes that are not UTF-8; fix --explain shows what it may stand for',
  cut: 'it ends in the middle of a UTF-8 character',
} as const;

/** `undefined` means that the link looks good. */
export function verdictOn(link: string, trials: Trials): Verdict | undefined {
  if (!link.includes('%')) return undefined;
  const first = trials.run(link);
  const { report } = first;
  const { url, error, guessed } = repairUntilStable(first, trials);
  const kept = (kind: Verdict['kind'], reason: string): Verdict => ({ kind, report, reason });

  if (error) return kept('refused', `refused as ${error.code}: ${REFUSAL_REASONS[error.code]}`);
  const [unread] = trials.unreadParts(url);
  if (unread) return kept('unreadable', whyUnread(link, unread, trials));
  if (url !== link) {
    const stale = staleLabelsOf(first, trials);
    if (stale.length > 0) {
      const flags = flagsOf(withCharsetParams(trials.options.charsetParams, ...stale));
      return kept('mislabelled', `${REASONS.staleLabel}; ${flags} changes the label too`);
    }
    if (relabelsRawText(link, url)) return kept('mislabelled', REASONS.rawText);
    if (makesControls(report)) return kept('nonsense', REASONS.controls);
  }

  const garbled = hasSignOfGarbling(url) ? likelyMeaningOf(link, url, trials) : undefined;
  if (url !== link) return { kind: 'repaired', report, repaired: url, guessed, garbled };
  return garbled && { kind: 'garbled', report, garbled };
}

function likelyMeaningOf(link: string, url: string, trials: Trials): LikelyMeaning | undefined {
  const reading = likelyReadingOf(link, url, trials);
  if (!reading) return undefined;
  const { text, name, settings } = reading;
  const flags = settings && flagsOf(settings);
  const note = flags
    ? `probably garbled; ${flags} reads it as ${text}`
    : `probably garbled (${name}); it seems to mean ${text}, which fix --explain spells out`;
  return { repaired: reading.url, text, flags, note };
}

function whyUnread(link: string, { kind, text }: Part, trials: Trials): string {
  if (isCutUtf8(text)) {
    const settings = kind === 'segment' ? GARBLED : DROP_TRUNCATED;
    const { url, report } = trials.run(link, settings);
    const isCut = report?.findings.includes('truncated') && trials.unreadParts(url).length === 0;
    if (isCut) return `${REASONS.cut}; ${flagsOf(settings)} drops that end`;
  }
  if (hasStrayPercent(text)) return REASONS.stray;
  const { options } = trials;
  const hasCharset = options.charset ?? options.overrides?.some(({ charset }) => charset);
  return hasCharset ? REASONS.otherCharset : REASONS.noCharset;
}

type Stable = Pick<Verdict, 'guessed'> & { url: string; error: Report['error'] };

/** After a layer of encoding is removed, a repair can need another. A second run must change nothing. */
function repairUntilStable(first: Trial, trials: Trials): Stable {
  let guessed: readonly string[] | undefined;
  for (let trial = first; ; trial = trials.run(trial.url)) {
    const { url, report } = trial;
    if (!report || url === report.original) return { url, guessed, error: report?.error };
    if (report.findings.includes('guessed-charset')) guessed = report.charsets;
  }
}

/** Each flag that would repair more of a link than the options do. */
export function flagsFor(link: string, verdict: Verdict | undefined, trials: Trials): string[] {
  const lostText = verdict?.report?.findings.includes('lone-surrogate');
  const isWhole = !verdict || (verdict.kind === 'repaired' && !verdict.garbled && !lostText);
  if (isWhole && !hasStrayPercent(link)) return [];
  const helpful = [STRAY_PERCENT, DROP_TRUNCATED, LONE_SURROGATE, GARBLED]
    .filter((settings) => repairsMore(trials.run(link, settings), verdict?.report?.url ?? link))
    .map(flagsOf);
  // Text that is UTF-8 by chance needs a charset beside --garbled, so those flags count as one.
  const together = verdict?.garbled?.flags;
  return together ? [...helpful.filter((flag) => !together.includes(flag)), together] : helpful;
}
