/** The options as people type them: as flags of the command, and as environment variables. */

import { ADAPTER_RULES, describe, REPAIR_RULES, type Rule } from '@percent-u/core/internal';
import { type CharsetLoader, type Configuration, optionsFrom, reasonOf } from './configuration.js';

export interface TypedOption {
  readonly key: keyof Configuration;
  /** Without its dashes, such as `ignore-param`. */
  readonly flag: string;
  readonly variable: string;
  readonly help: string;
  /** What `--help` calls its argument. A switch has none. */
  readonly argument: string | undefined;
  readonly choices: readonly string[] | undefined;
  readonly isRepeatable: boolean;
  readonly isRepairOption: boolean;
  /**
   * The value for one flag's argument, added to `earlier` if the flag is repeatable.
   * @throws {TypeError} With a sentence that says what the option takes.
   */
  parse(text: string, earlier: unknown, charsets: CharsetLoader): unknown;
}

export const TYPED_OPTIONS: readonly TypedOption[] = Object.entries<Rule>(ADAPTER_RULES).flatMap(
  ([key, rule]): TypedOption[] => {
    if (rule.flag === undefined) return [];
    const { help, argument, item } = rule.flag;
    const flag = item ?? key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [
      {
        key: key as keyof Configuration,
        flag,
        variable: variableOf(flag),
        help,
        argument,
        choices: argument === undefined ? undefined : rule.choices?.map(String),
        isRepeatable: item !== undefined,
        isRepairOption: key in REPAIR_RULES,
        parse: (text, earlier, charsets) =>
          key === 'charset' ? parseCharset(text, charsets) : parse(rule, text, earlier),
      },
    ];
  },
);

export function variableOf(flag: string): string {
  return `PERCENT_U_${flag.toUpperCase().replaceAll('-', '_')}`;
}

export function parseSwitch(text: string): boolean {
  if (/^(?:true|1)$/i.test(text)) return true;
  if (/^(?:false|0)$/i.test(text)) return false;
  throw new TypeError('It takes true, false, 1 or 0.');
}

/** The items of a variable that stands for a repeatable flag. */
export function itemsOf(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

function parse({ accepts, choices, flag, takes }: Rule, text: string, earlier: unknown): unknown {
  if (flag?.argument === undefined) return parseSwitch(text);
  if (flag.item !== undefined) {
    if (accepts([text])) return [...((earlier ?? []) as string[]), text];
    throw new TypeError(`${describe(text)} is not a valid ${flag.argument}.`);
  }
  const value = /^(?:[1-9]\d{0,14}|Infinity)$/.test(text) ? Number(text) : text;
  if (accepts(value)) return value;
  throw new TypeError(
    choices ? `Allowed choices are ${choices.join(', ')}.` : `It takes ${takes}.`,
  );
}

function parseCharset(text: string, charsets: CharsetLoader): string | string[] {
  const charset = text.includes(',') ? itemsOf(text) : text;
  try {
    optionsFrom({ charset }, charsets);
    return charset;
  } catch (error) {
    throw new TypeError(`${reasonOf(error).replace(/^./, (first) => first.toUpperCase())}.`);
  }
}

export type Variables = Readonly<Record<string, string | undefined>>;

/**
 * What the variables of `options` set. An empty variable is not set. Unknown ones are no fault:
 * Kubernetes sets PERCENT_U_PORT and more for a service named percent-u.
 */
export function readVariables(
  variables: Variables,
  charsets: CharsetLoader,
  options: readonly TypedOption[] = TYPED_OPTIONS,
): Configuration {
  const entries = options.flatMap(({ key, variable, isRepeatable, parse }) => {
    const text = variables[variable];
    if (!text) return [];
    try {
      const items = isRepeatable ? itemsOf(text) : [text];
      return [[key, items.reduce<unknown>((earlier, item) => parse(item, earlier, charsets), [])]];
    } catch (error) {
      throw new TypeError(`percent-u: ${variable} is invalid. ${reasonOf(error)}`);
    }
  });
  return Object.fromEntries(entries);
}
