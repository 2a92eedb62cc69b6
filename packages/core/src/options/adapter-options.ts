import type { Report } from '../report.js';
import { isListOfStrings, oneOf, type Rule, type Rules, switchRule } from './check.js';
import { REPAIR_RULES, type RepairOptions } from './repair-options.js';

const NAMES = ['pass', 'rewrite', 'redirect', 'reject'] as const;

export type Action = (typeof NAMES)[number];

/** Everything that can be done with a request that has a report. Later releases may add to it. */
export const ACTIONS: typeof NAMES = Object.freeze(NAMES);

export type Mode = 'rewrite' | 'redirect' | 'reject' | 'report';

export interface LegacyEvent<Request> {
  readonly report: Report;
  readonly action: Action;
  /** What the adapter holds before routing. Its URL is not yet repaired. */
  readonly request: Request;
}

export interface AdapterOptions<Request> extends RepairOptions {
  /**
   * Route the repaired URL (`'rewrite'`, the default), answer with it (`'redirect'`), refuse
   * (`'reject'`), or change nothing (`'report'`). A function chooses for each request that has a
   * report; it is synchronous, and if it throws, the request gets a 500.
   */
  readonly mode?: Mode | ((report: Report, request: Request) => Mode) | undefined;
  /** Default: 301 for GET and HEAD, 308 for other methods, and 307 where a charset was guessed. */
  readonly redirectStatus?: 301 | 302 | 307 | 308 | undefined;
  /** A fixed path to put before `Location`, behind a gateway that strips one. */
  readonly redirectPrefix?: string | undefined;
  /**
   * What `'rewrite'` mode does where escapes hide ASCII (`/%u0061dmin`). The default, `'redirect'`,
   * answers 307, so that every filter in front sees the real URL.
   */
  readonly hiddenAscii?: 'redirect' | 'rewrite' | undefined;
  /** Also repairs an `application/x-www-form-urlencoded` body of up to 1 MiB. Default: `false`. */
  readonly forms?: boolean | undefined;
  /** Also repairs the values of the cookies with these names, or with `true` of all cookies. */
  readonly cookies?: boolean | readonly string[] | undefined;
  /** Called once for each report on a URL, a form or a cookie. If it throws or rejects, the request goes on. */
  readonly onLegacy?: ((event: LegacyEvent<Request>) => unknown) | undefined;
}

export const MODE_NAME: Rule = oneOf('rewrite', 'redirect', 'reject', 'report');

/** RFC 3986's path-absolute, or nothing. */
const PATH_PREFIX = /^(?!\/\/)(?:\/(?:[\w.~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})*)*$/;

/** RFC 6265's cookie-name, and the other names that browsers send: anything but a delimiter. */
const COOKIE_NAME = /^[^\0- ;=\x7F]+$/;

export const ADAPTER_RULES: Rules<AdapterOptions<never>> = {
  ...REPAIR_RULES,
  mode: {
    ...MODE_NAME,
    accepts: (value) => typeof value === 'function' || MODE_NAME.accepts(value),
    takes: `${MODE_NAME.takes}, or a function that returns one`,
    flag: {
      help: 'what to do with a URL that needs repair; unless set, rewrite',
      argument: 'mode',
    },
  },
  redirectStatus: {
    ...oneOf(301, 302, 307, 308),
    flag: {
      help: 'the status of a redirect; unless set, 301 for GET and HEAD, 308 for other methods, and 307 for a detected charset',
      argument: 'status',
    },
  },
  redirectPrefix: {
    accepts: (value) => typeof value === 'string' && PATH_PREFIX.test(value),
    takes: 'a percent-encoded path that starts with one slash, such as "/app"',
    flag: {
      help: 'put this before Location, behind a gateway that strips a prefix',
      argument: 'path',
    },
  },
  hiddenAscii: {
    ...oneOf('redirect', 'rewrite'),
    flag: {
      help: 'what rewrite mode does where escapes hide ASCII (/%u0061dmin); unless set, redirect',
      argument: 'action',
    },
  },
  forms: switchRule('also repair the bodies of URL-encoded forms'),
  cookies: {
    accepts: (value) =>
      typeof value === 'boolean' ||
      (isListOfStrings(value) && value.every((name) => COOKIE_NAME.test(name))),
    takes: 'true, false or an array of cookie names',
    flag: { help: 'also repair the value of this cookie', argument: 'name', item: 'cookie' },
  },
  onLegacy: { accepts: (value) => typeof value === 'function', takes: 'a function' },
};
