import { isDeepStrictEqual } from 'node:util';
import { lookUp } from '@percent-u/charsets/internal';
import type { Configuration } from '@percent-u/config/internal';
import type { Charset, RepairOptions } from '@percent-u/core';
import {
  defineCharset,
  hasEscape,
  highBytesAreUtf8,
  partsOf,
  sourceOf,
} from '@percent-u/core/for-tools';
import { paramOf, withHost } from '../link/selectors.js';
import { groupBy } from '../lists.js';
import { FEW_VALUES } from './charset-verdict.js';
import { Counter } from './counter.js';
import { type Diagnosis, diagnoseSite } from './diagnosis.js';
import { guessAmong, OTHER_CHARSET } from './guess.js';
import { sitesOf, valueCountOf } from './hosts.js';
import { choiceOf, isSameChoice, NO_CHARSET, planRules, type Rule } from './plan.js';
import { scoreBytes, scoreValue, textIn } from './scores.js';
import { Sections } from './sections.js';
import { type SectionSummary, summaryOf } from './summary.js';

/** The sections share these, so that a site with many of them takes no more time or memory. */
const VALUES_SCORED = 16_000;
/** Once so many hosts have turned out to be alike, a further one probably is too. */
const MANY_HOSTS = 20;
/** With fewer values for each pair of its charsets, a mixed section probably has still others. */
const VALUES_PER_PAIR = 12;

/** Collects all of a site's links first, since the charset of each depends on the others. */
export class LinkPool {
  readonly #sections = new Sections();
  /** `ignoreParams` would leave these broken. */
  readonly #paramsWithEscapes = new Counter(1000, 64_000);
  #diagnoses: Diagnosis[] | undefined;

  /** Takes any link, as it would be sent. `host` is in lower case, and has no port. */
  add(link: string, host?: string): void {
    this.#diagnoses = undefined;
    if (!highBytesAreUtf8(link)) this.#sections.add(withHost(link, host));
    if (!link.includes('=') || !hasEscape(link)) return;
    for (const part of partsOf(link)) {
      if (hasEscape(part.text)) this.#paramsWithEscapes.add(paramOf(part) ?? '');
    }
  }

  /** What each section seems to hold. The busiest come first, and those with only probes last. */
  sections(): SectionSummary[] {
    const summaries = this.diagnoses().map(summaryOf);
    return summaries.sort((a, b) => Number(!!a.onlyProbes) - Number(!!b.onlyProbes));
  }

  /** A short configuration that suits the links. The settings that are `given` stay, and win. */
  configuration(given: Configuration): Configuration {
    const diagnoses = this.diagnoses();
    const ignoreParams = [...new Set([...(given.ignoreParams ?? []), ...this.#binaryParams()])];
    const declaring = diagnoses.flatMap(({ declaredBy }) => declaredBy ?? []);
    const charsetParams = [...new Set([...(given.charsetParams ?? []), ...declaring])];
    const read = diagnoses.filter(({ param }) => !param || !ignoreParams.includes(param));
    const [{ charset }, ...rules] = planRules(read, given.charset);
    const own = given.overrides ?? [];
    const added = rules.filter((rule) => !own.some((other) => isDeepStrictEqual(rule, other)));
    return {
      ...given,
      // JSON cannot spell Infinity.
      ...(given.maxLength === Infinity && { maxLength: Number.MAX_SAFE_INTEGER }),
      ...(charset !== NO_CHARSET && { charset }),
      ...(added.length > 0 && { overrides: [...added, ...own] }),
      ...(charsetParams.length > 0 && { charsetParams }),
      ...(ignoreParams.length > 0 && { ignoreParams }),
    };
  }

  /**
   * If the options detect the charset, the same rules as in the configuration guide each guess. They
   * do not replace it, so that a single link in another charset is not misread.
   */
  pooledOptions(options: RepairOptions): RepairOptions {
    const guessAlone = sourceOf(options.charset)?.guess;
    if (!guessAlone) return options;
    const diagnoses = this.diagnoses();
    // These show which of the site's charsets the user's list allows.
    const values = diagnoses.flatMap((diagnosis) => diagnosis.values);
    const allowed = [...new Set(values.flatMap(({ bytes }) => guessAlone(bytes) ?? []))];

    const detectorFor = ({ host, charset }: Rule, maxSupport = Infinity): Charset => {
      const charsets = [charset].flat();
      const alike = diagnoses.filter(
        (it) => it.host === host && isSameChoice(choiceOf(it), charset),
      );
      const support = Math.min(valueCountOf(alike), maxSupport);
      const guess: typeof guessAlone = (bytes) => {
        const found = guessAmong(charsets, support, scoreBytes(bytes));
        if (found === OTHER_CHARSET) return guessAlone(bytes);
        const text = found && textIn(found, { bytes });
        const decoders = allowed.filter((decoder) => text && decoder.decode(bytes) === text);
        return decoders.find(({ name }) => name === found) ?? decoders[0];
      };
      const pairs = (charsets.length * (charsets.length - 1)) / 2;
      const isKnown = charset !== NO_CHARSET && support >= VALUES_PER_PAIR * pairs;
      return defineCharset({ guess: isKnown ? guess : guessAlone, lookUp });
    };
    const [general, ...rules] = planRules(diagnoses);
    const overrides = [
      ...this.#smallHosts().map((host) => ({ host, charset: detectorFor(general, 1) })),
      ...rules.map((rule) => ({ ...rule, charset: detectorFor(rule) })),
      ...(options.overrides ?? []),
    ];
    return { ...options, charset: detectorFor(general), overrides };
  }

  /** The busiest first. */
  diagnoses(): Diagnosis[] {
    if (this.#diagnoses) return this.#diagnoses;
    const sections = this.#sections.all();
    const scored = sections.map((section) => {
      const commonest = section.values.counts().slice(0, VALUES_SCORED / sections.length);
      return { ...section, values: commonest.map(([text]) => scoreValue(text)) };
    });
    this.#diagnoses = [...sitesOf(scored)].flatMap(([host, own]) => diagnoseSite(own, host));
    return this.#diagnoses.sort((a, b) => b.requests - a.requests);
  }

  #binaryParams(): string[] {
    const sure = this.diagnoses().filter(({ verdict }) => verdict !== 'unsure');
    const withEscapes = new Map(this.#paramsWithEscapes.counts());
    return [...groupBy(sure, ({ param }) => param)].flatMap(([param, all]) =>
      param && !withEscapes.has(param) && all.every((it) => it.verdict === 'binary') ? param : [],
    );
  }

  /** The hosts with too few links to show whether they belong to the site. */
  #smallHosts(): string[] {
    const hosts = groupBy(this.#sections.all(), ({ host }) => host);
    if (hosts.size === 1 || hosts.size >= MANY_HOSTS) return [];
    return [...hosts].flatMap(([host, own]) =>
      host && own.flatMap(({ values }) => values.counts()).length <= FEW_VALUES ? host : [],
    );
  }
}
