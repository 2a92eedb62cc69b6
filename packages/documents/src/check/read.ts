import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { MAX_DOCUMENT_BYTES } from '../formats.js';

/** Git looks as far for a NUL byte to tell a binary file. */
const HEAD_LENGTH = 8000;

/** UTF-16 has more, even where most of its text is not ASCII. */
const MAX_NUL_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought.
const CONTROL = /[\x01-\x08\x0E-\x19]/;

/** The content of a text file. Of any other, only the start is read. */
export function readTextFile(path: Buffer, shouldBeText: boolean): Buffer | 'binary' | 'too-large' {
  const file = openSync(path, 'r');
  try {
    const head = Buffer.allocUnsafe(HEAD_LENGTH);
    const length = readSync(file, head, { position: 0 });
    if (isBinary(head.subarray(0, length), shouldBeText)) return 'binary';
    return fstatSync(file).size > MAX_DOCUMENT_BYTES ? 'too-large' : readFileSync(file);
  } finally {
    closeSync(file);
  }
}

/** Exports of databases have a stray NUL here and there, but no other control characters. */
function isBinary(head: Buffer, shouldBeText: boolean): boolean {
  if (!head.includes(0) || getBOMEncoding(head)?.startsWith('utf-16')) return false;
  const text = head.toString('latin1');
  const nuls = text.split('\0').length - 1;
  return !shouldBeText || CONTROL.test(text) || nuls > MAX_NUL_SHARE * text.length;
}
