/**
 * A request is accepted, checked and repaired (inbound/), then forwarded (outbound/), and once it is
 * answered it is counted and logged (operations/).
 */

import { once } from 'node:events';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import type { ConfigOptions } from '@percent-u/config/internal';
import { causeOf, errorLine, Failure } from '@percent-u/io';
import { createLog, createRequestHook } from '@percent-u/node/internal';
import { Listener } from './inbound/listener.js';
import { createAdmin } from './operations/admin.js';
import { collectEvents } from './operations/exchange.js';
import { Metrics } from './operations/metrics.js';
import { type Output, openOutput } from './operations/output.js';
import { reloadOnHangup } from './operations/reload.js';
import { stopOnSignal } from './operations/signals.js';
import { forward, type Route } from './outbound/forward.js';
import { createPool } from './outbound/pool.js';
import type { ProxyRequest } from './request.js';
import type { ProxyFlags } from './settings/flags.js';
import { readCredentials, readUpstreamCa } from './settings/tls-files.js';
import { type Address, parseUpstream } from './settings/values.js';

/** Resolves once the proxy listens. It then runs until it gets a signal. */
export async function serve(flags: ProxyFlags, options: ConfigOptions): Promise<void> {
  const upstream = parseUpstream(flags.upstream);
  const route: Route = {
    pool: createPool(upstream, readUpstreamCa(flags, upstream), flags),
    hostname: upstream.hostname,
    flags,
  };
  const metrics = flags.adminListen && new Metrics();
  const stdout = openOutput(process.stdout, () => metrics && metrics.droppedLogLines++);
  const stderr = openOutput(process.stderr);
  const log = createLog(flags, stdout.write);

  // A request keeps the options that it began with, while a reload replaces them for the next.
  let repair = createRequestHook<ProxyRequest>(options);
  let { redirectPrefix } = options;
  const useOptions = (reloaded: ConfigOptions): void => {
    repair = createRequestHook(reloaded);
    ({ redirectPrefix } = reloaded);
  };
  const toUpstream = forward.bind(undefined, route);

  collectEvents();
  const listener = new Listener(flags, readCredentials(flags), {
    onRequest: (request, response) => repair(request, response, toUpstream),
    onDone(exchange) {
      metrics?.count(exchange);
      log(exchange);
    },
    redirectPrefix: () => redirectPrefix ?? '',
  });

  let adminLine = '';
  if (metrics) {
    // Unreferenced, so that it does not keep the process alive if the proxy's own port is busy.
    const admin = createAdmin(metrics, () => listener.server.listening).unref();
    adminLine = `admin on ${await listen(admin, '--admin-listen', flags.adminListen, stderr)}\n`;
  }
  const url = await listen(listener.server, '--listen', flags.listen, stderr);
  reloadOnHangup(listener.server, flags, useOptions, stderr);
  stopOnSignal(listener, flags, stdout, stderr);
  stderr.write(`${adminLine}listening on ${url}\n`);
}

/** Returns the URL that the server really has, which tells the port if 0 was asked for. */
async function listen(
  server: Server,
  flag: string,
  address: Address,
  stderr: Output,
): Promise<string> {
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    throw new Failure(`${flag}: cannot listen on ${format(address)}: ${causeOf(error)}`);
  }
  // These errors are temporary, such as running out of file descriptors.
  server.on('error', (error) =>
    stderr.write(errorLine(`cannot accept a connection: ${causeOf(error)}`)),
  );

  const { address: host, port } = server.address() as AddressInfo;
  return `${server instanceof TlsServer ? 'https' : 'http'}://${format({ host, port })}`;
}

function format({ host, port }: Address): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
