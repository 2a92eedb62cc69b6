/** Links that are valid UTF-8 and yet read as nonsense, when the options leave them so. */

import { likelyReadings } from '@percent-u/charsets/internal';
import { doubtAbout, mayBeGarbled, type Part, partsOf } from '@percent-u/core/for-tools';
import { flagsOf, GARBLED } from './settings.js';
import { bytesOfText, decodeLink, isUtf8Text } from './text.js';
import { repairsMore, type Trial, type Trials } from './trial.js';

/** What a garbled link probably stands for. */
export interface Ungarbled {
  readonly repaired: string;
  readonly text: string;
  /** The flags that give this repair. Absent if no option gives it. */
  readonly flags: string | undefined;
  /** All of this as a phrase for people. */
  readonly note: string;
}

/** What is still garbled in `url`, which the options make of `link`. Good text loads no model. */
export function ungarbled(link: string, url: string, trials: Trials): Ungarbled | undefined {
  if (!mayBeGarbled(url, true)) return undefined;
  const trial = withGarbled(link, url, trials);
  if (!trial) return undefined;
  const text = decodeLink(trial.url);
  const flags = flagsOf(trial.settings);
  const note = `probably garbled; ${flags} reads it as ${text}`;
  return { repaired: trial.url, text, flags, note };
}

function withGarbled(link: string, url: string, trials: Trials): Trial | undefined {
  const plain = trials.run(link, GARBLED);
  if (repairsMore(plain, url)) return plain;
  const odd = partsOf(link).filter(isOdd);
  if (odd.length === 0) return undefined;
  const [likeliest] = likelyReadings(bytesOfText(odd));
  const trial = likeliest && trials.run(link, { charset: likeliest.charset, ...GARBLED });
  return trial?.report?.findings.includes('utf8-by-chance') && repairsMore(trial, url)
    ? trial
    : undefined;
}

/** Whether a part is UTF-8, but in no language's alphabet. */
export function isOdd({ text }: Part): boolean {
  return mayBeGarbled(text, true) && isUtf8Text(text) && doubtAbout(text) === 'odd';
}

/**
 * The screen in front of the judge, for a link or any longer text. If every `%` in the text starts
 * ASCII or UTF-8 and this says no, no link in it has a verdict, whatever the options are.
 */
export function hasSignOfGarbling(text: string): boolean {
  return /%(?:25)+u/.test(text) || mayBeGarbled(text, true);
}
