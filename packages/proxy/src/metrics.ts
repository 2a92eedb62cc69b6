/** Counters in Prometheus's text format, and the server for them and for health checks. */

import { createServer, type Server } from 'node:http';
import { ACTIONS, ERROR_CODES, FINDINGS } from '@percent-u/core';
import type { LogEntry } from '@percent-u/node/internal';

const STATUSES = ['1xx', '2xx', '3xx', '4xx', '5xx', 'none'];
const CODES = [...ERROR_CODES, 'malformed-request', 'unsupported-request', 'request-timeout'];
const REASONS = ['unreachable', 'timeout', 'broken'];

/** The label's values are our own names, so none needs escaping and no client can add a series. */
class Counter {
  readonly #name: string;
  readonly #help: string;
  readonly #label: string;
  readonly #counts: Map<string, number>;

  /** A series that is there from the start shows its first increase in `rate()`. */
  constructor(name: string, help: string, label = '', values: readonly string[] = ['']) {
    this.#name = `percent_u_${name}_total`;
    this.#help = help;
    this.#label = label;
    this.#counts = new Map(values.map((value) => [value, 0]));
  }

  add(value: string | undefined): void {
    if (value !== undefined) this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
  }

  toString(): string {
    const name = this.#name;
    const series = Array.from(this.#counts, ([value, count]) =>
      this.#label ? `${name}{${this.#label}="${value}"} ${count}\n` : `${name} ${count}\n`,
    );
    return `# HELP ${name} ${this.#help}\n# TYPE ${name} counter\n${series.join('')}`;
  }
}

export class Metrics {
  readonly #counters = {
    requests: new Counter('requests', 'Finished requests.', 'status', STATUSES),
    actions: new Counter('actions', 'URLs with a finding.', 'action', ACTIONS),
    findings: new Counter('findings', 'Findings in URLs.', 'finding', FINDINGS),
    forms: new Counter('forms', 'Forms with a finding.', 'action', ['pass', 'rewrite', 'reject']),
    cookies: new Counter('cookies', 'Cookies with a finding.', 'action', ['pass', 'rewrite']),
    refusals: new Counter('refusals', 'Refused requests.', 'code', CODES),
    upstreamErrors: new Counter('upstream_errors', 'Failures of the upstream.', 'reason', REASONS),
    droppedLines: new Counter('dropped_log_lines', 'Log lines that could not be written.'),
  };

  count({ status, action, findings, form, cookies, code, upstreamError }: LogEntry): void {
    const counters = this.#counters;
    counters.requests.add(status ? `${Math.min(Math.floor(status / 100), 5)}xx` : 'none');
    counters.actions.add(action);
    for (const finding of findings ?? []) counters.findings.add(finding);
    counters.forms.add(form?.action);
    for (const cookie of cookies ?? []) counters.cookies.add(cookie.action);
    counters.refusals.add(code);
    counters.upstreamErrors.add(upstreamError);
  }

  countDroppedLine(): void {
    this.#counters.droppedLines.add('');
  }

  toString(): string {
    return Object.values(this.#counters).join('\n');
  }
}

/** Readiness ignores the upstream: if that is down, a 502 says more than a proxy out of rotation. */
export function createAdmin(metrics: Metrics, isReady: () => boolean): Server {
  function pageAt(path: string | undefined): [status: number, body: string] {
    if (path === '/healthz') return [200, 'ok\n'];
    if (path === '/readyz') return isReady() ? [200, 'ready\n'] : [503, 'not ready\n'];
    if (path === '/metrics') return [200, metrics.toString()];
    return [404, 'Try /healthz, /readyz or /metrics.\n'];
  }
  return createServer((request, response) => {
    const [status, body] = pageAt(request.url?.split('?', 1)[0]);
    response.writeHead(status, { 'content-type': 'text/plain; version=0.0.4' }).end(body);
  });
}
