import type { PercentUError } from '../error.js';
import type { PartSettings, Scope } from '../options/settings.js';
import type { CharsetSource } from '../text/charset.js';
import { NONE } from '../text/notation.js';
import { Workspace } from '../text/workspace.js';
import {
  CHANGED,
  LATIN1,
  LEGACY_CHARSET,
  LONE_SURROGATE,
  PERCENT_U,
  TRUNCATED,
} from './findings.js';
import { indexOrEnd, pathStartOf } from './layout.js';
import { labelsIn, readName } from './params.js';
import { BARE_NAME, BARE_VALUE, CHANGED_PLUS, NAME, Part, PLUS, SEGMENT, VALUE } from './part.js';
import { dropTruncated, peelLayers } from './prepare.js';
import {
  ambiguousPath,
  canBeAmbiguous,
  findAmbiguity,
  loneSurrogate,
  refusesLoneSurrogate,
} from './refusals.js';
import { repairPart, type Surroundings } from './rules.js';

/** Text to repair, and what is known about it beforehand. */
export interface Job {
  readonly text: string;
  /** Whether it is a query with no URL around it, such as a form's body. */
  readonly isBare: boolean;
  readonly scope: Scope;
  /** The charset that a header declares for it. */
  readonly declared: CharsetSource | undefined;
}

/** A guess costs about as much for fewer bytes than this, and reads no more bytes than this. */
const GUESS_COST = { least: 16, most: 64 };

const SLASH = '/'.charCodeAt(0);
const QUESTION_MARK = '?'.charCodeAt(0);
const AMPERSAND = '&'.charCodeAt(0);
const EQUALS = '='.charCodeAt(0);
const SPACE = ' '.charCodeAt(0);

const WORKSPACE = new Workspace();

/**
 * One pass from left to right. It finds each part's bounds and its parameter's name, takes the
 * settings for that part, and has the rules write it.
 */
export class Walk implements Surroundings {
  readonly isLegacy: boolean;
  findings = 0;
  charsets: string[] | undefined;
  error: PercentUError | undefined;
  sawEscape = false;
  /** What it would cost, in bytes, to guess the charset of every part that calls for a guess. */
  guessCost = 0;
  /** Whether the query gained UTF-8, so that a label of another charset is no longer true. */
  convertedQuery = false;
  /** Whether a name or the query's end changed, and so perhaps what the options match. */
  changedNames = false;

  readonly #job: Job;
  readonly #guesses: boolean;
  readonly #part: Part;
  #queryStart = 0;
  /** `null` until a part needs it. */
  #declared: CharsetSource | undefined | null = null;

  constructor(job: Job, isLegacy: boolean, guesses: boolean) {
    this.isLegacy = isLegacy;
    this.#job = job;
    this.#guesses = guesses;
    const { text, isBare } = job;
    const workspace = WORKSPACE.holding(text);
    this.#part = new Part(workspace);

    let end: number;
    if (isBare) {
      end = this.#walkQuery(0, BARE_NAME, BARE_VALUE);
    } else {
      end = pathStartOf(text);
      workspace.copy(0, end);
      end = this.#walkPath(end);
      if (workspace.input[end] === QUESTION_MARK) {
        end = this.#walkQuery(this.#passDelimiter(end), NAME, VALUE);
      }
    }
    workspace.copy(end, text.length);
  }

  /** The repaired text. It must be taken before the next walk starts. */
  text(): string {
    return this.findings & CHANGED ? this.#part.workspace.text() : this.#job.text;
  }

  /** Returns the index after the path. */
  #walkPath(start: number): number {
    const part = this.#part;
    const { settings } = this.#job.scope;
    const plus = this.isLegacy && settings.plus === 'space' ? SPACE : NONE;
    for (let at = start; ; ) {
      part.moveTo(at, SEGMENT, plus);
      const end = this.#repair(settings, false);
      if (part.workspace.input[end] !== SLASH) return end;
      at = this.#passDelimiter(end);
    }
  }

  /** Returns the index after the query. */
  #walkQuery(start: number, namePlace: number, valuePlace: number): number {
    const part = this.#part;
    const { input } = part.workspace;
    const { text, scope } = this.#job;
    this.#queryStart = start;
    for (let at = start; ; ) {
      part.moveTo(at, namePlace, this.#plusInQuery(scope.settings));
      const name = scope.readsNames ? readName(text, at, part.end, scope) : undefined;
      let end: number;
      if (name !== undefined && scope.ignoreParams.includes(name)) {
        part.workspace.written = part.outputStart;
        part.moveTo(at, valuePlace, NONE);
        part.keep();
        end = part.end;
      } else {
        end = this.#repair(scope.settings, false);
        if (input[end] === EQUALS) {
          const settings = (name !== undefined && scope.params.get(name)) || scope.settings;
          part.moveTo(this.#passDelimiter(end), valuePlace, this.#plusInQuery(settings));
          end = this.#repair(settings, true);
        }
      }
      if (input[end] !== AMPERSAND) return end;
      at = this.#passDelimiter(end);
    }
  }

  #plusInQuery({ plus }: PartSettings): number {
    return this.isLegacy && plus === 'literal' ? PLUS : NONE;
  }

  #passDelimiter(at: number): number {
    const { workspace } = this.#part;
    workspace.output[workspace.written++] = workspace.input[at] as number;
    return at + 1;
  }

  /** Repairs the part that was just read, and returns the index of the delimiter after it. */
  #repair(settings: PartSettings, isValue: boolean): number {
    const { end, traits } = this.#part;
    if (traits !== 0) this.#applyRules(settings, isValue);
    return end;
  }

  #applyRules(settings: PartSettings, isValue: boolean): void {
    const part = this.#part;
    const { start, end } = part;
    let findings = settings.doubleEncoded ? peelLayers(part) : 0;
    if (part.traits & PERCENT_U) this.sawEscape = true;
    if (settings.dropTruncated && isValue && part.workspace.input[end] !== AMPERSAND) {
      findings |= dropTruncated(part);
    }
    findings |= repairPart(part, settings, this);
    this.findings |= findings;
    if ((findings & CHANGED) === 0 && (part.traits & CHANGED_PLUS) === 0) return;

    if (part.place !== SEGMENT) {
      if (findings & (PERCENT_U | LATIN1 | LEGACY_CHARSET)) this.convertedQuery = true;
      if (!isValue || findings & TRUNCATED) this.changedNames = true;
    }
    if (findings & LONE_SURROGATE || canBeAmbiguous(part, findings)) {
      this.#checkForRefusal(this.#job.text.slice(start, end), findings, settings);
    }
  }

  /** An ambiguous path comes before a lone surrogate, and of each kind the leftmost counts. */
  #checkForRefusal(original: string, findings: number, settings: PartSettings): void {
    const part = this.#part;
    if (this.error?.code === 'ambiguous-path') return;
    const ambiguity = canBeAmbiguous(part, findings) && findAmbiguity(original, part);
    if (ambiguity) {
      this.error = ambiguousPath(original, part.start, ambiguity);
    } else if (findings & LONE_SURROGATE && refusesLoneSurrogate(part.place, settings)) {
      this.error ??= loneSurrogate(original, part.start);
    }
  }

  declaredCharset({ place }: Part): CharsetSource | undefined {
    const { text, isBare, scope, declared } = this.#job;
    if (place === SEGMENT) return undefined;
    if (scope.charsetParams.length === 0) return declared;
    if (this.#declared === null) {
      const end = isBare ? text.length : indexOrEnd(text, '#');
      const [first] = labelsIn(text, this.#queryStart, end, scope);
      this.#declared = first?.charset ?? declared;
    }
    return this.#declared;
  }

  allowsGuess(length: number): boolean {
    this.guessCost += Math.min(Math.max(length, GUESS_COST.least), GUESS_COST.most);
    return this.#guesses;
  }

  noteCharset(name: string): void {
    this.charsets ??= [];
    if (!this.charsets.includes(name)) this.charsets.push(name);
  }
}
