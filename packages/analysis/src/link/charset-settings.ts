/** The charsets in which a link may be written, as settings to try. */

import { type CharsetChoice, plausibleCharsets } from '@percent-u/charsets/internal';
import { doubtAbout, hasStrayPercent, type Part } from '@percent-u/core/for-tools';
import { groupBy } from '../lists.js';
import { declarationIn } from './declaration.js';
import { readsAsNonsense } from './nonsense.js';
import { firstSegmentOf, paramOf } from './selectors.js';
import { type Candidate, withCharsetParams } from './settings.js';
import {
  bytesOfParts,
  holdsLegacyBytes,
  isOddUtf8,
  isUtf8Text,
  mayBeToken,
  startsAsUtf16,
} from './text.js';
import type { Trials } from './trial.js';
import { titleOf } from './wording.js';

/** The parts that one setting can select: a parameter's values, or else all the rest. */
type PartGroup = readonly [param: string | undefined, parts: readonly Part[]];

/** Further parameters are read as the path is, which bounds the work for one link. */
const MAX_GROUPS = 8;

const UTF_16: Candidate = [
  { charset: 'windows-1252' },
  'The bytes are UTF-16 with a byte order mark, which is read once any charset is set.',
];

/** Likeliest first. The reading that the options already give may be among them. */
export function charsetCandidates(link: string, trials: Trials): Candidate[] {
  const all = trials.partsNotIgnored(link);
  const declaration = declarationIn(link);
  const legacy = all.filter(({ text }) => holdsLegacyBytes(text) && !hasStrayPercent(text));
  // Under a legacy label, even a real word of UTF-8 is doubtful if legacy bytes could spell it.
  const byChance = all.filter(({ kind, text }) =>
    declaration && kind !== 'segment' ? isUtf8Text(text) && doubtAbout(text) : isOddUtf8(text),
  );
  const parts = [...legacy.filter(({ text }) => !startsAsUtf16(text)), ...byChance];
  if (parts.length === 0) return legacy.length > 0 ? [UTF_16] : [];

  const undeclared = candidatesFor(parts, link, trials);
  const segments = parts.filter(({ kind }) => kind === 'segment');
  if (!declaration || segments.length === parts.length) return undeclared;

  const { charset, param } = declaration;
  const ofPath = candidatesFor(segments, link, trials);
  const declared = (ofPath.length > 0 ? ofPath.slice(0, 3) : [[{ charset }, ''] as const]).map(
    ([settings, reason]): Candidate => [
      { ...settings, ...withCharsetParams(trials.options.charsetParams, param) },
      `The link names its query's charset in the parameter ${param}. ${reason}`.trim(),
    ],
  );
  // Where the label, the options and the text all agree, no other charset is worth offering.
  const { report } = trials.run(link);
  const allAgree = report?.charsets?.includes(charset) && !readsAsNonsense(report);
  return allAgree ? declared : [...declared, ...undeclared];
}

/** All of the link in one charset. Where an override sets another, only a later one can change it. */
export function candidateIn(charset: string, link: string, trials: Trials): Candidate {
  const reason = `This reads the bytes as ${titleOf(charset)}.`;
  const overridden = { overrides: [{ path: firstSegmentOf(link) ?? '/', charset }] };
  const isOverridden =
    trials.options.overrides &&
    trials.run(link, { charset }).url !== trials.run(link, overridden).url;
  return [isOverridden ? overridden : { charset }, reason];
}

function candidatesFor(parts: readonly Part[], link: string, trials: Trials): Candidate[] {
  const groups = groupsOf(parts);
  const choices = plausibleCharsets(
    groups.map(([param, members]) => {
      const bytes = bytesOfParts(members.map(({ text }) => text));
      return { bytes, mayBeBinary: mayBeToken(param, bytes) };
    }),
  );
  const candidates = choices.map((charsets) => candidateOf(charsets, groups, link, trials));

  // Detection needs only a flag, and it alone can read the segments of one path differently.
  const { url, report } = parts.length > 1 ? trials.run(link, { charset: 'auto' }) : { url: link };
  const detected = report?.charsets ?? [];
  if (detected.length < 2 || trials.unreadParts(url).length > 0) return candidates;
  const reason = `The link seems to mix ${detected.join(' and ')}. This detects the charset of each part.`;
  const same = candidates.findIndex(([settings]) => trials.run(link, settings).url === url);
  return candidates.toSpliced(same === -1 ? 1 : same, 0, [{ charset: 'auto' }, reason]);
}

function groupsOf(parts: readonly Part[]): PartGroup[] {
  const params = [...new Set(parts.map(paramOf))].slice(0, MAX_GROUPS);
  const groups = groupBy(parts, (part) => params.find((param) => param === paramOf(part)));
  // The first group's charset becomes the general one, and only a parameter can depart from that.
  return [...groups].sort(([a], [b]) => Number(!!a) - Number(!!b));
}

function candidateOf(
  charsets: CharsetChoice,
  groups: readonly PartGroup[],
  link: string,
  trials: Trials,
): Candidate {
  const general = charsets.find(Boolean) as string;
  const [inGeneral, reason] = candidateIn(general, link, trials);
  const overrides = [...(inGeneral.overrides ?? [])];
  const binary: string[] = [];
  const reasons = [reason];
  for (const [index, [param]] of groups.entries()) {
    const charset = charsets[index];
    if (param === undefined || charset === general) continue;
    if (charset) overrides.push({ param, charset });
    else binary.push(param);
    reasons.push(
      charset
        ? `It reads ${param} as ${titleOf(charset)}.`
        : `It leaves ${param} alone, which looks like binary data.`,
    );
  }
  const ignoreParams = [...(trials.options.ignoreParams ?? []), ...binary];
  const settings = {
    ...inGeneral,
    ...(binary.length > 0 && { ignoreParams }),
    ...(overrides.length > 0 && { overrides }),
  };
  return [settings, reasons.join(' ')];
}
