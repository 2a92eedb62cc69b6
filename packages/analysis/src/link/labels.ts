/** Repairs after which a query's text and the charset that it declares would disagree. */

import { layoutOfUrl } from '@percent-u/core/for-tools';
import { declarationIn, declarationsAmong, hasUsualName } from './declaration.js';
import type { Trial, Trials } from './trial.js';

const HIGH_BYTE = /%[89A-F][\dA-F]/gi;

/**
 * The parameters that still name a legacy charset, although the repair has put UTF-8 in their query.
 * The core rewrites the labels of `charsetParams`, so none of those is among them.
 */
export function staleLabelsOf(link: string, { url, report }: Trial, trials: Trials): string[] {
  const query = queryOf(url);
  if (!query.includes('&') || !declarationIn(url)) return [];
  if (highBytesOf(query) === highBytesOf(queryOf(link))) return [];
  const converted = (report?.charsets ?? []).map(familyOf);
  if (report?.findings.includes('latin1')) converted.push('windows-1252');
  const stale = declarationsAmong(trials.partsNotIgnored(url)).filter(
    (declaration) => hasUsualName(declaration) || converted.includes(familyOf(declaration.charset)),
  );
  return [...new Set(stale.map(({ param }) => param))];
}

/** Browsers send the unescaped text of a query in the page's charset, whatever the link declares. */
export function relabelsRawText(link: string, repaired: string): boolean {
  return (
    /\P{ASCII}/u.test(queryOf(link)) &&
    declarationIn(link)?.param !== declarationIn(repaired)?.param
  );
}

function queryOf(link: string): string {
  const { queryStart, end } = layoutOfUrl(link);
  return link.slice(queryStart, end);
}

function highBytesOf(query: string): string | undefined {
  return query.match(HIGH_BYTE)?.join('');
}

/** The Encoding Standard decodes these two alike. */
function familyOf(charset: string): string {
  return charset === 'gb18030' ? 'gbk' : charset;
}
