/** Reading a body ahead of the app, and putting it back so that the stream seems untouched. */

import type { Readable } from 'node:stream';
import { FormBody } from '@percent-u/core/for-adapters';

/**
 * Node has no public way to learn that a stream's last byte has arrived without ending the stream,
 * or to undo `readableDidRead`, for which `new Request(url, { body })` refuses a stream.
 */
interface Internals {
  readonly _readableState: { readonly ended: boolean; dataEmitted: boolean };
  readonly aborted?: boolean;
}

export function hasReader(stream: Readable): boolean {
  return (
    stream.readableEnded ||
    Boolean(stream.readableEncoding) ||
    stream.listenerCount('data') + stream.listenerCount('readable') > 0
  );
}

/**
 * Calls `replace` with the whole body, or with `undefined` once that proves too large, and leaves
 * in the stream the bytes that it returns, or else those that came. Then calls `done`. If the client
 * leaves first, neither is called.
 */
export function holdBody(
  stream: Readable,
  replace: (body: Uint8Array | undefined) => Uint8Array | undefined,
  done: () => void,
): void {
  const internals = stream as Readable & Internals;
  const state = internals._readableState;
  const body = new FormBody();

  function readAvailable(): void {
    // HTTP/2 ends the stream of a request that was cut off as if it were whole.
    if (stream.destroyed || internals.aborted) return;
    // A read of an empty buffer would emit 'end' if the body is complete.
    while (stream.readableLength > 0) {
      const chunk: Buffer = stream.read();
      if (body.add(chunk)) continue;
      stream.unshift(chunk);
      putBack(replace(undefined) ?? body.bytes);
      return;
    }
    if (state.ended) putBack(replace(body.bytes) ?? body.bytes);
  }

  function putBack(bytes: Uint8Array): void {
    if (bytes.length > 0) stream.unshift(bytes);
    state.dataEmitted = false;
    stream.off('readable', readAvailable);
    // Only on the next tick does the stream notice that the listener has gone.
    process.nextTick(done);
  }

  // With a read under way, adding the listener starts none that could end an empty body.
  if (!state.ended) stream.read(0);
  if (state.ended) readAvailable();
  else stream.on('readable', readAvailable);
}
