/** What the policy knows about a stack, and about one of its requests that may need repair. */

import type { AdapterOptions, LegacyEvent } from '../options/adapter-options.js';
import { type CompiledOptions, merge, type Settings, settingsFor } from '../options/settings.js';
import type { GuessBudget } from '../repair/budget.js';
import { inputOf } from '../repair/repair.js';
import type { Report } from '../report.js';
import { indexOrEnd, pathStartOf } from '../text/layout.js';
import type { InboundRequest } from './record.js';

/** The diagnostics channel on which every `onLegacy` event is published. */
export const LEGACY_CHANNEL = 'percent-u:legacy';

export interface Adapter<Request> {
  methodOf(request: Request): string | undefined;
  headerOf(request: Request, lowerCaseName: string): string | null | undefined;
  headersOf(request: Request): Iterable<readonly [name: string, value: unknown]>;
  /** As the client sent it, with or without a port. */
  hostOf(request: Request): string | undefined;
  /** Set where another server parses the repaired request, under limits of its own. */
  readonly forwards?: boolean;
  /** Set where the router starts the query at a `;` as it does at a `?`. */
  readonly splitsAtSemicolon?: boolean;
  /** Node's channel named {@link LEGACY_CHANNEL}, where the runtime has it. */
  readonly channel?: Channel<Request> | undefined;
}

interface Channel<Request> {
  readonly hasSubscribers: boolean;
  publish(event: LegacyEvent<Request>): void;
}

/** What an adapter knows about one request, and the request does not show. */
export interface Circumstances {
  /** The client would follow no redirect, or its URL is not known exactly. */
  readonly cannotRedirect?: boolean;
  /** A part of the app, which may be a guard, has already seen the URL as it came. */
  readonly isLate?: boolean;
  /** The app made this URL, so no filter in front has seen it and the client must not. */
  readonly isOwnUrl?: boolean;
  /** Calls `onLegacy` later than the policy would. */
  readonly defer?: (callOnLegacy: () => void) => void;
}

/** What stays the same from one request to the next. */
export interface Setup<Request> {
  readonly adapter: Adapter<Request>;
  readonly given: AdapterOptions<Request>;
  readonly options: CompiledOptions;
  /** The options with which `'auto'` mode rewrites. */
  readonly withoutOptIns: CompiledOptions;
}

/** A request's URL before and after its repair. */
export type Urls = Pick<Report, 'original' | 'url'>;

/** The steps for a request's URL, its cookies and its form all share this. */
export interface Context<Request> extends Circumstances {
  readonly setup: Setup<Request>;
  readonly request: Request & InboundRequest;
  readonly hostname: string | undefined;
  readonly options: CompiledOptions;
  readonly settings: Settings;
  readonly budget: GuessBudget;
}

export function withoutOptIns<Request>(context: Context<Request>, urls: Urls): Context<Request> {
  const options = context.setup.withoutOptIns;
  const settings = settingsFor(options, context.hostname, urls.original, urls.url);
  return { ...context, options, settings };
}

/**
 * The settings for the request as a whole, given those for the URL as it came. They differ if only
 * the repaired path matches an override, or if the path could leave one with `..`.
 */
export function requestSettings(
  { options, hostname, settings: ofUrl }: Pick<Context<never>, 'options' | 'hostname' | 'settings'>,
  { original, url }: Urls,
): Settings {
  const settings = options.hasEncodedPath ? settingsFor(options, hostname, original, url) : ofUrl;
  if (settings === options.base || !(mayClimbOut(original) || mayClimbOut(url))) return settings;
  // Else `/signed/../admin` would be exempt as `/signed` is. Only `/` cannot be left.
  const certain = settings.entries.filter(({ paths }) => paths === undefined || paths[0] === '/');
  const { mode, redirectStatus, forms, cookies } = merge(certain);
  return { ...settings, mode, redirectStatus, forms, cookies };
}

/** The mode for a URL outside any request, which names its own host or has none. */
export function modeOf(urls: Urls, options: CompiledOptions): Settings['mode'] {
  return requestSettings(inputOf(urls.original, options), urls).mode;
}

/** More layers of percent-encoding than any chain of servers takes off. */
const MAX_DECODINGS = 5;

/** Reads the path as the most lenient server would: %u, backslashes, `..;` and full-width dots. */
function mayClimbOut(url: string): boolean {
  // Not cut at "#": to some servers that is one more character of the path.
  let path = url.slice(pathStartOf(url), indexOrEnd(url, '?'));
  for (let round = 0; round < MAX_DECODINGS; round++) {
    const decoded = unescape(path)
      .replace(/\xEF[\xBC\xBD][\x80-\xBF]/g, (bytes) => decodeURIComponent(escape(bytes)))
      .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
    if (decoded === path) return /[/\\]\.\./.test(path);
    path = decoded;
  }
  return true;
}
