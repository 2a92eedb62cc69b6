import { AsyncResource } from 'node:async_hooks';
import type { ServerResponse } from 'node:http';
import type { Http2ServerRequest, ServerHttp2Stream } from 'node:http2';
import type { Readable } from 'node:stream';
import { type DecideForm, warnOfEarlierReader } from '@percent-u/core/for-adapters';
import type { RawRequest, RawResponse } from './adapter.js';
import { replaceHeader } from './headers.js';
import { hasReader, holdBody } from './hold-body.js';

/**
 * Reads the form, repairs it in place and calls `done`, with an error if it is refused. `done` is
 * not called if the client leaves first. With no `response`, the app reads the HTTP/2 stream itself.
 */
export function repairForm(
  decide: DecideForm,
  request: RawRequest,
  response: RawResponse | undefined,
  done: (refusal?: Error) => void,
): void {
  const stream = http2StreamOf(request);
  const body: Readable = response ? request : (stream as ServerHttp2Stream);
  if (hasReader(body)) {
    // With `optimizeEmptyRequests`, Node itself ends a request that announces no body.
    if (announcesBody(request)) warnOfEarlierReader();
    done();
    return;
  }

  if (stream) continueStream(request, stream, response);
  else continueResponse(request, response as ServerResponse);
  // Node discards a body that the app ignores, but only if nothing has ever read from it.
  (stream ?? (response as ServerResponse)).once('finish', () => {
    if (!hasReader(body)) body.resume();
  });

  let refusal: Error | undefined;
  const replace = (bytes: Uint8Array | undefined): Uint8Array | undefined => {
    const decision = decide(bytes);
    if (decision.action === 'reject') refusal = decision.error;
    if (decision.action !== 'rewrite') return undefined;
    for (const [name, value] of Object.entries(decision.headers)) {
      replaceHeader(request, name, value);
    }
    return decision.body;
  };
  // The socket's events would otherwise lose the app's AsyncLocalStorage.
  const context = new AsyncResource('percent-u');
  holdBody(
    body,
    (bytes) => context.runInAsyncScope(replace, undefined, bytes),
    () => context.runInAsyncScope(done, undefined, refusal),
  );
}

function announcesBody({ headers, httpVersionMajor }: RawRequest): boolean {
  return (
    httpVersionMajor === 2 ||
    'transfer-encoding' in headers ||
    Number(headers['content-length']) > 0
  );
}

function http2StreamOf(request: RawRequest): ServerHttp2Stream | undefined {
  return request.httpVersionMajor === 2 ? (request as Http2ServerRequest).stream : undefined;
}

// A client that waits for "100 Continue" sends no body, and the app that would send it has not run.

function expectsContinue({ headers, httpVersion }: RawRequest): boolean {
  return httpVersion !== '1.0' && /\b100-continue\b/i.test(headers.expect ?? '');
}

function continueResponse(request: RawRequest, response: ServerResponse): void {
  // Node has no public way to ask whether it has sent one itself.
  if (!expectsContinue(request) || Reflect.get(response, '_sent100')) return;
  response.writeContinue();
  response.writeContinue = (callback) => callback && process.nextTick(callback);
}

function continueStream(
  request: RawRequest,
  stream: ServerHttp2Stream,
  response: RawResponse | undefined,
): void {
  if (!expectsContinue(request) || stream.headersSent || stream.closed || stream.destroyed) return;
  if (stream.sentInfoHeaders?.some((headers) => headers[':status'] === 100)) return;
  stream.additionalHeaders({ ':status': 100 });
  if (response) response.writeContinue = () => true;
}
