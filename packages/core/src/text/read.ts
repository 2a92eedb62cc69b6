/** Questions about a whole string, and the making of one. */

export function holdsEscape(text: string): boolean {
  return /%u[0-9A-Fa-f]{4}/.test(text);
}

/** Whether `text` has a `%` that starts neither an escape nor a byte. */
export function holdsStrayPercent(text: string): boolean {
  return /%(?![0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4})/.test(text);
}

/** The string of `length` UTF-16 units. Built in chunks, which keeps long ones flat and small. */
export function textOf(length: number, unitAt: (index: number) => number): string {
  let text = '';
  const chunk: number[] = [];
  for (let index = 0; index < length; index++) {
    if (chunk.push(unitAt(index)) === 4096) text += String.fromCharCode(...chunk.splice(0));
  }
  return text + String.fromCharCode(...chunk);
}
