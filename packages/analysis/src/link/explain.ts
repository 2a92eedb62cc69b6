import type { Finding } from '@percent-u/core';
import {
  hasEscape,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
  partsOf,
} from '@percent-u/core/for-tools';
import { type Change, changesOf } from './changes.js';
import { isDisguised } from './disguises.js';
import { HEADLINES, type Headline, headlineOfRefusal, type Topic } from './headlines.js';
import { readsAsNonsense } from './nonsense.js';
import { isNested, type Reading, suggestionsFor } from './suggestions.js';
import { decodeLink, isCutUtf8 } from './text.js';
import type { Trials } from './trial.js';
import { type Verdict, verdictOn } from './verdict.js';

/** What is wrong with a link, in plain words. All of its strings can hold any character. */
export interface Explanation extends Headline {
  /** The verdict's kind, unless a closer look finds a fault in a link that the verdict passes. */
  readonly verdict: Verdict['kind'] | 'valid';
  readonly findings: readonly Finding[];
  /** What a server makes of the link. Absent if it stays as it is. */
  readonly repaired: string | undefined;
  /** What an app then reads. Absent if the link is refused, or if nothing more of it can be read. */
  readonly text: string | undefined;
  /** The part for which the link is refused. */
  readonly fault: Part | undefined;
  readonly changes: readonly Change[];
  readonly suggestions: readonly Reading[];
  readonly notes: readonly string[];
}

type ExplainedKind = Explanation['verdict'];

const ENCODED_BYTES = /(?:%25[89A-F][\dA-F]){2}/i;
const LOST_TEXT = /%EF%BF%BD|%uFFFD|%C2%[89][\dA-F]/i;

export function explain(link: string, trials: Trials): Explanation {
  const verdict = verdictOn(link, trials);
  const report = verdict?.report;
  const url = verdict?.repaired ?? report?.url ?? link;
  const suggestions = suggestionsFor(link, trials);
  const kind = kindOf(link, url, verdict, suggestions, trials);
  const isChanged = url !== link && kind !== 'refused';
  const error = kind === 'refused' ? (report?.error ?? trials.run(url).report?.error) : undefined;
  return {
    verdict: kind,
    ...(error ? headlineOfRefusal(error, url) : HEADLINES[topicOf(kind, url, suggestions, trials)]),
    findings: report?.findings ?? [],
    repaired: isChanged ? url : undefined,
    text:
      isChanged || kind === 'valid' || kind === 'garbled'
        ? decodeLink(url, report?.charsets?.[0])
        : undefined,
    fault: partsOf(link).find(({ start, text }) => text && start === report?.error?.offset),
    changes: report && isChanged ? changesOf({ ...report, url }) : [],
    suggestions,
    notes: error ? [] : notesOn(link, kind, report?.findings ?? []),
  };
}

function kindOf(
  link: string,
  url: string,
  verdict: Verdict | undefined,
  suggestions: readonly Reading[],
  trials: Trials,
): ExplainedKind {
  if (verdict?.reason) return verdict.kind;
  if (trials.keepsStrayPercent(url)) return 'unreadable';
  if (readsAsNonsense(verdict?.report)) return 'nonsense';
  const isEncodedTwice =
    !isNested(link) && suggestions.some(({ settings }) => settings?.doubleEncoded);
  const parts = trials.partsNotIgnored(link);
  const hasLostText = !verdict && parts.some(({ text }) => LOST_TEXT.test(text));
  const hasDisguise = suggestions.some(({ settings }) => !settings) && parts.some(isDisguised);
  if (verdict?.garbled || isEncodedTwice || hasLostText || hasDisguise) return 'garbled';
  return verdict?.kind ?? 'valid';
}

function topicOf(
  kind: ExplainedKind,
  url: string,
  suggestions: readonly Reading[],
  trials: Trials,
): Topic {
  const [first] = suggestions;
  switch (kind) {
    case 'valid':
      if (!first) return notesOn(url, kind, []).length > 0 ? 'noted' : kind;
      return first.settings ? 'optional' : 'rare';
    case 'garbled':
      if (!first) return 'lost';
      return first.settings ? kind : 'disguised';
    case 'mislabelled':
      return first?.settings?.charsetParams ? kind : 'rawText';
    case 'repaired':
    case 'nonsense':
      return kind;
  }
  if (first?.settings?.charset || first?.settings?.overrides) return 'charset';
  if (first?.settings?.dropTruncated || first?.settings?.garbled) return 'cut';
  const unread = trials.unreadParts(url);
  if (unread.length === 0) return 'stray';
  if (unread.some(({ text }) => isCutUtf8(text))) return 'cutInside';
  return trials.keepsStrayPercent(url) ? 'placeholder' : 'binary';
}

function notesOn(link: string, kind: ExplainedKind, findings: readonly Finding[]): string[] {
  const { end } = layoutOfUrl(link);
  const fragment = link.slice(end + 1);
  const notes = [
    findings.includes('hidden-ascii') &&
      'A firewall may not recognise the ASCII that is hidden in this link. So even in rewrite mode, percent-u redirects to the repaired link, which then passes the firewall in plain form.',
    (hasEscape(fragment) || !highBytesAreUtf8(fragment)) &&
      'The part after # keeps its old spelling. Browsers do not send it, and a script on the page may need it as it is.',
    kind === 'valid' &&
      ENCODED_BYTES.test(link) &&
      'The link holds bytes that were percent-encoded twice (%25HH). That is correct for a link inside a link, so no option changes it. If the app shows %HH codes instead of text, correct the link where it is written.',
    /%EF%BF%BD|%uFFFD/i.test(link) &&
      'The link already holds the replacement character (U+FFFD). The text that stood there was lost earlier, and no option can restore it.',
  ];
  return notes.filter((note) => typeof note === 'string');
}
