import { type Configuration, REPAIR_FLAGS, withCharsets } from '@percent-u/config/internal';
import type { RepairOptions } from '@percent-u/core';
import { forShell } from '@percent-u/io';

/** What to add to the options, as a configuration file holds it. Overrides come after theirs. */
export type AddedSettings = Configuration;

/** Settings to try, and when they are the right ones, in whole sentences. */
export type Candidate = readonly [settings: AddedSettings, reason: string];

export const GARBLED: AddedSettings = { garbled: true };
export const DROP_TRUNCATED: AddedSettings = { dropTruncated: true };
export const STRAY_PERCENT: AddedSettings = { strayPercent: true };
export const LONE_SURROGATE: AddedSettings = { loneSurrogate: 'replace' };

export function withSettings(options: RepairOptions, settings: AddedSettings): RepairOptions {
  const overrides = [...(options.overrides ?? []), ...(settings.overrides ?? [])];
  // It leaves the charsets of the options as they are, and loads those that the settings name.
  return withCharsets({ ...options, ...settings, overrides } as Configuration);
}

/** A list that is given replaces the one in the options, so it must repeat that one. */
export function withCharsetParams(
  given: readonly string[] = [],
  ...params: string[]
): AddedSettings {
  return { charsetParams: [...new Set([...given, ...params])] };
}

/** As the command takes them: `--charset shift_jis --double-encoded`. No flag sets an override. */
export function flagsOf(settings: AddedSettings): string {
  if (settings.overrides) return `--config FILE, with ${JSON.stringify(settings)}`;
  const flags = Object.entries(settings).flatMap(([key, value]) => {
    const flag = `--${REPAIR_FLAGS.find((known) => known.key === key)?.name}`;
    return value === true ? flag : [value].flat().map((item) => `${flag} ${forShell(`${item}`)}`);
  });
  return flags.join(' ');
}
