import { isIPv6 } from 'node:net';
import { LOG_FLAG, LOG_QUERY_VALUES_FLAG } from '@percent-u/config/internal';
import { parseUrlFlag } from '@percent-u/io';
import type { LogSettings } from '@percent-u/node/internal';
import type { ProxySettings } from '@percent-u/proxy';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { optionOf, type RepairFlags } from '../repair-flags.js';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface ProxyFlags extends RepairFlags, LogSettings, Omit<ProxySettings, 'upstream'> {
  readonly upstream?: string;
  readonly listen: Address;
  readonly adminListen?: Address;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly shutdownTimeout: number;
}

/** Well below the 24.8 days at which Node's timers overflow and fire at once. */
const MAX_SECONDS = 1_000_000;

/** Adds the flags that only the proxy has. */
export function addProxyFlags(command: Command): void {
  const groups = {
    'Connection options:': connectionFlags(),
    'Timeouts (0 means no limit, unless stated):': timeoutFlags(),
    'Monitoring options:': monitoringFlags(),
  };
  for (const [heading, flags] of Object.entries(groups)) {
    for (const flag of flags) command.addOption(flag.helpGroup(heading));
  }
}

function connectionFlags(): Option[] {
  return [
    new Option('--upstream <url>', 'the server to forward to, such as http://127.0.0.1:3000'),
    parsed('--listen <host:port>', 'the address to listen on', parseAddress, '127.0.0.1:8080'),
    new Option(
      '--forwarded <action>',
      'what to do with incoming X-Forwarded-* headers; auto is append for a loopback peer, and replace for any other',
    )
      .choices(['auto', 'replace', 'append', 'keep'])
      .default('auto'),
    new Option('--original-header', 'send the old URL, with its query, in X-Percent-U-Original'),
    new Option('--tls-cert <file>', 'serve HTTPS with this certificate chain, in PEM format'),
    new Option('--tls-key <file>', "the certificate's private key, in PEM format"),
    new Option('--upstream-ca <file>', 'trust only these PEM certificates for an HTTPS upstream'),
  ];
}

function timeoutFlags(): Option[] {
  const timeout = (name: string, seconds: number, what: string): Option =>
    parsed(`${name} <seconds>`, `how long ${what}`, parseTimeout, String(seconds));
  return [
    timeout('--client-timeout', 75, 'a client may take to send its headers, or stall after them'),
    // Above the 60 of most load balancers, so that they are the ones to close a connection.
    timeout('--keep-alive-timeout', 75, 'to keep an idle connection; 0 uses --client-timeout'),
    timeout('--connect-timeout', 10, 'to wait for a connection to the upstream'),
    timeout('--upstream-timeout', 60, 'the upstream may stall before its response'),
    timeout('--upstream-body-timeout', 0, 'the upstream may pause within a response body'),
    timeout('--upstream-keep-alive', 1, 'to keep an idle upstream connection; 0 turns reuse off'),
    timeout('--shutdown-timeout', 10, 'open requests may run after SIGTERM or SIGINT; 0 ends them'),
  ];
}

function monitoringFlags(): Option[] {
  return [
    new Option(
      '--admin-listen <host:port>',
      'serve /healthz, /readyz and /metrics on this address',
    ).argParser(parseAddress),
    optionOf(LOG_FLAG).default('legacy'),
    optionOf(LOG_QUERY_VALUES_FLAG),
  ];
}

function parsed<Value>(
  flags: string,
  description: string,
  parse: (text: string) => Value,
  defaultText: string,
): Option {
  return new Option(flags, description).argParser(parse).default(parse(defaultText), defaultText);
}

function parseAddress(text: string): Address {
  const [, ipv6, name, port] = /^(?:\[(.+)\]|([\w.-]+)):(\d{1,5})$/.exec(text) ?? [];
  const host = ipv6 !== undefined && isIPv6(ipv6) ? ipv6 : name;
  if (host !== undefined && Number(port) <= 65_535) return { host, port: Number(port) };
  throw new InvalidArgumentError('It takes HOST:PORT, such as 0.0.0.0:8080 or [::1]:8080.');
}

/** Reads seconds, and returns milliseconds. */
function parseTimeout(text: string): number {
  if (/^\d+(?:\.\d{1,3})?$/.test(text) && Number(text) <= MAX_SECONDS) {
    return Math.round(Number(text) * 1000);
  }
  throw new InvalidArgumentError(`It takes seconds from 0 to ${MAX_SECONDS}, such as 30 or 0.5.`);
}

/** Not left to commander, whose message would repeat the URL. */
export function parseUpstream(text: string | undefined): URL {
  return parseUrlFlag('--upstream', text, ({ username, password, href, origin, port }) => {
    if (username || password) return 'cannot have credentials';
    if (href !== `${origin}/`) return 'cannot have a path, a query or a fragment';
    return port === '0' ? 'cannot have port 0' : undefined;
  });
}
