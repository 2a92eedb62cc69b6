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
