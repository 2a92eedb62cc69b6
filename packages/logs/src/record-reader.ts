import { keep } from '@percent-u/io';
import type { BlindSpots } from './blind-spots.js';
import { requestLineIn } from './common.js';
import { hasHaproxyEscapes, unescapeField, unescapeHaproxy } from './escapes.js';
import { type Meaning, meaningOf } from './field-names.js';
import { textOfBytes } from './raw-bytes.js';
import { LogRecord, QUERY_STRING } from './record.js';
import { isBlank, type LogEntry, unquoted } from './request.js';

const MAX_DEPTH = 6;
/** Clients choose the names of their headers, so there may be no end to them. */
const NAMES_REMEMBERED = 2000;
const MAX_NAME_LENGTH = 200;

/** Without `escape=json`, nginx writes `\xHH` into its JSON, and Apache always does. */
const BYTE_ESCAPES = /\\\\|(?:\\x[0-9A-Fa-f]{2})+/g;
/** CloudFront writes `%` as `%25`, and escapes only controls, the space and some punctuation. */
const NOT_FROM_CLOUDFRONT = /%(?![01][0-9A-F]|2[02357]|3[CE]|5[B-E]|60|7[B-F])/;
const ESCAPED_TWICE = /%25(?:u|[0-9A-F]{2})/i;

type JsonObject = Record<string, unknown>;

/** Reads the records of one file, in any format whose fields have names. */
export class RecordReader {
  readonly urlField: string | undefined;
  /** The fields that have been seen. Working out a meaning takes longer than parsing a line. */
  readonly meanings: Map<string, Meaning | undefined> = new Map();
  readonly #blindSpots: BlindSpots;
  readonly #readWrapped: (line: string) => LogEntry;
  #isPercentEscaped = true;
  /** Whether a field such as `requestUri` has shown that it holds the query in this log. */
  #sentUrlIsWhole = false;

  /** @param readWrapped Reads a line of another log, which a collector has put in a field. */
  constructor(blindSpots: BlindSpots, readWrapped: (line: string) => LogEntry, urlField?: string) {
    this.urlField = urlField;
    this.#blindSpots = blindSpots;
    this.#readWrapped = readWrapped;
  }

  /** The object may follow a prefix, as in syslog, and some formats put a comma after it. */
  readJsonLine(line: string): LogEntry {
    const start = line.indexOf('{');
    if (start === -1 || !(line.endsWith('}') || line.endsWith('},'))) return undefined;
    const entry = parseJson(line.slice(start, line.endsWith(',') ? -1 : undefined));
    return entry === undefined ? undefined : this.readJson(entry);
  }

  readJson(entry: unknown): LogEntry {
    if (typeof entry === 'string') return this.#readWrapped(entry);
    const record = new LogRecord();
    this.#addJson(record, entry as JsonObject, '', 1);
    return this.#requestOf(record);
  }

  /** Takes the fields of a line such as `uri:/a<tab>status:200` or `uri="/a" status=200`. */
  readPairs(pairs: readonly string[], separator: string): LogEntry {
    const record = new LogRecord();
    for (const pair of pairs) {
      const end = pair.indexOf(separator);
      const meaning = end > 0 && this.#meaningOf(pair.slice(0, end));
      if (meaning) record.add(meaning, unescapeField(unquoted(pair.slice(end + 1))));
    }
    return this.#requestOf(record);
  }

  readRow(names: readonly string[], cells: readonly string[]): LogEntry {
    const record = new LogRecord();
    for (const [index, name] of names.entries()) {
      const meaning = this.#meaningOf(name);
      // A row that was cut before its query would be read in part.
      if (index >= cells.length && meaning?.role === 'query') return undefined;
      if (meaning && (index < cells.length || meaning.writer))
        record.add(meaning, cells[index] ?? '');
    }
    return this.#requestOf(record);
  }

  #addJson(record: LogRecord, object: JsonObject, prefix: string, depth: number): void {
    for (const name in object) {
      const meaning = this.#meaningOf(prefix + name);
      // Caddy logs each header as a list.
      const value = Array.isArray(object[name]) ? object[name][0] : object[name];
      if (typeof value !== 'object' || value === null) {
        if (meaning) record.add(meaning, String(value ?? ''));
      } else if (meaning?.role === 'other' || meaning?.role === 'findings') {
        record.add(meaning, '');
      } else if (value === object[name] && depth < MAX_DEPTH) {
        this.#addJson(record, value, `${prefix}${name}.`, depth + 1);
      }
    }
  }

  #meaningOf(name: string): Meaning | undefined {
    const known = this.meanings.get(name);
    if (known || this.meanings.has(name) || name.length > MAX_NAME_LENGTH) return known;
    const meaning = meaningOf(name, this.urlField);
    if (this.meanings.size < NAMES_REMEMBERED) this.meanings.set(keep(name), meaning);
    return meaning;
  }

  #requestOf(record: LogRecord): LogEntry {
    const { writer, fields } = record;
    const [url, message] = [record.get('target'), record.get('message')];
    const status = record.get('status')?.slice(0, 3);
    const line = url === undefined ? undefined : requestLineIn(url);
    const extent = url && (line ? 'whole' : fields.target?.meaning.extent);
    // Beside a wrapped log line, a field such as `path` names the file that the line came from.
    if (message !== undefined && extent !== 'whole' && extent !== 'sent') {
      const wrapped = this.#readWrapped(message.trim());
      if (typeof wrapped === 'object' || (wrapped && status === undefined)) return wrapped;
    }
    if (url === undefined) return this.#requestWithoutUrl(record, status);

    let target = line?.target ?? this.#withQuery(url, record);
    let referrer = record.get('referrer');
    const hadRawBytes = record.get('rawBytes') === 'true';
    if (hasHaproxyEscapes(target)) target = unescapeHaproxy(target);
    // Caddy's `uri` and Traefik's `RequestPath` do have the query.
    if (writer === 'caddy' || writer === 'traefik') this.#blindSpots.note(writer);
    else if (target.includes('?')) this.#blindSpots.note('no-queries', false);
    else if (extent === 'path' && !fields.query) this.#blindSpots.note('no-queries');

    if (writer === 'proxy') {
      const query = /\?.*/.exec(target)?.[0];
      this.#blindSpots.note('findings-only', hadRawBytes || fields.findings !== undefined);
      if (query !== undefined) this.#blindSpots.note('blanked-values', !/=[^&]/.test(query));
      // Node gives each raw byte as one Latin-1 character.
      target = target.replace(/[\x80-\xFF]+/g, (run) => textOfBytes(Buffer.from(run, 'latin1')));
    } else if (writer === 'cloudfront') {
      target = target.replace(/[^?]+/g, (part) => this.#unescapeCloudFront(part));
      referrer &&= this.#unescapeCloudFront(referrer);
    }
    const method = line?.method ?? record.get('method');
    return { target, method, host: record.get('host'), status, referrer, hadRawBytes };
  }

  /** The URL, joined with the query if that was logged in a field of its own. */
  #withQuery(url: string, record: LogRecord): string {
    const extent = record.fields.target?.meaning.extent;
    const query = record.get('query')?.replace(/^\?/, '');
    if (extent === 'sent' && url.includes('?')) this.#sentUrlIsWhole = true;
    if (!query || url.includes('?')) return url;
    const isSentWhole = this.#sentUrlIsWhole || record.fields.query?.meaning.isRewritten;
    const isWhole = extent === 'whole' || (extent === 'sent' && isSentWhole);
    return extent === 'path' || (!isWhole && QUERY_STRING.test(query)) ? `${url}?${query}` : url;
  }

  #requestWithoutUrl(record: LogRecord, status: string | undefined): LogEntry {
    const { target } = record.fields;
    const isEmpty = target !== undefined && isBlank(target.value);
    const isRefused = status?.startsWith('4') && (target || record.writer === 'proxy');
    if (status === '400' && isEmpty && target.meaning.extent !== 'line') {
      this.#blindSpots.note('refused-without-url');
    }
    if (!isEmpty && !isRefused) return undefined;
    return { target: '', status, referrer: record.get('referrer') };
  }

  /** Real logs come with and without this escaping. A field that does not show which follows the last. */
  #unescapeCloudFront(field: string): string {
    if (NOT_FROM_CLOUDFRONT.test(field)) this.#isPercentEscaped = false;
    else if (ESCAPED_TWICE.test(field)) this.#isPercentEscaped = true;
    return this.#isPercentEscaped ? field.replaceAll('%25', '%') : field;
  }
}

function parseJson(text: string): unknown {
  const spelt = (run: string): string => JSON.stringify(unescapeField(run)).slice(1, -1);
  try {
    return JSON.parse(text.includes('\\x') ? text.replace(BYTE_ESCAPES, spelt) : text);
  } catch {
    return undefined;
  }
}
