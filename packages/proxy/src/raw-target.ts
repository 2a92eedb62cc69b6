/**
 * curl and old browsers send `GET /search?q=東京` with its bytes as they are, and Apache and nginx
 * serve that. Node's parser stops at the first of them, and shows only the chunk that holds it. This
 * keeps what came before, and reads the rest of the head, so that the client can be redirected.
 */

import { METHODS } from 'node:http';
import { type Answer, locationOf } from '@percent-u/core/for-adapters';
import type { LogEntry } from '@percent-u/node/internal';
import { type ClientError, HEAD_TOO_LARGE, INVALID_TARGET } from './malformed.js';
import type { Problem } from './problems.js';
import { MAX_HEAD_BYTES } from './request.js';

const LF = '\n'.charCodeAt(0);
const END_OF_HEAD = /\n\r?\n/;
const REQUEST_LINE = /^(?<method>[\w-]{1,32}) (?<url>.+) HTTP\/\d\.\d\r?\n/;
const HOST_LINE = /\nhost:[\t ]*([!-~]+)/i;
const LONGEST_FIRST = [...METHODS].sort((one, other) => other.length - one.length);

/** A path, or an HTTP URL with an ASCII host. Other servers refuse control characters too. */
const VALID_LINE = /^\S+ (?:\/|https?:\/\/[\w.:[\]-]+[/?])[!-~\x80-\xFF]* HTTP\/1\.[01]\r?\n/i;

/** What can be told of a request that was not parsed: nothing, unless `text` starts with its line. */
export function requestIn(text: string): Pick<LogEntry, 'method' | 'url' | 'host'> {
  const line = REQUEST_LINE.exec(text)?.groups;
  const [head = ''] = text.split(END_OF_HEAD, 1);
  return line ? { ...line, host: HOST_LINE.exec(head)?.[1] } : {};
}

export function failedOnRawByte({ code, rawPacket, bytesParsed = 0 }: ClientError): boolean {
  return code === 'HPE_INVALID_URL' && (rawPacket?.[bytesParsed] ?? 0) >= 0x80;
}

/** What is wrong with a head, apart from its raw bytes. */
export function problemWithRawHead(head: string): Problem | undefined {
  if (head.length > MAX_HEAD_BYTES) return HEAD_TOO_LARGE;
  return VALID_LINE.test(head) ? undefined : INVALID_TARGET;
}

/** 307 keeps the method and the body, and is not cached. */
export function redirectTo(url: string, prefix: string): Answer {
  const headers = { location: locationOf(url, prefix), 'content-length': '0' };
  return { status: 307, statusText: 'Temporary Redirect', headers, body: '' };
}

/** Each byte is one Latin-1 character here. */
export class RawHeadReader {
  /** What has come since the last line break, or after `start`, since the start of the request. */
  #text = '';
  #lastTwo = '';
  #alreadyRead = 0;

  /** Takes each chunk of a head that the parser has accepted. */
  follow(chunk: Buffer): void {
    const lineStart = chunk.lastIndexOf(LF) + 1;
    if (lineStart > 0 || this.#text.length > MAX_HEAD_BYTES) this.#text = '';
    if (lineStart < chunk.length) this.#text += chunk.toString('latin1', lineStart);
  }

  /** Call it where `failedOnRawByte`, and then give that chunk and the next ones to `read`. */
  start({ rawPacket, bytesParsed = 0 }: ClientError): void {
    // Read backwards, since the end of an earlier request's body may be on the same line.
    const before = this.#text + rawPacket?.toString('latin1', 0, bytesParsed);
    const targetStart = before.lastIndexOf(' ') + 1;
    const upToMethod = before.slice(0, targetStart).trimEnd();
    const method = LONGEST_FIRST.find((name) => upToMethod.endsWith(name)) ?? '';
    this.#text = `${method} ${before.slice(targetStart)}`;
    this.#alreadyRead = bytesParsed;
  }

  /** Returns the head, once it has ended or is over the limit. */
  read(chunk: Buffer): string | undefined {
    const overlap = this.#lastTwo.length;
    const recent = this.#lastTwo + chunk.toString('latin1', this.#alreadyRead);
    const end = recent.search(END_OF_HEAD);
    this.#text += recent.slice(overlap, end === -1 ? undefined : end + 1);
    this.#lastTwo = recent.slice(-2);
    this.#alreadyRead = 0;
    return end !== -1 || this.#text.length > MAX_HEAD_BYTES ? this.#text : undefined;
  }
}
