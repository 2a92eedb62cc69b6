/** What an explanation opens with, for each thing that can be wrong with a link. */

import { decodeComponent, type PercentUError } from '@percent-u/core';
import { partsOf } from '@percent-u/core/for-tools';

/** The summary gives the cause, and what to do if no reading says it. */
export type Headline = readonly [title: string, summary: string];

const VALID = 'This link is valid, so percent-u leaves it as it is.';
const NONSENSE = 'This link is valid, but reads as nonsense';
const LABELLED = 'This link names an old charset';
const UNREADABLE = 'Part of this link cannot be read';

// biome-ignore format: a table
export const HEADLINES = {
  valid: ['Nothing needs repair', VALID],
  doubtful: ['This link is valid as it stands, but has another reading',
    `${VALID} If it does not reach the right page, try the other reading.`],
  noted: ['This link is valid as it stands', VALID],
  repaired: ['percent-u repairs this link',
    'This link is in an old encoding that servers reject or misread. percent-u rewrites it as UTF-8.'],
  stillGarbled: ['The repair is probably not what was meant',
    'percent-u rewrites this link as UTF-8, but the result is probably garbled, because more went wrong than an old encoding.'],
  garbled: [NONSENSE,
    'This link is probably garbled. A server accepts it, but reads other text than was meant. percent-u repairs that only if you set an option.'],
  beyondOptions: [NONSENSE,
    'This link is probably garbled. A server accepts it, but reads other text than was meant. No option repairs that, but the text can be recovered.'],
  lost: [NONSENSE,
    'This link is probably garbled. It holds control or replacement characters, which are left where text was read in the wrong charset. No option can restore that text.'],
  nonsense: ['The repair reads as nonsense',
    'percent-u rewrites this link as UTF-8, but the result reads as nonsense, so its bytes are probably in another charset.'],
  mislabelled: [LABELLED,
    "A parameter of this link names the query's charset. The repair would put UTF-8 under that label, and an app that trusts it would misread the text."],
  rawText: [LABELLED,
    'This link declares a charset, which its unescaped text may still need. Percent-encode that text where the link is written.'],
  charset: ['This link needs a charset',
    'This link holds bytes that are not UTF-8, so they are probably text in an older charset. percent-u leaves them alone until you set the right one. The right reading is the one that gives real words.'],
  cut: ['This link was cut short', 'This link ends in the middle of a UTF-8 character.'],
  cutInside: ['Part of this link was cut short',
    'A part of this link stops in the middle of a UTF-8 character. Only the end of a link can be dropped, so correct this one where it is written.'],
  stray: ['This link has a stray %',
    'This link holds a % that starts no escape, which some servers reject. By default, percent-u repairs that only in a link with a %u escape.'],
  strayAndBytes: [UNREADABLE,
    'This link holds a % that starts no escape, beside bytes that are not UTF-8. percent-u leaves such a part alone under any option, since it may be an unfilled placeholder. Correct the link where it is written.'],
  binary: [UNREADABLE,
    'This link holds bytes that are not UTF-8, and they do not look like text in any charset that percent-u can detect. They may be binary data, such as a token, which needs no repair. If you know that they are text, set their charset.'],
} satisfies Record<string, Headline>;

export function headlineOfRefusal(error: PercentUError, link: string): Headline {
  return ['percent-u refuses this link', causeOfRefusal(error, link)];
}

function causeOfRefusal({ code, offset }: PercentUError, link: string): string {
  if (code === 'too-long') {
    return `This link needs repair, but its ${link.length} characters are more than the maximum length.`;
  }
  if (code === 'lone-surrogate') {
    return 'This link holds only half of an emoji or a similar character, usually because it was cut short. Restore the whole link where it is written, or have percent-u replace the half.';
  }
  const segment = partsOf(link).find(({ start }) => start === offset)?.text ?? '';
  return `${dangerIn(segment)}, so the repaired path could lead somewhere other than where it appears to. No option allows this. If the link is yours, correct it where it is written; otherwise it is probably an attack.`;
}

function dangerIn(segment: string): string {
  const text = decodeComponent(segment, {
    doubleEncoded: true,
    garbled: true,
    maxLength: Infinity,
  });
  if (text.includes('/')) return 'The path hides a slash';
  if (text.includes('\\')) return 'The path hides a backslash';
  if (/[^ -~\x80-\uFFFF]/.test(text)) return 'The path hides a control character';
  return 'The path hides a "." or ".." segment';
}
