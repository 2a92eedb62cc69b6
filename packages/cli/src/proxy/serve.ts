/** Runs the proxy as a process: it listens, logs, reloads on SIGHUP, and drains on SIGTERM or SIGINT. */

import { once } from 'node:events';
import { statSync } from 'node:fs';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import { causeOf, Failure, printError } from '@percent-u/io';
import { createLog } from '@percent-u/node/internal';
import { type Credentials, createAdmin, Metrics, ReverseProxy } from '@percent-u/proxy';
import { optionsOf } from '../repair-flags.js';
import { type Address, type ProxyFlags, parseUpstream } from './flags.js';
import { readCredentials, readUpstreamCa } from './tls-files.js';

/** How long a reader of the log gets for the last lines. */
const LOG_FLUSH_MS = 1000;

/** Resolves once the proxy listens. It then runs until it gets a signal. */
export async function serve(flags: ProxyFlags): Promise<void> {
  const options = optionsOf(flags);
  const upstream = parseUpstream(flags.upstream);
  const tls = { upstreamCa: readUpstreamCa(flags, upstream), credentials: readCredentials(flags) };
  const metrics = new Metrics();
  const log = createLog(flags, () => metrics.countDroppedLine());
  const proxy = new ReverseProxy({ ...flags, ...tls, upstream }, options, (entry) => {
    metrics.count(entry);
    log(entry);
  });
  // Node's writes to a terminal block, so Ctrl-S or a stalled SSH session would stop every request.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.isTTY) Reflect.get(stream, '_handle').setBlocking(false);
  }

  let adminLine = '';
  if (flags.adminListen) {
    // Unreferenced, so that it does not keep the process alive if the proxy's own port is busy.
    const admin = createAdmin(metrics, () => proxy.server.listening).unref();
    adminLine = `admin on ${await listen(admin, '--admin-listen', flags.adminListen)}\n`;
  }
  const url = await listen(proxy.server, '--listen', flags.listen);
  const onSignal = (): unknown =>
    proxy.server.listening ? stop(proxy, flags.shutdownTimeout) : proxy.closeAllConnections();
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  process.on('SIGHUP', () => reload(proxy, flags));
  process.stderr.write(`${adminLine}listening on ${url}\n`);
}

/** Returns the URL that the server really has, which tells the port if 0 was asked for. */
async function listen(server: Server, flag: string, address: Address): Promise<string> {
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    throw new Failure(`${flag}: cannot listen on ${format(address)}: ${causeOf(error)}`);
  }
  // These errors are temporary, such as running out of file descriptors.
  server.on('error', (error) => printError(`cannot accept a connection: ${causeOf(error)}`));

  const { address: host, port } = server.address() as AddressInfo;
  return `${server instanceof TlsServer ? 'https' : 'http'}://${format({ host, port })}`;
}

function format({ host, port }: Address): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

async function stop(proxy: ReverseProxy, timeout: number): Promise<void> {
  const drained = proxy.drain();
  process.stderr.write('draining\n');
  setTimeout(() => proxy.closeAllConnections(), timeout);
  await drained;
  // The admin server and the pool hold nothing that a client waits for.
  const exit = (): never => process.exit(0);
  setTimeout(exit, LOG_FLUSH_MS);
  setImmediate(() => process.stdout.write('', exit));
}

/** Reads the configuration file and the certificate again, each on its own. */
function reload(proxy: ReverseProxy, flags: ProxyFlags): void {
  const { config } = flags;
  const { server } = proxy;
  if (config !== undefined) {
    tryToReload('configuration', () => {
      // To read a pipe again would stop every request until something writes to it.
      if (statSync(config, { throwIfNoEntry: false })?.isFile() === false) {
        throw new Error(`${config} is not a regular file, so it cannot be read again`);
      }
      proxy.setOptions(optionsOf(flags));
    });
  }
  if (server instanceof TlsServer) {
    tryToReload('certificate', () =>
      server.setSecureContext(readCredentials(flags) as Credentials),
    );
  } else if (config === undefined) {
    process.stderr.write('nothing to reload: there is no --config and no --tls-cert\n');
  }
}

function tryToReload(what: string, read: () => void): void {
  try {
    read();
    process.stderr.write(`reloaded the ${what}\n`);
  } catch (error) {
    printError(`${(error as Error).message}; keeping the old ${what}`);
  }
}
