/** The ways into the repair, each of which gives a report, or `undefined` if it finds nothing. */

import { type Scope, type Settings, scopeOf } from '../options/settings.js';
import type { Report } from '../report.js';
import { type CharsetSource, isUtf8Label, UNREADABLE } from '../text/charset.js';
import { holdsEscape } from '../text/read.js';
import { LATIN1, namesOf, PERCENT_U, STRAY_PERCENT, UNKNOWN_CHARSET } from './findings.js';
import { type Outcome, repair } from './repair.js';
import { repairValue } from './value.js';

/** All that clean traffic pays for: one scan, with no allocation. */
export function mayHaveFindings(text: string, settings: Settings): boolean {
  return text.includes(settings.marker);
}

export function inspect(url: string, settings: Settings): Report | undefined {
  return mayHaveFindings(url, settings) ? reportOf(url, repairUrl(url, settings)) : undefined;
}

/** What `inspect` would report as the URL, without the cost of a report. It throws a refusal. */
export function normalize(url: string, settings: Settings): string {
  if (!mayHaveFindings(url, settings)) return url;
  const { text, error } = repairUrl(url, settings);
  if (error) throw error;
  return text;
}

/**
 * The options choose by path and by name, and a repair can change both. So where other options
 * match the result, they get their turn at once, and a repaired URL never needs another repair.
 */
function repairUrl(url: string, settings: Settings): Outcome {
  const scope = scopeOf(url, settings);
  const outcome = repair(
    { text: url, isBare: false, scope, declared: undefined },
    scope.maxUrlLength,
  );
  const matchesAnew =
    (outcome.changedNames && scope.choosesByName) ||
    (settings.scopes.length > 0 && scopeOf(outcome.text, settings) !== scope);
  if (!matchesAnew || outcome.text === url) return outcome;
  return combine(outcome, repairUrl(outcome.text, settings));
}

function repairQuery(text: string, scope: Scope, declared: CharsetSource | undefined): Outcome {
  const outcome = repair({ text, isBare: true, scope, declared }, scope.maxTextLength);
  if (outcome.text === text || !(outcome.changedNames && scope.choosesByName)) return outcome;
  return combine(outcome, repairQuery(outcome.text, scope, declared));
}

function combine(first: Outcome, second: Outcome): Outcome {
  if (second.text === first.text) return first;
  const charsets = [...new Set([...(first.charsets ?? []), ...(second.charsets ?? [])])];
  return {
    text: second.text,
    findings: (first.findings & ~UNKNOWN_CHARSET) | second.findings,
    charsets: charsets.length > 0 ? charsets : undefined,
  };
}

export function inspectQuery(query: string, settings: Settings): Report | undefined {
  if (!mayHaveFindings(query, settings)) return undefined;
  return reportOf(query, repairQuery(query, settings.base, undefined));
}

/** Where a form was sent, and the charset that its `Content-Type` names. */
export interface FormOrigin {
  readonly path: string;
  readonly label: string | undefined;
}

/** The body of a form, with one character for each byte. A body that changes is UTF-8 afterwards. */
export function inspectForm(
  body: string,
  origin: FormOrigin,
  settings: Settings,
): Report | undefined {
  // A label alone asks for no repair, so `100%users` must not pass for an escape.
  if (!(settings.marker === '%u' ? holdsEscape(body) : body.includes('%'))) return undefined;
  const scope = scopeOf(origin.path, settings);
  const { label } = origin;
  // Scripts say UTF-8 whatever they send, so that label tells nothing.
  if (label === undefined || isUtf8Label(label)) {
    return reportOf(body, repairQuery(body, scope, undefined));
  }

  const decoder = scope.lookUp(label);
  const outcome = repairQuery(body, scope, decoder ? { decoder } : UNREADABLE);
  // The label would change, and so be wrong for the bytes that stayed in the old charset.
  const staysMixed = outcome.findings & UNKNOWN_CHARSET || /[^\0-\x7F]/.test(body);
  if (outcome.text === body || !staysMixed) return reportOf(body, outcome);
  return reportOf(body, { text: body, findings: UNKNOWN_CHARSET });
}

/** The value of a cookie. Its repair spells the text that `decodeComponent` gives. */
export function inspectValue(value: string, path: string, settings: Settings): Report | undefined {
  if (!value.includes('%')) return undefined;
  const scope = scopeOf(path, settings);
  const outcome = repairValue(value, scope.settings, scope.maxTextLength);
  const { findings } = outcome;
  if (findings === STRAY_PERCENT && !scope.settings.strayPercent) return undefined;
  // `decodeComponent` must fall back on Latin-1 where detection is unsure, but a cookie can stay.
  const isUnsure = scope.settings.charset?.guess && (findings & (LATIN1 | PERCENT_U)) === LATIN1;
  return reportOf(value, isUnsure ? { text: value, findings: UNKNOWN_CHARSET } : outcome);
}

function reportOf(original: string, outcome: Outcome): Report | undefined {
  const { text: url, findings, charsets, error } = outcome;
  if (findings === 0 && error === undefined) return undefined;
  const report: { -readonly [Key in keyof Report]: Report[Key] } = {
    original,
    url,
    findings: namesOf(findings),
  };
  if (charsets) report.charsets = charsets.length > 1 ? charsets.toSorted() : charsets;
  if (error) report.error = error;
  return report;
}
