import { FINDING_MEANINGS, type Ranking, REFUSAL_REASONS } from '@percent-u/analysis';
import {
  type CountRow,
  clip,
  counted,
  grouped,
  percentage,
  table,
  terminalLine,
} from '@percent-u/io';
import { lacksText, sectionsTable } from '../sections-table.js';
import type { ScanSummary } from './scanner.js';

const TEXT_LENGTH = 120;

export function jsonReport(summary: ScanSummary): string {
  return printable(JSON.stringify(summary, undefined, 2).split('\n'));
}

export function textReport(summary: ScanSummary, nextSteps: readonly string[] = []): string {
  const { findings, statuses, refusals, garbled, warnings, configuration } = summary;
  const advice = summary.advice
    .filter(({ flag }) => flag !== '--garbled' || !configuration?.settings.garbled)
    .map(({ requests, flag }): CountRow => [requests, flag]);
  const sections = [
    [headline(summary), ...(configuration ? [] : [conclusion(summary)]), ...otherCounts(summary)],
    table('Findings', rowsOf(findings, FINDING_MEANINGS)),
    table('Status codes that these requests got', rowsOf(statuses)),
    table('Would be refused', rowsOf(refusals, REFUSAL_REASONS)),
    ranking('Top URLs', summary.topUrls),
    ranking('Top referrers', summary.topReferrers),
    table('Flags that would repair more requests', advice),
    table('Garbled links, and what they probably stand for', garbled.samples.map(garbledRow)),
    sectionsTable(summary.places),
    conversions(summary),
    unparsed(summary),
    warnings.map((warning) => `Warning: ${warning}`),
    written(summary),
    nextSteps,
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map(printable)
    .join('\n');
}

/** All text from a log is printed through this. What `forTerminal` writes is also a JSON escape. */
function printable(lines: readonly string[]): string {
  return lines.map(terminalLine).join('');
}

function headline({ requests, oldLinks }: ScanSummary): string {
  const read = `Read ${counted(requests, 'request')}`;
  if (oldLinks === 0) return `${read}, none with an old link.`;
  return `${read}, ${grouped(oldLinks)} (${percentage(oldLinks, requests)}) with an old link.`;
}

function conclusion(summary: ScanSummary): string {
  const { requests, oldLinks, legacy, repaired, refused, places, advice, warnings } = summary;
  const hasRemedy = advice.length > 0 || places.some(({ charsets }) => charsets.length > 0);
  const canDoMore = hasRemedy && oldLinks > repaired + refused;
  const more = canDoMore ? ' It could repair more with the options below.' : '';
  if (legacy > 0)
    return `percent-u would repair ${grouped(repaired)} and refuse ${grouped(refused)}.${more}`;
  if (hasRemedy) return 'percent-u would help only with the options below.';
  if (places.some(lacksText)) {
    return 'Some requests may need a charset, but the log has too little of their text to tell.';
  }
  if (requests === 0) return 'The log is empty, so it shows nothing either way.';
  const { notUtf8, rawBytes, legacyReferrers, unparsed } = summary;
  if (oldLinks + rawBytes > 0) return 'No option would change these requests.';
  return notUtf8 + legacyReferrers + unparsed + warnings.length > 0
    ? 'What was read shows no need for percent-u, but see below.'
    : 'These requests do not need percent-u.';
}

function written({ configuration }: ScanSummary): string[] {
  if (!configuration) return [];
  const { file, settings, repaired, refused, notUtf8, approximate } = configuration;
  const some = (count: number): string => (approximate ? 'about ' : '') + counted(count, 'request');
  const left = notUtf8 > 0 ? ` Bytes that are not UTF-8 would remain in ${some(notUtf8)}.` : '';
  return [
    `Wrote ${file}, which sets ${Object.keys(settings).join(', ') || 'no options'}.`,
    `With it, percent-u would repair ${some(repaired)} and refuse ${grouped(refused)}.${left}`,
  ];
}

function otherCounts(summary: ScanSummary): string[] {
  const { notUtf8, garbled, rawBytes, legacyReferrers, withoutUrl } = summary;
  const lines: [label: string, count: number, note: string][] = [
    ['Not UTF-8', notUtf8, ', with text in an older charset or with binary data'],
    ['Garbled', garbled.requests, ', valid but probably not the text that was meant'],
    ['Raw bytes', rawBytes, ', with non-ASCII bytes that are not percent-encoded'],
    ['Old links as referrers', legacyReferrers, ', from pages whose URL has %u or is not UTF-8'],
    ['Logged without a URL', withoutUrl, ''],
  ];
  return lines
    .filter(([, count]) => count > 0)
    .map(([label, count, note]) => `${label}: ${counted(count, 'request')}${note}.`);
}

function garbledRow(sample: ScanSummary['garbled']['samples'][number]): CountRow {
  const { requests, url, text, flags = 'no option' } = sample;
  return [requests, clip(url, TEXT_LENGTH / 2), `${clip(text, TEXT_LENGTH / 2)}  (${flags})`];
}

function rowsOf(counts: Record<string, number>, notes: Record<string, string> = {}): CountRow[] {
  return Object.entries(counts)
    .map(([label, count]): CountRow => [count, label, notes[label]])
    .sort(([a], [b]) => b - a);
}

function ranking(title: string, { approximate, entries }: Ranking): string[] {
  return table(
    approximate ? `${title} (there are too many to track, so the counts may be too low)` : title,
    entries.map(({ requests, url }) => [requests, clip(url, TEXT_LENGTH)]),
  );
}

function conversions({ conversions }: ScanSummary): string[] {
  if (!conversions?.requests) return [];
  const { requests, samples, nonsense, nonsenseSamples, approximate } = conversions;
  const rows: CountRow[] = [
    [requests - nonsense, 'read as text', samples.join(' | ')],
    [nonsense, 'read as nonsense', nonsenseSamples.join(' | ')],
  ];
  return table(
    `Converted from the charsets that you gave${approximate ? ' (estimated from a sample)' : ''}`,
    rows.filter(([count]) => count > 0),
  );
}

function unparsed({ unparsed: count, unparsedSamples }: ScanSummary): string[] {
  if (count === 0) return [];
  const shown = unparsedSamples.map(({ file, line, text }) => {
    return `  ${file}:${line}: ${clip(text, TEXT_LENGTH)}`;
  });
  const which = count > shown.length ? `. These are the first ${shown.length}` : '';
  return [`Could not read ${counted(count, 'line')}${which}:`, ...shown];
}
