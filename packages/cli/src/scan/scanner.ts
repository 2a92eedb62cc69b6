import type { Configuration } from '@percent-u/config/internal';
import type { RepairOptions } from '@percent-u/core';
import { Failure } from '../failure.js';
import { Log } from './formats/log.js';
import { BrokenLog } from './formats/request.js';
import { counted, grouped } from './numbers.js';
import type { Outcome, Summary, UnparsedLine } from './summary.js';
import { Survey } from './survey.js';
import { keep } from './text.js';

const UNPARSED_SAMPLES = 5;
const UNPARSED_SAMPLE_LENGTH = 200;

const FORMATS =
  'scan reads logs with a request line or with named fields (JSON, LTSV, logfmt, or W3C with its ' +
  '#Fields line), CSV and TSV with a header row, and lists of URLs';

interface Tally {
  requests: number;
  withoutUrl: number;
  unparsed: number;
}

/** Reads logs, one after another, into one summary. Each entry counts as a request or as unparsed. */
export class Scanner {
  readonly #survey: Survey;
  readonly #urlField: string | undefined;
  readonly #unparsedSamples: UnparsedLine[] = [];
  readonly #warnings = new Set<string>();
  #unparsed = 0;

  constructor(options: RepairOptions, urlField?: string) {
    this.#survey = new Survey(options);
    this.#urlField = urlField;
  }

  get requests(): number {
    return this.#survey.requests;
  }

  /** Resolves with the failure, if the file is no log or could not be read to its end. */
  async scan(file: string, text: AsyncGenerator<string>): Promise<Failure | undefined> {
    const log = new Log(this.#urlField);
    const tally: Tally = { requests: 0, withoutUrl: 0, unparsed: 0 };
    try {
      await log.read(text, {
        request: (request) => {
          tally.requests++;
          if (request.target === '') tally.withoutUrl++;
          this.#survey.add(request);
        },
        unreadable: (line, entry) => {
          tally.unparsed++;
          if (this.#unparsed++ >= UNPARSED_SAMPLES) return;
          this.#unparsedSamples.push({ file, line, text: keep(entry, UNPARSED_SAMPLE_LENGTH) });
        },
      });
      this.#checkIsLog(file, tally, log.unknownFields);
      return undefined;
    } catch (error) {
      const failure = error instanceof BrokenLog ? new Failure(`${file}: ${error.message}`) : error;
      if (!(failure instanceof Failure)) throw error;
      this.#warnings.add(failure.message);
      return failure;
    } finally {
      for (const warning of log.warnings) this.#warnings.add(warning);
    }
  }

  summary(): Summary {
    const summary = this.#survey.summary();
    const warnings = [...this.#warnings];
    const { withRawBytes } = this.#survey;
    if (withRawBytes > 0) {
      warnings.push(
        `In ${counted(withRawBytes, 'request')}, the URL has raw bytes that are not UTF-8. ` +
          'percent-u converts only text that is percent-encoded, and Node.js refuses such requests.',
      );
    }
    const { conversions } = summary;
    if (conversions?.nonsense) {
      warnings.push(
        `${conversions.approximate ? 'About ' : ''}${grouped(conversions.nonsense)} of the ` +
          `${counted(conversions.requests, 'request')} converted from a charset would read as ` +
          'nonsense, so the charset is wrong for them. To get the right ones, run scan with ' +
          '--write-config FILE and without --charset or --config.',
      );
    }
    return {
      ...summary,
      unparsed: this.#unparsed,
      unparsedSamples: this.#unparsedSamples,
      warnings,
    };
  }

  /** The configuration that the logs call for, on top of `given`, and what it would do to them. */
  propose(given: Configuration, summary: Summary): Outcome & { settings: Configuration } {
    const { charsets } = this.#survey;
    const settings = charsets.configuration(given);
    return { settings, ...charsets.outcomeOf(settings, summary) };
  }

  #checkIsLog(file: string, { requests, withoutUrl, unparsed }: Tally, fields: string[]): void {
    if (2 * withoutUrl > requests) {
      this.#warnings.add(
        `${file}: most requests were logged without a URL, so they could not be checked`,
      );
    }
    if (unparsed <= requests) return;
    const help = fields.length === 0 ? FORMATS : this.#fieldHelp(fields);
    if (requests > 0) this.#warnings.add(`${file}: most lines could not be read; ${help}`);
    else throw new Failure(`${file}: ${fields.length === 0 ? 'not an access log; ' : ''}${help}`);
  }

  #fieldHelp(fields: readonly string[]): string {
    const problem =
      this.#urlField === undefined
        ? 'cannot tell which field holds the URL; name it with --url-field NAME'
        : `found no URL in a field named ${JSON.stringify(this.#urlField)}; check --url-field`;
    return `${problem}. The fields are: ${fields.join(', ')}`;
  }
}
