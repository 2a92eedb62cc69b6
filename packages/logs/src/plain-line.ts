/** Nearly all lines of a log are of one format and hold no old link, so one expression settles them. */

import { mayBeGarbled, UTF8_CHARACTER } from '@percent-u/core/for-tools';

/** Printable ASCII that no server writes as an escape. */
const TEXT = String.raw`[!$&-[\]-~]*`;
const urlWith = (sequence: string): string => `${TEXT}(?:(?:${sequence})${TEXT})*`;
const ASCII_URL = urlWith('%(?!25)[0-7][0-9A-F]');
const UTF8_URL = urlWith(`${UTF8_CHARACTER}|%(?!25(?:25)*u)[0-7][0-9A-F]`);

function lineWith(target: string): RegExp {
  const request = String.raw`"[A-Z]+ ${target} HTTP/[\d.]+"`;
  return new RegExp(String.raw`^[\w:][^"\t]*\] ${request} \d{3} [\d-]+(?: "${UTF8_URL}"|$)`, 'i');
}

// Tried first, because an expression that captures takes half as long again.
const ASCII_LINE = lineWith(`/${ASCII_URL}`);
const UTF8_LINE = lineWith(`(/${UTF8_URL})`);

/** The engine keeps a stack for the expression. */
const MAX_LENGTH = 8192;

/**
 * Whether this is a request in the common or combined format in whose target and referrer no option
 * can find anything. Traefik's lines, which end in a duration, are left for its warning.
 */
export function isPlainLine(line: string): boolean {
  if (line.length > MAX_LENGTH || line[line.length - 1] === 's') return false;
  if (ASCII_LINE.test(line)) return true;
  const target = UTF8_LINE.exec(line)?.[1];
  return target !== undefined && !mayBeGarbled(target, true);
}
