/**
 * A browser sends the unescaped text of a query in the encoding of its page, so in a legacy page
 * that text is an old link in all but its spelling. https://url.spec.whatwg.org/#query-state
 */

import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { declarationIn, type Judge, type Verdict } from '@percent-u/analysis';
import {
  hasEscape,
  highBytesAreUtf8,
  type Part,
  partsOf,
  replaceParts,
} from '@percent-u/core/for-tools';
import { MASK } from '../readers/reader.js';
import type { PageEncoding } from '../text/encoding.js';

const RAW_TEXT = new RegExp(`[^\\0-\\x7F${MASK}]+`, 'g');

/** The bytes of ISO-2022-JP include those of a query's delimiters. */
const DELIMITERS = ' "#%&\'+<=>';

/** The core has something to say of this byte only where a charset applies. */
const LEGACY_BYTE = '%FF';

const UNKNOWN_ENCODING =
  "its query has unescaped text, which browsers send in the page's encoding, and that is not " +
  'known or does not fit the text; declare it in the page, or name it with --charset';
const OTHER_READING =
  "its query has unescaped text, which browsers send in the page's encoding, and the options " +
  'would not give that text back; percent-encode it first';

/** What becomes of a link of a document. With only a `remark`, it stays and fails nothing. */
export interface LinkVerdict extends Pick<Verdict, 'repaired' | 'guessed' | 'reason' | 'garbled'> {
  readonly remark?: string;
}

/** The link as a browser sends it, as far as that is known. */
export function sentFormOf(url: string, page: PageEncoding | undefined): string {
  const name = page?.source === 'default' ? undefined : page?.name;
  if (name === undefined) return url;
  return replaceParts(url, ({ kind, text }) => (kind === 'segment' ? text : sentIn(name, text)));
}

export function judgeInPage(
  url: string,
  page: PageEncoding | undefined,
  judge: Judge,
): LinkVerdict | undefined {
  const verdict = judge.verdictOn(url);
  if (!page || url.search(RAW_TEXT) === -1) return verdict;
  const rawParts = judge
    .partsNotIgnored(url)
    .filter((part) => isSentInLegacyBytes(part, page.name));
  if (rawParts.length === 0) return verdict;
  const starts = new Set(rawParts.map(({ start }) => start));
  const respell = (spell: (text: string) => string): string =>
    replaceParts(url, ({ start, text }) => (starts.has(start) ? spell(text) : text));

  const isOld = verdict !== undefined && verdict.kind !== 'garbled';
  if (!isOld && !judge.verdictOn(respell(() => LEGACY_BYTE))?.report) {
    if (page.source === 'default') return verdict;
    const encoding = page.name ?? "the page's encoding";
    return { remark: `browsers send its query in ${encoding}, and no charset is set` };
  }
  const { name } = page;
  if (name === undefined || rawParts.some(({ text }) => text.includes('\uFFFD'))) {
    return { reason: verdict?.reason ?? UNKNOWN_ENCODING };
  }

  // The text is known, so it needs no charset. But where its bytes go with other bytes or with a
  // label, the judge has to see them as they are sent.
  const isLabelled = declarationIn(url) !== undefined;
  const spelled = respell((text) => {
    if (hasEscape(text)) return text.replace(RAW_TEXT, asEscapes);
    return sentIn(isLabelled || !highBytesAreUtf8(text) ? name : 'utf-8', text);
  });
  const { repaired = spelled, reason, guessed, garbled } = judge.verdictOn(spelled) ?? {};
  if (reason) return { reason };
  const after = partsOf(repaired);
  const keepsText = partsOf(url).every(
    ({ start, text }, index) => !starts.has(start) || holdsRuns(after[index]?.text ?? '', text),
  );
  if (!keepsText) return { reason: OTHER_READING };
  return { repaired, garbled, guessed: guessed ?? (page.source === 'guess' ? [name] : undefined) };
}

/** Old pages often have a piece of UTF-8 pasted in, and a browser sends those bytes as they are. */
function isSentInLegacyBytes({ kind, text }: Part, encoding: string | undefined): boolean {
  if (kind === 'segment' || text.search(RAW_TEXT) === -1) return false;
  if (encoding === undefined) return true;
  const runs = text.match(RAW_TEXT)?.join(' ') ?? '';
  const sent = sentIn(encoding, runs);
  // Some words in a two-byte charset are UTF-8 by chance, but hardly ever with three-byte characters.
  const isByChance = sent.length > 3 * runs.length && !sent.includes('%E');
  return isByChance || /%26%23|%1B/.test(sent) || !highBytesAreUtf8(sent);
}

/** A character that the encoding lacks is sent as `&#26481;`. */
function sentIn(encoding: string, text: string): string {
  return text.replace(RAW_TEXT, (run) => percentEncodeAfterEncoding(encoding, run, DELIMITERS));
}

function asEscapes(run: string): string {
  return run.replace(/./gs, (unit) => `%u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function holdsRuns(repaired: string, original: string): boolean {
  let at = 0;
  for (const [run] of original.matchAll(RAW_TEXT)) {
    at = repaired.indexOf(sentIn('utf-8', run), at) + 1;
    if (at === 0) return false;
  }
  return true;
}
