/** A map from old links to new ones matches the old spelling, so a repair would switch it off. */

import { basename } from 'node:path';
import { hasEscape, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import { decode } from '@percent-u/io';
import { formatOfPath } from '../formats.js';

const SAMPLE_BYTES = 16 * 1024;
const SAMPLE_ROWS = 20;

const MAP_NAME =
  /(?:redirect(?:ion)?(?:s|\.)|(?:redirect|rewrite)[-_ ]?map).*(?:json|[ct]sv|xml)$/i;
const SERVER_RULES_NAME = /^(?:_redirects|\.htaccess|web\.config)$|\.(?:conf|map)$/i;

const URL_WORD = '(?:[-_ ]?(?:url|uri|link|path|address|page))?';
const OLD = `(?:(?:redirect[-_ ]?)?from|old|source|legacy|request)${URL_WORD}`;
const NEW = `(?:(?:redirect[-_ ]?)?to|new|target|destination|redirect)${URL_WORD}`;
const OLD_COLUMN = new RegExp(`^${OLD}$`, 'i');
const NEW_COLUMN = new RegExp(`^${NEW}$`, 'i');
const OLD_MEMBER = new RegExp(String.raw`"${OLD}"\s*:\s*"(?:\\?/|https?:)`, 'i');
/** Not `"target": "_blank"`, which any link may have. */
const NEW_MEMBER = new RegExp(String.raw`"${NEW}"\s*:(?!\s*(?:"_|true|false))`, 'i');
const LINK = /^(?:\^?\/|https?:)/i;

export function isRedirectMap(path: string, bytes: Buffer): boolean {
  const name = basename(path);
  if (MAP_NAME.test(name) || SERVER_RULES_NAME.test(name)) return true;
  const format = formatOfPath(name);
  const sample = decode(bytes.subarray(0, SAMPLE_BYTES));
  if (format === 'csv' || format === 'tsv') return isTableOfRedirects(sample);
  if (format === 'xml') return /<(?:rewriteMap|urlrewrite)[\s>]/.test(sample);
  if (format !== 'json' && format !== 'jsonl') return false;
  return sample
    .split(/[{}]/)
    .some((members) => OLD_MEMBER.test(members) && NEW_MEMBER.test(members));
}

function isTableOfRedirects(sample: string): boolean {
  const rows = sample
    .split(/[\r\n]+/, SAMPLE_ROWS)
    .map((row) => row.split(/[\t,;|]/).map((cell) => cell.replaceAll('"', '').trim()))
    .filter((cells) => cells.some(Boolean));
  const header = rows.find((cells) => cells.some((cell) => NEW_COLUMN.test(cell))) ?? [];
  const oldColumn = header.findIndex((cell) => OLD_COLUMN.test(cell));
  if (oldColumn !== -1) return rows.some((cells) => LINK.test(cells[oldColumn] ?? ''));

  // With no header, a row of a map is a link, a good link and perhaps a status.
  const [from = '', to = '', status] = rows[0] ?? [];
  const isGood = LINK.test(to) && !hasEscape(to) && highBytesAreUtf8(to);
  return LINK.test(from) && isGood && /^(?:30\d)?$/.test(status ?? '');
}
