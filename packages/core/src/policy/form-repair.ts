/** What the body of a form becomes, so that the app's own parser reads it as UTF-8 and takes it. */

import { PercentUError } from '../error.js';
import { hasOptIn, merge, type Settings, withValues } from '../options/settings.js';
import { repair } from '../repair/repair.js';
import { type Report, reportOf } from '../report.js';
import { isUtf8Label, UNREADABLE } from '../text/charset.js';
import { hasEscape, hasHighByte } from '../text/patterns.js';
import type { Context } from './context.js';

export interface FormRepair {
  /** Its `original` and `url` are the body before and after, with one character for each byte. */
  readonly found: Report;
  /** Set if the body needs nothing, and only the charset in its `Content-Type` is to change. */
  readonly isOnlyLabel?: true;
}

/**
 * `body` has one character for each byte, or is `undefined` if it was too large to read. `label` is
 * the charset that `Content-Type` names.
 */
export function repairForm<Request>(
  body: string | undefined,
  label: string | undefined,
  context: Context<Request>,
): FormRepair | undefined {
  if (body === undefined) return unchecked('is larger than 1 MiB');
  const { options, hostname, budget } = context;
  const settings =
    body.length > MAX_LENGTH_FOR_GARBLED
      ? merge(withValues(context.settings.entries, { garbled: false }))
      : context.settings;
  // Scripts say UTF-8 whatever they send, so that label tells nothing.
  const isLabelled = label !== undefined && !isUtf8Label(label);
  const decoder = isLabelled ? options.lookUp(label) : undefined;
  const declared = isLabelled ? (decoder ? { decoder } : UNREADABLE) : undefined;

  // A label alone asks for no repair, so `100%users` must not pass for an escape.
  const mayNeedRepair = options.hasOptIn ? body.includes('%') : hasEscape(body);
  if (mayNeedRepair && hasTooManyParts(body)) return unchecked('has too many encoded fields');
  const input = { text: body, isBare: true, options, settings, hostname, declared };
  const found = mayNeedRepair ? reportOf(body, repair(input, budget)) : undefined;
  if (found === undefined) {
    return label && decoder ? relabelAscii(body, label, decoder.name, settings) : undefined;
  }
  if (found.url === body) return { found };

  // A label that changes would be wrong for the bytes that stayed in the old charset.
  const relabelled = relabelFields(found.url, settings);
  const isMixed = found.findings.includes('unknown-charset');
  if (isLabelled ? isMixed || RAW_NON_ASCII.test(body) : isMixed && relabelled !== found.url) {
    return { found: { original: body, url: body, findings: ['unknown-charset'] } };
  }
  return { found: { ...found, url: relabelled } };
}

// A repair stops the event loop. These keep that to some tens of milliseconds for any form.
const MAX_ENCODED_PARTS = 5000;
const MAX_LENGTH_FOR_GARBLED = 64 * 1024;

function hasTooManyParts(body: string): boolean {
  const encodedPart = /[%+][^&=]*/g;
  let count = 0;
  while (count <= MAX_ENCODED_PARTS && encodedPart.test(body)) count++;
  return count > MAX_ENCODED_PARTS;
}

function unchecked(reason: string): FormRepair {
  const message = `The form ${reason}, so it was passed on without being checked.`;
  const error = new PercentUError('too-long', message);
  return { found: { original: '', url: '', findings: [], error } };
}

const RAW_NON_ASCII = /[^\0-\x7F]/;

/**
 * Parsers refuse a label such as Shift_JIS, so a form that loses it when it has Japanese text must
 * lose it when it has none. They take `iso-8859-1`, under which some read `&#9786;` as a character.
 */
function relabelAscii(
  body: string,
  label: string,
  name: string,
  { entries }: Settings,
): FormRepair | undefined {
  if (!entries.some(hasOptIn) || /^iso-8859-1$/i.test(label)) return undefined;
  if (RAW_NON_ASCII.test(body) || hasHighByte(body)) return undefined;
  return {
    found: { original: body, url: body, findings: ['legacy-charset'], charsets: [name] },
    isOnlyLabel: true,
  };
}

/** Rails and qs send a check mark, which a page in a legacy charset submits as `&#10003;`. */
const LEGACY_SENTINEL = /utf8=(?<![^&]utf8=)%26%2310003%3[Bb](?=&|$)/g;

/** A browser fills in a hidden field of this name with the charset that it used. */
const LEGACY_CHARSET_FIELD =
  /_charset_=(?<![^&]_charset_=)(?![Uu][Tt][Ff]-?8(?:&|$))[\w.-]+(?=&|$)/g;

/** Changes the fields by which a form tells its parser that it is not UTF-8. */
function relabelFields(body: string, { ignoreParams }: Settings): string {
  const relabel = (text: string, field: RegExp, name: string, value: string): string =>
    ignoreParams.includes(name) ? text : text.replace(field, `${name}=${value}`);
  const withSentinel = relabel(body, LEGACY_SENTINEL, 'utf8', '%E2%9C%93');
  return relabel(withSentinel, LEGACY_CHARSET_FIELD, '_charset_', 'utf-8');
}
