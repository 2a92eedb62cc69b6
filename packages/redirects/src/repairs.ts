import { createJudge, type Judge, LinkPool, type Reading, withHost } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import {
  compileOptions,
  encodeByte,
  highBytesAreUtf8,
  indexOrEnd,
  locationOf,
  modeOf,
  pathStartOf,
  sourceOf,
} from '@percent-u/core/for-tools';
import { percentEncoded } from '@percent-u/logs';

interface Requested {
  readonly target: string;
  readonly host: string | undefined;
}

/** What the options make of a link. */
export interface Repair {
  readonly to: string | undefined;
  /** The link as far as the options read it, even if that is not fit to redirect to. */
  readonly base: string;
  readonly isRefused: boolean;
  /** An override has `mode: 'report'` here, so the link is never redirected. */
  readonly isExempt: boolean;
  /** An override has `mode: 'fallback'` here, so the link is redirected only if it is seen to fail. */
  readonly isFallback: boolean;
}

export interface OtherReading {
  readonly url: string;
  readonly charset: string | undefined;
}

/** A target in printable ASCII, as a browser sends it. */
export function asSent(target: string): string {
  return percentEncoded(target).replace(/[^!-~]/g, (unsafe) => encodeByte(unsafe.charCodeAt(0)));
}

export function pathOf(target: string): string {
  return target.slice(0, indexOrEnd(target, '?'));
}

/** The judge's answers for a site's links. Each is a path and query that is safe as a `Location`. */
export class Repairs {
  readonly options: RepairOptions;
  readonly #judge: Judge;
  readonly #settings: ReturnType<typeof compileOptions>;
  readonly #siteName: string | undefined;

  /** A link that has no host of its own is judged as a link to `siteName`. */
  constructor(options: RepairOptions, siteName?: string) {
    this.options = options;
    this.#judge = createJudge(options);
    // The site-wide mode is a stage of a roll-out, and says nothing about any link.
    this.#settings = compileOptions({ ...options, mode: undefined });
    this.#siteName = siteName;
  }

  /** The same repairs, but where the charset is guessed, each guess knows the other links. */
  pooledOver(links: readonly Requested[]): Repairs {
    if (!sourceOf(this.options.charset)?.guess) return this;
    const study = new LinkPool();
    for (const link of links) study.add(this.#urlOf(link));
    return new Repairs(study.pooledOptions(this.options), this.#siteName);
  }

  isOld(link: Requested): boolean {
    const url = this.#urlOf(link);
    const { verdictOn, flagsFor } = this.#judge;
    return verdictOn(url) !== undefined || flagsFor(url, undefined).includes('--double-encoded');
  }

  of(link: Requested): Repair {
    const original = this.#urlOf(link);
    const { kind, report, repaired } = this.#judge.verdictOn(original) ?? {};
    const url = report?.url ?? original;
    const mode = modeOf({ original, url }, this.#settings);
    // A value that stays unread, such as a token, is no reason to leave the rest broken.
    const isPartial = kind === 'unreadable' && url !== original && highBytesAreUtf8(pathOf(url));
    const isRefused = kind === 'refused' || (mode === 'reject' && url !== original);
    const to = isPartial ? url : repaired;
    return {
      to: to && !isRefused && mode !== 'report' ? locationOf(to, '') : undefined,
      base: url.slice(pathStartOf(url)),
      isRefused,
      isExempt: mode === 'report',
      isFallback: mode === 'fallback',
    };
  }

  isExempt(link: Requested): boolean {
    const mayBe = this.options.overrides?.some((override) => 'mode' in override);
    return mayBe === true && this.of(link).isExempt;
  }

  otherReadingsOf(link: Requested): OtherReading[] {
    return this.#judge.readingsOf(this.#urlOf(link)).map(otherReadingFrom);
  }

  /** The link's readings in these charsets, where they are not among its usual ones. */
  unlikelyReadingsOf(link: Requested, charsets: readonly string[]): OtherReading[] {
    const seen = new Set([this.of(link).to, ...this.otherReadingsOf(link).map(({ url }) => url)]);
    return charsets
      .flatMap((charset) => this.#judge.readingIn(charset, this.#urlOf(link)) ?? [])
      .map(otherReadingFrom)
      .filter(({ url }) => !seen.has(url) && seen.add(url));
  }

  /** `host`, if the target is treated in another way there than on the site as a whole. */
  hostThatMatters(target: string, host: string | undefined): string | undefined {
    if (!this.#settings.hasHost || host === undefined) return undefined;
    const [there, elsewhere] = [host, undefined].map((name) => this.of({ target, host: name }));
    return JSON.stringify(there) === JSON.stringify(elsewhere) ? undefined : host;
  }

  #urlOf({ target, host = this.#siteName }: Requested): string {
    return withHost(asSent(target), this.#settings.hasHost ? host : undefined);
  }
}

function otherReadingFrom({ url, charset }: Reading): OtherReading {
  return { url: locationOf(url, ''), charset };
}
