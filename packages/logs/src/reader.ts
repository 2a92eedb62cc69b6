import { Failure, type Input, keep } from '@percent-u/io';
import { endOfSimpleRequest } from './common.js';
import { readEntries } from './format.js';
import { LineReader } from './lines.js';
import { BrokenLog, type EntrySink, type LoggedRequest } from './request.js';

/** `redirects --site` sends it. Its trials would otherwise come back as old links, more each run. */
export const OWN_USER_AGENT = 'percent-u-redirects';

const UNPARSED_SAMPLES = 5;
const SAMPLE_LENGTH = 200;
const FIELDS_LISTED = 40;
/** In any text, a line may start with a slash now and then. */
const MIN_LISTED_SHARE = 0.1;

const FORMATS =
  'percent-u reads logs with a request line or with named fields (JSON, LTSV, logfmt, or W3C with ' +
  'its #Fields line), CSV and TSV with a header row, and lists of URLs';

export interface LogSummary {
  requests: number;
  /** Requests for which the server logged no URL. */
  withoutUrl: number;
  unparsed: number;
  unparsedSamples: { file: string; line: number; text: string }[];
  /** Why the figures may fall short. */
  warnings: string[];
}

interface ReaderOptions {
  /** The value of `--url-field`. */
  readonly urlField?: string | undefined;
  /** Whatever it throws ends the reading. It should `keep()` any text that it holds on to. */
  readonly onRequest: (request: LoggedRequest) => void;
  /** For speed, lets a request be only counted if its target and referrer are ASCII with no `%`. */
  readonly skipsUnencoded?: boolean;
  /** Lets a request with a `%` be skipped too, if this says no to a text with its target and referrer. */
  readonly screen?: (text: string) => boolean;
}

/** Reads logs, tables and lists, one after another. Each entry counts as a request or as unparsed. */
export class LogReader {
  readonly #options: ReaderOptions;
  readonly #total: LogSummary = {
    requests: 0,
    withoutUrl: 0,
    unparsed: 0,
    unparsedSamples: [],
    warnings: [],
  };

  constructor(options: ReaderOptions) {
    this.#options = options;
  }

  summary(): LogSummary {
    return { ...this.#total, warnings: [...new Set(this.#total.warnings)] };
  }

  /** Resolves with the failure, if the file is no log or could not be read to its end. */
  async read(input: Pick<Input, 'name' | 'bytes'>): Promise<Failure | undefined> {
    const { urlField, onRequest, skipsUnencoded, screen = () => true } = this.#options;
    const { name: file } = input;
    const lines = new LineReader(urlField);
    const total = this.#total;
    const before = { ...total };
    let isFromServer = false;
    // Reading each line in full makes `scan` take three times as long.
    const skips = (line: string): boolean => {
      const end = skipsUnencoded && endOfSimpleRequest(line);
      if (!end || (line.includes('%') && screen(line.slice(line.indexOf('"'), end)))) return false;
      total.requests++;
      isFromServer = true;
      return true;
    };
    const add: EntrySink['add'] = (entry, line, text) => {
      if (typeof entry === 'object') {
        total.requests++;
        if (entry.target === '') total.withoutUrl++;
        isFromServer ||= !entry.mayBeDecoded || entry.status !== undefined;
        if (!isOwnRequest(entry, text)) onRequest(entry);
      } else if (!entry && total.unparsed++ < UNPARSED_SAMPLES) {
        total.unparsedSamples.push({ file, line, text: keep(text.trim(), SAMPLE_LENGTH) });
      }
    };

    let failure: Failure | undefined;
    // What came before a failure, as in a gzip file that is cut short, is still read.
    const chunks = (async function* () {
      try {
        yield* input.bytes();
      } catch (error) {
        failure = error as Failure;
      }
    })();
    try {
      await readEntries(chunks, lines, { add, skips });
      this.#checkIsLog(file, before, isFromServer, [...lines.records.meanings.keys()]);
    } catch (error) {
      if (!(error instanceof BrokenLog)) throw error;
      failure ??= new Failure(`${file}: ${error.message}`);
    } finally {
      await chunks.return();
    }
    total.warnings.push(...(failure ? [failure.message] : []), ...lines.blindSpots.warnings());
    return failure;
  }

  #checkIsLog(file: string, before: LogSummary, isFromServer: boolean, names: string[]): void {
    const { warnings } = this.#total;
    const requests = this.#total.requests - before.requests;
    const unparsed = this.#total.unparsed - before.unparsed;
    if (2 * (this.#total.withoutUrl - before.withoutUrl) > requests) {
      warnings.push(
        `${file}: most requests were logged without a URL, so they could not be checked`,
      );
    }
    if (unparsed <= requests) return;

    const { urlField } = this.#options;
    const fields = names.filter((name) => name && !names.some((it) => it.startsWith(`${name}.`)));
    const problem =
      urlField === undefined
        ? 'cannot tell which field holds the URL; name it with --url-field NAME'
        : `found no URL in a field named ${JSON.stringify(urlField)}; check --url-field`;
    const help =
      fields[0] && `${problem}. The fields are: ${fields.slice(0, FIELDS_LISTED).join(', ')}`;
    if (!isFromServer && requests <= MIN_LISTED_SHARE * unparsed) {
      throw new BrokenLog(help ?? `not an access log or a list of URLs; ${FORMATS}`);
    }
    warnings.push(`${file}: most lines could not be read; ${help ?? FORMATS}`);
  }
}

/** No format's user agent is parsed, so it is sought in the entry's text. A URL may have the name too. */
function isOwnRequest({ target, referrer }: LoggedRequest, text: string): boolean {
  return text.includes(OWN_USER_AGENT) && !`${target} ${referrer}`.includes(OWN_USER_AGENT);
}
