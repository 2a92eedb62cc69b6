// Every runtime has a console, though the language does not define one.
declare const console: { warn(...values: unknown[]): void };

/** Prints a fault in the app's own callbacks or setup that has no other way to be seen. */
export function warn(message: string, ...cause: [unknown?]): void {
  console.warn(`percent-u: ${message}${cause.length > 0 ? ':' : ''}`, ...cause);
}

let hasWarnedOfReader = false;

export function warnOfEarlierReader(): void {
  if (hasWarnedOfReader) return;
  hasWarnedOfReader = true;
  warn(
    'a form was not repaired, because something else had started to read it. ' +
      'For the forms option to work, percent-u must come before the body parser.',
  );
}

/** On the global object, since the preload and a bundled app each have their own copy of this module. */
export const PRELOADED: unique symbol = Symbol.for('percent-u.preloaded');

/** The preload decides before any adapter inside the app can, and would override its options in silence. */
export function warnIfPreloaded(): void {
  if (!(PRELOADED in globalThis)) return;
  warn(
    'percent-u/register handles requests before the adapter in this app sees them, so the ' +
      "adapter's options may not apply. Remove the preload (--import or --require, often in " +
      'NODE_OPTIONS), or remove the adapter and put its options in the file that PERCENT_U_CONFIG names.',
  );
}
