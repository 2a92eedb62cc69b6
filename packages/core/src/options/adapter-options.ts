import type { Report } from '../report.js';
import type { Override, RepairOptions } from './repair-options.js';

const NAMES = ['pass', 'rewrite', 'redirect', 'reject'] as const;

export type Action = (typeof NAMES)[number];

/** Everything that can be done with a request that has a report. Later releases may add to it. */
export const ACTIONS: typeof NAMES = Object.freeze(NAMES);

export type Mode = 'rewrite' | 'auto' | 'redirect' | 'reject' | 'report' | 'fallback';

export interface LegacyEvent<Request = unknown> {
  readonly report: Report;
  readonly action: Action;
  /** The adapter's own request object. */
  readonly request: Request;
}

export interface AdapterOptions<Request> extends RepairOptions {
  /**
   * Route the repaired URL (`'rewrite'`, the default), answer with it (`'redirect'`), refuse
   * (`'reject'`), change nothing (`'report'`), or redirect only where the app finds no page
   * (`'fallback'`). `'auto'` rewrites what the default options repair, and falls back for the rest.
   * A function chooses for each request that has a report. It is synchronous, and if it throws, the
   * request gets a 500.
   */
  readonly mode?: Mode | ((report: Report, request: Request) => Mode) | undefined;
  /** Default: 301 for GET and HEAD, 308 for other methods, and 307 where a charset was guessed. */
  readonly redirectStatus?: 301 | 302 | 307 | 308 | undefined;
  /** A fixed path to put before `Location`, behind a gateway that strips one. */
  readonly redirectPrefix?: string | undefined;
  /**
   * By default, a URL whose escapes hide ASCII (`/%u0061dmin`), or an old path that came through a
   * proxy, gets a 307, so that a filter in front sees the real URL. `'rewrite'` says that there is none.
   */
  readonly hiddenAscii?: 'redirect' | 'rewrite' | undefined;
  /** Also repairs an `application/x-www-form-urlencoded` body of up to 1 MiB. Default: `false`. */
  readonly forms?: boolean | undefined;
  /** Also repairs the values of the cookies with these names, or with `true` of all cookies. */
  readonly cookies?: boolean | readonly string[] | undefined;
  /** Called once for each report on a URL, a form or a cookie. If it throws or rejects, the request goes on. */
  readonly onLegacy?: ((event: LegacyEvent<Request>) => unknown) | undefined;
  /** Other options for some hosts, paths or parameters. Where several entries match, later ones win. */
  readonly overrides?: readonly AdapterOverride<Request>[] | undefined;
}

/** An entry with no `param` can also set these adapter options. */
export interface AdapterOverride<Request>
  extends Override,
    Pick<AdapterOptions<Request>, 'mode' | 'redirectStatus' | 'forms' | 'cookies'> {}
