/** The flags that stand for the options, and `--config`, as commander takes them. */

import {
  type ConfigOptions,
  type Configuration,
  configurationOf,
  type Flag,
  optionsFrom,
  POLICY_FLAGS,
  REPAIR_FLAGS,
  reasonOf,
} from '@percent-u/config/internal';
import { Failure, USAGE_STATUS } from '@percent-u/io';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** What commander has parsed. The other flags of this file are read only through its functions. */
export interface RepairFlags {
  readonly config?: string;
  readonly charset?: string | readonly string[];
}

export function addRepairFlags(command: Command): Command {
  return addFlags(command, 'Repair options:', REPAIR_FLAGS);
}

/** The flags for the options that only an adapter has, such as `--mode`. */
export function addAdapterFlags(command: Command): Command {
  return addFlags(command, 'Policy options:', POLICY_FLAGS);
}

function addFlags(command: Command, heading: string, flags: readonly Flag[]): Command {
  for (const flag of flags) command.addOption(optionOf(flag).helpGroup(heading));
  return command;
}

export function optionOf({ name, argument, help, choices, isRepeatable, parse }: Flag): Option {
  if (argument === undefined) return new Option(`--${name}`, help);
  const option = new Option(`--${name} <${argument}>`, isRepeatable ? `${help}; repeatable` : help);
  if (choices) option.choices(choices);
  return option.argParser<unknown>((text, earlier = []) => {
    try {
      return isRepeatable ? [...(earlier as unknown[]), parse(text)] : parse(text);
    } catch (error) {
      throw new InvalidArgumentError(reasonOf(error));
    }
  });
}

/** The parser of a flag that can be given more than once. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The file's configuration with the flags over it. Each call reads the file again. */
export function configurationFrom(flags: RepairFlags): Configuration {
  try {
    return configurationOf(flags);
  } catch (error) {
    throw new Failure(reasonOf(error), USAGE_STATUS);
  }
}

export function optionsOf(flags: RepairFlags): ConfigOptions {
  return optionsFrom(configurationFrom(flags));
}
