/** The one way in to logs, for every command that reads them. */

import { decodeStream, Failure, type Input, keep } from '@percent-u/io';
import { Log } from './log.js';
import { BrokenLog, type LoggedRequest } from './request.js';

/** Each read is a trip to the thread pool, which costs as much as a few hundred lines. */
const READ_SIZE = 512 * 1024;
const PIECE_SIZE = 64 * 1024;
const UNPARSED_SAMPLES = 5;
const UNPARSED_SAMPLE_LENGTH = 200;
const MIN_LISTED_SHARE = 0.1;

const FORMATS =
  'percent-u reads logs with a request line or with named fields (JSON, LTSV, logfmt, or W3C with ' +
  'its #Fields line), CSV and TSV with a header row, and lists of URLs';

export interface UnparsedLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

interface EntryCounts {
  requests: number;
  /** Requests for which the server logged no URL. */
  withoutUrl: number;
  unparsed: number;
}

export interface LogSummary extends Readonly<EntryCounts> {
  readonly unparsedSamples: readonly UnparsedLine[];
  /** Why the figures may fall short. */
  readonly warnings: readonly string[];
}

interface ReaderOptions {
  /** The value of `--url-field`. */
  readonly urlField?: string | undefined;
  /** Whatever it throws ends the reading. It should `keep()` any text that it holds on to. */
  readonly onRequest: (request: LoggedRequest) => void;
  /** For speed, lets a request be only counted if its target and referrer are ASCII with no `%`. */
  readonly skipsUnencoded?: boolean;
}

/** Reads logs, one after another. Each entry counts as a request or as unparsed. */
export class LogReader {
  readonly #options: ReaderOptions;
  readonly #counts: EntryCounts = { requests: 0, withoutUrl: 0, unparsed: 0 };
  readonly #unparsedSamples: UnparsedLine[] = [];
  readonly #warnings = new Set<string>();

  constructor(options: ReaderOptions) {
    this.#options = options;
  }

  summary(): LogSummary {
    const warnings = [...this.#warnings];
    return { ...this.#counts, unparsedSamples: this.#unparsedSamples, warnings };
  }

  /** Resolves with the failure, if the file is no log or could not be read to its end. */
  async read(input: Pick<Input, 'name' | 'bytes'>): Promise<Failure | undefined> {
    const file = input.name;
    const text = decodeStream(inPieces(input));
    const { urlField, onRequest, skipsUnencoded } = this.#options;
    const log = new Log(urlField);
    const counts = this.#counts;
    const before = { ...counts };
    let hasServerEntry = false;
    const plain = (count: number): void => {
      counts.requests += count;
      hasServerEntry = true;
    };
    try {
      await log.read(text, {
        plain: skipsUnencoded ? plain : undefined,
        request: (request) => {
          counts.requests++;
          if (request.target === '') counts.withoutUrl++;
          hasServerEntry ||= !request.mayBeDecoded || request.status !== undefined;
          onRequest(request);
        },
        unreadable: (line, entry) => {
          if (counts.unparsed++ >= UNPARSED_SAMPLES) return;
          this.#unparsedSamples.push({ file, line, text: keep(entry, UNPARSED_SAMPLE_LENGTH) });
        },
      });
      this.#checkIsLog(file, before, hasServerEntry, log.unknownFields);
      return undefined;
    } catch (error) {
      if (!(error instanceof BrokenLog)) throw error;
      const failure =
        error.cause instanceof Failure ? error.cause : new Failure(`${file}: ${error.message}`);
      this.#warnings.add(failure.message);
      return failure;
    } finally {
      for (const warning of log.warnings) this.#warnings.add(warning);
    }
  }

  #checkIsLog(file: string, before: EntryCounts, hasServerEntry: boolean, fields: string[]): void {
    const inFile = (count: keyof EntryCounts): number => this.#counts[count] - before[count];
    const requests = inFile('requests');
    if (2 * inFile('withoutUrl') > requests) {
      this.#warnings.add(
        `${file}: most requests were logged without a URL, so they could not be checked`,
      );
    }
    if (inFile('unparsed') <= requests) return;
    const help = fields.length === 0 ? FORMATS : this.#fieldHelp(fields);
    // In any text, a line may start with a slash now and then.
    const isLog = hasServerEntry || requests > MIN_LISTED_SHARE * inFile('unparsed');
    if (isLog) this.#warnings.add(`${file}: most lines could not be read; ${help}`);
    else
      throw new BrokenLog(
        `${fields.length === 0 ? 'not an access log or a list of URLs; ' : ''}${help}`,
      );
  }

  #fieldHelp(fields: readonly string[]): string {
    const { urlField } = this.#options;
    const problem =
      urlField === undefined
        ? 'cannot tell which field holds the URL; name it with --url-field NAME'
        : `found no URL in a field named ${JSON.stringify(urlField)}; check --url-field`;
    return `${problem}. The fields are: ${fields.join(', ')}`;
  }
}

/** The text in hand survives each garbage collection, and V8 enlarges the heap by what survives. */
async function* inPieces(input: Pick<Input, 'bytes'>): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of input.bytes(READ_SIZE)) {
      for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
        yield chunk.subarray(at, at + PIECE_SIZE);
      }
    }
  } catch (cause) {
    throw new BrokenLog('cannot be read', { cause });
  }
}
