import { ServerResponse } from 'node:http';
import type { ProxyRequest } from '../request.js';

/**
 * Node hands over a WebSocket handshake or a CONNECT with the bare socket. With a response, it can
 * be redirected, refused, declined and logged like any request. `undefined` if the client did not
 * wait for an earlier response: Node has dropped the state that would finish that one.
 *
 * Node has no documented way to make a response for a socket. `assignSocket` is what its own server
 * calls; see test/proxy/node-internals.test.ts.
 */
export function responseToHandshake(
  request: ProxyRequest,
  early: Buffer,
): ServerResponse | undefined {
  const { socket } = request;
  const leave = (): void => void socket.destroy();
  socket.on('error', leave);

  const response = new ServerResponse(request);
  try {
    response.assignSocket(socket);
  } catch {
    leave();
    return undefined;
  }
  response.shouldKeepAlive = false;
  response.on('finish', () => socket.destroySoon());
  socket.on('drain', () => response.emit('drain'));
  socket.on('end', () => socket.destroySoon());
  socket.unshift(early);
  return response;
}
