import { keep } from '../text.js';
import type { BlindSpots } from './blind-spots.js';
import { readCommonLine, unescapeField } from './common.js';
import { type Meaning, meaningOf } from './field-names.js';
import { LogRecord } from './record.js';
import { type LoggedRequest, unquoted } from './request.js';

const MAX_DEPTH = 6;
const FIELDS_REMEMBERED = 2000;
const FIELDS_LISTED = 40;
const NAME_LENGTH = 60;

/** CloudFront writes `%` as `%25`, and escapes only controls, the space and some punctuation. */
const NOT_FROM_CLOUDFRONT = /%(?![01][0-9A-F]|2[02357]|3[CE]|5[B-E]|60|7[B-F])/;
const HAS_QUERY_VALUE = /=[^&]/;

/** A field's meaning, worked out once for all the records that have it. */
interface Field {
  readonly path: readonly string[];
  readonly meaning: Meaning | undefined;
  readonly children: Map<string, Field>;
}

export type Column = readonly [index: number, meaning: Meaning];

/** Reads the records of one file, in any format whose fields have names. */
export class RecordReader {
  /** The names seen in records that had no URL, for the message that suggests --url-field. */
  readonly unknownFields = new Set<string>();
  readonly #urlField: string | undefined;
  readonly #blindSpots: BlindSpots;
  readonly #root: Field = { path: [], meaning: undefined, children: new Map() };
  #fieldCount = 0;

  constructor(urlField: string | undefined, blindSpots: BlindSpots) {
    this.#urlField = urlField;
    this.#blindSpots = blindSpots;
  }

  readJson(value: unknown): LoggedRequest | undefined {
    const record = new LogRecord();
    if (typeof value === 'string') {
      record.offer({ role: 'url', rank: 0 }, value);
      record.offer({ role: 'message', rank: 0 }, value);
    } else {
      this.#offerJson(record, this.#root, value);
    }
    const request = this.#requestFrom(record);
    if (!request) this.#listJsonFields(value, []);
    return request;
  }

  /** Takes the fields of a line such as `uri:/a<tab>status:200` or `uri="/a" status=200`. */
  readPairs(pairs: readonly string[], separator: string): LoggedRequest | undefined {
    const record = new LogRecord();
    const names: string[] = [];
    for (const pair of pairs) {
      const end = pair.indexOf(separator);
      if (end < 1) continue;
      const name = pair.slice(0, end);
      const { meaning } = this.#fieldOf(this.#root, name);
      if (meaning) record.offer(meaning, unescapeField(unquoted(pair.slice(end + 1))));
      names.push(name);
    }
    const request = this.#requestFrom(record);
    if (!request) this.listFields(names);
    return request;
  }

  /** The columns of a header that mean something. */
  columnsOf(names: readonly string[]): Column[] {
    return names.flatMap((name, index): Column[] => {
      const meaning = meaningOf(name.split('.', MAX_DEPTH), this.#urlField);
      return meaning ? [[index, meaning]] : [];
    });
  }

  readRow(columns: readonly Column[], cells: readonly string[]): LoggedRequest | undefined {
    const record = new LogRecord();
    for (const [index, meaning] of columns) {
      const cell = cells[index];
      if (cell !== undefined) record.offer(meaning, cell);
      else if (meaning.role === 'query') return undefined;
      else record.mark(meaning);
    }
    return this.#requestFrom(record);
  }

  listFields(names: readonly string[]): void {
    for (const name of names) {
      if (this.unknownFields.size >= FIELDS_LISTED) return;
      if (name !== '') this.unknownFields.add(keep(name, NAME_LENGTH));
    }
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
    } else if (field.path.length < MAX_DEPTH) {
      for (const name in value) {
        const child = (value as Record<string, unknown>)[name];
        this.#offerJson(record, this.#fieldOf(field, name), child);
      }
    }
  }

  #listJsonFields(value: unknown, path: readonly string[]): void {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      this.listFields([path.join('.')]);
    } else if (path.length < MAX_DEPTH && this.unknownFields.size < FIELDS_LISTED) {
      for (const [name, child] of Object.entries(value))
        this.#listJsonFields(child, [...path, name]);
    }
  }

  #fieldOf(parent: Field, name: string): Field {
    const known = parent.children.get(name);
    if (known) return known;
    const path = [...parent.path, keep(name, NAME_LENGTH)];
    const meaning = meaningOf(path.join('.').split('.', 2 * MAX_DEPTH), this.#urlField);
    const field = { path, meaning, children: new Map() };
    // Clients choose the names of their headers, so there may be no end to them.
    if (this.#fieldCount++ < FIELDS_REMEMBERED) parent.children.set(path.at(-1) as string, field);
    return field;
  }

  #requestFrom(record: LogRecord): LoggedRequest | undefined {
    const { status, query, message, targetRole, writer } = record;
    let { target, referrer } = record;
    // Beside a wrapped log line, a field such as `path` names the file that the line came from.
    const wrapped =
      message !== undefined && targetRole !== 'whole-url' ? this.#readMessage(message) : undefined;
    if (wrapped) return wrapped;
    if (target === undefined) return this.#requestWithoutTarget(record);

    // Caddy's `uri` and Traefik's `RequestPath` do have the query.
    const mayLackQuery = targetRole === 'path' && query === undefined;
    if (target.includes('?') || writer === 'caddy' || writer === 'traefik') {
      this.#blindSpots.ruleOut('no-queries');
    } else if (mayLackQuery) {
      this.#blindSpots.suspect('no-queries');
    }
    if (writer === 'caddy' || writer === 'traefik') this.#blindSpots.suspect(writer);
    if (writer === 'proxy') this.#checkProxyEntry(target, record.hasFindings);
    if (writer === 'cloudfront') {
      target = target.split('?').map(withoutCloudFrontLayer).join('?');
      referrer &&= withoutCloudFrontLayer(referrer);
    }
    return { target, status, referrer };
  }

  #requestWithoutTarget(record: LogRecord): LoggedRequest | undefined {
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

  #readMessage(message: string): LoggedRequest | undefined {
    const line = message.trim();
    return line.startsWith('{')
      ? this.readJson(parseJson(line))
      : readCommonLine(line, this.#blindSpots);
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

/** Real logs come with and without this layer. A `%` that it would have escaped shows which. */
function withoutCloudFrontLayer(field: string): string {
  return NOT_FROM_CLOUDFRONT.test(field) ? field : field.replaceAll('%25', '%');
}

/** Without `escape=json`, nginx writes `\xHH` into its JSON, and Apache always does. */
const BYTE_ESCAPES = /\\\\|(?:\\x[0-9A-Fa-f]{2})+/g;

export function parseJson(text: string): unknown {
  const json = text.includes('\\x')
    ? text.replace(BYTE_ESCAPES, (run) => JSON.stringify(unescapeField(run)).slice(1, -1))
    : text;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
