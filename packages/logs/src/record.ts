import { requestLineIn } from './common.js';
import type { Meaning, Role, Writer } from './field-names.js';
import { isBlank, startsLikeUrl } from './request.js';

/** LTSV's `host`, for one, is the client's address. A machine's own name often has no dot. */
const SITE_NAME = /\.[a-z][\w-]*\.?(?::\d+)?$/i;
/** Unlike search words or SQL. */
export const QUERY_STRING: RegExp = /^[^\s=%]*[=%]\S*$/;

/** Whether a value is what the name of its field suggests. */
const IS_USABLE: Partial<Record<Role, (value: string, meaning: Meaning) => boolean>> = {
  // People put a URL or a whole request line in a field of any name.
  target: (value) => value === '*' || startsLikeUrl(value) || requestLineIn(value) !== undefined,
  query: (value, { isDoubtful }) => !isDoubtful || QUERY_STRING.test(value),
  method: (value) => /^[A-Za-z_-]+$/.test(value),
  host: (value, { isDoubtful }) => !isDoubtful || SITE_NAME.test(value),
  // A table that went through pandas has `404.0`.
  status: (value) => /^[1-5]\d\d(?:[.,]0+)?$/.test(value),
  message: (value) => value.includes('/') || value.includes('#'),
};

interface Field {
  readonly meaning: Meaning;
  readonly value: string;
  readonly isUsable: boolean;
}

/** One entry of a format with named fields. Of the fields that have a role, it keeps the best. */
export class LogRecord {
  readonly fields: Partial<Record<Role, Field>> = {};
  writer: Writer | undefined;

  add(meaning: Meaning, value: string): void {
    const { role, rank, writer } = meaning;
    this.writer ??= role === 'logger' && value.startsWith('http.log.access') ? 'caddy' : writer;
    const isUsable = !isBlank(value) && (IS_USABLE[role]?.(value, meaning) ?? true);
    const best = this.fields[role];
    const isBetter = !best || (isUsable === best.isUsable ? rank < best.meaning.rank : isUsable);
    if (isBetter) this.fields[role] = { meaning, value, isUsable };
  }

  get(role: Role): string | undefined {
    const field = this.fields[role];
    return field?.isUsable ? field.value : undefined;
  }
}
