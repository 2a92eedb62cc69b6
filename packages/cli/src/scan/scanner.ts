import {
  type Conversions,
  mayHoldOldLink,
  type Proposal,
  Survey,
  type SurveySummary,
} from '@percent-u/analysis';
import type { Configuration } from '@percent-u/config/internal';
import { counted, grouped } from '@percent-u/io';
import {
  hostOfRequest,
  type LoggedRequest,
  LogReader,
  type LogSummary,
  percentEncoded,
} from '@percent-u/logs';

/** Any log has this much nonsense, from spam and typing errors. */
const STRAY_SHARE = 0.02;

/** What a scan found. `--json` prints it as it is, so a field is never renamed or removed. */
export interface ScanSummary extends LogSummary, SurveySummary {
  readonly rawBytes: number;
  readonly configuration?: Proposal & { readonly file: string };
}

/** Hands what its `logs` read to its `survey`. */
export class Scanner {
  readonly logs: LogReader;
  readonly survey: Survey;
  #rawBytes = 0;
  #hasLostText = false;

  constructor(given: Configuration, urlField?: string) {
    this.survey = new Survey(given);
    const onRequest = (request: LoggedRequest): void => this.#add(request);
    const screen = mayHoldOldLink;
    this.logs = new LogReader({ urlField, onRequest, skipsUnencoded: true, screen });
  }

  summary(): ScanSummary {
    const { warnings, ...read } = this.logs.summary();
    const summary = this.survey.summary();
    if (this.#rawBytes > 0) {
      warnings.push(
        `In ${counted(this.#rawBytes, 'request')}, the URL has raw bytes. Node.js refuses such ` +
          'requests before an app sees them, but percent-u proxy redirects them to the ' +
          'percent-encoded URL.',
      );
    }
    if (this.#hasLostText) {
      warnings.push('Some URLs have text that was not saved as UTF-8, so it could not be checked.');
    }
    if (summary.conversions?.nonsense) warnings.push(warningOfNonsense(summary.conversions));
    return { ...read, rawBytes: this.#rawBytes, ...summary, warnings };
  }

  #add(request: LoggedRequest): void {
    const { target, status, mayBeDecoded, hadRawBytes } = request;
    const link = percentEncoded(target);
    const referrer = request.referrer && percentEncoded(request.referrer);
    if (hadRawBytes || (link !== target && !mayBeDecoded)) this.#rawBytes++;
    this.#hasLostText ||= link !== target && target.includes('\uFFFD');
    if (!link.includes('%') && !referrer?.includes('%')) return;
    this.survey.add({ link, host: hostOfRequest(request), status, referrer });
  }
}

function warningOfNonsense({ requests, nonsense, approximate }: Conversions): string {
  const ifNeeded = nonsense > STRAY_SHARE * requests ? '' : 'So few may be spam. ';
  return (
    `${approximate ? 'About ' : ''}${grouped(nonsense)} of the ${counted(requests, 'request')} ` +
    `converted from a charset would read as nonsense, so the charset is wrong for them. ${ifNeeded}` +
    'To get the right ones, run scan with --write-config FILE and without --charset or --config.'
  );
}
