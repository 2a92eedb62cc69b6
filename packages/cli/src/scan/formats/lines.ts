import { canBeOneUrl } from '../../urls/text.js';
import type { BlindSpots } from './blind-spots.js';
import { readCommonLine } from './common.js';
import { type Column, parseJson, type RecordReader } from './record-reader.js';
import { type LoggedRequest, startsLikeUrl } from './request.js';

const FIELDS_DIRECTIVE = /^#\s*Fields:/i;
/** Not `\s`: a path that IIS has decoded may hold U+3000 or a no-break space. */
const W3C_SEPARATOR = /[ \t]+/;
const LTSV_START = /^[A-Za-z_][\w.-]*:(?!\/\/)[^\t]*\t[\w.-]+:/;

/** The W3C extended format of IIS and CloudFront, where a `#Fields` line names the columns. */
interface W3cLayout {
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly hasDecodedPaths: boolean;
}

/** Reads the formats with one entry on each line. Logs get joined with `cat`, so they may mix. */
export class LineReader {
  readonly #records: RecordReader;
  readonly #blindSpots: BlindSpots;
  #w3c: W3cLayout | undefined;

  constructor(records: RecordReader, blindSpots: BlindSpots) {
    this.#records = records;
    this.#blindSpots = blindSpots;
  }

  /** Takes a trimmed line. A blank line or a `#` line is no entry. */
  read(line: string): LoggedRequest | 'no-entry' | 'unreadable' {
    if (line === '') return 'no-entry';
    if (line[0] === '#') {
      if (FIELDS_DIRECTIVE.test(line)) this.#w3c = this.#w3cLayoutFrom(line);
      return 'no-entry';
    }
    if (line[0] === '{') return this.#readJson(line) ?? 'unreadable';
    return (
      readCommonLine(line, this.#blindSpots) ??
      this.#readW3c(line) ??
      (LTSV_START.test(line) ? this.#records.readLtsv(line) : undefined) ??
      readListedUrl(line) ??
      this.#readJson(line) ??
      'unreadable'
    );
  }

  /** The object may follow a prefix, as in syslog, `docker compose logs` or Caddy's console. */
  #readJson(line: string): LoggedRequest | undefined {
    const start = line.indexOf('{');
    if (start === -1 || !line.endsWith('}')) return undefined;
    return this.#records.readJson(parseJson(line.slice(start)));
  }

  #w3cLayoutFrom(directive: string): W3cLayout {
    const names = directive.replace(FIELDS_DIRECTIVE, '').trim().split(/\s+/);
    const columns = this.#records.columnsOf(names);
    const has = (name: string): boolean => names.some((other) => other.toLowerCase() === name);
    const isCloudFront = columns.some(([, { role }]) => role === 'cloudfront');
    return {
      names,
      columns,
      hasDecodedPaths: has('cs-uri-stem') && !has('cs-uri') && !isCloudFront,
    };
  }

  #readW3c(line: string): LoggedRequest | undefined {
    if (!this.#w3c) return undefined;
    const { names, columns, hasDecodedPaths } = this.#w3c;
    const request = this.#records.readRow(columns, line.split(W3C_SEPARATOR, names.length));
    if (!request) this.#records.listFields(names);
    else if (hasDecodedPaths) this.#blindSpots.suspect('iis');
    return request;
  }
}

/** A spreadsheet saves a list with quotes around the URLs that hold a comma. */
function readListedUrl(line: string): LoggedRequest | undefined {
  const target = line[0] === '"' && line.endsWith('"') ? line.slice(1, -1) : line;
  return startsLikeUrl(target) && canBeOneUrl(target) ? { target } : undefined;
}
