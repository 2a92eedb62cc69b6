import { type Command, Option } from 'commander';
import type { RepairFlags } from '../../repair-flags.js';
import { type Address, collectSkipPath, parseAddress, parseTimeout } from './values.js';

/** Timeouts are given in seconds, and held here in milliseconds. */
export interface ProxyFlags extends RepairFlags {
  readonly upstream?: string;
  readonly listen: Address;
  readonly forwarded: 'replace' | 'append' | 'keep';
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly upstreamCa?: string;
  readonly skipPath?: string[];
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

/** Adds the flags that only the proxy has, and returns them. */
export function addProxyFlags(command: Command): Option[] {
  const groups = {
    'Connection options:': connectionFlags(),
    'Timeouts (0 means no limit, unless stated):': timeoutFlags(),
    'Monitoring options:': monitoringFlags(),
    'Policy options:': [
      new Option(
        '--skip-path <prefix>',
        'leave requests for this path and below it unchanged, such as signed ones; repeatable',
      ).argParser(collectSkipPath),
    ],
  };
  for (const [heading, flags] of Object.entries(groups)) {
    for (const flag of flags) command.addOption(flag.helpGroup(heading));
  }
  return Object.values(groups).flat();
}

function connectionFlags(): Option[] {
  return [
    new Option('--upstream <url>', 'the server to forward to, such as http://127.0.0.1:3000'),
    parsed('--listen <host:port>', 'the address to listen on', parseAddress, '127.0.0.1:8080'),
    choice(
      '--forwarded <action>',
      'what to do with incoming X-Forwarded-* headers; use append behind a load balancer',
      ['replace', 'append', 'keep'],
    ),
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
    choice(
      '--log <requests>',
      'which requests to log as JSON lines; legacy means those with a finding or an error',
      ['legacy', 'all', 'none'],
    ),
    new Option('--log-query-values', 'include the values of query parameters in the log'),
  ];
}

/** The first choice is the default. */
function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

function parsed<Value>(
  flags: string,
  description: string,
  parse: (text: string) => Value,
  defaultText: string,
): Option {
  return new Option(flags, description).argParser(parse).default(parse(defaultText), defaultText);
}
