import * as fs from 'node:fs';
import { sep } from 'node:path';
import { MAX_DOCUMENT_BYTES } from '@percent-u/documents';

/** Git looks as far for a NUL byte to tell a binary file. */
const HEAD_LENGTH = 8000;

/** UTF-16 has more, even where most of its text is not ASCII. */
const MAX_NUL_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought.
const CONTROL = /[\x01-\x08\x0E-\x19]/;

/** Most pages fit, and then cost no allocation. */
const scratch = Buffer.allocUnsafe(256 * 1024);

export const TEMPORARY_NAME = /\.percent-u-[a-z\d]+\.tmp$/;

export interface Content {
  readonly kind: 'text' | 'binary' | 'too-large';
  /** Valid until the next file is read. Only text is read to its end. */
  readonly bytes: Buffer;
}

export function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}

/** Unless a file `shouldBeText`, one NUL byte makes it binary. */
export function readContent(path: Buffer, shouldBeText: boolean): Content {
  const file = fs.openSync(path, 'r');
  try {
    const head = scratch.subarray(0, fill(file, scratch, 0));
    if (!isUtf16(head) && isBinary(head.subarray(0, HEAD_LENGTH), shouldBeText))
      return { kind: 'binary', bytes: head };
    if (head.length < scratch.length) return { kind: 'text', bytes: head };

    const { size } = fs.fstatSync(file);
    if (size > MAX_DOCUMENT_BYTES) return { kind: 'too-large', bytes: head };
    const whole = Buffer.allocUnsafe(size);
    return { kind: 'text', bytes: whole.subarray(0, fill(file, whole, head.copy(whole))) };
  } finally {
    fs.closeSync(file);
  }
}

/** Exports of databases have a stray NUL here and there, but no other control characters. */
function isBinary(head: Buffer, shouldBeText: boolean): boolean {
  if (!head.includes(0)) return false;
  if (!shouldBeText) return true;
  const text = head.toString('latin1');
  return CONTROL.test(text) || text.split('\0').length - 1 > MAX_NUL_SHARE * text.length;
}

function fill(file: number, buffer: Buffer, start: number): number {
  let length = start;
  while (length < buffer.length) {
    const count = fs.readSync(file, buffer, length, buffer.length - length, null);
    if (count === 0) break;
    length += count;
  }
  return length;
}

/**
 * Writes a copy beside the file and renames it, so that the file is always either old or new,
 * whatever fails. Returns how many hard links still lead to the old content.
 */
export function replaceFile(path: Buffer, original: Buffer, repaired: Buffer): number {
  // A rename needs no right to write the file itself, but read-only is meant to protect it.
  fs.accessSync(path, fs.constants.W_OK);
  const { mode, uid, gid, nlink } = fs.statSync(path);
  const name = `.percent-u-${Math.random().toString(36).slice(2)}.tmp`;
  const copy = Buffer.concat([path.subarray(0, path.lastIndexOf(sep) + 1), Buffer.from(name)]);

  const file = fs.openSync(copy, 'wx', 0o600);
  try {
    try {
      fs.writeFileSync(file, repaired);
      keepOwner(file, uid, gid);
      fs.fchmodSync(file, mode & 0o7777);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    if (!fs.readFileSync(path).equals(original)) throw new Error('it changed while it was checked');
    fs.renameSync(copy, path);
  } catch (error) {
    fs.rmSync(copy, { force: true });
    throw error;
  }
  return nlink - 1;
}

function keepOwner(file: number, uid: number, gid: number): void {
  const own = fs.fstatSync(file);
  if (own.uid === uid && own.gid === gid) return;
  try {
    fs.fchownSync(file, uid, gid);
  } catch {
    throw new Error('its owner and group could not be kept; run the command as its owner');
  }
}
