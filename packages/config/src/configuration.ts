import type { Mode, RepairOptions } from '@percent-u/core';
import {
  type AdapterOptions,
  type AdapterOverride,
  checkOptions,
  isListOfStrings,
  type KeyPath,
  optionError,
  STORED_RULES,
  sourceOf,
} from '@percent-u/core/for-tools';
import { loadCharsets } from './load-charsets.js';

type WithModeName<Options> = Omit<Options, 'mode' | 'onLegacy' | 'overrides'> & {
  readonly mode?: Mode | undefined;
};

type ConfigOverride = WithModeName<AdapterOverride<unknown>>;

/** The options that hold no function, and so suit every adapter. */
export type ConfigOptions = WithModeName<AdapterOptions<unknown>> & {
  readonly overrides?: readonly ConfigOverride[] | undefined;
};

/** A label, a list of labels to detect among, or `"auto"`. */
type CharsetSetting = string | readonly string[];

type WithLabels<Options> = Omit<Options, 'charset' | 'overrides'> & {
  readonly charset?: CharsetSetting | undefined;
};

/** What a configuration file holds: the options, with labels in place of charsets. */
export type Configuration = WithLabels<ConfigOptions> & {
  readonly overrides?: readonly WithLabels<ConfigOverride>[] | undefined;
};

/** @throws {TypeError} With the `keyPath` of a wrong value, as the core's own checks do. */
export function optionsFrom(configuration: Configuration): ConfigOptions {
  const options = withCharsets(configuration);
  checkOptions(options, STORED_RULES);
  return options;
}

/** The options with charsets in place of labels. All else is left for the core to check. */
export function withCharsets(configuration: Configuration): ConfigOptions {
  const options = withCharset(configuration, []);
  if (Array.isArray(options?.overrides)) {
    options.overrides = options.overrides.map((entry, index) =>
      withCharset(entry, ['overrides', index]),
    );
  }

  // Declared labels are looked up in the tables, which reach the core only through a charset.
  const layers = [options, options?.overrides].flat();
  if (layers.some((layer) => layer?.charsetParams?.length)) {
    if (typeof options.charset === 'string')
      options.charset = loadCharsets().charset(options.charset);
    options.charset ??= loadCharsets().declaredOnly();
  }
  return options;
}

type Writable<Options> = { -readonly [Name in keyof Options]: Options[Name] };

function withCharset(layer: unknown, keys: KeyPath): Writable<ConfigOptions> {
  if (typeof layer !== 'object' || layer === null || Array.isArray(layer)) return layer as never;
  const { charset } = layer as { charset?: unknown };
  if (charset === undefined || sourceOf(charset)) return { ...layer };
  return { ...layer, charset: charsetFrom(charset, [...keys, 'charset']) };
}

function charsetFrom(setting: unknown, keys: KeyPath): RepairOptions['charset'] {
  if (typeof setting !== 'string' && !(isListOfStrings(setting) && setting.length > 0)) {
    throw optionError(
      keys,
      (name) => `option ${name} takes a label such as "shift_jis", a list of labels, or "auto"`,
    );
  }
  const { charset, detect } = loadCharsets();
  try {
    if (typeof setting !== 'string') return detect(setting);
    return setting.toLowerCase() === 'auto' ? detect() : charset(setting);
  } catch (error) {
    throw optionError(keys, () => reasonOf(error));
  }
}

/** The message of one of our own errors, to be given again after a file's or a flag's name. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.replace(/^percent-u: /, '');
}
