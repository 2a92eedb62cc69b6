import { hasStrayPercent, partsOf } from '@percent-u/core/for-tools';
import { type AddedSettings, DROP_TRUNCATED, flagsOf, GARBLED } from './settings.js';
import { isCutUtf8 } from './text.js';
import { repairsMore, type Trials } from './trial.js';
import type { Verdict } from './verdict.js';

/** A setting, and a cheap first test. Whether it helps is known only from a trial. */
type FlagTest = readonly [AddedSettings, (link: string, verdict: Verdict | undefined) => boolean];

const FLAG_TESTS: readonly FlagTest[] = [
  [{ doubleEncoded: true }, (link) => link.includes('25u')],
  [{ strayPercent: true }, hasStrayPercent],
  [DROP_TRUNCATED, mayBeCut],
  [{ loneSurrogate: 'replace' }, (_, verdict) => verdict?.report?.error?.code === 'lone-surrogate'],
  // For a path that ends in the middle of a character.
  [GARBLED, (_, verdict) => verdict?.kind === 'unreadable'],
];

/** Each flag, other than a charset, that would repair more of a link than the options do. */
export function flagsFor(link: string, verdict: Verdict | undefined, trials: Trials): string[] {
  const url = verdict?.report?.url ?? link;
  const flags: string[] = [];
  for (const [settings, mayHelp] of FLAG_TESTS) {
    if (mayHelp(link, verdict) && repairsMore(trials.run(link, settings), url)) {
      flags.push(flagsOf(settings));
    }
  }
  if (verdict?.garbled && !trials.options.garbled) flags.push(flagsOf(GARBLED));
  return flags;
}

function mayBeCut(link: string, verdict: Verdict | undefined): boolean {
  const findings = verdict?.report?.findings ?? [];
  if (findings.includes('stray-percent') || findings.includes('lone-surrogate')) return true;
  return verdict?.kind === 'unreadable' && isCutUtf8(partsOf(link).at(-1)?.text ?? '');
}
