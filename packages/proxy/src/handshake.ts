import { type IncomingMessage, ServerResponse } from 'node:http';
import { headersForClient } from './headers.js';
import type { ProxyRequest } from './request.js';

/** How long the upstream has to take the last bytes of a WebSocket client that has gone. */
const TUNNEL_FLUSH_MS = 10_000;

/**
 * Node hands over a WebSocket handshake or a CONNECT with the bare socket. With a response, it can
 * be redirected, refused, declined and logged like any request. `undefined` if the client did not
 * wait for an earlier response: Node has dropped the state that would finish that one.
 */
export function responseToHandshake(
  request: ProxyRequest,
  early: Buffer,
): ServerResponse | undefined {
  const { socket } = request;
  socket.on('error', () => socket.destroy());
  const response = new ServerResponse(request);
  try {
    // Undocumented, but it is what Node's own server calls.
    response.assignSocket(socket);
  } catch {
    socket.destroy();
    return undefined;
  }
  response.shouldKeepAlive = false;
  response.on('finish', () => response.statusCode === 101 || socket.destroySoon());
  socket.on('drain', () => response.emit('drain'));
  socket.on('end', () => socket.destroySoon());
  socket.unshift(early);
  return response;
}

/** Joins the two connections until either one closes. WebSocket has no use for a half-open one. */
export function tunnel(response: ServerResponse, switched: IncomingMessage, early: Buffer): void {
  const [client, upstream] = [response.req.socket, switched.socket];
  const headers = headersForClient(switched.rawHeaders, switched.headers);
  response.sendDate = false;
  response.writeHead(101, ['Connection', 'Upgrade', 'Upgrade', 'websocket', ...headers]).end();
  upstream.setTimeout(0).unshift(early);
  upstream.on('close', () => client.destroySoon());
  client.on('close', () =>
    upstream.setTimeout(TUNNEL_FLUSH_MS, () => upstream.destroy()).destroySoon(),
  );
  client.pipe(upstream).pipe(client);
}
