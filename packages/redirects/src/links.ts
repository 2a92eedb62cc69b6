import { layoutOfUrl } from '@percent-u/core/for-tools';
import { Failure, grouped, keep } from '@percent-u/io';
import { hostOfRequest, type LoggedRequest } from '@percent-u/logs';
import type { Repairs } from './repairs.js';

const LIMITS = { links: 2_000_000, characters: 400_000_000 };

export const RESULTS = ['repaired', 'found', 'unproved', 'harmed', 'gone', 'error'] as const;

/** A link that is `spared` needs no redirect, and is not listed. */
export type ProofResult = (typeof RESULTS)[number] | 'spared';

/** There can be millions, so a link does not hold what the options can work out again. */
export interface LoggedLink {
  /** The path and query, as they were logged. */
  readonly target: string;
  /** Only if an override for this host changes the repair. */
  readonly host: string | undefined;
  requests: number;
  /** Whether any of the requests was a GET or a HEAD. */
  isFetched: boolean;
  result: ProofResult | undefined;
  /** What takes the place of the options' repair: another reading, or nothing. */
  reading: string | null | undefined;
}

const SERVED = /^(?:2|304)/;

/** Counts the requests for each distinct old link. */
export class OldLinks {
  readonly #repairs: Repairs;
  readonly #takesSuspects: boolean;
  readonly #limits: typeof LIMITS;
  readonly #links = new Map<string, LoggedLink>();
  #characters = 0;

  /** A suspect looks good, but has another reading and was not served. Only the site can judge it. */
  constructor(repairs: Repairs, takesSuspects: boolean, limits: typeof LIMITS = LIMITS) {
    this.#repairs = repairs;
    this.#takesSuspects = takesSuspects;
    this.#limits = limits;
  }

  /** @throws {Failure} Past the limits. */
  add(request: LoggedRequest): void {
    if (!/[^\0-$&-\x7F]/.test(request.target)) return;
    const target = pathAndQueryOf(request.target);
    const host = this.#repairs.hostThatMatters(target, hostOfRequest(request));
    const link = this.#links.get((host ?? '') + target) ?? this.#admit(target, host, request);
    if (!link) return;
    link.requests++;
    link.isFetched ||= /^(?:GET|HEAD)$/i.test(request.method ?? 'GET');
  }

  /** Empties the collection. Links with as many requests stay in the order of the logs. */
  takeBusiestFirst(): LoggedLink[] {
    const links = [...this.#links.values()];
    this.#links.clear();
    return links.sort((a, b) => b.requests - a.requests);
  }

  #admit(
    target: string,
    host: string | undefined,
    { status = '' }: LoggedRequest,
  ): LoggedLink | undefined {
    const isSuspect = (): boolean =>
      this.#takesSuspects &&
      !SERVED.test(status) &&
      this.#repairs.otherReadingsOf({ target, host }).length > 0;
    if (!this.#repairs.isOld({ target, host }) && !isSuspect()) return undefined;
    const { links, characters } = this.#limits;
    this.#characters += target.length;
    if (this.#links.size === links) throw tooMany(`${grouped(links)} distinct old links`);
    if (this.#characters > characters) {
      throw tooMany(`${grouped(characters)} characters of distinct old links`);
    }
    const link: LoggedLink = {
      target: keep(target),
      host: host && keep(host),
      requests: 0,
      isFetched: false,
      result: this.#repairs.isExempt({ target, host }) ? 'spared' : undefined,
      reading: undefined,
    };
    this.#links.set((link.host ?? '') + link.target, link);
    return link;
  }
}

function pathAndQueryOf(target: string): string {
  const url = /^[\w-]+\.[\w.:-]+\//.test(target) ? `http://${target}` : target;
  const { pathStart, end } = layoutOfUrl(url);
  const rest = url.slice(pathStart, end);
  return rest.startsWith('/') ? rest : `/${rest}`;
}

function tooMany(limit: string): Failure {
  return new Failure(`the logs hold more than ${limit}; give fewer logs at a time`);
}

export function destinationOf(link: LoggedLink, repairs: Repairs): string | undefined {
  return link.reading === undefined ? repairs.of(link).to : (link.reading ?? undefined);
}
