/**
 * A small, slow reading of docs/rules.md and docs/options.md. It shares no code with the core, and
 * takes only what the core and the detector know of languages. In its options, `charset` is a label, or a
 * list of labels to detect among.
 */

import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { codePagesOf } from '../../src/repair/latin1.js';
import { sourceOf } from '../../src/text/charset.js';
import { toCharset } from './cases.js';
import { ungarble, unwrap, withoutCutPath } from './reference-garbled.js';
import {
  applyTable,
  isByte,
  isEscape,
  readName,
  tokensOf,
  withoutCutEnd,
} from './reference-table.js';

const WINDOWS_NAMES = { cp932: 'shift_jis', cp936: 'gbk', cp949: 'euc-kr', cp950: 'big5' };
const UNUSABLE = [null, 'utf-16le', 'utf-16be', 'iso-2022-jp', 'replacement'];

const trimAscii = (text) => text.replace(/^[\t\n\f\r ]+|[\t\n\f\r ]+$/g, '');
const nameOf = (label) => WINDOWS_NAMES[trimAscii(label).toLowerCase()] ?? normalizeEncoding(label);
const lowerAscii = (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The URL as a list of `{ text, place, offset }`, where what is never read has no `place`. */
export function cut(url) {
  const [, origin = '', path, query, fragment = ''] =
    /^([a-z][a-z0-9+.-]*:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?(#.*)?$/is.exec(url);
  const pieces = [];
  let offset = 0;
  const add = (text, place, name) => {
    pieces.push({ text, place, name, offset, output: text, found: [] });
    offset += text.length;
  };
  add(origin);
  for (const [index, segment] of path.split('/').entries()) {
    if (index > 0) add('/');
    add(segment, 'path');
  }
  for (const [index, pair] of (query?.split('&') ?? []).entries()) {
    const [name, ...rest] = pair.split('=');
    add(index > 0 ? '&' : '?');
    add(name, 'name', name);
    if (rest.length === 0) continue;
    add('=');
    add(rest.join('='), 'value', name);
  }
  add(fragment);
  return pieces;
}

export function isAmbiguous(before, after) {
  const count = (text) =>
    tokensOf(text).filter((token) => isByte(token) && /[/\\]|[^ -~\x80-\xff]/.test(unescape(token)))
      .length;
  const pieces = after.split(/\\|%5C|%2F/i).map((piece) => piece.split(/;|%3B/i)[0]);
  const isDots = (piece) => ['.', '..'].includes(piece.replace(/%2E/gi, '.'));
  return count(after) > count(before) || (after !== before && pieces.some(isDots));
}

/** The entries of `overrides` that have no path, or one that the URL's path starts with. */
function entriesFor(options, pieces) {
  const segments = pieces.filter(({ place }) => place === 'path').map(({ text }) => text);
  const sent = `${lowerAscii(segments.join('/'))}/`;
  const isUnder = (path) => sent.startsWith(`${lowerAscii(path).replace(/\/+$/, '')}/`);
  return (options.overrides ?? []).filter(
    ({ path }) => path === undefined || isUnder(path) || isUnder(encodeURI(path)),
  );
}

/** The options with every entry that matches laid over them, in order. */
function optionsAt(options, pieces, name) {
  const entries = entriesFor(options, pieces).filter(({ param = name }) => param === name);
  const settings = [options, ...entries].flatMap(Object.entries);
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}

/** The parts that are read, each with its own options, and the values that declare a charset. */
function readParts(pieces, options) {
  const forUrl = optionsAt(options, pieces);
  const parts = [];
  const labels = [];
  for (const part of pieces.filter(({ place }) => place)) {
    const name = part.name === undefined ? undefined : readName(part.name, forUrl.charset);
    if (forUrl.ignoreParams?.includes(name)) continue;
    part.options = part.place === 'value' ? optionsAt(options, pieces, name) : forUrl;
    parts.push(part);
    if (part.place !== 'value' || !forUrl.charsetParams?.includes(name)) continue;
    const charset = nameOf(readName(part.text, forUrl.charset));
    if (!UNUSABLE.includes(charset)) labels.push({ part, charset });
  }
  return { forUrl, parts, labels };
}

function charsetOf(setting) {
  if (!Array.isArray(setting)) return setting && nameOf(setting);
  return (bytes, byChance) => sourceOf(toCharset(setting)).guess(bytes, byChance)?.name;
}

/** A part's `output` and `found`. `evidence` is the first part that some charset converted. */
function repairPart(part, { legacy, declared, codePages }, evidence) {
  const { options, place } = part;
  const inPath = place === 'path';
  const label = inPath ? undefined : declared;
  const charset = label ?? charsetOf(options.charset);
  const found = [...part.found];
  const forTable = { ...options, charset, codePages, isCharsetSet: options.charset };
  let output = applyTable(part.output, inPath, legacy, forTable, found);
  if (output === undefined) return { output: part.output, found: [...found, 'unknown-charset'] };
  const plus = options.plus ?? (part.spellsSpaces ? 'literal' : 'keep');
  if (legacy && plus === (inPath ? 'space' : 'literal')) {
    output = output.split('+').join(inPath ? '%20' : '%2B');
  }
  const setting = String(label ?? options.charset);
  if (options.garbled) {
    const isProven = evidence && (evidence.setting === setting || evidence.name === charset);
    output = ungarble(output, charset, label ?? (isProven ? evidence.name : undefined), found);
  }
  const name = /charset:(?!utf-16)([^,]*)/.exec(found.join())?.[1];
  return { output, found, setting, name };
}

function repairOnce(url, options) {
  const pieces = cut(url);
  const { forUrl, parts, labels } = readParts(pieces, options);

  for (const part of parts.filter(({ options }) => options.doubleEncoded)) {
    for (let pass = 0; pass < 3 && /%(25){1,3}u[0-9A-Fa-f]{4}/.test(part.output); pass++) {
      part.output = part.output.replace(/%25(u[0-9A-Fa-f]{4}|[0-9A-Fa-f]{2})/g, '%$1');
      part.found.push('double-encoded', 'hidden-ascii');
    }
  }
  for (const part of parts) {
    const unwrapped = part.options.garbled && part.found.length === 0 && unwrap(part.output);
    if (unwrapped)
      Object.assign(part, { output: unwrapped, found: ['encoded-twice', 'hidden-ascii'] });
    const tokens = tokensOf(part.output);
    part.spellsSpaces = tokens.some(isEscape) && tokens.includes('%20');
  }
  const legacy = parts.some((part) => tokensOf(part.output).some(isEscape));

  const last = pieces.at(-2);
  if (last.place === 'value' && last.options?.dropTruncated) {
    const whole = withoutCutEnd(last.output);
    if (whole !== last.output) last.found.push('truncated');
    last.output = whole;
  }

  const end = parts.findLast(({ place }) => place === 'path');
  if (end.options.garbled) {
    const whole = withoutCutPath(end.output, charsetOf(end.options.charset));
    if (whole !== end.output) end.found.push('truncated');
    end.output = whole;
  }

  const whole = { legacy, declared: labels[0]?.charset, codePages: codePagesOf(url.split('#')[0]) };
  const evidence = parts.map((part) => repairPart(part, whole)).find(({ name }) => name);
  for (const part of parts) {
    const { output, found } = repairPart(part, whole, evidence);
    Object.assign(part, { output, found });
  }

  const found = parts.flatMap((part) => part.found);
  const isChanged = parts.some(({ output, text }) => output !== text);
  if (isChanged && url.length > (forUrl.maxLength ?? 65_536)) {
    return { url, found: [], code: 'too-long', offset: 0 };
  }
  const refuses = {
    'ambiguous-path': (part) => part.place === 'path' && isAmbiguous(part.text, part.output),
    'lone-surrogate': (part) =>
      part.found.includes('lone-surrogate') &&
      (part.options.loneSurrogate ?? (part.place === 'path' ? 'reject' : 'replace')) === 'reject',
  };
  for (const [code, applies] of Object.entries(refuses)) {
    const atFault = parts.find(applies);
    if (atFault) return { url, found, code, offset: atFault.offset };
  }

  const repaired = pieces.map((piece) => piece.output).join('');
  const isConverted = (part) =>
    part.place !== 'path' && /percent-u|latin1|legacy-charset|twice/.test(part.found.join());
  const entries = entriesFor(options, pieces);
  const choosesByName =
    forUrl.charsetParams?.length > 0 || entries.some(({ param }) => param !== undefined);
  const changesName = (part) =>
    (part.place === 'name' && /-encoded|twice|mojibake|legacy-charset/.test(part.found.join())) ||
    (part.place === 'value' && part.found.includes('truncated'));
  const matchesAnew =
    (choosesByName && parts.some(changesName)) ||
    entriesFor(options, cut(repaired)).length !== entries.length;
  return {
    url: parts.some(isConverted) ? relabel(repaired, forUrl) : repaired,
    found,
    matchesAnew,
  };
}

function relabel(url, forUrl) {
  const pieces = cut(url);
  const { labels } = readParts(pieces, { ...forUrl, overrides: [] });
  for (const { part, charset } of labels) if (charset !== 'utf-8') part.output = 'utf-8';
  return pieces.map((piece) => piece.output).join('');
}

/** Options that match only the repaired path or name get their turn too, and may refuse it. */
function repairFully(url, options) {
  const { matchesAnew, ...first } = repairOnce(url, options);
  if (!matchesAnew) return first;
  const second = repairFully(first.url, options);
  if (second.url === first.url && !second.code) return first;
  const solved = first.found.filter((finding) => finding !== 'unknown-charset');
  const found = [...solved, ...second.found];
  if (!second.code) return { url: second.url, found };
  const atFault = cut(first.url).findIndex(
    ({ place, offset }) => place && offset === second.offset,
  );
  return { url, found, code: second.code, offset: second.offset && cut(url)[atFault].offset };
}

/** `{ url, findings }`, with `charsets` if any were used, and `code` and `offset` if refused. */
export function referenceInspect(url, options = {}) {
  const { found, ...result } = repairFully(url, options);
  const sorted = [...new Set(found)].sort();
  const charsets = sorted.flatMap((entry) => /^charset:(.*)/.exec(entry)?.[1] ?? []);
  const findings = sorted.filter((entry) => !entry.startsWith('charset:'));
  return { ...result, findings, ...(charsets.length > 0 && { charsets }) };
}
