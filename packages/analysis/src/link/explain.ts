import type { Finding } from '@percent-u/core';
import {
  decodeUtf8,
  HIGH_BYTE,
  hasEscape,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
  partsOf,
} from '@percent-u/core/for-tools';
import { type Change, changesOf } from './changes.js';
import { HEADLINES, type Headline, headlineOfRefusal } from './headlines.js';
import { readsAsNonsense } from './nonsense.js';
import { type Reading, readingsOf } from './readings.js';
import { C1_CONTROL, decodeLink, isCutUtf8 } from './text.js';
import type { Trials } from './trial.js';
import { type Verdict, verdictOn } from './verdict.js';

/** What is wrong with a link, in plain words. All of its strings can hold any character. */
export interface Explanation {
  /** The verdict's kind, unless a closer look finds a fault in a link that the verdict passes. */
  readonly verdict: Kind;
  /** The link is valid, and has no note and no reading with other text. */
  readonly isAllClear: boolean;
  readonly title: string;
  readonly summary: string;
  readonly findings: readonly Finding[];
  /** What a server makes of the link. Absent if it stays as it is. */
  readonly repaired: string | undefined;
  /** What an app then reads. Absent if the link is refused, or if nothing more of it can be read. */
  readonly text: string | undefined;
  /** The part for which the link is refused. */
  readonly fault: Part | undefined;
  readonly changes: readonly Change[];
  readonly readings: readonly Reading[];
  readonly notes: readonly string[];
}

/** A `doubtful` link is valid, but has another reading that only its owner can rule out. */
type Kind = Verdict['kind'] | 'valid' | 'doubtful';

const ENCODED_TWICE = new RegExp(`%2520|(?:%25${HIGH_BYTE.slice(1)}){2}`);
const REPLACEMENT_CHARACTER = /%EF%BF%BD|%uFFFD/i;

export function explain(link: string, trials: Trials): Explanation {
  const verdict = verdictOn(link, trials);
  const report = verdict?.report;
  const url = verdict?.repaired ?? report?.url ?? link;
  const all = readingsOf(link, trials);
  const kind = kindOf(url, verdict, all[0], trials);
  // Nearly any accent has a decomposed form, which would distract from a link's real fault.
  const readings = all.filter(({ name }) => kind === 'valid' || !name.endsWith('NFD'));
  const isChanged = url !== link && kind !== 'refused';
  const error = kind === 'refused' ? (report?.error ?? trials.run(url).report?.error) : undefined;
  const notes = error ? [] : notesOn(link, kind, report?.findings ?? []);

  const isAllClear =
    kind === 'valid' && notes.length === 0 && readings.every(({ name }) => name === 'NFD');
  let headline: Headline;
  if (error) headline = headlineOfRefusal(error, url);
  else if (kind === 'garbled' && isChanged) headline = HEADLINES.stillGarbled;
  else if (kind === 'valid' && !isAllClear) headline = HEADLINES.noted;
  else headline = headlineOf(kind, url, readings[0], trials);

  const isReadable = isChanged || ['valid', 'doubtful', 'garbled'].includes(kind);
  return {
    verdict: kind,
    isAllClear,
    title: headline[0],
    summary: headline[1],
    findings: report?.findings ?? [],
    repaired: isChanged ? url : undefined,
    text: isReadable ? decodeLink(url, report?.charsets?.[0]) : undefined,
    fault: partsOf(link).find(({ start, text }) => text && start === report?.error?.offset),
    changes: report && isChanged ? changesOf({ ...report, url }) : [],
    readings,
    notes,
  };
}

function kindOf(
  url: string,
  verdict: Verdict | undefined,
  first: Reading | undefined,
  trials: Trials,
): Kind {
  if (verdict?.reason) return verdict.kind;
  if (trials.keepsStrayPercent(url)) return 'unreadable';
  if (readsAsNonsense(verdict?.report)) return 'nonsense';
  const isLost = ({ text }: Part): boolean =>
    REPLACEMENT_CHARACTER.test(text) || C1_CONTROL.test(text);
  if (first?.undoesGarbling || (!verdict && trials.partsNotIgnored(url).some(isLost)))
    return 'garbled';
  return verdict?.kind ?? (first && givesDoubt(first, url) ? 'doubtful' : 'valid');
}

/** Good text has other readings too, so those that it often has do not count against a link. */
function givesDoubt({ name, url, charset }: Reading, link: string): boolean {
  // The composed form is the usual one. In Bengali and Burmese, NFC also splits and reorders.
  if (name === 'NFC' || name === 'NFD') return name === 'NFC' && url.length < link.length;
  // One rare letter is seldom a word, but two or three can be, as in Armenian.
  return !charset || decodeUtf8(link).match(/\P{ASCII}/gu)?.length === 1;
}

function headlineOf(kind: Kind, url: string, first: Reading | undefined, trials: Trials): Headline {
  const settings = first?.settings;
  switch (kind) {
    case 'garbled':
      if (!first?.undoesGarbling) return HEADLINES.lost;
      return settings ? HEADLINES.garbled : HEADLINES.beyondOptions;
    case 'mislabelled':
      return settings?.charsetParams ? HEADLINES.mislabelled : HEADLINES.rawText;
    case 'valid':
    case 'doubtful':
    case 'repaired':
    case 'nonsense':
      return HEADLINES[kind];
  }
  const unread = trials.unreadParts(url);
  if (unread.length === 0) return HEADLINES.stray;
  if (!settings && trials.keepsStrayPercent(url)) return HEADLINES.strayAndBytes;
  if (first?.charset || settings?.charset || settings?.overrides) return HEADLINES.charset;
  if (settings?.dropTruncated || settings?.garbled) return HEADLINES.cut;
  return unread.some(({ text }) => isCutUtf8(text)) ? HEADLINES.cutInside : HEADLINES.binary;
}

function notesOn(link: string, kind: Kind, findings: readonly Finding[]): string[] {
  const { end } = layoutOfUrl(link);
  const fragment = link.slice(end + 1);
  const notes = [
    findings.includes('hidden-ascii') &&
      'A firewall may not recognise the ASCII that is hidden in this link. So even in rewrite mode, percent-u redirects to the repaired link, which then passes the firewall in plain form.',
    (hasEscape(fragment) || !highBytesAreUtf8(fragment)) &&
      'The part after # keeps its old spelling. Browsers do not send it, and a script on the page may need it as it is.',
    kind === 'valid' &&
      ENCODED_TWICE.test(link) &&
      'The link holds bytes that were percent-encoded twice (%25HH). That is correct for a link inside a link, so no option changes it. If the app shows %HH codes instead of text, correct the link where it is written.',
    REPLACEMENT_CHARACTER.test(link) &&
      'The link already holds the replacement character (U+FFFD). The text that stood there was lost earlier, and no option can restore it.',
  ];
  return notes.filter((note) => typeof note === 'string');
}
