import { ACTIONS, ERROR_CODES, FINDINGS } from '@percent-u/core';
import { Counter, collectDefaultMetrics, Registry } from 'prom-client';
import { REQUEST_FAULTS, UPSTREAM_FAULTS } from '../problem.js';
import type { Outcome } from './outcome.js';

const STATUS_CLASSES = ['1xx', '2xx', '3xx', '4xx', '5xx', 'none'];
const COOKIE_ACTIONS = ['pass', 'rewrite'];
const FORM_ACTIONS = [...COOKIE_ACTIONS, 'reject'];
const REFUSAL_CODES = [...ERROR_CODES, ...REQUEST_FAULTS];

/** Every label takes its values from a fixed list, so no client can add a series. */
export class Metrics {
  readonly registry: Registry = new Registry();

  readonly #requests = this.#counter('requests', 'Finished requests', 'status', STATUS_CLASSES);
  readonly #actions = this.#counter('actions', 'URLs with a finding', 'action', ACTIONS);
  readonly #findings = this.#counter('findings', 'Findings in URLs', 'finding', FINDINGS);
  readonly #forms = this.#counter('forms', 'Forms with a finding', 'action', FORM_ACTIONS);
  readonly #cookies = this.#counter('cookies', 'Cookies with a finding', 'action', COOKIE_ACTIONS);
  readonly #refusals = this.#counter('refusals', 'Refused requests', 'code', REFUSAL_CODES);
  readonly #faults = this.#counter('upstream_errors', 'Failed forwards', 'reason', UPSTREAM_FAULTS);

  readonly droppedLogLines: Counter = new Counter({
    name: 'percent_u_dropped_log_lines_total',
    help: 'Log lines that could not be written to standard output.',
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  count({ status, action, report, form, cookies, code, upstreamError }: Outcome): void {
    this.#requests(status === undefined ? 'none' : `${Math.min(Math.floor(status / 100), 5)}xx`);
    this.#actions(action);
    this.#forms(form?.action);
    for (const cookie of cookies ?? []) this.#cookies(cookie.action);
    this.#refusals(code);
    this.#faults(upstreamError);
    for (const finding of report?.findings ?? []) this.#findings(finding);
  }

  /** Returns a function that adds one to the series of a value, if there is a value. */
  #counter(
    name: string,
    help: string,
    label: string,
    values: readonly string[],
  ): (value: string | undefined) => void {
    const counter = new Counter({
      name: `percent_u_${name}_total`,
      help: `${help}, by ${label}.`,
      labelNames: [label],
      registers: [this.registry],
    });
    // A series that is there from the start shows its first increase in rate().
    for (const value of values) counter.inc({ [label]: value }, 0);
    return (value) => {
      if (value !== undefined) counter.inc({ [label]: value });
    };
  }
}
