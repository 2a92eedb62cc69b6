import { type Judge, type Verdict, whyNotOneUrl } from '@percent-u/analysis';
import { hasEscape } from '@percent-u/core/for-tools';

/** What `fix` makes of a URL, a line or a link that it cannot simply copy. */
export interface LineResult {
  readonly repaired?: string | undefined;
  /** Why it has to stay as it is. */
  readonly reason?: string | undefined;
  /** Something that the user should know, although it is no failure. */
  readonly warning?: string | undefined;
}

const STRAY_PERCENT = 'a stray % was changed to %25, which is right only if the line is one URL';

/** Takes a trimmed line of a list. `undefined` means that there is nothing to say or do. */
export function judgeLine(text: string, { verdictOn }: Judge): LineResult | undefined {
  if (!text.includes('%')) return undefined;
  const verdict = verdictOn(text);
  const result = resultOf(text, verdict);
  const hadStray = result?.repaired && verdict?.report?.findings.includes('stray-percent');
  return hadStray ? { ...result, warning: STRAY_PERCENT } : result;
}

export function judgeArgument(text: string, { verdictOn }: Judge): LineResult | undefined {
  return resultOf(text, verdictOn(text));
}

function resultOf(text: string, verdict: Verdict | undefined): LineResult | undefined {
  // The core does not look past a "#", but in HTML or a comment that starts no fragment.
  if (!verdict && !hasEscape(text)) return undefined;
  const why = whyNotOneUrl(text);
  if (why) return holdsOldText(text, verdict) ? { reason: `not one URL: ${why}` } : undefined;
  if (!verdict) return undefined;
  return { repaired: verdict.repaired, reason: verdict.reason, warning: verdict.garbled?.note };
}

/** A `%` alone does not count, because prose and CSS are full of them. */
function holdsOldText(text: string, verdict: Verdict | undefined): boolean {
  const findings = verdict?.report?.findings ?? [];
  return (
    hasEscape(text) || findings.includes('double-encoded') || findings.includes('legacy-charset')
  );
}
