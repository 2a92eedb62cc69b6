/**
 * A client can send bytes that are neither percent-encoded nor UTF-8. To lose none of them, a target
 * holds each as a lone surrogate from U+DC80 to U+DCFF, as Python's `surrogateescape` does.
 */

import { isUtf8 } from 'node:buffer';

const STAND_IN_BASE = 0xdc00;
const STAND_IN = /([\uDC80-\uDCFF])/u;
const NON_ASCII = /[^\0-\x7F]+/g;

export function textOfBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xFF]/g, (byte) => String.fromCharCode(STAND_IN_BASE + byte.charCodeAt(0)));
}

/** The bytes that the client sent. */
export function bytesOfTarget(target: string): Buffer {
  const bytesOf = (piece: string, index: number): Buffer =>
    index % 2 === 0 ? Buffer.from(piece) : Buffer.of(piece.charCodeAt(0) - STAND_IN_BASE);
  return Buffer.concat(target.split(STAND_IN).map(bytesOf));
}

/** The same target in ASCII, as the client should have sent it. */
export function percentEncoded(target: string): string {
  return target.replace(NON_ASCII, (run) =>
    bytesOfTarget(run).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}
