import { decodeComponent, type Finding, type Report } from '@percent-u/core';
import { ESCAPE, hasEscape, highBytesAreUtf8, partsOf, respell } from '@percent-u/core/for-tools';
import { charsetOf } from './nonsense.js';
import { decodePart, holdsLegacyBytes, startsAsUtf16 } from './text.js';
import { FINDING_MEANINGS, GARBLED_FINDINGS } from './wording.js';

/** A piece of a link that the repair changed. */
export interface Change {
  readonly before: string;
  /** Empty if the piece was dropped. */
  readonly after: string;
  /** The text that `after` stands for. */
  readonly text: string;
  /** What the piece was, as a noun phrase. */
  readonly meaning: string;
}

type ChangedPiece = Omit<Change, 'text'>;

const SURROGATE_PAIR = `(?=%u[Dd][89ABab]..%u[Dd][C-Fc-f])${ESCAPE}${ESCAPE}`;
const CHARACTERS = new RegExp(`${SURROGATE_PAIR}|${ESCAPE}|%\\p{AHex}{2}|.`, 'gsu');

const MEANINGS: readonly (readonly [character: RegExp, meaning: string])[] = [
  [/^%uD[89A-F]..$/i, 'half of an emoji or a similar character, which is lost'],
  [/^%u00[0-7]/, 'ASCII, hidden in the %u notation'],
  [/^%u/, 'the %u notation of escape() and old .NET'],
  [/^%../, 'Latin-1, as escape() writes characters up to U+00FF'],
  [/^%$/, 'a % that starts no escape'],
  [/^\+$/, 'a + that stands for a plus sign in a query, or a space in a path'],
];

const CUT_END = 'the end of the link, which was cut in the middle of a character';

/** Compares a link with its repair, so it needs to know none of the rules. */
export function changesOf(report: Report): Change[] {
  const repaired = partsOf(report.url);
  return partsOf(report.original)
    .flatMap(({ text }, index) => piecesOf(text, repaired[index]?.text ?? '', report))
    .map((piece) => ({ ...piece, text: decodePart(piece.after) }));
}

function piecesOf(before: string, after: string, report: Report): ChangedPiece[] {
  const { findings, charsets = [] } = report;
  if (before === after) return [];
  const whole = (meaning: string): ChangedPiece[] => [{ before, after, meaning }];

  if (findings.includes('truncated') && before.startsWith(after)) {
    return [{ before: before.slice(after.length), after: '', meaning: CUT_END }];
  }
  const garbled = garbledAs(before, after, report);
  if (garbled) return whole(FINDING_MEANINGS[garbled]);
  if (hasEscape(before)) return byCharacter(before, after);
  if (startsAsUtf16(before)) return whole('UTF-16 text');
  if (highBytesAreUtf8(before)) {
    return after === 'utf-8'
      ? whole("the name of the query's charset")
      : byCharacter(before, after);
  }
  const used = charsetOf(before, after, report);
  const name = used ?? (findings.includes('latin1') ? 'Latin-1' : charsets.join(' or '));
  return whole(`text in the charset ${name}`);
}

/** Any other repair of UTF-8 or of escapes spells the same characters anew. */
function garbledAs(before: string, after: string, report: Report): Finding | undefined {
  const found = GARBLED_FINDINGS.filter((name) => report.findings.includes(name));
  if (found.length === 0 || holdsLegacyBytes(before)) return undefined;
  const was = beyondAscii(before);
  if (was === beyondAscii(after)) return undefined;
  if (was === '') return before.includes('25u') ? 'double-encoded' : 'encoded-twice';
  const isByChance = charsetOf(before, after, report) !== undefined || !found.includes('mojibake');
  return isByChance ? 'utf8-by-chance' : 'mojibake';
}

function beyondAscii(part: string): string {
  const text = decodeComponent(part, { loneSurrogate: 'replace', maxLength: Infinity });
  return text.replace(/\p{ASCII}/gu, '');
}

function byCharacter(before: string, after: string): ChangedPiece[] {
  const [asUtf8 = [], repaired = []] = [before, after].map(
    (part) => respell(part, String).match(CHARACTERS) ?? [],
  );
  // Bytes that are valid UTF-8 may still have been read as Latin-1, which gives more characters.
  const isUtf8 = highBytesAreUtf8(before) && asUtf8.length >= repaired.length;
  const characters = isUtf8 ? asUtf8 : (before.match(CHARACTERS) ?? []);
  const pieces: ChangedPiece[] = [];
  let previous: string | undefined;
  characters.forEach((character, index) => {
    const result = repaired[index] ?? '';
    const meaning = result === character ? undefined : meaningOf(character, result);
    if (meaning) {
      const run = meaning === previous ? pieces.pop() : undefined;
      pieces.push({
        before: (run?.before ?? '') + character,
        after: (run?.after ?? '') + result.replace(/\P{ASCII}/u, encodeURI),
        meaning,
      });
    }
    previous = meaning;
  });
  return pieces;
}

function meaningOf(character: string, result: string): string | undefined {
  return result === '' ? CUT_END : MEANINGS.find(([pattern]) => pattern.test(character))?.[1];
}
