import type { Normalizer, Report } from '@percent-u/core';
import { holdsEscape } from '@percent-u/core/internal';
import { whyNotOneUrl } from '../urls/text.js';
import { REFUSAL_REASONS } from '../urls/wording.js';

/** What `fix` makes of a URL, a line or a link that it cannot simply copy. */
export interface Verdict {
  readonly repaired?: string | undefined;
  /** Why it has to stay as it is. */
  readonly reason?: string | undefined;
  /** Something that the user should know, although it is no failure. */
  readonly warning?: string | undefined;
}

const STRAY_PERCENT = 'a stray % was changed to %25, which is right only if the line is one URL';

/** Takes a trimmed line. `undefined` means that there is nothing to say or do. */
export function judge(text: string, { inspectUrl }: Normalizer): Verdict | undefined {
  if (!text.includes('%')) return undefined;
  const report = inspectUrl(text);
  // The core does not look past a "#", but in HTML or a comment that starts no fragment.
  if (!report && !holdsEscape(text)) return undefined;

  const why = whyNotOneUrl(text);
  if (why) return holdsOldText(text, report) ? { reason: `not one URL: ${why}` } : undefined;
  if (report?.error) {
    const { code } = report.error;
    return { reason: `refused as ${code}: ${REFUSAL_REASONS[code]}` };
  }
  if (!report || report.url === text) return undefined;
  const warning = report.findings.includes('stray-percent') ? STRAY_PERCENT : undefined;
  return { repaired: report.url, warning };
}

/** A `%` alone does not count, because prose and CSS are full of them. */
function holdsOldText(text: string, report: Report | undefined): boolean {
  const findings = report?.findings ?? [];
  return (
    holdsEscape(text) || findings.includes('double-encoded') || findings.includes('legacy-charset')
  );
}
