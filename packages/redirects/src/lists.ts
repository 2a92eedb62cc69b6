/** The formats that list links for people and for programs. */

import { decodeLink } from '@percent-u/analysis';
import { forTerminal } from '@percent-u/io';
import type { OldLink } from './links.js';
import type { Totals } from './summary.js';
import { asSent } from './targets.js';

/** Without it, Excel reads the file in the system's legacy charset. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Ahead of what a spreadsheet would run as a formula. */
const FORMULA = '(?=[\\s"]*[-=+@＝＋－＠])';
/** A spreadsheet that splits at semicolons does so inside the quotes of a later cell too. */
const SEMICOLON_BEFORE_FORMULA = new RegExp(`;${FORMULA}`, 'g');
/** Text without a letter would become a number or a date. */
const NEEDS_APOSTROPHE = new RegExp(`(?:^|;)${FORMULA}|^(?=\\P{L}+$)(?!/)`, 'gu');
const URL_COLUMNS = ['from', 'to', 'landing'];

export function* csvList(links: readonly OldLink[], hasEvidence: boolean): Generator<string> {
  const columns = [
    ...(['from', 'to', 'requests', 'result'] as const),
    ...(links.some(({ host }) => host !== undefined) ? (['host'] as const) : []),
    ...(['text', 'reading'] as const),
    ...(hasEvidence ? (['status', 'landing', 'title'] as const) : []),
  ];
  yield `${BYTE_ORDER_MARK}${columns.join(',')}\n`;
  for (const link of links) {
    const row = rowOf(link, hasEvidence);
    yield `${columns.map((column) => csvCell(column, row[column] ?? '')).join(',')}\n`;
  }
}

export function* jsonList(
  links: readonly OldLink[],
  hasEvidence: boolean,
  summary: Totals,
): Generator<string> {
  yield '{\n  "links": [';
  for (const [index, link] of links.entries()) {
    yield `${index === 0 ? '' : ','}\n    ${JSON.stringify(rowOf(link, hasEvidence))}`;
  }
  yield `\n  ],\n  "summary": ${JSON.stringify(summary)}\n}\n`;
}

function rowOf(link: OldLink, hasEvidence: boolean) {
  const { target, to = null, requests, result = null, host, reading = null, evidence } = link;
  const { status = null, landing = null, title } = evidence ?? {};
  return {
    ...{ from: forTerminal(target) === target ? target : asSent(target), to, requests, result },
    ...{ host, text: to && forTerminal(decodeLink(to)), reading },
    ...(hasEvidence && { status, landing, title: title ? forTerminal(title) : null }),
  };
}

function csvCell(column: string, value: string | number): string {
  if (typeof value === 'number') return String(value);
  const inert = URL_COLUMNS.includes(column)
    ? value.replace(SEMICOLON_BEFORE_FORMULA, '%3B')
    : forTerminal(value).replace(NEEDS_APOSTROPHE, "$&'");
  return /[",; ]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
