import { BlindSpots } from './blind-spots.js';
import { readCommonLine, readOtherLine } from './common.js';
import { type Column, Fields } from './fields.js';
import { RecordReader } from './record-reader.js';
import { type LogEntry, startsLikeUrl, unquoted } from './request.js';

const FIELDS_DIRECTIVE = /^#\s*Fields:/i;
/** Not `\s`: a path that IIS has decoded may hold U+3000 or a no-break space. */
const W3C_SEPARATOR = /[ \t]+/;
const FIRST_LTSV_LABEL = /(?<!\S)[A-Za-z_][\w.-]*:(?!\/\/)/;
const LATER_LTSV_LABEL = /[\w.-]+:/y;
const LOGFMT_PAIR = /(?<!\S)[\w.-]+=(?:"[^"\\]*(?:\\.[^"\\]*)*"|\S*)/g;
/** A sentence can have a `name=value` or two. */
const MIN_LOGFMT_PAIRS = 3;
const DATE_COLUMN = /[,;|]\d{1,4}[-./]\d\d?[-./]\d{1,4}(?:$|[,;|T])/;
/** Docker may wrap a line, and a collector may wrap that. */
const MAX_WRAPPINGS = 3;

/** The W3C extended format of IIS and CloudFront, where a `#Fields` line names the columns. */
interface W3cLayout {
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly hasDecodedPaths: boolean;
}

/** Whether a server wrote this line, so that its commas and tabs do not make it a table's header. */
export function isServerLine(line: string): boolean {
  if (line[0] === '{' || FIELDS_DIRECTIVE.test(line) || startOfLtsv(line) === 0) return true;
  const entry = new LineReader(new Fields(), new BlindSpots()).read(line);
  return typeof entry === 'object' && entry.status !== undefined;
}

/** -1 for a line that is no LTSV. Syslog and container tools put a prefix before the first label. */
function startOfLtsv(line: string): number {
  const tab = line.indexOf('\t');
  if (tab === -1) return -1;
  LATER_LTSV_LABEL.lastIndex = tab + 1;
  return LATER_LTSV_LABEL.test(line) ? line.slice(0, tab).search(FIRST_LTSV_LABEL) : -1;
}

/** Reads the formats with one entry on each line. Logs get joined with `cat`, so they may mix. */
export class LineReader {
  readonly records: RecordReader;
  readonly #blindSpots: BlindSpots;
  #w3c: W3cLayout | undefined;

  constructor(fields: Fields, blindSpots: BlindSpots, depth: number = 0) {
    let inner: LineReader | undefined;
    this.records = new RecordReader(fields, blindSpots, (line) => {
      if (depth === MAX_WRAPPINGS) return undefined;
      inner ??= new LineReader(fields, blindSpots, depth + 1);
      return inner.read(line);
    });
    this.#blindSpots = blindSpots;
  }

  /** Takes a trimmed line. */
  read(line: string): LogEntry {
    if (line === '') return 'no-entry';
    if (line[0] === '#') {
      if (FIELDS_DIRECTIVE.test(line)) this.#w3c = this.#w3cLayoutFrom(line);
      return 'no-entry';
    }
    if (line[0] === '{') {
      return this.records.readJsonLine(line) ?? readCommonLine(line, this.#blindSpots);
    }
    return (
      this.#readLtsv(line) ??
      readCommonLine(line, this.#blindSpots) ??
      this.#readW3c(line) ??
      this.#readListedUrl(line) ??
      this.records.readJsonLine(line) ??
      this.#readLogfmt(line) ??
      readOtherLine(line)
    );
  }

  #readLtsv(line: string): LogEntry {
    const start = startOfLtsv(line);
    return start === -1 ? undefined : this.records.readPairs(line.slice(start).split('\t'), ':');
  }

  #readLogfmt(line: string): LogEntry {
    const pairs = line.match(LOGFMT_PAIR) ?? [];
    return pairs.length < MIN_LOGFMT_PAIRS ? undefined : this.records.readPairs(pairs, '=');
  }

  #readListedUrl(line: string): LogEntry {
    // A spreadsheet saves a list with quotes around the URLs that hold a comma.
    const target = unquoted(line);
    if (!startsLikeUrl(target) || /[\s<>"]/.test(target)) return undefined;
    if (DATE_COLUMN.test(target)) this.#blindSpots.suspect('no-header');
    else this.#blindSpots.ruleOut('no-header');
    return { target, mayBeDecoded: true };
  }

  #w3cLayoutFrom(directive: string): W3cLayout {
    const names = directive.replace(FIELDS_DIRECTIVE, '').trim().split(/\s+/);
    const columns = this.records.fields.columnsOf(names);
    const has = (name: string): boolean => names.some((other) => other.toLowerCase() === name);
    const isCloudFront = columns.some(([, { writer }]) => writer === 'cloudfront');
    return {
      names,
      columns,
      hasDecodedPaths: has('cs-uri-stem') && !has('cs-uri') && !isCloudFront,
    };
  }

  #readW3c(line: string): LogEntry {
    if (!this.#w3c) return undefined;
    const { names, columns, hasDecodedPaths } = this.#w3c;
    const request = this.records.readRow(columns, line.split(W3C_SEPARATOR, names.length));
    if (!request) this.records.fields.listUnknown(names);
    if (typeof request !== 'object' || !hasDecodedPaths) return request;
    this.#blindSpots.suspect('iis');
    return { ...request, mayBeDecoded: true };
  }
}
