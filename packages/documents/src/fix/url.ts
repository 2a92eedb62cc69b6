import { type Judge, whyNotOneUrl } from '@percent-u/analysis';
import { hasEscape, hasStrayPercent } from '@percent-u/core/for-tools';

/** An argument, a line of a list or a link in a document. */
export interface FixEntry {
  /** Such as `old.txt, line 3`. */
  readonly location: string;
  readonly text: string;
  readonly repaired?: string | undefined;
  /** Why it has to stay as it is. */
  readonly reason?: string | undefined;
  /** Something that the user should know, although it is no failure. */
  readonly warning?: string | undefined;
  /** The entry is only a message, with no URL to explain. */
  readonly isNoUrl?: boolean;
}

/** What became of a stretch of the input. */
export interface Fixed {
  readonly output: string | Buffer;
  readonly entries: readonly FixEntry[];
}

type Outcome = Pick<FixEntry, 'repaired' | 'reason' | 'warning'>;

const STRAY_PERCENT = 'a stray % was changed to %25, which is right only if the line is one URL';

/** The output has a line for each URL. */
export function fixUrls(urls: readonly string[], judge: Judge): Fixed {
  let output = '';
  const entries = urls.map((url, index) => {
    const text = url.trim();
    const outcome = outcomeOf(text, judge, 'argument');
    output += `${url.replace(text, () => outcome?.repaired ?? text)}\n`;
    return { location: `argument ${index + 1}`, text, ...outcome, isNoUrl: text === '' };
  });
  return { output, entries };
}

/** Takes trimmed text. `undefined` means that there is nothing to say or do. */
export function outcomeOf(
  text: string,
  judge: Judge,
  kind: 'argument' | 'line',
): Outcome | undefined {
  if (!text.includes('%')) return undefined;
  const why = whyNotOneUrl(text);
  if (why) return outcomeOfOtherText(text, why, judge);
  const verdict = judge.verdictOn(text);
  if (!verdict) return undefined;
  const { repaired, reason, garbled, report } = verdict;
  const hadStray = kind === 'line' && repaired && report?.findings.includes('stray-percent');
  return { repaired, reason, warning: hadStray ? STRAY_PERCENT : garbled?.note };
}

/** HTML, code or prose is never repaired, but an old link in it is not passed over in silence. */
function outcomeOfOtherText(text: string, why: string, judge: Judge): Outcome | undefined {
  // A stray `%` does not count, because prose and CSS are full of them.
  const words = text.split(/[\s<>"'()]+/).filter((word) => !hasStrayPercent(word));
  const verdicts = words.flatMap((word) => judge.verdictOn(word) ?? []);
  const message = `not one URL: ${why}`;
  if (hasEscape(text) || verdicts.some(({ repaired }) => repaired)) return { reason: message };
  return verdicts.length > 0 ? { warning: `may hold an old link, but is ${message}` } : undefined;
}
