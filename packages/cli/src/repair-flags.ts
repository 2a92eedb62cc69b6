/** The flags that stand for the core's options, and `--config`. They are derived from its rules. */

import { charset, declaredOnly, detect } from '@percent-u/charsets/internal';
import {
  type CharsetLoader,
  type ConfigOptions,
  type Configuration,
  optionsFrom,
  readConfigFile,
  readVariables,
  reasonOf,
  TYPED_OPTIONS,
  type TypedOption,
  type Variables,
} from '@percent-u/config/internal';
import type { RepairOptions } from '@percent-u/core';
import { REPAIR_RULES } from '@percent-u/core/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Failure, USAGE_STATUS } from './failure.js';

const charsets: CharsetLoader = () => ({ charset, declaredOnly, detect });

/** What commander has parsed. The other flags of this file are read only through its functions. */
export interface RepairFlags {
  readonly config?: string;
  readonly charset?: string | readonly string[];
}

export function addRepairFlags(command: Command): Command {
  const heading = 'Repair options:';
  const help = 'read the options from this JSON file; flags win over it';
  command.addOption(new Option('--config <file>', help).helpGroup(heading));
  return addFlags(command, heading, true);
}

/** The flags for the options that only an adapter has, such as `--mode`. */
export function addAdapterFlags(command: Command): Command {
  return addFlags(command, 'Policy options:', false);
}

function addFlags(command: Command, heading: string, forRepair: boolean): Command {
  for (const typed of TYPED_OPTIONS) {
    if (typed.isRepairOption === forRepair) command.addOption(flagOf(typed).helpGroup(heading));
  }
  return command;
}

function flagOf({ flag, argument, help, choices, isRepeatable, parse }: TypedOption): Option {
  if (argument === undefined) return new Option(`--${flag}`, help);
  const option = new Option(`--${flag} <${argument}>`, isRepeatable ? `${help}; repeatable` : help);
  if (choices) option.choices(choices);
  return option.argParser((text, earlier) => {
    try {
      return parse(text, earlier, charsets);
    } catch (error) {
      throw new InvalidArgumentError(reasonOf(error));
    }
  });
}

/** The parser of a flag that can be given more than once. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The file's configuration, with `variables` over it and the flags over both. */
export function configurationFrom(flags: RepairFlags, variables: Variables = {}): Configuration {
  const flagValue = (typed: TypedOption): unknown =>
    Reflect.get(flags, flagOf(typed).attributeName());
  const given = TYPED_OPTIONS.filter((typed) => flagValue(typed) !== undefined);
  const others = TYPED_OPTIONS.filter((typed) => !given.includes(typed));
  const file = flags.config ?? (variables.PERCENT_U_CONFIG || undefined);
  try {
    return {
      ...(file !== undefined && readConfigFile(file, charsets).configuration),
      ...readVariables(variables, charsets, others),
      ...Object.fromEntries(given.map((typed) => [typed.key, flagValue(typed)])),
    };
  } catch (error) {
    throw new Failure(reasonOf(error), USAGE_STATUS);
  }
}

export function adapterOptionsFrom(flags: RepairFlags, variables: Variables): ConfigOptions {
  return optionsFrom(configurationFrom(flags, variables), charsets);
}

export function repairOptionsFrom(flags: RepairFlags): RepairOptions {
  return repairOptionsOf(configurationFrom(flags));
}

/** The functions take no adapter option, though one file serves every command. */
export function repairOptionsOf(configuration: Configuration): RepairOptions {
  const entries = Object.entries(optionsFrom(configuration, charsets));
  return Object.fromEntries(entries.filter(([key]) => key in REPAIR_RULES));
}
