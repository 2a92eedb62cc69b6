import { LOG_FLAG, LOG_QUERY_VALUES_FLAG } from '@percent-u/config/internal';
import { type Command, Option } from 'commander';
import { optionOf, type RepairFlags } from '../../repair-flags.js';
import { FORWARDED_ACTIONS, type ForwardedAction } from '../outbound/forwarded.js';
import { type Address, parseAddress, parseTimeout } from './values.js';

/** Timeouts are given in seconds, and held here in milliseconds. */
export interface ProxyFlags extends RepairFlags {
  readonly upstream?: string;
  readonly listen: Address;
  readonly forwarded: ForwardedAction;
  readonly originalHeader?: boolean;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly upstreamCa?: string;
  readonly clientTimeout: number;
  readonly keepAliveTimeout: number;
  readonly connectTimeout: number;
  readonly upstreamTimeout: number;
  readonly upstreamBodyTimeout: number;
  readonly upstreamKeepAlive: number;
  readonly shutdownTimeout: number;
  readonly adminListen?: Address;
  readonly log: 'legacy' | 'all' | 'none';
  readonly logQueryValues?: boolean;
}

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
      .choices(FORWARDED_ACTIONS)
      .default('auto'),
    new Option('--original-header', 'send the old URL, with its query, in X-Percent-U-Original'),
    new Option(
      '--tls-cert <file>',
      'serve HTTPS with this PEM certificate chain; SIGHUP reloads it',
    ),
    new Option('--tls-key <file>', "the certificate's private key, in PEM format"),
    new Option('--upstream-ca <file>', 'trust only these PEM certificates for an HTTPS upstream'),
  ];
}

function timeoutFlags(): Option[] {
  const timeout = (name: string, seconds: number, what: string): Option =>
    parsed(`${name} <seconds>`, `how long ${what}`, parseTimeout, String(seconds));
  return [
    timeout('--client-timeout', 75, 'a client may take to send its headers, or stall after them'),
    timeout(
      '--keep-alive-timeout',
      75,
      'to keep an idle client connection; 0 uses --client-timeout',
    ),
    timeout('--connect-timeout', 10, 'to wait for a connection to the upstream'),
    timeout('--upstream-timeout', 60, 'to wait for the response headers once a request is sent'),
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
