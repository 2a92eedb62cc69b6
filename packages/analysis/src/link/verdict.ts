import type { Report } from '@percent-u/core';
import type { Part } from '@percent-u/core/for-tools';
import { type Ungarbled, ungarbled } from './garbled.js';
import { relabelsRawText, staleLabelsOf } from './labels.js';
import { makesControls } from './nonsense.js';
import { DROP_TRUNCATED, flagsOf, GARBLED, withCharsetParams } from './settings.js';
import { isCutUtf8 } from './text.js';
import type { Trial, Trials } from './trial.js';
import { cutReason, REASONS, REFUSAL_REASONS, staleLabelReason } from './wording.js';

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
  readonly garbled?: Ungarbled | undefined;
}

/** `undefined` means that there is nothing to say of the link. */
export function verdictOn(link: string, trials: Trials): Verdict | undefined {
  if (!link.includes('%')) return undefined;
  const first = trials.run(link);
  const { report } = first;
  const { url, error, guessed } = settle(first, trials);
  const kept = (kind: Verdict['kind'], reason: string): Verdict => ({ kind, report, reason });

  if (error) return kept('refused', `refused as ${error.code}: ${REFUSAL_REASONS[error.code]}`);
  const [unread] = trials.unreadParts(url);
  if (unread) return kept('unreadable', whyUnread(link, unread, trials));
  if (url !== link) {
    const stale = staleLabelsOf(link, first, trials);
    if (stale.length > 0) {
      const flags = flagsOf(withCharsetParams(trials.options, stale));
      return kept('mislabelled', staleLabelReason(flags));
    }
    if (relabelsRawText(link, url)) return kept('mislabelled', REASONS.rawText);
    if (makesControls(report)) return kept('nonsense', REASONS.controls);
  }

  const garbled = ungarbled(link, first.url, trials);
  if (url !== link) return { kind: 'repaired', report, repaired: url, guessed, garbled };
  return garbled && { kind: 'garbled', report, garbled };
}

function whyUnread(link: string, { kind, text }: Part, trials: Trials): string {
  if (isCutUtf8(text)) {
    const settings = kind === 'segment' ? GARBLED : DROP_TRUNCATED;
    const { url, report } = trials.run(link, settings);
    const isCut = report?.findings.includes('truncated') && trials.unreadParts(url).length === 0;
    if (isCut) return cutReason(flagsOf(settings));
  }
  const { options } = trials;
  const hasCharset = options.charset ?? options.overrides?.some(({ charset }) => charset);
  return hasCharset ? REASONS.otherCharset : REASONS.noCharset;
}

interface Settled extends Pick<Verdict, 'guessed'> {
  readonly url: string;
  readonly error?: Report['error'];
}

/** After a layer of encoding is removed, a repair can need another. A second run must change nothing. */
function settle(first: Trial, trials: Trials): Settled {
  let guessed: readonly string[] | undefined;
  for (let trial = first; ; trial = trials.run(trial.url)) {
    const { url, report } = trial;
    if (!report || url === report.original) return { url, guessed, error: report?.error };
    if (report.findings.includes('guessed-charset')) guessed = report.charsets;
  }
}
