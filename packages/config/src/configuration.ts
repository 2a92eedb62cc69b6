import type * as Charsets from '@percent-u/charsets/internal';
import type { Mode, RepairOptions } from '@percent-u/core';
import {
  ADAPTER_RULES,
  type AdapterOptions,
  checkOptions,
  isBuiltInLabel,
  isListOfStrings,
  type Override,
  optionError,
  type Place,
  type Rule,
} from '@percent-u/core/internal';

/** The options that hold no function, and so suit every adapter. */
export type ConfigOptions = Omit<AdapterOptions<unknown>, 'mode' | 'onLegacy'> & {
  readonly mode?: Mode | undefined;
};

/** A label, a list of labels to detect among, or `"auto"`. */
export type CharsetSetting = string | readonly string[];

type WithLabels<Options> = Omit<Options, 'charset' | 'overrides'> & {
  readonly charset?: CharsetSetting | undefined;
};

/** What a configuration file holds: the options, with labels in place of charsets. */
export type Configuration = WithLabels<ConfigOptions> & {
  readonly overrides?: readonly WithLabels<Override>[] | undefined;
};

/** It is called only if a configuration needs the tables. */
export type CharsetLoader = () => Pick<typeof Charsets, 'charset' | 'declaredOnly' | 'detect'>;

const { onLegacy: _function, ...OPTION_RULES } = ADAPTER_RULES;

const CONFIG_RULES = {
  ...OPTION_RULES,
  mode: { ...OPTION_RULES.mode, takes: OPTION_RULES.mode.takes.replace(/, or a function.*/, '') },
  maxLength: { ...OPTION_RULES.maxLength, takes: 'a positive integer' },
} satisfies Record<keyof ConfigOptions, Rule>;

/** @throws {TypeError} With the `place` of a wrong value, as the core's own checks do. */
export function optionsFrom(configuration: Configuration, charsets: CharsetLoader): ConfigOptions {
  const options = withCharset(configuration, [], charsets);
  if (Array.isArray(options?.overrides)) {
    options.overrides = options.overrides.map((entry, index) =>
      withCharset(entry, ['overrides', index], charsets),
    );
  }
  checkOptions<ConfigOptions>(options, CONFIG_RULES);

  // Declared labels are looked up in the tables, which reach the core only through a charset.
  const layers = [options, ...(options.overrides ?? [])];
  if (layers.some(({ charsetParams }) => charsetParams?.length)) {
    if (typeof options.charset === 'string') options.charset = charsets().charset(options.charset);
    options.charset ??= charsets().declaredOnly();
  }
  return options;
}

type Writable<Options> = { -readonly [Name in keyof Options]: Options[Name] };

/** Whatever is no object is returned as it is, for the core's check to refuse. */
function withCharset(
  layer: unknown,
  place: Place,
  charsets: CharsetLoader,
): Writable<RepairOptions> {
  const { charset } = (layer ?? {}) as { charset?: unknown };
  if (typeof layer !== 'object' || layer === null || Array.isArray(layer)) return layer as never;
  if (charset === undefined) return { ...layer };
  return { ...layer, charset: charsetFrom(charset, [...place, 'charset'], charsets) };
}

function charsetFrom(
  setting: unknown,
  place: Place,
  charsets: CharsetLoader,
): RepairOptions['charset'] {
  if (isBuiltInLabel(setting)) return setting;
  if (typeof setting !== 'string' && !(isListOfStrings(setting) && setting.length > 0)) {
    throw optionError(
      place,
      (name) => `option ${name} takes a label such as "shift_jis", a list of labels, or "auto"`,
    );
  }
  const { charset, detect } = charsets();
  try {
    if (typeof setting !== 'string') return detect(setting);
    return setting.toLowerCase() === 'auto' ? detect() : charset(setting);
  } catch (error) {
    throw optionError(place, () => reasonOf(error));
  }
}

/** The message of one of our own errors, to be given again after a file's or a flag's name. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.replace(/^percent-u: /, '');
}
