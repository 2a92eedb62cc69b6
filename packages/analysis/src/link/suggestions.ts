import { titleOf } from './charsets.js';
import { isDisguised, respellingsOf } from './disguises.js';
import { staleLabelsOf } from './labels.js';
import { candidateIn, charsetCandidates } from './readings.js';
import { type AddedSettings, type Candidate, withCharsetParams } from './settings.js';
import { decodeLink } from './text.js';
import { repairsMore, type Trial, type Trials } from './trial.js';
import { nameOfRepair } from './wording.js';

/** Another reading of a link than the one that the options give. */
export interface Reading {
  /** What to add to the options to get it. Absent if no option gives it. */
  readonly settings: AddedSettings | undefined;
  /** Its charsets and what else it undoes, as in `shift_jis + character reference`. */
  readonly name: string;
  /** The legacy charset that it reads the link in, if it uses only one. */
  readonly charset: string | undefined;
  /** The link is sound as it is, so this is worth trying only if the link is known to fail. */
  readonly onlyIfFailed: boolean;
  /** When it is the right one, in whole sentences. */
  readonly reason: string;
  readonly url: string;
  readonly text: string;
}

const MAX_SUGGESTIONS = 12;

const NESTED_LINK = /=(?:%2F|https?%3A)[^&#]*%25u\p{AHex}{4}/iu;

const REASONS = {
  maxLength: 'This raises the limit far enough for the link.',
  loneSurrogate: 'This puts the replacement character (U+FFFD) in place of the broken character.',
  strayPercent: 'This writes a % that starts no escape as %25.',
  dropTruncated:
    'Use this if the link was cut short. It drops the unfinished character at the end.',
  garbled: 'This also repairs text that is valid UTF-8 but garbled.',
  charsetParams: "This changes the label of the query's charset to utf-8 too.",
  doubleEncoded:
    'Use this if the app shows %u codes instead of text. The link seems to have been encoded twice.',
  nested:
    'The value is a link inside a link, where %25u is correct, and the inner link is repaired when it is followed. Use this only if the app shows that value as text.',
  literal:
    'Use this if the + is a plus sign, as it is for escape(). Otherwise the app reads it as a space.',
  space: 'Use this if the + in the path is a space, as it is for .NET.',
} as const;

/** A trial, with the reasons for the settings that led to it. */
interface Step extends Trial {
  readonly reasons: readonly string[];
}

/** Tries options on the link, and keeps those that change the result. The likeliest come first. */
export function suggestionsFor(link: string, trials: Trials): Reading[] {
  if (!link.includes('%')) return [];
  const search = new Search(link, trials);
  const { start } = search;
  const needed = search.completed(start);
  const readings = charsetCandidates(link, trials).map((candidate) => search.with(candidate));
  const isEnough = trials.unreadParts(needed.url).length === 0 || readings.length === 0;
  // A reading of only some parts is worth less than one of all, and nothing beside it.
  const whole = readings.filter(({ url }) => trials.unreadParts(url).length === 0);
  const steps = [...(isEnough ? [needed] : []), ...(whole.length > 0 ? whole : readings)];
  const optional = search.optionalSteps(steps[0] ?? needed);

  const seen = new Set([start.url, link]);
  const isNew = ({ url }: Reading): boolean => !seen.has(url) && !!seen.add(url);
  const [likely, ifWanted] = [steps, optional].map((some) =>
    some.flatMap((step) => suggestionOf(step) ?? []).filter(isNew),
  ) as [Reading[], Reading[]];
  const respelt = respeltSuggestions(link, steps[0] ?? needed, trials).filter(isNew);
  // A part that may well be right as it is must not push aside the readings of those that are not.
  const isSure = trials.partsNotIgnored(link).some(isDisguised);
  const all = isSure ? [...respelt, ...likely] : [...likely, ...respelt];
  return [...all.slice(0, MAX_SUGGESTIONS - ifWanted.length), ...ifWanted];
}

/** The link in a charset that somebody has chosen, unless that leaves it as the options do. */
export function suggestionIn(charset: string, link: string, trials: Trials): Reading | undefined {
  const step = new Search(link, trials).with(candidateIn(charset, link, trials));
  return step.report?.findings.includes('legacy-charset') ? suggestionOf(step) : undefined;
}

function suggestionOf({ settings, report, url, reasons }: Step): Reading | undefined {
  if (report?.error) return undefined;
  return {
    settings,
    name: nameOfRepair(report),
    charset: report?.charsets?.length === 1 ? report.charsets[0] : undefined,
    onlyIfFailed: false,
    reason: reasons.join(' '),
    url,
    text: decodeLink(url, report?.charsets?.[0]),
  };
}

function respeltSuggestions(link: string, { settings }: Step, trials: Trials): Reading[] {
  return respellingsOf(link, trials.partsNotIgnored(link)).flatMap(({ link: respelt, charset }) => {
    const { url, report } = trials.run(respelt, settings);
    if (report?.error) return [];
    const reason = `This takes the text to be ${titleOf(charset)}. No option gives this reading, so correct the link where it is written, or redirect it.`;
    return {
      settings: undefined,
      name: charset,
      charset,
      onlyIfFailed: false,
      reason,
      url,
      text: decodeLink(url),
    };
  });
}

/** Builds up settings for one link, a step at a time. */
class Search {
  readonly start: Step;
  readonly #link: string;
  readonly #trials: Trials;

  constructor(link: string, trials: Trials) {
    this.#link = link;
    this.#trials = trials;
    this.start = { ...trials.run(link), reasons: [] };
  }

  with(candidate: Candidate, from: Step = this.start): Step {
    return this.completed(this.#add(from, candidate));
  }

  /** Adds the options without which the link is refused, or stays invalid or garbled. */
  completed(from: Step): Step {
    const trials = this.#trials;
    const unreadIn = ({ url }: Step): number => trials.unreadParts(url).length;
    let step = from;
    if (step.report?.error?.code === 'too-long') {
      step = this.#add(step, [{ maxLength: this.#link.length }, REASONS.maxLength]);
    }
    if (step.report?.error?.code === 'lone-surrogate') {
      step = this.#add(step, [{ loneSurrogate: 'replace' }, REASONS.loneSurrogate]);
    }
    if (unreadIn(step) > 0) {
      const cut = this.#add(step, [{ dropTruncated: true }, REASONS.dropTruncated]);
      if (unreadIn(cut) < unreadIn(step)) step = cut;
    }
    const ungarbled = this.#add(step, [{ garbled: true }, REASONS.garbled]);
    if (repairsMore(ungarbled, step.url)) step = ungarbled;
    if (trials.keepsStrayPercent(step.url)) {
      const escaped = this.#add(step, [{ strayPercent: true }, REASONS.strayPercent]);
      if (repairsMore(escaped, step.url)) step = escaped;
    }
    return this.#relabelled(step);
  }

  /** Only the link's owner knows whether these are right. Each builds on those before it. */
  optionalSteps(from: Step): Step[] {
    const candidates: Candidate[] = [
      [{ doubleEncoded: true }, isNested(this.#link) ? REASONS.nested : REASONS.doubleEncoded],
      [{ dropTruncated: true }, REASONS.dropTruncated],
      [{ plus: 'literal' }, REASONS.literal],
      [{ plus: 'space' }, REASONS.space],
    ];
    let best = from;
    return candidates.flatMap((candidate) => {
      const step = this.with(candidate, { ...best, reasons: [] });
      if (!repairsMore(step, best.url)) return [];
      if (!candidate[0].plus) best = step;
      return step;
    });
  }

  /** A reading that takes a label to be false must not be undone by having that label obeyed. */
  #relabelled(step: Step): Step {
    const stale = staleLabelsOf(this.#link, step, this.#trials);
    if (stale.length === 0) return step;
    const { charsetParams = this.#trials.options.charsetParams } = step.settings;
    const next = this.#add(step, [
      withCharsetParams({ charsetParams }, stale),
      REASONS.charsetParams,
    ]);
    const isSameReading = String(next.report?.charsets) === String(step.report?.charsets);
    return isSameReading || step.settings.charset === undefined ? next : step;
  }

  #add({ settings, reasons }: Step, [added, reason]: Candidate): Step {
    const trial = this.#trials.run(this.#link, { ...settings, ...added });
    return { ...trial, reasons: [...reasons, reason] };
  }
}

/** Whether `%25u` is in a link inside the link, where it is correct. */
export function isNested(link: string): boolean {
  return NESTED_LINK.test(link);
}
