import type { PercentUError } from '../error.js';
import { type CompiledOptions, merge, type Settings } from '../options/settings.js';
import {
  CHANGED,
  CONVERTED,
  DOUBLE_ENCODED,
  ENCODED_TWICE,
  LEGACY_CHARSET,
  MOJIBAKE,
  PERCENT_U,
  TRUNCATED,
} from '../report.js';
import type { CharsetSource, Decoder } from '../text/charset.js';
import { layoutOf, pathStartOf } from '../text/layout.js';
import { NONE } from '../text/notation.js';
import { END, Workspace } from '../text/workspace.js';
import { costOfGuess } from './budget.js';
import {
  BARE_NAME,
  BARE_VALUE,
  CHANGED_PLUS,
  Cursor,
  ENCODED_SPACE,
  NAME,
  PLUS,
  SEGMENT,
  STOPS,
  VALUE,
  WITH_PLUS,
} from './cursor.js';
import { repairGarbled } from './garbled/garbled.js';
import { type CodePage, codePagesOf } from './latin1.js';
import { removeLayers } from './layers.js';
import { decodeName, labelsIn } from './params.js';
import { ambiguityError, canBeAmbiguous, halfPairError, refusesHalfPair } from './refusals.js';
import { repairPart, type Whole } from './rules.js';
import { dropCutSegment, dropCutValue } from './truncated.js';

/** Text to repair, and what is known about it beforehand. */
export interface Input {
  readonly text: string;
  /** Whether it is a query with no URL around it, such as a form's body. */
  readonly isBare: boolean;
  readonly options: CompiledOptions;
  readonly settings: Settings;
  /** The host that the settings were chosen by. */
  readonly hostname: string | undefined;
  /** The charset that a header declares for it. */
  readonly declared: CharsetSource | undefined;
}

/** The decoder with which a charset converted a part. */
interface Evidence {
  readonly charset: CharsetSource;
  readonly decoder: Decoder;
}

const SLASH = '/'.charCodeAt(0);
const QUESTION_MARK = '?'.charCodeAt(0);
const AMPERSAND = '&'.charCodeAt(0);
const EQUALS = '='.charCodeAt(0);
const NUMBER_SIGN = '#'.charCodeAt(0);
const SPACE = ' '.charCodeAt(0);

/** A name is decoded before it is compared, so only these can change what it matches. */
const NEW_TEXT = DOUBLE_ENCODED | ENCODED_TWICE | MOJIBAKE | LEGACY_CHARSET;

const WORKSPACE = new Workspace();

/**
 * One pass from `%` to `%`. It copies what lies between, and keeps track of the part and the
 * parameter that it is in. At a `%`, it takes the settings for that part and has the rules write it.
 */
export class Walk implements Whole {
  readonly isLegacy: boolean;
  readonly maxGuesses: number;
  findings = 0;
  charsets: string[] | undefined;
  error: PercentUError | undefined;
  sawEscape = false;
  /** How many parts call for a guess at their charset, and what all those would cost, in bytes. */
  guesses = 0;
  guessCost = 0;
  /** Whether the query gained UTF-8, so that a label of another charset is no longer true. */
  convertedQuery = false;
  /** Whether a name or the query's end changed, and so perhaps what the options match. */
  changedNames = false;
  changedPath = false;
  /** Whether a part that is UTF-8 may be so by chance, and what the other parts say about that. */
  needsEvidence = false;
  evidence: Evidence | undefined;

  readonly #input: Input;
  /** The evidence of an earlier walk. */
  readonly #known: Evidence | undefined;
  readonly #part: Cursor;
  /** `null` until a part needs it. */
  #declared: CharsetSource | undefined | null = null;
  #codePages: readonly CodePage[] | undefined;
  #hasPlus: boolean | undefined;

  constructor(input: Input, isLegacy: boolean, maxGuesses: number, known?: Evidence) {
    this.isLegacy = isLegacy;
    this.#input = input;
    this.maxGuesses = maxGuesses;
    this.#known = known;
    this.#part = new Cursor(WORKSPACE.holding(input.text));
    this.#run();
  }

  /** The repaired text. It must be taken before the next walk starts. */
  text(): string {
    return this.#part.workspace.text();
  }

  #run(): void {
    const { text, isBare, options } = this.#input;
    const part = this.#part;
    const { workspace } = part;
    const { input, output } = workspace;
    const nameKind = isBare ? BARE_NAME : NAME;
    const valueKind = isBare ? BARE_VALUE : VALUE;
    const withPlus = this.isLegacy && options.changesPlus ? WITH_PLUS : 0;

    let kind = isBare ? nameKind : SEGMENT;
    let start = isBare ? 0 : pathStartOf(text);
    let nameStart = 0;
    let at = start;
    let written = start;
    workspace.copy(0, start);

    for (;;) {
      const stops = kind | withPlus;
      let character = input[at] as number;
      while (((STOPS[character] as number) & stops) === 0) {
        output[written++] = character;
        character = input[++at] as number;
      }

      if (character === AMPERSAND || character === QUESTION_MARK) {
        kind = nameKind;
        nameStart = at + 1;
      } else if (character === EQUALS) {
        kind = valueKind;
      } else if (character === END || character === NUMBER_SIGN) {
        break;
      } else if (character !== SLASH) {
        part.kind = kind;
        part.start = start;
        part.outputStart = written - (at - start);
        at = this.#repair(at, nameStart, kind === valueKind);
        ({ written } = workspace);
        continue;
      }
      output[written++] = character;
      start = ++at;
    }
    workspace.written = written;
    workspace.copy(at, text.length);
  }

  /** Repairs the part that has a `%` or another sign at `at`, and returns the index after it. */
  #repair(at: number, nameStart: number, isValue: boolean): number {
    const part = this.#part;
    const { text, options, settings: ofUrl } = this.#input;
    const readsName = part.kind !== SEGMENT && options.params.size + ofUrl.ignoreParams.length > 0;
    let name =
      readsName &&
      isValue &&
      decodeName(text.slice(nameStart, part.start - 1), ofUrl, options.longestName);
    const settings =
      name !== false && options.params.has(name) ? merge(ofUrl.entries, name) : ofUrl;

    part.plus = this.isLegacy ? meaningOfPlus(part.kind, settings) : NONE;
    part.read(at, false);
    const { end } = part;
    if (readsName && !isValue)
      name = decodeName(text.slice(nameStart, end), ofUrl, options.longestName);
    if (name !== false && ofUrl.ignoreParams.includes(name)) part.keep();
    else this.#applyRules(settings, isValue);
    return end;
  }

  #applyRules(settings: Settings, isValue: boolean): void {
    const part = this.#part;
    const { start, end, kind } = part;
    const next = part.workspace.input[end];
    let findings = removeLayers(part, settings);
    if (part.traits & PERCENT_U) this.sawEscape = true;
    if (settings.plus === undefined && this.#showsLiteralPlus()) {
      part.plus = PLUS;
      part.read(start, false);
    }
    if (settings.dropTruncated && isValue && next !== AMPERSAND) findings |= dropCutValue(part);
    if (settings.garbled && kind === SEGMENT && next !== SLASH) {
      findings |= dropCutSegment(part, settings.charset);
    }
    findings |= repairPart(part, settings, this);
    if (settings.garbled) findings |= repairGarbled(part, findings, settings.charset, this);
    this.findings |= findings;
    if ((findings & CHANGED) === 0 && (part.traits & CHANGED_PLUS) === 0) return;

    if (kind === SEGMENT) {
      this.changedPath = true;
    } else {
      if (findings & (CONVERTED | ENCODED_TWICE)) this.convertedQuery = true;
      if (findings & (isValue ? TRUNCATED : NEW_TEXT)) this.changedNames = true;
    }
    // An ambiguous path comes before a lone surrogate, and of each kind the leftmost counts.
    if (canBeAmbiguous(part, findings) && this.error?.code !== 'ambiguous-path') {
      this.error = ambiguityError(this.#input.text.slice(start, end), part) ?? this.error;
    }
    if (refusesHalfPair(part, findings, settings)) {
      this.error ??= halfPairError(this.#input.text.slice(start, end), start);
    }
  }

  /** `escape()` writes a space as `%20` and leaves `+` as it is, which a query parser would lose. */
  #showsLiteralPlus(): boolean {
    const { kind, traits } = this.#part;
    if (kind === SEGMENT || !(traits & PERCENT_U && traits & ENCODED_SPACE)) return false;
    this.#hasPlus ??= this.#input.text.includes('+');
    return this.#hasPlus;
  }

  codePages(): readonly CodePage[] {
    const { text, isBare } = this.#input;
    this.#codePages ??= codePagesOf(text.slice(0, layoutOf(text, isBare).end));
    return this.#codePages;
  }

  declaredCharset({ kind }: Cursor): CharsetSource | undefined {
    const { text, settings, declared } = this.#input;
    if (kind === SEGMENT) return undefined;
    if (settings.charsetParams.length === 0) return declared;
    if (this.#declared === null) {
      this.#declared = labelsIn(text, this.#input)[0]?.charset ?? declared;
    }
    return this.#declared;
  }

  allowsGuess(length: number): boolean {
    this.guessCost += costOfGuess(length);
    return ++this.guesses <= this.maxGuesses;
  }

  noteCharset(name: string): void {
    this.charsets ??= [];
    if (!this.charsets.includes(name)) this.charsets.push(name);
  }

  noteDecoder(decoder: Decoder, charset: CharsetSource): void {
    this.noteCharset(decoder.name);
    this.evidence ??= { charset, decoder };
  }

  provenDecoder(charset: CharsetSource): Decoder | undefined {
    this.needsEvidence = true;
    const known = this.#known;
    const isProven = known?.charset === charset || known?.decoder === charset.decoder;
    return isProven ? known?.decoder : undefined;
  }
}

function meaningOfPlus(kind: number, { plus }: Settings): number {
  if (kind === SEGMENT) return plus === 'space' ? SPACE : NONE;
  return plus === 'literal' ? PLUS : NONE;
}
