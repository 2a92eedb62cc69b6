import { STATUS_CODES } from 'node:http';
import { hopByHopNames } from './hop-by-hop.js';

export interface ResponseHeaders {
  /** Name, value, name, value; each byte is one Latin-1 character. */
  readonly fields: string[];
  readonly contentLength: number | undefined;
}

/** The upstream's end-to-end headers, in their order and spelling. */
export function headersForClient(raw: readonly Buffer[]): ResponseHeaders {
  const fields: string[] = [];
  const alwaysHopByHop = hopByHopNames(undefined);
  let connection: string | undefined;
  let length: string | undefined;

  for (let index = 0; index < raw.length; index += 2) {
    const name = (raw[index] as Buffer).toString('latin1');
    const value = (raw[index + 1] as Buffer).toString('latin1');
    const key = name.toLowerCase();
    if (key === 'content-length') length = value;
    else if (key === 'connection') connection = connection ? `${connection},${value}` : value;
    else if (key === 'transfer-encoding') refuseUnlessChunked(value);
    else if (!alwaysHopByHop.has(key)) fields.push(name, value);
  }

  const hopByHop = hopByHopNames(connection);
  const kept = hopByHop === alwaysHopByHop ? fields : without(hopByHop, fields);
  if (length === undefined) return { fields: kept, contentLength: undefined };
  // Last, because Node garbles a non-ASCII Content-Disposition that comes after it.
  kept.push('Content-Length', length);
  return { fields: kept, contentLength: Number(length) };
}

/** undici has read the phrase as UTF-8. Where that lost bytes, the standard phrase stands in. */
export function reasonPhrase(status: number, text: string): string {
  if (/^[\t -~]*$/.test(text)) return text;
  if (/[\p{Control}\uFFFD]/u.test(text)) return STATUS_CODES[status] ?? '';
  return Buffer.from(text).toString('latin1');
}

/** The head of a 1xx response, which Node's response object cannot send as it came. */
export function interimHead(status: number, fields: readonly string[]): Buffer {
  const lines = fields.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`));
  const reason = STATUS_CODES[status] ?? '';
  return Buffer.from(`HTTP/1.1 ${status} ${reason}\r\n${lines.join('')}\r\n`, 'latin1');
}

function without(names: ReadonlySet<string>, fields: readonly string[]): string[] {
  const nameAt = (index: number): string => fields[index - (index % 2)] as string;
  return fields.filter((_, index) => !names.has(nameAt(index).toLowerCase()));
}

/** No other coding was asked for, and the client would get its bytes as if they were the content. */
function refuseUnlessChunked(coding: string): void {
  if (coding.trim().toLowerCase() !== 'chunked')
    throw new Error('the upstream used a Transfer-Encoding other than chunked');
}
