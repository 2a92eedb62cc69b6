import { type Judge, whyNotOneUrl } from '@percent-u/analysis';
import { hasEscape } from '@percent-u/core/for-tools';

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

const NO_OLD_TEXT = ['stray-percent', 'truncated', 'unknown-charset'];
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
  // In HTML or a comment, a "#" starts no fragment.
  const verdict = judge.verdictOn(why ? text.replaceAll('#', '/') : text);
  const findings = verdict?.report?.findings ?? [];
  if (why) {
    // A `%` alone does not count, because prose and CSS are full of them.
    const isOld = hasEscape(text) || findings.some((name) => !NO_OLD_TEXT.includes(name));
    if (isOld) return { reason: `not one URL: ${why}` };
    const mayBeOld = verdict?.garbled || verdict?.kind === 'unreadable';
    return mayBeOld
      ? { warning: `may hold an old or garbled link, but is not one URL: ${why}` }
      : undefined;
  }
  if (!verdict) return undefined;
  const { repaired, reason, garbled } = verdict;
  const hadStray = kind === 'line' && repaired && findings.includes('stray-percent');
  return { repaired, reason, warning: hadStray ? STRAY_PERCENT : garbled?.note };
}
