/** Commander's own `env()` takes any value of a switch as true, `false` too, and has no lists. */

import {
  FLAGS,
  type Flag,
  parseSwitch,
  readVariable,
  reasonOf,
  variableOf,
  warningsAbout,
} from '@percent-u/config/internal';
import { Failure, printError, USAGE_STATUS } from '@percent-u/io';
import type { Command, Option } from 'commander';

/** Sets each option of the command from its environment variable, unless it was given as a flag. */
export function readVariables(command: Command, variables: NodeJS.ProcessEnv): void {
  for (const warning of warningsAbout(variables)) printError(warning);
  for (const option of command.options) {
    const key = option.attributeName();
    if (command.getOptionValueSource(key) === 'cli') continue;
    try {
      const value = readVariable(flagOf(option), variables);
      if (value !== undefined) command.setOptionValueWithSource(key, value, 'env');
    } catch (error) {
      throw new Failure(reasonOf(error), USAGE_STATUS);
    }
  }
}

/** Where a failure names a flag whose value came from a variable, names the variable instead. */
export function blameVariables(command: Command, error: unknown): unknown {
  if (!(error instanceof Failure)) return error;
  const message = error.message.replace(/(?<!\S)--[a-z-]+/g, (flag) => {
    const option = command.options.find(({ long }) => long === flag);
    const isVariable = option && command.getOptionValueSource(option.attributeName()) === 'env';
    return isVariable ? variableOf(option.name()) : flag;
  });
  return new Failure(message, error.status);
}

function flagOf(option: Option): Pick<Flag, 'name' | 'isRepeatable' | 'parse'> {
  const name = option.name();
  const parseArgument = (text: string): unknown => option.parseArg?.(text, undefined) ?? text;
  const parse = option.isBoolean() ? parseSwitch : parseArgument;
  return FLAGS.find((flag) => flag.name === name) ?? { name, parse };
}
