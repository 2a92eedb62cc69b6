/** Commander's own `env()` takes any value of a switch as true, `false` too, and has no lists. */

import { itemsOf, parseSwitch, variableOf } from '@percent-u/config/internal';
import type { Command, Option } from 'commander';
import { Failure, USAGE_STATUS } from '../../failure.js';
import { collectSkipPath } from './values.js';

/** Sets each of `options` from its environment variable, unless it was given as a flag. */
export function readVariables(
  command: Command,
  options: readonly Option[],
  variables: NodeJS.ProcessEnv,
): void {
  for (const option of options) {
    const text = variables[variableOf(option.name())];
    if (!text || command.getOptionValueSource(option.attributeName()) === 'cli') continue;
    try {
      command.setOptionValueWithSource(option.attributeName(), parseVariable(option, text), 'env');
    } catch (error) {
      const reason = (error as Error).message;
      throw new Failure(`${variableOf(option.name())} is invalid. ${reason}`, USAGE_STATUS);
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

function parseVariable(option: Option, text: string): unknown {
  if (option.isBoolean()) return parseSwitch(text);
  const items = option.parseArg === collectSkipPath ? itemsOf(text) : [text];
  return items.reduce<unknown>(
    (earlier, item) => option.parseArg?.(item, earlier) ?? item,
    undefined,
  );
}
