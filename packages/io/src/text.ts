import { escapeUnit } from '@percent-u/core/for-tools';

const UNSAFE = /[\p{Control}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]/gu;

/** Spells out what could move the cursor, end the line or reorder the text around it. */
export function forTerminal(text: string): string {
  return text.replace(UNSAFE, escapeUnit);
}

export function terminalLine(text: string): string {
  return `${forTerminal(text)}\n`;
}

/** One word of a command that the user can paste into a shell. */
export function forShell(text: string): string {
  return /^[\w./:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** At most `length` UTF-16 units of `text`, with an ellipsis where it was cut. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/**
 * A copy of a file's text that is safe to hold on to. In V8 a slice keeps the whole chunk that it was
 * cut from alive, so a few thousand short URLs could pin hundreds of megabytes.
 */
export function keep(text: string, maxLength: number = Infinity): string {
  return structuredClone(clip(text, maxLength));
}
