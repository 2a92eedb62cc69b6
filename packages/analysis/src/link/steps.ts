/**
 * The accidents that no option undoes, each as a small step that respells a link. A step need not
 * finish the job: it may leave legacy bytes for a charset to read, or work for another step.
 */

import { TextDecoder } from '@exodus/bytes/encoding.js';
import { isNonsense } from '@percent-u/charsets/internal';
import {
  bytesOfSpelling,
  decodeUtf8,
  ESCAPE,
  HIGH_BYTE,
  hasEscape,
  hasStrayPercent,
  highBytesAreUtf8,
  layoutOfUrl,
  type Part,
} from '@percent-u/core/for-tools';
import { decodeHTMLStrict } from 'entities/decode';
import { withoutMojibake } from './mojibake.js';
import { withOriginUnescaped } from './safety.js';
import {
  asWindows1252Bytes,
  bytesOfParts,
  C1_CONTROL,
  ESCAPED_QUERY,
  holdsLegacyBytes,
  isCutUtf8,
  isUtf8Text,
  spellLike,
} from './text.js';
import type { Trials } from './trial.js';
import { titleOf } from './wording.js';

/** A link with one thing undone. */
export interface Step {
  readonly url: string;
  readonly name: string;
  /** What happened to the link, as a sentence. */
  readonly reason: string;
}

const AMPERSAND = '(?:%26|&)';
const SEMICOLON = '(?:%3B|;)';
const REFERENCE = `${AMPERSAND}(?:amp${SEMICOLON}){0,3}(%23x?[\\dA-F]{2,7}|[A-Z]{2,8}\\d?)${SEMICOLON}`;
const REFERENCES = new RegExp(REFERENCE, 'gi');

const BACKSLASH_ESCAPES = /(?:%5C|\\){1,2}(?:x(?=[\dA-F]{2})|(?=u[\dA-F]{4}))/gi;
/** Browsers turn a backslash in a path into a slash. */
const SLASH_ESCAPES = new RegExp(`(?<!^)(?:/x${HIGH_BYTE.slice(1)}){2,1024}`, 'gi');

/** A query with no `=` but an escaped one. Base64 can end like that, so a value must follow. */
const ESCAPED_PAIRS = /\?(?=[\w.-]{1,64}%3D(?!%3D)[^=&]+$)/i;

/** A link, a query or JSON inside a link is rightly encoded twice. */
const NESTED = /^(?:\.{0,2}\/|%2F|(?:mailto|sms|tel|urn):)|:\/\/|%3A%2F%2F|[="]/i;
const MAX_LAYERS = 8;

/** As in `%%aff_id%%` or `%category%`, where `%af` and `%ca` only look like bytes. */
const PLACEHOLDER = /%[A-F]{2}\w{2,64}%(?![\dA-F]{2})/i;

/** No language in windows-1252 has four characters beyond ASCII in a row, or any use for `ƒ`. */
const WESTERN_RUN = /(?:%C[235B]%..|%E2%8[024]%..){4}|%C6%92/i;

/** The escape sequence that starts Japanese text. */
const ISO_2022_JP = /%1B(?:%24|\$)(?:B|@|%40)/i;

/** What leads to a step, apart from mojibake, in a part from the letter before its first `%`. */
export const SIGN_OF_A_STEP: RegExp = new RegExp(
  [
    `%26(?:amp%3B){0,3}(?:%23|(?!amp|quot)[A-Z]{2,8}\\d?${SEMICOLON})|%23(?<=[&;]%23)`,
    `%25(?:25|26|5C|U|${HIGH_BYTE.slice(1)})|%5C[XU][\\dA-F]{2}|${ISO_2022_JP.source}`,
    `${ESCAPED_QUERY.source}|^[\\w.-]?%3D(?!%3D)[^=]`,
    `${C1_CONTROL.source}|${WESTERN_RUN.source}`,
  ].join('|'),
  'i',
);

/** The first step that changes a link. Outer accidents come first, since they hide inner ones. */
export function nextStep(link: string, trials: Trials): Step | undefined {
  const inParts = (undo: (part: Part) => string | undefined) => () => trials.respell(link, undo);
  const steps: readonly [name: string, undo: () => string, reason: string][] = [
    [
      'escaped query',
      () => withQueryUnescaped(withOriginUnescaped(link)),
      'Signs such as ? and = were escaped too, as escape() does to a whole URL.',
    ],
    [
      'backslash escapes',
      () => trials.respell(withoutSlashEscapes(link), withoutBackslashEscapes),
      'The link was copied from a log or a program, which write \\xHH or \\uHHHH.',
    ],
    ['encoded twice', inParts(withoutLayers), 'The text was percent-encoded more than once.'],
    ['iso-2022-jp', inParts(fromIso2022Jp), 'The text is in ISO-2022-JP, which looks like ASCII.'],
    ['stray %', inParts(withStrayPercentEncoded), 'A % that starts no escape is a percent sign.'],
    [
      'character reference',
      () => withoutReferences(link, trials),
      "A browser writes a reference such as &#8217; for a character that its page's charset lacks.",
    ],
    [
      'read as windows-1252',
      inParts(asLegacyBytes),
      'Text in an older charset was taken for windows-1252.',
    ],
  ];
  for (const [name, undo, reason] of steps) {
    const url = undo();
    if (url !== link) return { url, name, reason };
  }
  return mojibakeStep(link, trials);
}

function withQueryUnescaped(link: string): string {
  const { pathEnd, end } = layoutOfUrl(link);
  const sent = link.slice(0, end);
  const mark = ESCAPED_QUERY.exec(sent.slice(0, pathEnd)) ?? ESCAPED_PAIRS.exec(sent);
  const path = sent.slice(0, mark?.index);
  // A URL inside the path is rightly escaped.
  if (!mark || /%3A(?:\/|%2F)/i.test(path)) return link;
  const [escaped = '', ...added] = sent.slice(path.length + mark[0].length).split('?');
  const query = escaped.replace(/%25(?=u?[\dA-F]{2})|%26(?!%23)|%2B|%3D/gi, decodeURIComponent);
  return `${path}?${[query, ...added].join('&')}${link.slice(end)}`;
}

function withoutSlashEscapes(link: string): string {
  const { pathStart, pathEnd } = layoutOfUrl(link);
  const path = link.slice(pathStart, pathEnd).replace(SLASH_ESCAPES, (run) => {
    const bytes = run.replace(/\/x/gi, '%');
    return highBytesAreUtf8(bytes) ? bytes : run;
  });
  return link.slice(0, pathStart) + path + link.slice(pathEnd);
}

function withoutBackslashEscapes({ text }: Part): string | undefined {
  const spelling = text.replace(BACKSLASH_ESCAPES, '%');
  return !NESTED.test(decodeUtf8(text)) && revealsText(text, spelling) ? spelling : undefined;
}

function withoutLayers({ kind, text }: Part): string | undefined {
  let outer = text;
  for (let layer = 0; layer < MAX_LAYERS && outer.includes('%25'); layer++) {
    // The first encoding wrote a space as "+", and a plus sign as "%2B".
    const spaced = kind === 'segment' ? outer : outer.replace(/%2B/gi, '+');
    const inner = spaced.replace(/%25(?=u?[\dA-F]{2})/gi, '%');
    if (NESTED.test(decodeUtf8(outer))) return undefined;
    if (revealsText(text, inner)) return inner;
    outer = inner;
  }
  return undefined;
}

const HIDDEN_TEXT = new RegExp(
  `${HIGH_BYTE}|(?!%u00[0-7])${ESCAPE}|%26%23\\d|%5[Cc]x${HIGH_BYTE.slice(1)}`,
  'g',
);
const TWO_HIGH_BYTES = new RegExp(HIGH_BYTE.repeat(2));

/** Whether `inner` shows text beyond ASCII that `outer` hid, and not just a `%` before a word. */
function revealsText(outer: string, inner: string): boolean {
  if (String(outer.match(HIDDEN_TEXT)) === String(inner.match(HIDDEN_TEXT))) return false;
  if (TWO_HIGH_BYTES.test(inner)) return true;
  // As in `%CATEGORY%`, `100%Cashback` and `%face`.
  const rest = inner.replace(/(?<!%.?)\d%[A-Fa-f].|%[a-f]{2}[a-z]/g, '');
  return !/%25(?!u?[\dA-F]{2})/i.test(outer) && rest.search(HIDDEN_TEXT) !== -1;
}

function fromIso2022Jp({ text }: Part): string | undefined {
  if (!ISO_2022_JP.test(text)) return undefined;
  const decoded = new TextDecoder('iso-2022-jp').decode(bytesOfSpelling(text));
  return decoded.includes('\uFFFD') ? undefined : spellLike(text, decoded);
}

function withStrayPercentEncoded({ text }: Part): string | undefined {
  if (!hasStrayPercent(text) || !holdsLegacyBytes(text)) return undefined;
  if (PLACEHOLDER.test(text) || isCutUtf8(text)) return undefined;
  return text.replace(/%(?![\dA-F]{2})/gi, '%25');
}

function withoutReferences(link: string, trials: Trials): string {
  // A reference that was not percent-encoded would seem to start a fragment.
  const encoded = link.replace(/&#(?=x?[\dA-F]{2,7};)/gi, '%26%23');
  const url = trials.respell(encoded, withReferencesDecoded);
  return url === encoded ? link : url;
}

function withReferencesDecoded({ text }: Part): string | undefined {
  // The characters are written as UTF-8, so any other notation must be gone first.
  if (hasEscape(text) || !highBytesAreUtf8(text)) return undefined;
  const withCharacters = text.replace(REFERENCES, (spelling, body: string) => {
    // Old browsers wrote each half of a surrogate pair as a reference, which HTML does not allow.
    const half = /^%23(5[5-7]\d{3})$/.exec(body)?.[1];
    const character = half
      ? String.fromCharCode(Number(half))
      : decodeHTMLStrict(`&${body.replace('%23', '#')};`);
    return /[\0-\x9F\uFFFD]/.test(character) ? spelling : character;
  });
  return /\p{Surrogate}/u.test(withCharacters) ? undefined : withCharacters;
}

/** As `Ìîñêâà`, which is `Москва` in windows-1251. */
function asLegacyBytes({ text }: Part): string | undefined {
  const hasControl = C1_CONTROL.test(text);
  if (!(hasControl || WESTERN_RUN.test(text)) || !isUtf8Text(text)) return undefined;
  const bytes = asWindows1252Bytes(text);
  // The garbled option reaches UTF-8.
  if (bytes === undefined || highBytesAreUtf8(bytes)) return undefined;
  const hasLetter = /(?!\p{ASCII})\p{L}/u.test(decodeUtf8(text));
  return hasControl || (hasLetter && isNonsense(bytesOfParts([bytes]), 'latin1'))
    ? bytes
    : undefined;
}

function mojibakeStep(link: string, trials: Trials): Step | undefined {
  let charset: string | undefined;
  const url = trials.respell(link, ({ text }) => {
    const meant = isUtf8Text(text) ? withoutMojibake(decodeUtf8(text)) : undefined;
    charset ??= meant?.charset;
    return meant && spellLike(text, meant.text);
  });
  if (charset === undefined) return undefined;
  const reason = `The text was UTF-8, and was taken for ${titleOf(charset)}.`;
  return { url, name: `UTF-8 read as ${charset}`, reason };
}

/** The link in the other forms of Unicode. macOS stores the name of a file decomposed, as NFD. */
export function normalizationSteps(link: string, trials: Trials): Step[] {
  const stepTo = (name: 'NFC' | 'NFD', spelling: string): Step => ({
    url: trials.respell(link, ({ kind, text }) => {
      const mayNameFile = kind === 'segment' || /\.[A-Z\d]{2,5}$/i.test(text);
      if (!isUtf8Text(text) || (name === 'NFD' && !mayNameFile)) return undefined;
      const decoded = decodeUtf8(text);
      return decoded.normalize(name) === decoded
        ? undefined
        : spellLike(text, decoded.normalize(name));
    }),
    name,
    reason: `Use this only if the link finds no page. It is the same text, with ${spelling}.`,
  });
  return [
    stepTo('NFC', 'each letter and its accents as one character, as keyboards type it'),
    stepTo('NFD', 'letters and accents as separate characters, as macOS names files'),
  ].filter(({ url }) => url !== link);
}
