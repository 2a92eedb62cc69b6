import { clip } from './terminal.js';

/**
 * A copy of a file's text that is safe to hold on to. In V8 a slice keeps the whole chunk that it was
 * cut from alive, so a few thousand short URLs could pin hundreds of megabytes.
 */
export function keep(text: string, maxLength: number = Infinity): string {
  return structuredClone(clip(text, maxLength));
}
