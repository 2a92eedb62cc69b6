/**
 * A reading is a chain of steps from a link to what it may mean. The steps in `steps.ts` alternate
 * with repairs by the core, so any accidents that can happen in a row can be undone in a row.
 */

import { hasHighByte, highBytesAreUtf8 } from '@percent-u/core/for-tools';
import { candidateIn } from './charset-settings.js';
import { conversionsOf, rereadIn } from './conversions.js';
import { declarationIn } from './declaration.js';
import { searchOptions, withNeededOptions } from './option-search.js';
import { isSafeReading } from './safety.js';
import { hasSignOfGarbling } from './screen.js';
import { type AddedSettings, GARBLED } from './settings.js';
import { nextStep, normalizationSteps, type Step } from './steps.js';
import { decodeLink, isOddUtf8 } from './text.js';
import { repairsMore, type Trial, type Trials } from './trial.js';
import { GARBLED_FINDINGS, nameOfRepair, namesOfFindings, titleOf } from './wording.js';

/** What a link may mean, other than what the options make of it. */
export interface Reading {
  readonly url: string;
  readonly text: string;
  /** Its charsets and what else it undoes, as in `shift_jis + character reference`. */
  readonly name: string;
  /** The legacy charset that it reads the link in, if it uses only one. */
  readonly charset: string | undefined;
  /** What to add to the options to get it. Absent if no option gives it. */
  readonly settings: AddedSettings | undefined;
  /** When it is the right one, in whole sentences. */
  readonly reason: string;
  /** It undoes an accident of which the link has clear signs, so the link is probably not what was meant. */
  readonly undoesGarbling: boolean;
  /** It is the same text in other characters, and is worth trying only if the link is known to fail. */
  readonly onlyIfFailed: boolean;
}

/** The steps from a link to `url`. */
interface Chain {
  readonly url: string;
  readonly charsets: readonly string[];
  readonly names: readonly string[];
  readonly reasons: readonly string[];
  readonly settings: AddedSettings;
  readonly undoesGarbling?: boolean;
  /** Only the link's owner can know whether it is right. */
  readonly isOptional?: boolean;
}

const MAX_READINGS = 12;
/** The most spellings of one link that are searched, which bounds the work. */
const MAX_SEARCHES = 24;

/** The likeliest come first. */
export function readingsOf(link: string, trials: Trials): Reading[] {
  const own = withTrial(chainAt(link), trials.run(link));
  const seen = new Set([link, own.url]);
  const isNew = ({ url }: Chain): boolean =>
    isSafeReading(link, url) && !seen.has(url) && Boolean(seen.add(url));
  const isRead = ({ url }: Chain): boolean => trials.unreadParts(url).length === 0;

  const found = chainsFrom(chainAt(link), trials, new Set());
  // A reading of only some parts is worth less than one of all, and nothing beside it.
  const whole = found.filter(isRead);
  const chains = whole.length > 0 ? whole : found.filter(({ undoesGarbling }) => !undoesGarbling);
  const unfinished = new Set(chains.filter((chain) => isStillGarbled(chain, trials)));
  const likely = chains
    .filter(({ isOptional }) => !isOptional)
    .sort((a, b) => Number(unfinished.has(a)) - Number(unfinished.has(b)))
    .filter(isNew);
  const optional = chains.filter((chain) => chain.isOptional && isNew(chain)).slice(0, 4);
  const renormalized = [own, ...likely.slice(0, 1)]
    .filter((chain) => isRead(chain) && !(chain === own && likely[0]?.undoesGarbling))
    .flatMap((chain) => normalizationSteps(chain.url, trials).map((step) => withStep(chain, step)))
    .filter(isNew);

  const room = MAX_READINGS - optional.length - renormalized.length;
  return [...likely.slice(0, room), ...optional, ...renormalized].map((chain) =>
    readingOf(chain, link, trials, renormalized.includes(chain)),
  );
}

/** The first reading, if it undoes garbling that the options leave in `repaired`. */
export function likelyReadingOf(
  link: string,
  repaired: string,
  trials: Trials,
): Reading | undefined {
  // A search takes some 200 µs, which is too much for each nested or plainly garbled link of a log.
  const plain = trials.run(link, GARBLED);
  if (!repairsMore(plain, repaired)) {
    if (!isStillGarbled(chainAt(repaired), trials) && !declarationIn(link)) return undefined;
  } else if (!hasSignOfGarbling(plain.url) && !/%2B/i.test(link) && highBytesAreUtf8(plain.url)) {
    return readingOf(withTrial(chainAt(link), plain), link, trials);
  }
  const [first] = readingsOf(link, trials);
  return first?.undoesGarbling ? first : undefined;
}

function chainsFrom(chain: Chain, trials: Trials, searched: Set<string>): Chain[] {
  if (searched.size >= MAX_SEARCHES || searched.has(chain.url)) return [];
  searched.add(chain.url);
  const afterStep = (from: Chain): Chain[] => {
    const step = nextStep(from.url, trials);
    if (!step) return [];
    return chainsFrom({ ...withStep(from, step), undoesGarbling: true }, trials, searched);
  };

  const stepped = afterStep(chain);
  const { likely, optional } = searchOptions(chain.url, trials);
  const converted = conversionsOf(chain.url, trials).map(({ url, charset }) =>
    withTrial(withCharset(chain, url, charset), trials.run(url)),
  );
  const repaired = likely
    .filter(({ report }) => !report?.error)
    .map((trial) => withTrial(chain, trial));
  return [
    ...stepped,
    ...[...repaired, ...converted].flatMap((next) =>
      next.url === chain.url ? next : [...afterStep(next), next],
    ),
    ...optional.map((trial) => ({ ...withTrial(chain, trial), isOptional: true })),
  ];
}

function isStillGarbled({ url, charsets }: Chain, trials: Trials): boolean {
  if (nextStep(url, trials) || trials.run(url, GARBLED).url !== url) return true;
  return charsets.length === 0 && trials.partsNotIgnored(url).some(({ text }) => isOddUtf8(text));
}

/** The link in a charset that somebody has chosen, unless it is invalid there or stays the same. */
export function readingIn(charset: string, link: string, trials: Trials): Reading | undefined {
  let chain = chainAt(link);
  for (let count = 0; count < MAX_SEARCHES; count++) {
    const step = nextStep(chain.url, trials);
    if (!step || step.name.startsWith('UTF-8')) break;
    chain = withStep(chain, step);
  }
  const own = trials.run(chain.url);
  const trial = withNeededOptions(
    trials.extend(own, candidateIn(charset, own.link, trials)),
    trials,
  );
  if (trial.report?.error) return undefined;
  if (trial.report?.findings.includes('legacy-charset')) chain = withTrial(chain, trial);
  else {
    const url = trials.respell(own.url, (part) => rereadIn(charset, part));
    if (url === own.url) return undefined;
    chain = withCharset(withTrial(chain, own), url, charset);
  }
  return isSafeReading(link, chain.url) ? readingOf(chain, link, trials) : undefined;
}

function chainAt(url: string): Chain {
  return { url, charsets: [], names: [], reasons: [], settings: {} };
}

function withStep(chain: Chain, { url, name, reason }: Step): Chain {
  return { ...chain, url, names: [...chain.names, name], reasons: [...chain.reasons, reason] };
}

function withCharset(chain: Chain, url: string, charset: string): Chain {
  const reasons = [...chain.reasons, `This takes the text to be ${titleOf(charset)}.`];
  return { ...chain, url, charsets: [...chain.charsets, charset], reasons };
}

function withTrial(chain: Chain, { url, report, settings, reasons }: Trial): Chain {
  const findings = report?.findings ?? [];
  const isUngarbled = settings.garbled && GARBLED_FINDINGS.some((name) => findings.includes(name));
  return {
    url,
    charsets: [...chain.charsets, ...(report?.charsets ?? [])],
    names: [...chain.names, ...namesOfFindings(findings)],
    reasons: [...chain.reasons, ...reasons],
    settings: { ...chain.settings, ...settings },
    undoesGarbling: chain.undoesGarbling || isUngarbled === true,
  };
}

function readingOf(chain: Chain, link: string, trials: Trials, onlyIfFailed = false): Reading {
  const { url, charsets, names, reasons } = chain;
  // An option may do what a step did, and then it is the one to name.
  const needed = { ...chain.settings, ...(chain.settings.maxLength && { maxLength: link.length }) };
  const settings = [{}, GARBLED, { doubleEncoded: true }]
    .map((added) => ({ ...needed, ...added }))
    .find((some) => trials.run(link, some).url === url);
  const byOptions = settings && trials.run(link, settings);
  const advice =
    'No option gives this reading, so correct the link where it is written, or redirect it.';
  return {
    url,
    text: decodeLink(url, charsets[0]),
    name: byOptions
      ? nameOfRepair(byOptions.report)
      : [...new Set([...charsets, ...names])].join(' + '),
    charset: new Set(charsets).size === 1 ? charsets[0] : undefined,
    settings,
    reason: [...new Set(reasons), ...(byOptions || onlyIfFailed ? [] : [advice])].join(' '),
    // A link that is all ASCII is often meant as it is: a site's mirror has "?" in its file names.
    undoesGarbling: chain.undoesGarbling === true && !chain.isOptional && hasHighByte(url),
    onlyIfFailed,
  };
}
