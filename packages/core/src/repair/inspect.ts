/** The ways into the repair, each of which gives a report, or `undefined` if it finds nothing. */

import { PercentUError } from '../error.js';
import type { Scope, Settings } from '../options/settings.js';
import type { Report } from '../report.js';
import { type CharsetSource, isUtf8Label, UNREADABLE } from '../text/charset.js';
import { hasEscape } from '../text/patterns.js';
import { GuessBudget } from './budget.js';
import { namesOf, STRAY_PERCENT, UNKNOWN_CHARSET } from './findings.js';
import { type Part, partsOf, partsOfQuery } from './layout.js';
import { type HostSource, pathNodeOf, scopeOf } from './lookup.js';
import { repair } from './repair.js';
import type { RepairResult } from './result.js';
import { mayHaveFindings } from './screen.js';
import { repairValue } from './value.js';

export { mayHaveFindings };

export function inspect(
  url: string,
  settings: Settings,
  host?: HostSource,
  budget?: GuessBudget,
): Report | undefined {
  if (!mayHaveFindings(url, settings)) return undefined;
  return reportOf(url, repairUrl(url, settings, host, budget));
}

/** What `inspect` would report as the URL, without the cost of a report. It throws a refusal. */
export function normalize(url: string, settings: Settings): string {
  // Stryker disable next-line ConditionalExpression: the screen only saves time.
  if (!mayHaveFindings(url, settings)) return url;
  const { text, error } = repairUrl(url, settings);
  if (error) throw error;
  return text;
}

/**
 * The options choose by path and by name, and a repair can change both. So where other options
 * match the result, they get their turn at once, and a repaired URL never needs another repair.
 */
function repairUrl(
  url: string,
  settings: Settings,
  host?: HostSource,
  budget?: GuessBudget,
): RepairResult {
  const scope = scopeOf(url, settings, host);
  const result = repair(
    { text: url, isBare: false, scope, declared: undefined },
    scope.maxUrlLength,
    budget,
  );
  // Stryker disable ConditionalExpression,LogicalOperator: it spares a repair that finds nothing.
  const matchesAnew =
    (result.changedNames && scope.choosesByName) ||
    (result.changedPath && pathNodeOf(result.text, settings) !== pathNodeOf(url, settings));
  // Stryker restore ConditionalExpression,LogicalOperator
  if (!matchesAnew || result.text === url) return result;
  // With a whole budget, as the repaired URL would have in a request of its own.
  return combine(url, result, repairUrl(result.text, settings, host), partsOf);
}

function repairQuery(
  text: string,
  scope: Scope,
  declared: CharsetSource | undefined,
  budget?: GuessBudget,
): RepairResult {
  const result = repair({ text, isBare: true, scope, declared }, scope.maxTextLength, budget);
  // Stryker disable next-line ConditionalExpression,LogicalOperator: as in `repairUrl`.
  if (result.text === text || !(result.changedNames && scope.choosesByName)) return result;
  return combine(text, result, repairQuery(result.text, scope, declared, budget), partsOfQuery);
}

/** What becomes of `original`, whose `first` repair got a `second`. If that is refused, all is. */
function combine(
  original: string,
  first: RepairResult,
  second: RepairResult,
  split: (text: string) => Iterable<Part>,
): RepairResult {
  if (second.text === first.text && !second.error) return first;
  const charsets = new Set([first, second].flatMap((result) => result.charsets ?? []));
  const combined = {
    text: second.text,
    findings: (first.findings & ~UNKNOWN_CHARSET) | second.findings,
    charsets: charsets.size > 0 ? [...charsets] : undefined,
  };
  if (!second.error) return combined;

  const { code, message, offset } = second.error;
  const index = [...split(first.text)].findIndex(({ start }) => start === offset);
  const error = new PercentUError(code, message, {
    offset: [...split(original)][index]?.start ?? 0,
  });
  return { ...combined, text: original, error };
}

export function inspectQuery(query: string, settings: Settings): Report | undefined {
  // Stryker disable next-line ConditionalExpression: the screen only saves time.
  if (!mayHaveFindings(query, settings)) return undefined;
  return reportOf(query, repairQuery(query, settings.base, undefined));
}

/** Where a form was sent, and the charset that its `Content-Type` names. */
export interface FormOrigin {
  readonly path: string;
  readonly host?: HostSource | undefined;
  readonly label: string | undefined;
}

/** The body of a form, with one character for each byte. A body that changes is UTF-8 afterwards. */
export function inspectForm(
  body: string,
  origin: FormOrigin,
  settings: Settings,
  budget?: GuessBudget,
): Report | undefined {
  // A label alone asks for no repair, so `100%users` must not pass for an escape.
  if (!(settings.marker === '%u' ? hasEscape(body) : body.includes('%'))) return undefined;
  const scope = scopeOf(origin.path, settings, origin.host);
  const { label } = origin;
  // Scripts say UTF-8 whatever they send, so that label tells nothing.
  if (label === undefined || isUtf8Label(label)) {
    return reportOf(body, repairQuery(body, scope, undefined, budget));
  }

  const decoder = scope.lookUp(label);
  const result = repairQuery(body, scope, decoder ? { decoder } : UNREADABLE, budget);
  // The label would change, and so be wrong for the bytes that stayed in the old charset.
  const staysMixed = result.findings & UNKNOWN_CHARSET || /[^\0-\x7F]/.test(body);
  if (result.text === body || !staysMixed) return reportOf(body, result);
  return reportOf(body, { text: body, findings: UNKNOWN_CHARSET });
}

/** The value of a cookie. A repair spells the text that `decodeComponent` gives. */
export function inspectValue(
  value: string,
  path: string,
  settings: Settings,
  host?: HostSource,
  budget: GuessBudget = new GuessBudget(),
): Report | undefined {
  // Stryker disable next-line all: it only saves time.
  if (!value.includes('%')) return undefined;
  const scope = scopeOf(path, settings, host);
  const result = repairValue(value, scope.settings, scope.maxTextLength, budget);
  if (result.findings === STRAY_PERCENT && !scope.settings.strayPercent) return undefined;
  return reportOf(value, result);
}

function reportOf(original: string, result: RepairResult): Report | undefined {
  const { text: url, findings, charsets, error } = result;
  if (findings === 0 && error === undefined) return undefined;
  const report: { -readonly [Key in keyof Report]: Report[Key] } = {
    original,
    url,
    findings: namesOf(findings),
  };
  if (charsets) report.charsets = charsets.toSorted();
  if (error) report.error = error;
  return report;
}
