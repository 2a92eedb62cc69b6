import { groupBy, isProbeUrl } from '@percent-u/analysis';
import { Failure, grouped, keep } from '@percent-u/io';
import { hasFailed, hostOfRequest, type LoggedRequest, targetOf, wasServed } from '@percent-u/logs';
import type { MapEntry } from './maps/rules.js';
import type { Repair, Repairs } from './repairs.js';
import { asSent, isValidUtf8, withoutWww } from './targets.js';

const LIMITS = { links: 2_000_000, characters: 400_000_000 };
const MAX_REMEMBERED_GOOD = 50_000;

export const RESULTS = ['repaired', 'found', 'unproved', 'harmed', 'gone', 'error'] as const;

/** A link that is `spared` needs no redirect. Neither it nor a scanner's `probe` is listed. */
export type Result = (typeof RESULTS)[number] | 'spared' | 'probe';

export interface OldLink {
  /** The path and query, as they were logged. */
  readonly target: string;
  /** A link without one stands for every host. */
  host: string | undefined;
  requests: number;
  hasGetOrHead: boolean;
  /** Whether the log shows an error status for every request. */
  hasAlwaysFailed: boolean;
  /** The options' repair, until a proof puts another reading or nothing in its place. */
  to: string | undefined;
  reading: string | undefined;
  /** A `suspect` looks good, and counts as old only if it fails and another reading is proved. */
  restriction: Repair['restriction'] | 'suspect';
  result: Result | undefined;
  /** What the site answered, or why it did not, for a person to judge the result by. */
  evidence: { status?: number; landing?: string; title?: string; error?: string } | undefined;
}

const SUSPECT = { to: undefined, reading: undefined, restriction: 'suspect' } as const;

/** Counts the requests for each distinct old link, and repairs it. */
export class OldLinks {
  readonly #repairs: Repairs;
  readonly #willBeProved: boolean;
  readonly #limits: typeof LIMITS;
  readonly #links = new Map<string, OldLink>();
  /** A site's busy good URLs. To search each request for readings takes many times as long. */
  readonly #good = new Set<string>();
  #characters = 0;

  /** Links that will be proved include the suspects, and keep their hosts. */
  constructor(repairs: Repairs, willBeProved: boolean, limits = LIMITS) {
    this.#repairs = repairs;
    this.#willBeProved = willBeProved;
    this.#limits = limits;
  }

  /** @throws {Failure} Past the limits. */
  add(request: LoggedRequest): void {
    if (!/[%\P{ASCII}]/u.test(request.target)) return;
    const target = targetOf(request.target);
    const logged = hostOfRequest(request);
    const keepsHost = this.#willBeProved || this.#repairs.dependsOnHost({ target, host: logged });
    const host = keepsHost ? logged : undefined;
    const link = this.#links.get((host ?? '') + target) ?? this.#create(target, host, request);
    if (!link) return;
    link.requests++;
    link.hasGetOrHead ||= /^(?:GET|HEAD)$/i.test(request.method ?? 'GET');
    link.hasAlwaysFailed &&= hasFailed(request);
  }

  /** Empties the collection. Links with as many requests stay in the order of the logs. */
  finish(): { links: OldLink[]; repairs: Repairs } {
    const links = [...this.#links.values()].sort(busiestFirst);
    this.#links.clear();
    const repairs = this.#repairs.pooledOver(links.filter(({ result }) => result !== 'probe'));
    if (repairs !== this.#repairs) for (const link of links) Object.assign(link, repairs.of(link));
    return { links, repairs };
  }

  #create(target: string, host: string | undefined, request: LoggedRequest): OldLink | undefined {
    const repair = this.#repairOf(target, host, request);
    if (!repair) return undefined;
    this.#characters += target.length;
    const { links, characters } = this.#limits;
    if (this.#links.size === links || this.#characters > characters) {
      const limit = `${grouped(links)} distinct old links, or ${grouped(characters)} characters of them`;
      throw new Failure(`the logs hold more than ${limit}; give fewer logs at a time`);
    }
    const exempt = repair.restriction === 'exempt' ? 'spared' : undefined;
    const link: OldLink = {
      target: keep(target),
      host: host && keep(host),
      requests: 0,
      hasGetOrHead: false,
      hasAlwaysFailed: true,
      to: repair.to && keep(repair.to),
      reading: repair.reading,
      restriction: repair.restriction,
      result: isProbeUrl(asSent(target)) ? 'probe' : exempt,
      evidence: undefined,
    };
    this.#links.set((link.host ?? '') + link.target, link);
    return link;
  }

  #repairOf(target: string, host: string | undefined, { status = '' }: LoggedRequest) {
    const maySuspect = this.#willBeProved && !wasServed(status);
    const key = `${maySuspect} ${host} ${target}`;
    if (this.#good.has(key)) return undefined;
    const repair = this.#repairs.of({ target, host });
    if (repair) return repair;
    if (maySuspect && this.#repairs.otherReadingsOf({ target, host }).length > 0) return SUSPECT;
    if (this.#good.size === MAX_REMEMBERED_GOOD) this.#good.clear();
    if (key.length < 1000) this.#good.add(keep(key));
    return undefined;
  }
}

/**
 * Makes one link of those that came out alike on all their hosts, since a log seldom shows every
 * name of a site. One that is valid UTF-8 may work on another site, so it stays with its own.
 */
export function mergeHosts(links: readonly OldLink[], repairs: Repairs): OldLink[] {
  const sites = new Set(links.map(({ host }) => host && withoutWww(host)));
  const merged = [...groupBy(links, ({ target }) => target).values()].flatMap((group) => {
    const [first, ...others] = group;
    const isAlike = others.every(({ to, result }) => to === first.to && result === first.result);
    const needsHost = sites.size > 1 && isValidUtf8(first.target);
    if (!isAlike || needsHost || group.some((link) => repairs.dependsOnHost(link))) return group;
    first.host = undefined;
    for (const { requests } of others) first.requests += requests;
    return first;
  });
  return merged.sort(busiestFirst);
}

export function isProved({ result }: Pick<OldLink, 'result'>): boolean {
  return result === 'repaired' || result === 'found';
}

export function isListed({ result }: OldLink): boolean {
  return result !== 'spared' && result !== 'probe';
}

export function isMapped(link: OldLink): boolean {
  return isProved(link) || (isUnprovedRepair(link) && !needsProof(link));
}

/** Whether the link may work as it is. With no proof, a log in which it always failed has to do. */
export function needsProof(link: OldLink): boolean {
  const { target, result, restriction, hasAlwaysFailed } = link;
  if (!isUnprovedRepair(link)) return false;
  if (result === undefined && restriction === 'fallback') return true;
  return (result !== undefined || !hasAlwaysFailed) && isValidUtf8(target);
}

function isUnprovedRepair({ to, hasGetOrHead, result = 'unproved' }: OldLink): boolean {
  return to !== undefined && hasGetOrHead && result === 'unproved';
}

export function* mapEntriesOf(links: readonly OldLink[]): Generator<MapEntry> {
  for (const link of links) {
    if (!link.hasGetOrHead || link.result === 'probe') continue;
    yield { host: link.host, from: link.target, to: isMapped(link) ? link.to : undefined };
  }
}

function busiestFirst(a: OldLink, b: OldLink): number {
  return b.requests - a.requests;
}
