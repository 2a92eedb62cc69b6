import { startOfVersion } from './common.js';
import { givesQuery, givesTarget, type Meaning, type Role, type Writer } from './field-names.js';
import { isBlank, startsLikeUrl } from './request.js';

const REQUEST_LINE = /^([A-Za-z_-]+) +(?=\S)/;
const METHOD = /^[A-Za-z_-]+$/;
/** LTSV's `host`, for one, is the client's address. A machine's own name often has no dot. */
const SITE_NAME = /\.[a-z][\w-]*\.?(?::\d+)?$/i;
/** A table that went through pandas has `404.0`. */
const STATUS = /^[1-5]\d\d(?:[.,]0+)?$/;
/** Beside a field called `url`, one called `query` may hold search words or SQL instead. */
const QUERY_STRING = /^[^\s=%]*[=%]\S*$/;

/** One entry of a format with named fields. Of the fields that it is offered, it keeps the best. */
export class LogRecord {
  target: string | undefined;
  /** How much of the URL the chosen field is known to hold. */
  targetRole: Role | undefined;
  /** The best field for the URL that held none, and whether it was empty or held something else. */
  missingTarget: { role: Role; rank: number; isBlank: boolean } | undefined;
  query: string | undefined;
  method: string | undefined;
  host: string | undefined;
  status: string | undefined;
  referrer: string | undefined;
  message: string | undefined;
  writer: Writer | undefined;
  hasFindings = false;
  hasRawBytes = false;
  #queryRole: Role | undefined;
  #targetRank = Infinity;
  #hostRank = Infinity;
  #statusRank = Infinity;

  /** The URL, joined with the query if that was logged in a field of its own. */
  joinedTarget(isKnownWhole: boolean): string | undefined {
    const { target, query, targetRole } = this;
    if (!query || target === undefined || target.includes('?')) return target;
    const isWhole =
      targetRole === 'whole-url' ||
      (targetRole === 'sent-url' && (isKnownWhole || this.#queryRole === 'rewritten-query'));
    const belongs = targetRole === 'path' || (!isWhole && QUERY_STRING.test(query));
    return belongs ? `${target}?${query}` : target;
  }

  offer(meaning: Meaning, value: string): void {
    const { role, rank } = meaning;
    this.mark(meaning);
    if (givesTarget(role)) {
      if (rank < this.#targetRank) this.#offerTarget(role, rank, value);
    } else if (role === 'status') {
      if (rank >= this.#statusRank || !STATUS.test(value)) return;
      this.status = value.slice(0, 3);
      this.#statusRank = rank;
    } else if (role === 'method') {
      if (!isBlank(value) && METHOD.test(value)) this.method ??= value;
    } else if (role === 'host' || role === 'some-host') {
      if (rank >= this.#hostRank || isBlank(value)) return;
      if (role === 'some-host' && !SITE_NAME.test(value)) return;
      this.host = value;
      this.#hostRank = rank;
    } else if (givesQuery(role)) {
      this.#offerQuery(role, value);
    } else if (role === 'referrer') {
      if (!isBlank(value)) this.referrer ??= value;
    } else if (role === 'message') {
      if (value.includes('/') || value.includes('#')) this.message ??= value;
    } else if (role === 'raw-bytes') {
      this.hasRawBytes = value === 'true';
    } else if (role === 'logger' && value.startsWith('http.log.access')) {
      this.writer = 'caddy';
    }
  }

  /** Notes what a field tells by being there, whatever its value. */
  mark({ role, writer }: Meaning): void {
    if (role === 'findings') this.hasFindings = true;
    this.writer ??= writer;
  }

  #offerQuery(role: Role, value: string): void {
    if (this.query) return;
    const query = isBlank(value) ? '' : value.replace(/^\?/, '');
    if (role === 'some-query' && query !== '' && !QUERY_STRING.test(query)) return;
    this.query = query;
    this.#queryRole = role;
  }

  /** People put a URL or a whole request line in a field of any name. */
  #offerTarget(role: Role, rank: number, value: string): void {
    const fromLine = targetInRequestLine(value);
    if (fromLine !== undefined || value === '*' || startsLikeUrl(value)) {
      this.target = fromLine ?? value;
      this.targetRole = fromLine === undefined ? role : 'whole-url';
      this.#targetRank = rank;
      if (fromLine !== undefined) this.method = REQUEST_LINE.exec(value)?.[1];
    } else if (rank < (this.missingTarget?.rank ?? Infinity)) {
      this.missingTarget = { role, rank, isBlank: isBlank(value) };
    }
  }
}

function targetInRequestLine(value: string): string | undefined {
  const start = REQUEST_LINE.exec(value)?.[0].length;
  if (start === undefined) return undefined;
  const version = startOfVersion(value, value.length);
  if (version > start) return value.slice(start, version);
  return value[start] === '/' ? value.slice(start) : undefined;
}
