/** The two ways in that come with no response object: an upgrade's socket and an HTTP/2 stream. */

import { Http2ServerRequest, type IncomingHttpHeaders, type ServerHttp2Stream } from 'node:http2';
import type { Duplex } from 'node:stream';
import type { Answer, InboundRequest } from '@percent-u/core/for-adapters';

export type Stream = ServerHttp2Stream & InboundRequest;

export function answerOnSocket(socket: Duplex, answer: Answer, method: string | undefined): void {
  const fields = Object.entries({ ...answer.headers, connection: 'close' });
  const head = fields.map(([name, value]) => `${name}: ${value}\r\n`).join('');
  const body = method === 'HEAD' ? '' : answer.body;
  // Node has let go of this socket: nothing else would catch a reset, or close it.
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${answer.status} ${answer.statusText}\r\n${head}\r\n${body}`, () =>
    socket.destroy(),
  );
}

/** A request to show the app's callbacks. Changes to it are made in `headers` and `rawHeaders`. */
export function requestOfStream(
  stream: Stream,
  headers: IncomingHttpHeaders,
  rawHeaders: string[] = [],
): Http2ServerRequest {
  return new Http2ServerRequest(stream, headers, {}, rawHeaders);
}

export function answerOnStream(stream: Stream, { status, headers, body }: Answer): void {
  if (stream.closed || stream.destroyed) return;
  stream.respond({ ':status': status, ...headers });
  // For HEAD, respond() has ended the stream already.
  if (!stream.writableEnded) stream.end(body);
}
