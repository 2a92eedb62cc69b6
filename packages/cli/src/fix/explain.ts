import {
  decodeLink,
  type Explanation,
  FINDING_MEANINGS,
  flagsOf,
  type Judge,
  type Reading,
  whyNotOneUrl,
} from '@percent-u/analysis';
import type { FixEntry } from '@percent-u/documents';
import { terminalLine } from '@percent-u/io';

type LabelledLine = readonly [label: string, text: string];

/** Gives the paragraph that `--explain` prints for an entry. */
export function explainerFor({ explain }: Judge): (entry: FixEntry) => string {
  return (entry) => {
    const { text, repaired } = entry;
    const why = repaired === undefined && whyNotOneUrl(text);
    const rows: LabelledLine[] = why
      ? [['kept', `This is not one URL: ${why}.`]]
      : rowsOf(entry, explain(text));
    const lines = rows.map(([label, value]) => `  ${label.padEnd(10)}${value}`);
    return [text, ...lines].map(terminalLine).join('');
  };
}

function rowsOf(entry: FixEntry, explanation: Explanation): LabelledLine[] {
  const { verdict, summary, repaired, text, fault, findings, changes, notes, readings } =
    explanation;
  // A document knows more than its link does: its charset, its other links and the files beside it.
  if (entry.repaired !== undefined && entry.repaired !== repaired) {
    return [
      ['repaired', entry.repaired],
      ['text', decodeLink(entry.repaired)],
    ];
  }
  if (entry.reason && ['valid', 'doubtful', 'repaired'].includes(verdict)) {
    return [['kept', entry.reason]];
  }

  const isKept = entry.repaired === undefined;
  const rows = findings.map(
    (name): LabelledLine => ['finding', `${name}: ${FINDING_MEANINGS[name]}`],
  );
  for (const { before, after, meaning } of changes) {
    rows.push(['change', `${before} -> ${after || '(nothing)'}: ${meaning}`]);
  }
  if (repaired !== undefined) rows.push([isKept ? 'would be' : 'repaired', repaired]);
  if (explanation.isAllClear) rows.push(['kept', 'nothing to repair']);
  else if (verdict !== 'repaired') rows.push([isKept ? 'kept' : 'problem', summary]);
  if (fault) rows.push(['at', `${fault.text} (column ${fault.start + 1})`]);
  if (text !== undefined) rows.push(['text', text]);
  for (const note of notes) rows.push(['note', note]);
  return [...rows, ...readings.flatMap(rowsOfReading)];
}

function rowsOfReading({ settings, name, reason, url, text }: Reading): LabelledLine[] {
  return [
    ['try', settings ? flagsOf(settings) : `${name}, by hand`],
    ['', reason],
    ['', `repaired  ${url}`],
    ['', `text      ${text}`],
  ];
}
