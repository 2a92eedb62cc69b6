/** The formats that list every link. */

import { forTerminal } from '@percent-u/io';
import { destinationOf, type LoggedLink } from '../links.js';
import { asSent, type Repairs } from '../repairs.js';
import type { Totals } from '../summary.js';

export function* csvList(links: readonly LoggedLink[], repairs: Repairs): Generator<string> {
  const hasHosts = links.some(({ host }) => host !== undefined);
  yield `from,to,requests,result${hasHosts ? ',host' : ''}\n`;
  for (const link of links) {
    const { from, to, requests, result, host } = rowOf(link, repairs);
    const cells = [
      from,
      to ?? '',
      String(requests),
      result ?? '',
      ...(hasHosts ? [host ?? ''] : []),
    ];
    yield `${cells.map(csvCell).join(',')}\n`;
  }
}

export function* jsonList(
  links: readonly LoggedLink[],
  repairs: Repairs,
  summary: Totals,
): Generator<string> {
  yield '{\n  "links": [';
  for (const [index, link] of links.entries()) {
    yield `${index === 0 ? '' : ','}\n    ${JSON.stringify(rowOf(link, repairs))}`;
  }
  yield `\n  ],\n  "summary": ${JSON.stringify(summary)}\n}\n`;
}

function rowOf(link: LoggedLink, repairs: Repairs) {
  const { target, requests, result = null, host } = link;
  const from = forTerminal(target) === target ? target : asSent(target);
  return { from, to: destinationOf(link, repairs) ?? null, requests, result, host };
}

/**
 * A spreadsheet may cut at semicolons too, and would run a cell that starts like a formula. A link
 * starts with a slash, so only a host can.
 */
function csvCell(text: string): string {
  const inert = text.startsWith('-') ? `'${text}` : text;
  return /[",; ]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
