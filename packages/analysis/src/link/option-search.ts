import { ESCAPE } from '@percent-u/core/for-tools';
import { charsetCandidates } from './charset-settings.js';
import { staleLabelsOf } from './declaration.js';
import { type Candidate, withCharsetParams } from './settings.js';
import { repairsMore, type Trial, type Trials } from './trial.js';

/** A trial, with the reasons for the settings that led to it. */
export interface Outcome extends Trial {
  readonly reasons: readonly string[];
}

const REASONS = {
  maxLength: 'This raises the limit far enough for the link.',
  loneSurrogate: 'This puts the replacement character (U+FFFD) in place of the broken character.',
  strayPercent: 'This writes a % that starts no escape as %25.',
  dropTruncated:
    'Use this if the link was cut short. It drops the unfinished character at the end.',
  garbled: 'This also repairs text that is valid UTF-8 but garbled.',
  charsetParams: "This changes the label of the query's charset to utf-8 too.",
  doubleEncoded:
    'Use this only if the app shows %u codes instead of text. In a link inside a link %25u is correct, and the inner link is repaired when it is followed.',
  literal:
    'Use this if the + is a plus sign, as it is for escape(). Otherwise the app reads it as a space.',
  space: 'Use this if the + in the path is a space, as it is for .NET.',
} as const;

/** .NET writes the digits of an escape in lower case, and a space as `+`. */
const DOT_NET_ESCAPE = new RegExp(`(?=%u\\d{0,3}[a-f])${ESCAPE}`);

/** Finds the settings under which the core makes something else of one link. */
export class OptionSearch {
  /** What the options make of it as they are. */
  readonly start: Outcome;
  readonly #link: string;
  readonly #trials: Trials;

  constructor(link: string, trials: Trials) {
    this.#link = link;
    this.#trials = trials;
    this.start = { ...trials.run(link), reasons: [] };
  }

  /** Only the link's owner knows whether an `optional` one is right. */
  outcomes(): { likely: Outcome[]; optional: Outcome[] } {
    const needed = this.#completed(this.start);
    const inCharsets = charsetCandidates(this.#link, this.#trials).map((one) => this.with(one));
    const isEnough = this.#unreadIn(needed) === 0 || inCharsets.length === 0;
    const likely = isEnough ? [needed, ...inCharsets] : inCharsets;
    const best = likely.find((outcome) => this.#unreadIn(outcome) === 0) ?? likely[0] ?? needed;
    return { likely, optional: this.#optionalAfter(best) };
  }

  with(candidate: Candidate, from: Outcome = this.start): Outcome {
    return this.#completed(this.#add(from, candidate));
  }

  /** Adds the options without which the link is refused, or stays invalid or garbled. */
  #completed(from: Outcome): Outcome {
    let outcome = from;
    if (outcome.report?.error?.code === 'too-long') {
      outcome = this.#add(outcome, [{ maxLength: this.#link.length }, REASONS.maxLength]);
    }
    if (outcome.report?.error?.code === 'lone-surrogate') {
      outcome = this.#add(outcome, [{ loneSurrogate: 'replace' }, REASONS.loneSurrogate]);
    }
    if (this.#unreadIn(outcome) > 0) {
      const cut = this.#add(outcome, [{ dropTruncated: true }, REASONS.dropTruncated]);
      if (this.#unreadIn(cut) < this.#unreadIn(outcome)) outcome = cut;
    }
    const ungarbled = this.#add(outcome, [{ garbled: true }, REASONS.garbled]);
    if (repairsMore(ungarbled, outcome.url)) outcome = ungarbled;
    if (this.#trials.keepsStrayPercent(outcome.url)) {
      const escaped = this.#add(outcome, [{ strayPercent: true }, REASONS.strayPercent]);
      if (repairsMore(escaped, outcome.url)) outcome = escaped;
    }
    return this.#relabelled(outcome);
  }

  /** Each builds on those before it. */
  #optionalAfter(from: Outcome): Outcome[] {
    const link = this.#link;
    const candidates: (Candidate | false)[] = [
      link.includes('25u') && [{ doubleEncoded: true }, REASONS.doubleEncoded],
      [{ dropTruncated: true }, REASONS.dropTruncated],
      link.includes('+') && !DOT_NET_ESCAPE.test(link) && [{ plus: 'literal' }, REASONS.literal],
      link.includes('+') && [{ plus: 'space' }, REASONS.space],
    ];
    let best = from;
    return candidates.flatMap((candidate) => {
      const outcome = candidate && this.with(candidate, { ...best, reasons: [] });
      if (!outcome || !repairsMore(outcome, best.url)) return [];
      if (!candidate[0].plus) best = outcome;
      return outcome;
    });
  }

  /** A reading that takes a label to be false must not be undone by having that label obeyed. */
  #relabelled(outcome: Outcome): Outcome {
    const stale = staleLabelsOf(this.#link, outcome, this.#trials);
    if (stale.length === 0) return outcome;
    const { charsetParams = this.#trials.options.charsetParams } = outcome.settings;
    const settings = withCharsetParams({ charsetParams }, stale);
    const next = this.#add(outcome, [settings, REASONS.charsetParams]);
    const isSameReading = String(next.report?.charsets) === String(outcome.report?.charsets);
    return isSameReading || outcome.settings.charset === undefined ? next : outcome;
  }

  #add({ settings, reasons }: Outcome, [added, reason]: Candidate): Outcome {
    const trial = this.#trials.run(this.#link, { ...settings, ...added });
    return { ...trial, reasons: [...reasons, reason] };
  }

  #unreadIn({ url }: Outcome): number {
    return this.#trials.unreadParts(url).length;
  }
}
