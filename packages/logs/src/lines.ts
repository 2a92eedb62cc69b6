import { BlindSpots } from './blind-spots.js';
import { readCommonLine, readOtherLine } from './common.js';
import { meaningOf } from './field-names.js';
import { RecordReader } from './record-reader.js';
import { type LogEntry, startsLikeUrl, unquoted } from './request.js';

/** The W3C extended format of IIS and CloudFront names its columns in such a line. */
const FIELDS_DIRECTIVE = /^#\s*Fields:\s*/i;
/** Not `\s`: a path that IIS has decoded may hold U+3000 or a no-break space. */
const W3C_SEPARATOR = /[ \t]+/;
/** Syslog and container tools put a prefix before the first label. */
const LTSV_START = /^(|[^\t]*? )[A-Za-z_][\w.-]*:(?!\/\/)/;
const SECOND_LTSV_LABEL = /^[^\t]*\t[\w.-]+:/;
const LOGFMT_PAIR = /(?<!\S)[\w.-]+=(?:"[^"\\]*(?:\\.[^"\\]*)*"|\S*)/g;
/** A sentence can have a `name=value` or two. */
const MIN_LOGFMT_PAIRS = 3;
const DATE_COLUMN = /[,;|]\d{1,4}[-./]\d\d?[-./]\d{1,4}(?:$|[,;|T])/;
/** Docker may wrap a line, and a collector may wrap that. */
const MAX_WRAPPINGS = 3;

/** Whether a server wrote this line, so that its commas and tabs do not make it a table's header. */
export function isServerLine(line: string): boolean {
  if (line[0] === '{' || FIELDS_DIRECTIVE.test(line) || startOfLtsv(line) === 0) return true;
  const entry = new LineReader().read(line);
  return typeof entry === 'object' && entry.status !== undefined;
}

function startOfLtsv(line: string): number | undefined {
  const hasLabels = line.includes('\t') && SECOND_LTSV_LABEL.test(line);
  return hasLabels ? LTSV_START.exec(line)?.[1]?.length : undefined;
}

/** Reads the formats with one entry on each line. Logs get joined with `cat`, so they may mix. */
export class LineReader {
  readonly blindSpots: BlindSpots = new BlindSpots();
  readonly records: RecordReader;
  #w3cNames: string[] | undefined;
  #isIis = false;
  #wrappings = 0;

  constructor(urlField?: string) {
    this.records = new RecordReader(this.blindSpots, (line) => this.#readWrapped(line), urlField);
  }

  /** Takes a trimmed line. */
  read(line: string): LogEntry {
    const { records, blindSpots } = this;
    if (line[0] === '#' && FIELDS_DIRECTIVE.test(line)) this.#readDirective(line);
    if (line === '' || line[0] === '#') return 'no-entry';
    if (line[0] === '{') return records.readJsonLine(line) ?? readCommonLine(line, blindSpots);
    return (
      this.#readLtsv(line) ??
      readCommonLine(line, blindSpots) ??
      this.#readW3c(line) ??
      this.#readListedUrl(line) ??
      records.readJsonLine(line) ??
      this.#readLogfmt(line) ??
      readOtherLine(line)
    );
  }

  #readWrapped(line: string): LogEntry {
    const entry = this.#wrappings++ < MAX_WRAPPINGS ? this.read(line) : undefined;
    this.#wrappings--;
    return entry;
  }

  #readLtsv(line: string): LogEntry {
    const start = startOfLtsv(line);
    return start === undefined ? start : this.records.readPairs(line.slice(start).split('\t'), ':');
  }

  #readLogfmt(line: string): LogEntry {
    const pairs = line.match(LOGFMT_PAIR) ?? [];
    return pairs.length < MIN_LOGFMT_PAIRS ? undefined : this.records.readPairs(pairs, '=');
  }

  #readListedUrl(line: string): LogEntry {
    // A spreadsheet saves a list with quotes around the URLs that hold a comma.
    const target = unquoted(line);
    if (!startsLikeUrl(target) || /[\s<>"]/.test(target)) return undefined;
    this.blindSpots.note('no-header', DATE_COLUMN.test(target));
    return { target, mayBeDecoded: true };
  }

  #readDirective(line: string): void {
    this.#w3cNames = line.replace(FIELDS_DIRECTIVE, '').split(/\s+/);
    const isCloudFront = this.#w3cNames.some((name) => meaningOf(name)?.writer === 'cloudfront');
    this.#isIis = !isCloudFront && /cs-uri-stem/i.test(line) && !/cs-uri(?!-)/i.test(line);
  }

  #readW3c(line: string): LogEntry {
    const names = this.#w3cNames;
    const request = names && this.records.readRow(names, line.split(W3C_SEPARATOR, names.length));
    if (typeof request !== 'object' || !this.#isIis) return request;
    this.blindSpots.note('iis');
    return { ...request, mayBeDecoded: true };
  }
}
