/**
 * A socket that is closed with input unread sends a reset, which can cost the client its response
 * (RFC 9112 9.6). So the proxy closes only its own side at first, and discards input for a while.
 */

import type { Socket } from 'node:net';
import type { ProxyRequest } from './request.js';

const LINGER_MS = 30_000;

/** Ends a connection whose client may still be sending. The client's own close completes it. */
export function closeGently(socket: Socket): void {
  socket.end();
  destroyLater(socket);
}

/** Discards the rest of an upload. Call it when the response has just finished. */
export function discardUpload(request: ProxyRequest): void {
  const { socket } = request;
  // After the last response on a connection, Node has called destroySoon(), and no option prevents
  // that. This takes back its second half.
  socket.off('finish', socket.destroy);
  const cancel = destroyLater(socket);
  request.once('end', () => {
    cancel();
    if (socket.writableEnded) socket.destroySoon();
  });
  request.unpipe().resume();
}

/** Returns a function that cancels it. */
function destroyLater(socket: Socket): () => void {
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  const cancel = (): void => {
    clearTimeout(timer);
    socket.off('close', cancel);
  };
  socket.on('close', cancel);
  return cancel;
}
