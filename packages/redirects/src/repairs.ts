import { createJudge, type Judge, LinkPool, nameOfRepair, withHost } from '@percent-u/analysis';
import { normalizeUrl, type RepairOptions } from '@percent-u/core';
import {
  compileOptions,
  highBytesAreUtf8,
  locationOf,
  modeOf,
  sourceOf,
} from '@percent-u/core/for-tools';
import { asSent, pathOf } from './targets.js';

type Requested = { readonly target: string; readonly host: string | undefined };

/** What the options make of a link. */
export interface Repair {
  /** A path and query that is safe as a `Location`. */
  readonly to: string | undefined;
  /** The name of the reading that gives `to`. */
  readonly reading: string | undefined;
  /**
   * - `refused`: it is unsafe to repair, or an override rejects it.
   * - `exempt`: an override has `mode: 'report'` here, so it is never redirected.
   * - `fallback`: an override has that mode or `auto` here, so it is redirected only if it is seen to fail.
   */
  readonly restriction: 'refused' | 'exempt' | 'fallback' | undefined;
}

export interface Reading {
  readonly url: string;
  readonly name: string;
  readonly charset?: string | undefined;
  /** It is worth trying only if no other reading reaches a page. */
  readonly onlyIfFailed?: boolean;
}

/** The judge's answers for a site's links. */
export class Repairs {
  readonly options: RepairOptions;
  readonly #judge: Judge;
  readonly #settings: ReturnType<typeof compileOptions>;
  readonly #siteName: string | undefined;

  /** A link that has no host of its own is judged as a link to `siteName`. */
  constructor(options: RepairOptions, siteName?: string) {
    this.options = options;
    this.#judge = createJudge(options);
    // The site-wide mode is a stage of a rollout, and says nothing about any link.
    this.#settings = compileOptions({ ...options, mode: undefined });
    this.#siteName = siteName;
  }

  /** The same repairs, but where the charset is guessed, each guess knows the other links. */
  pooledOver(links: readonly Requested[]): Repairs {
    if (!sourceOf(this.options.charset)?.guess) return this;
    const pool = new LinkPool();
    for (const link of links) pool.add(this.#urlOf(link));
    return new Repairs(pool.pooledOptions(this.options), this.#siteName);
  }

  /** `undefined` means that the link looks good. */
  of(link: Requested): Repair | undefined {
    const original = this.#urlOf(link);
    const verdict = this.#judge.verdictOn(original);
    if (!verdict) return undefined;
    const { kind, report, repaired } = verdict;
    const url = report?.url ?? original;
    const mode = modeOf({ original, url }, this.#settings);
    if (mode === 'report') return { to: undefined, reading: undefined, restriction: 'exempt' };
    if (kind === 'refused' || (mode === 'reject' && url !== original)) {
      return { to: undefined, reading: undefined, restriction: 'refused' };
    }
    // A value that stays unread, such as a token, is no reason to leave the rest broken.
    const isPartial = kind === 'unreadable' && url !== original && highBytesAreUtf8(pathOf(url));
    const to = isPartial ? url : repaired;
    const onlyIfFailed = mode === 'fallback' || (mode === 'auto' && normalizeUrl(original) !== url);
    return {
      to: to && locationOf(to, ''),
      reading: to && nameOfRepair(report),
      restriction: onlyIfFailed ? 'fallback' : undefined,
    };
  }

  /** Likeliest first. */
  otherReadingsOf(link: Requested): Reading[] {
    return this.#judge.readingsOf(this.#urlOf(link)).map(asLocation);
  }

  /** The link in these charsets, where its text is too unlikely to be among the other readings. */
  unlikelyReadingsOf(link: Requested, charsets: readonly string[]): Reading[] {
    const known = [this.of(link)?.to, ...this.otherReadingsOf(link).map(({ url }) => url)];
    const readings = charsets.flatMap((one) => this.#judge.readingIn(one, this.#urlOf(link)) ?? []);
    return readings.map(asLocation).filter(({ url }) => !known.includes(url));
  }

  /** Whether an override treats the link in another way on its host than on the site as a whole. */
  dependsOnHost({ target, host }: Requested): boolean {
    if (!this.#settings.hasHost || host === undefined) return false;
    const [there, elsewhere] = [host, undefined].map((name) => this.of({ target, host: name }));
    return there?.to !== elsewhere?.to || there?.restriction !== elsewhere?.restriction;
  }

  #urlOf({ target, host = this.#siteName }: Requested): string {
    return withHost(asSent(target), this.#settings.hasHost ? host : undefined);
  }
}

function asLocation(reading: Reading): Reading {
  return { ...reading, url: locationOf(reading.url, '') };
}
