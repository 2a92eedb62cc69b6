import { quote } from '../text/quote.js';

/** The one declaration of an option. The command's flags and variables are derived from it too. */
export interface Rule {
  accepts(value: unknown): boolean;
  /** Completes "option x takes ...". */
  readonly takes: string;
  /** Every value that can be typed, if there are only a few. */
  readonly choices?: readonly unknown[];
  /** Checks what an accepted value holds, and throws as `checkOptions` does. */
  checkWithin?(value: never, place: Place): void;
  /** Absent if the option cannot be typed on a command line. */
  readonly flag?: Flag;
}

export interface Flag {
  readonly help: string;
  /** What `--help` calls the flag's argument. A switch has none. */
  readonly argument?: string;
  /** For an option that is a list: the name of the repeatable flag that gives one item. */
  readonly item?: string;
}

export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

/** The keys and indexes that lead to a value in the options. */
export type Place = readonly (string | number)[];

export function oneOf(...choices: readonly unknown[]): Rule {
  const shown = choices.map(describe);
  return {
    accepts: (value) => choices.includes(value),
    takes: `${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}`,
    choices,
  };
}

export function switchRule(help: string): Rule {
  return { ...oneOf(true, false), flag: { help } };
}

export function isListOfStrings(value: unknown): value is readonly string[] {
  return Array.isArray(value) && Array.from(value).every((item) => typeof item === 'string');
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** A TypeError with a hidden `place`, by which a configuration file finds the line at fault. */
export function optionError(place: Place, message: (name: string) => string): TypeError {
  const error = new TypeError(`percent-u: ${message(nameOf(place))}`);
  return Object.defineProperty(error, 'place', { value: place });
}

function nameOf(place: Place): string {
  const steps = place.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').slice(1);
}

/** Throws a TypeError for an unknown key or a wrong value. `undefined` stands for the default. */
export function checkOptions<Options>(
  options: Options,
  rules: Rules<Options>,
  place: Place = [],
): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    const given = describe(options);
    throw optionError(place, (name) => `${name || 'options'} must be an object, not ${given}`);
  }
  for (const key of Object.keys(options)) {
    if (Object.hasOwn(rules, key)) continue;
    const unknown = place.length === 0 ? quote(key) : `${quote(key)} in ${nameOf(place)}`;
    const known = Object.keys(rules).join(', ');
    throw optionError([...place, key], () => `unknown option ${unknown}; the options are ${known}`);
  }
  for (const key in rules) {
    const value = options[key];
    if (value === undefined) continue;
    const { accepts, takes, checkWithin } = rules[key];
    if (!accepts(value)) {
      throw optionError(
        [...place, key],
        (name) => `option ${name} takes ${takes}; got ${describe(value)}`,
      );
    }
    checkWithin?.(value as never, [...place, key]);
  }
}
