import {
  type Agent,
  request as httpRequest,
  type IncomingMessage,
  type InformationEvent,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import { TLSSocket } from 'node:tls';
import { tunnel } from './handshake.js';
import { headersForClient, headersForUpstream } from './headers.js';
import { closeGently } from './linger.js';
import { type Pool, timeoutError } from './pool.js';
import { problemOfUpstream, sendProblem } from './problems.js';
import { MAX_HEAD_BYTES, type ProxyRequest, splitTarget } from './request.js';
import type { ProxySettings } from './settings.js';

const NO_BYTES = Buffer.alloc(0);

/** Sends a request to the upstream, and its response to the client. */
export function forward(
  settings: ProxySettings,
  pool: Pool,
  request: ProxyRequest,
  response: ServerResponse,
): void {
  if (request.url === '*') {
    response.writeHead(200, { 'content-length': 0 }).end();
    return;
  }
  const outgoing = httpRequest({
    agent: pool as unknown as Agent,
    method: request.method,
    path: splitTarget(request.url).originForm,
    headers: headersForUpstream(request, settings) as never,
    maxHeaderSize: MAX_HEAD_BYTES,
    insecureHTTPParser: false,
  });
  outgoing.maxHeadersCount = 0;
  let incoming: IncomingMessage | undefined;

  // A request whose body has turned out to be malformed gets its response elsewhere.
  const isOver = (): boolean => response.writableEnded || response.destroyed || !!request.problem;
  const fail = (error: Error): void => {
    if (isOver()) return;
    request.problem = problemOfUpstream(error, outgoing.socket !== null);
    outgoing.destroy();
    request.unpipe().resume();
    if (response.headersSent) cutOff(request);
    else sendProblem(response, request.problem);
  };
  const onTimeout = (): void => {
    // The upstream is not to blame while the client is slow to send or to read.
    const waitsOnClient = incoming ? incoming.isPaused() : request.isWaitingForBody;
    if (waitsOnClient) outgoing.socket?.setTimeout(outgoing.socket.timeout ?? 0);
    else fail(timeoutError('answer'));
  };

  outgoing.on('socket', (socket) => {
    socket.setTimeout(settings.upstreamTimeout).on('timeout', onTimeout);
    outgoing.on('close', () => socket.off('timeout', onTimeout));
  });
  outgoing.on('information', (interim) => sendInterim(request, interim));
  outgoing.on('upgrade', (switched, socket, early) => {
    if (!request.upgrade) fail(new Error('the upstream switched protocols unasked'));
    if (isOver()) socket.destroy();
    else tunnel(response, switched, early);
  });
  outgoing.on('response', (received) => {
    incoming = received.on('error', fail);
    const fault = faultIn(received);
    if (fault) fail(new Error(`the upstream sent ${fault}`));
    if (isOver()) return;
    const socket = received.socket.setTimeout(settings.upstreamBodyTimeout);
    received.on('end', () => pool.release(socket, received, request.hasBody));
    relay(received, response, isOver);
  });
  // What happens to the connection after a whole response is no concern of the client's.
  outgoing.on('error', (error) => incoming?.complete || fail(error));
  // This does nothing once the connection is back in the pool.
  response.on('close', () => outgoing.destroy());

  request.isForwarded = true;
  if (request.expectation !== undefined) response.writeContinue();
  if (request.hasBody) request.pipe(outgoing);
  else outgoing.end();
}

function faultIn({ statusCode = 0, headers }: IncomingMessage): string | undefined {
  if (statusCode < 200) return `the status ${statusCode}`;
  // No other coding was asked for, and the client would take its bytes for the content.
  const coding = headers['transfer-encoding'] ?? 'chunked';
  return coding.toLowerCase() === 'chunked' ? undefined : 'a Transfer-Encoding other than chunked';
}

function relay(incoming: IncomingMessage, response: ServerResponse, isOver: () => boolean): void {
  const { statusCode = 0, statusMessage = '', rawHeaders, headers } = incoming;
  // Node reads a control character in the reason phrase, but throws if asked to write one.
  const reason = statusMessage.replace(/[^\t -~\x80-\xFF]/g, ' ');
  response.writeHead(statusCode, reason, headersForClient(rawHeaders, headers));
  if (response.statusCode !== statusCode) {
    // Fallback mode has put a redirect in place of this error, and it must not wait for the page.
    incoming.resume();
    response.end();
    return;
  }
  incoming.on('data', (chunk) => isOver() || response.write(chunk) || incoming.pause());
  incoming.on('end', () => isOver() || response.end());
  response.on('drain', () => incoming.resume());
  // Sends the head at the end of this tick, with any body that has come by then. flushHeaders()
  // would cost a system call of its own, and write Latin-1 bytes as UTF-8.
  response.write(NO_BYTES);
}

/** RFC 9110 15.2: never to HTTP/1.0. These are only hints, so a slow reader goes without. */
function sendInterim({ socket, httpVersion }: ProxyRequest, interim: InformationEvent): void {
  const { statusCode, rawHeaders, headers } = interim;
  if (statusCode === 100 || httpVersion !== '1.1') return;
  if (!socket.writable || socket.writableNeedDrain) return;
  const fields = headersForClient(rawHeaders, headers);
  const lines = fields.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`));
  const statusLine = `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode] ?? ''}`;
  socket.write(`${statusLine}\r\n${lines.join('')}\r\n`, 'latin1');
}

/** Half a response must not pass for a whole one. On HTTP/1.0 a close ends it, so a reset is sent. */
function cutOff({ socket, httpVersion }: ProxyRequest): void {
  if (httpVersion === '1.1') closeGently(socket);
  else if (socket instanceof TLSSocket) socket.destroy();
  else socket.resetAndDestroy();
}
