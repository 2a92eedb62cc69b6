import type { BlindSpots } from './blind-spots.js';
import { hasHaproxyEscapes, unescapeField, unescapeHaproxy } from './escapes.js';
import { givesQuery } from './field-names.js';
import type { Column, Field, Fields } from './fields.js';
import { textOfBytes } from './raw-bytes.js';
import { LogRecord } from './record.js';
import { type LogEntry, unquoted } from './request.js';

/** CloudFront writes `%` as `%25`, and escapes only controls, the space and some punctuation. */
const NOT_FROM_CLOUDFRONT = /%(?![01][0-9A-F]|2[02357]|3[CE]|5[B-E]|60|7[B-F])/;
const ESCAPED_TWICE = /%25(?:u|[0-9A-F]{2})/i;
const HAS_QUERY_VALUE = /=[^&]/;

/** Reads the records of one file, in any format whose fields have names. */
export class RecordReader {
  readonly fields: Fields;
  readonly #readWrapped: (line: string) => LogEntry;
  readonly #blindSpots: BlindSpots;
  #isPercentEscaped = true;
  /** Whether a field such as `requestUri` has shown that it holds the query in this log. */
  #sentUrlIsWhole = false;

  /** @param readWrapped Reads a line of another log, which a collector has put in a field. */
  constructor(fields: Fields, blindSpots: BlindSpots, readWrapped: (line: string) => LogEntry) {
    this.fields = fields;
    this.#readWrapped = readWrapped;
    this.#blindSpots = blindSpots;
  }

  /** The object may follow a prefix, as in syslog, and some formats put a comma after it. */
  readJsonLine(line: string): LogEntry {
    const json = line.slice(Math.max(line.indexOf('{'), 0));
    if (json[0] !== '{' || !(json.endsWith('}') || json.endsWith('},'))) return undefined;
    return this.readJson(parseJson(json.endsWith(',') ? json.slice(0, -1) : json));
  }

  readJson(value: unknown): LogEntry {
    const record = new LogRecord();
    if (typeof value === 'string') {
      record.offer({ role: 'url', rank: 0 }, value);
      record.offer({ role: 'message', rank: 0 }, value);
    } else {
      this.#offerJson(record, this.fields.root, value);
    }
    const request = this.#requestFrom(record);
    if (!request) this.fields.listUnknownIn(value);
    return request;
  }

  /** Takes the fields of a line such as `uri:/a<tab>status:200` or `uri="/a" status=200`. */
  readPairs(pairs: readonly string[], separator: string): LogEntry {
    const record = new LogRecord();
    const names: string[] = [];
    for (const pair of pairs) {
      const end = pair.indexOf(separator);
      if (end < 1) continue;
      const name = pair.slice(0, end);
      const { meaning } = this.fields.childOf(this.fields.root, name);
      if (meaning) record.offer(meaning, unescapeField(unquoted(pair.slice(end + 1))));
      names.push(name);
    }
    const request = this.#requestFrom(record);
    if (!request) this.fields.listUnknown(names);
    return request;
  }

  readRow(columns: readonly Column[], cells: readonly string[]): LogEntry {
    const record = new LogRecord();
    for (const [index, meaning] of columns) {
      const cell = cells[index];
      if (cell !== undefined) record.offer(meaning, cell);
      else if (givesQuery(meaning.role)) return undefined;
      else record.mark(meaning);
    }
    return this.#requestFrom(record);
  }

  #offerJson(record: LogRecord, field: Field, value: unknown): void {
    const { meaning } = field;
    if (typeof value !== 'object' || value === null) {
      if (meaning) record.offer(meaning, value === null ? '' : String(value));
      return;
    }
    if (meaning) record.mark(meaning);
    if (Array.isArray(value)) {
      // Caddy logs each header as a list.
      if (meaning && typeof value[0] === 'string') record.offer(meaning, value[0]);
    } else if (!field.isDeepest) {
      for (const name in value) {
        const child = (value as Record<string, unknown>)[name];
        this.#offerJson(record, this.fields.childOf(field, name), child);
      }
    }
  }

  #requestFrom(record: LogRecord): LogEntry {
    const { method, host, status, query, message, targetRole, writer, hasRawBytes } = record;
    let { referrer } = record;
    // Beside a wrapped log line, a field such as `path` names the file that the line came from.
    if (message !== undefined && targetRole !== 'whole-url' && targetRole !== 'sent-url') {
      const wrapped = this.#readWrapped(message.trim());
      if (typeof wrapped === 'object' || (wrapped && status === undefined)) return wrapped;
    }
    if (targetRole === 'sent-url' && record.target?.includes('?')) this.#sentUrlIsWhole = true;
    let target = record.joinedTarget(this.#sentUrlIsWhole);
    if (target === undefined) return this.#requestWithoutTarget(record);
    if (hasHaproxyEscapes(target)) target = unescapeHaproxy(target);

    // Caddy's `uri` and Traefik's `RequestPath` do have the query.
    const mayLackQuery = targetRole === 'path' && query === undefined;
    if (target.includes('?') || writer === 'caddy' || writer === 'traefik') {
      this.#blindSpots.ruleOut('no-queries');
    } else if (mayLackQuery) {
      this.#blindSpots.suspect('no-queries');
    }
    if (writer === 'caddy' || writer === 'traefik') this.#blindSpots.suspect(writer);
    if (writer === 'proxy') {
      this.#checkProxyEntry(target, record.hasFindings || hasRawBytes);
      // Node gives each raw byte as one Latin-1 character.
      target = target.replace(/[\x80-\xFF]+/g, (run) => textOfBytes(Buffer.from(run, 'latin1')));
    }
    if (writer === 'cloudfront') {
      target = target
        .split('?')
        .map((part) => this.#unescapeCloudFront(part))
        .join('?');
      referrer &&= this.#unescapeCloudFront(referrer);
    }
    return { target, method, host, status, referrer, hadRawBytes: hasRawBytes };
  }

  #requestWithoutTarget(record: LogRecord): LogEntry {
    const { missingTarget, status, referrer, writer } = record;
    const isRefused = status?.startsWith('4') ?? false;
    const isRequest = missingTarget
      ? missingTarget.isBlank || isRefused
      : writer === 'proxy' && isRefused;
    if (!isRequest) return undefined;
    if (status === '400' && missingTarget?.isBlank && missingTarget.role !== 'request-line') {
      this.#blindSpots.suspect('refused-without-url');
    }
    return { target: '', status, referrer };
  }

  /** Real logs come with and without this escaping. A field that does not show which follows the last. */
  #unescapeCloudFront(field: string): string {
    if (NOT_FROM_CLOUDFRONT.test(field)) this.#isPercentEscaped = false;
    else if (ESCAPED_TWICE.test(field)) this.#isPercentEscaped = true;
    return this.#isPercentEscaped ? field.replaceAll('%25', '%') : field;
  }

  #checkProxyEntry(target: string, hasFindings: boolean): void {
    if (hasFindings) this.#blindSpots.suspect('findings-only');
    else this.#blindSpots.ruleOut('findings-only');
    const queryStart = target.indexOf('?');
    if (queryStart === -1) return;
    if (HAS_QUERY_VALUE.test(target.slice(queryStart))) this.#blindSpots.ruleOut('blanked-values');
    else this.#blindSpots.suspect('blanked-values');
  }
}

/** Without `escape=json`, nginx writes `\xHH` into its JSON, and Apache always does. */
const BYTE_ESCAPES = /\\\\|(?:\\x[0-9A-Fa-f]{2})+/g;

function parseJson(text: string): unknown {
  const json = text.includes('\\x')
    ? text.replace(BYTE_ESCAPES, (run) => JSON.stringify(unescapeField(run)).slice(1, -1))
    : text;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
