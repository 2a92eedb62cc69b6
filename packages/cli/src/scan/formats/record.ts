import { givesTarget, type Meaning, type Role, type Writer } from './field-names.js';
import { isBlank, startsLikeUrl } from './request.js';

const REQUEST_LINE = /^[A-Za-z_-]+ +(?=\S)/;
const STATUS = /^[1-5]\d\d$/;

/** One entry of a format with named fields. Of the fields that it is offered, it keeps the best. */
export class LogRecord {
  target: string | undefined;
  targetRole: Role | undefined;
  /** The best field for the URL that held none, and whether it was empty or held something else. */
  missingTarget: { role: Role; rank: number; isBlank: boolean } | undefined;
  query: string | undefined;
  status: string | undefined;
  referrer: string | undefined;
  message: string | undefined;
  writer: Writer | undefined;
  hasFindings = false;
  #targetRank = Infinity;
  #statusRank = Infinity;

  offer({ role, rank }: Meaning, value: string): void {
    if (givesTarget(role)) {
      if (rank < this.#targetRank) this.#offerTarget(role, rank, value);
    } else if (role === 'status') {
      if (rank >= this.#statusRank || !STATUS.test(value)) return;
      this.status = value;
      this.#statusRank = rank;
    } else if (role === 'query') {
      this.query ||= isBlank(value) ? '' : value.replace(/^\?/, '');
    } else if (role === 'referrer') {
      if (!isBlank(value)) this.referrer ??= value;
    } else if (role === 'message') {
      this.message ??= value;
    } else {
      this.mark(role);
    }
  }

  /** Notes a field that tells something by being there, whatever its value. */
  mark(role: Role): void {
    if (role === 'findings') this.hasFindings = true;
    else if (role === 'caddy' || role === 'traefik' || role === 'cloudfront') this.writer = role;
    else if (role === 'proxy') this.writer ??= role;
  }

  #offerTarget(role: Role, rank: number, value: string): void {
    const target = targetIn(value);
    if (target !== undefined) {
      this.target = target;
      this.targetRole = role;
      this.#targetRank = rank;
    } else if (rank < (this.missingTarget?.rank ?? Infinity)) {
      this.missingTarget = { role, rank, isBlank: isBlank(value) };
    }
  }
}

/** People put a URL or a whole request line in a field of any name. */
function targetIn(value: string): string | undefined {
  if (value[0] === '/' || value === '*') return value;
  const start = REQUEST_LINE.exec(value)?.[0].length;
  if (start === undefined) return startsLikeUrl(value) ? value : undefined;
  const version = value.lastIndexOf(' HTTP/');
  if (version > start) return value.slice(start, version);
  return value[start] === '/' ? value.slice(start) : undefined;
}
