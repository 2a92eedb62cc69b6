import type { Forecast } from '@percent-u/analysis';
import { showsWrongCharset } from '@percent-u/analysis';
import type { Configuration } from '@percent-u/config/internal';
import type { RepairOptions } from '@percent-u/core';
import { counted, grouped } from '@percent-u/io';
import { LogReader } from '@percent-u/logs';
import type { ScanSummary } from './summary.js';
import { Survey } from './survey.js';

/** Gathers what its `logs` read into one summary. */
export class Scanner {
  readonly logs: LogReader;
  readonly #survey: Survey;

  constructor(options: RepairOptions, urlField?: string) {
    this.#survey = new Survey(options);
    this.logs = new LogReader({
      urlField,
      onRequest: (request) => this.#survey.add(request),
      skipsUnencoded: true,
    });
  }

  summary(): ScanSummary {
    const { requests, withoutUrl, ...read } = this.logs.summary();
    const summary = this.#survey.summary();
    const warnings = [...read.warnings];
    if (summary.rawBytes > 0) {
      warnings.push(
        `In ${counted(summary.rawBytes, 'request')}, the URL has raw bytes. Node.js refuses such ` +
          'requests before an app sees them, but percent-u proxy redirects them to the ' +
          'percent-encoded URL.',
      );
    } else if (this.#survey.hasLostText) {
      warnings.push('Some URLs have text that was not saved as UTF-8, so it could not be checked.');
    }
    const { conversions } = summary;
    if (conversions?.nonsense) {
      const ifNeeded = showsWrongCharset(conversions) ? '' : 'So few may be spam. ';
      warnings.push(
        `${conversions.approximate ? 'About ' : ''}${grouped(conversions.nonsense)} of the ` +
          `${counted(conversions.requests, 'request')} converted from a charset would read as ` +
          `nonsense, so the charset is wrong for them. ${ifNeeded}To get the right ones, run ` +
          'scan with --write-config FILE and without --charset or --config.',
      );
    }
    return { requests, withoutUrl, ...summary, ...read, warnings };
  }

  /** The configuration that the logs call for, on top of `given`, and what it would do to them. */
  propose(given: Configuration, summary: ScanSummary): Forecast & { settings: Configuration } {
    const { charsets } = this.#survey;
    const settings = charsets.configuration(given);
    return { settings, ...charsets.forecastOf(settings, summary) };
  }
}
