/** Queries that name their own charset, and repairs after which that name would be false. */

import { lookUp } from '@percent-u/charsets/internal';
import { HIGH_BYTE, layoutOfUrl, type Part, partsOf } from '@percent-u/core/for-tools';
import { paramOf } from './selectors.js';
import { decodePart } from './text.js';
import type { Trial, Trials } from './trial.js';

/** A query pair such as `ie=sjis`, which may or may not be telling the truth. */
export interface Declaration {
  /** As `charsetParams` spells it. */
  readonly param: string;
  /** The canonical name. */
  readonly charset: string;
}

/** These names are evidence in themselves. Under any other, a label may be a word that was searched for. */
const USUAL_PARAM = /^(?:ie|ei|_?charset_?|enc|encoding|inputenc|_?input_?(?:charset|encoding))$/i;
/** These ask for the charset of the response, so percent-u must not rewrite them. */
const OUTPUT_PARAM = /^(?:oe|eo)$|^(?:out|resp)/i;

/** Labels are ASCII, and only one of them starts with a digit. */
const POSSIBLE_LABELS = /=(866|(?!\d)(?:[\w-]|%[0-7][\dA-F]){2,24})(?![\w%-])/gi;
/** Labels that are also ordinary words, as in `?lang=greek` or `?os=mac`. */
const AMBIGUOUS_LABEL =
  /^(?:arabic|ascii|chinese|cyrillic|greek|hebrew|korean|logical|visual|mac|macintosh|l\d|\d+)$/i;
const HIGH_BYTES = new RegExp(HIGH_BYTE, 'g');

/** Whether any value in a text is the label of a legacy charset. */
export function mayDeclareCharset(text: string): boolean {
  return [...text.matchAll(POSSIBLE_LABELS)].some(([, label = '']) => lookUp(decodePart(label)));
}

/** The parameter that names a legacy charset for the link's query, if any does. */
export function declarationIn(link: string): Declaration | undefined {
  const declarations = mayDeclareCharset(link) ? declarationsAmong(partsOf(link)) : [];
  return declarations.find(({ param }) => USUAL_PARAM.test(param)) ?? declarations[0];
}

function declarationsAmong(parts: readonly Part[]): Declaration[] {
  return parts.flatMap((part) => {
    const param = paramOf(part);
    const label = decodePart(part.text);
    const charset = param && lookUp(label)?.name;
    if (!param || !charset || OUTPUT_PARAM.test(param)) return [];
    return USUAL_PARAM.test(param) || !AMBIGUOUS_LABEL.test(label) ? { param, charset } : [];
  });
}

/**
 * The parameters that still name a legacy charset, although the repair has put UTF-8 in their query.
 * The core rewrites the labels of `charsetParams`, so none of those is among them.
 */
export function staleLabelsOf({ link, url, report }: Trial, trials: Trials): string[] {
  const [before, after] = [link, url].map((one) => queryOf(one).match(HIGH_BYTES)?.join(''));
  if (before === after || !mayDeclareCharset(url)) return [];
  const converted = (report?.charsets ?? []).map(familyOf);
  if (report?.findings.includes('latin1')) converted.push('windows-1252');
  const stale = declarationsAmong(trials.partsNotIgnored(url)).filter(
    ({ param, charset }) => USUAL_PARAM.test(param) || converted.includes(familyOf(charset)),
  );
  return [...new Set(stale.map(({ param }) => param))];
}

/** Browsers send the unescaped text of a query in the page's charset, whatever the link declares. */
export function relabelsRawText(link: string, repaired: string): boolean {
  const hasRawText = /\P{ASCII}/u.test(queryOf(link));
  return hasRawText && declarationIn(link)?.param !== declarationIn(repaired)?.param;
}

function queryOf(link: string): string {
  const { queryStart, end } = layoutOfUrl(link);
  return link.slice(queryStart, end);
}

/** The Encoding Standard decodes these two alike. */
function familyOf(charset: string): string {
  return charset === 'gb18030' ? 'gbk' : charset;
}
