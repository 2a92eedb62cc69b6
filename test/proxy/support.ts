import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, createServer as createTcpServer, Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { ReverseProxy } from '@percent-u/proxy';
import { onTestFinished, vi } from 'vitest';
import { HOST, listen, send } from '../support/http.js';
import { COMMAND, start } from '../support/programs.js';

export const LEGACY = '/%u65E5%u672C';
export const REPAIRED = '/%E6%97%A5%E6%9C%AC';
export const ADMIN = ['--admin-listen', `${HOST}:0`];

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Unlike `once`, it does not mind an error on the way. */
export const closed = (stream) => new Promise((resolve) => stream.once('close', resolve));

export function runProxy(args, env) {
  return start(process.execPath, [COMMAND, 'proxy', ...args], { env });
}

/** Starts the command in front of a loopback port or a URL, and waits until it listens. */
export async function startProxy(upstream, args = [], env = {}) {
  const url = typeof upstream === 'number' ? `http://${HOST}:${upstream}` : upstream;
  const running = runProxy(['--upstream', url, '--listen', `${HOST}:0`, ...args], env);
  const started = await running.printed(/listening on \S+:(\d+)\n/);
  const port = Number(started[1]);
  const adminPort = Number(/admin on \S+:(\d+)/.exec(running.output.stderr)?.[1]);
  return {
    ...running,
    port,
    send: (target, options) => send(port, target, options),
    admin: (path) => send(adminPort, path),
    /** Resolves with the log's entries, once there are at least `count`. */
    async logged(count) {
      await running.printed(new RegExp(`^(?:\\{.*\\n){${count}}`));
      const lines = running.output.stdout.split('\n').slice(0, -1);
      return lines.map((line) => JSON.parse(line));
    },
  };
}

/** Answers with the request as JSON. */
export async function echo(incoming, response) {
  const { method, url, headers, rawHeaders } = incoming;
  const body = await text(incoming).catch(() => undefined);
  response.end(JSON.stringify({ method, url, headers, rawHeaders, body }));
}

function createUpstream(handler) {
  const upstream = createServer({ maxHeaderSize: 1 << 20 }, handler);
  upstream.maxHeadersCount = 0;
  return upstream;
}

/** The command in front of a Node server, which is at `upstream`. */
export async function proxyTo(handler, args, env) {
  const upstream = createUpstream(handler);
  return { ...(await startProxy(await listen(upstream), args, env)), upstream };
}

const SETTINGS = {
  forwarded: 'auto',
  clientTimeout: 0,
  upstreamTimeout: 0,
  upstreamBodyTimeout: 0,
  upstreamKeepAlive: 1000,
};

/** The package alone, for a test that needs no flag, signal or output. It saves a process. */
export async function inProcess(handlerOrServer, options = {}, settings = {}) {
  const upstream =
    handlerOrServer instanceof Server ? handlerOrServer : createUpstream(handlerOrServer);
  const url = new URL(`http://${HOST}:${await listen(upstream)}`);
  const proxy = new ReverseProxy({ ...SETTINGS, ...settings, upstream: url }, options, () => {});
  const port = await listen(proxy.server);
  return { port, upstream, send: (target, options) => send(port, target, options) };
}

/** A proxy in front of a server that sends `answers[target]` as Latin-1 bytes, and closes. */
export function proxyToBytes(answers) {
  const upstream = createTcpServer((socket) => {
    socket.on('error', () => socket.destroy());
    socket.once('data', (head) => socket.end(answers[String(head).split(' ')[1]], 'latin1'));
  });
  return inProcess(upstream, {}, { upstreamKeepAlive: 0 });
}

/** A request whose answer the test gives by hand, through the upstream's `response`. */
export async function holdRequest(proxy, options = {}, send = (client) => client.end()) {
  const arrived = once(proxy.upstream, 'request');
  const client = request({ host: HOST, port: proxy.port, agent: false, ...options });
  const answer = new Promise((resolve) => client.on('response', resolve).on('error', resolve));
  send(client);
  const [incoming, response] = await arrived;
  return { client, answer, incoming, response };
}

/** A bare connection. `ended` resolves with all that it received, as Latin-1. */
export function dial(port, bytes = '') {
  const socket = connect(port, HOST).setEncoding('latin1');
  onTestFinished(() => socket.destroy());
  const connection = { socket, received: '', error: undefined };
  socket.on('data', (chunk) => {
    connection.received += chunk;
  });
  socket.on('error', (error) => {
    connection.error = error;
  });
  socket.write(bytes, 'latin1');
  return Object.assign(connection, { ended: closed(socket).then(() => connection.received) });
}

export const message = (lines, body = '') => `${lines.join('\r\n')}\r\n\r\n${body}`;

/** Sends these lines, and resolves with the raw answer once the proxy closes the connection. */
export const exchange = (port, lines, body) =>
  dial(port, message([...lines, 'Connection: close'], body)).ended;

export const jsonOf = (answer) => JSON.parse(answer.slice(answer.indexOf('{')));

const BLOCK = Buffer.alloc(1 << 16);

/** Far more than the socket buffers on the way can hold. */
export const FLOOD_LIMIT = 512 << 20;

/** Writes until the stream has taken nothing for a while, or up to the limit. Returns the count. */
export async function writeUntilBlocked(stream) {
  let written = 0;
  while (written < FLOOD_LIMIT) {
    written += BLOCK.length;
    if (stream.write(BLOCK)) continue;
    try {
      await once(stream, 'drain', { signal: AbortSignal.timeout(200) });
    } catch {
      break;
    }
  }
  return written;
}

export async function countBytes(stream) {
  let count = 0;
  for await (const chunk of stream) count += chunk.length;
  return count;
}
