/** What the bytes of a value show before any charset is tried. */

const DOT = 0x2e;

const isContinuation = (byte = 0): boolean => byte >= 0x80 && byte < 0xc0;
const isAsciiLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

function sequenceLength(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** An alphabet spans two lead bytes of UTF-8, and the kana and ideographs span seven. */
function isSameScript(lead: number, other: number): boolean {
  const length = sequenceLength(lead);
  return length === sequenceLength(other) && Math.abs(lead - other) <= (length === 2 ? 1 : 6);
}

/** This many bytes of whole characters in one script are no coincidence. */
const CONVINCING_BYTES = 6;

/**
 * Whether the bytes are UTF-8 that was cut inside a character, or that has a bad byte among many
 * good characters. Such bytes often spell common ideographs in GBK, so no model would reject them.
 */
export function isDamagedUtf8(bytes: Uint8Array): boolean {
  let wholeBytes = 0;
  let strayBytes = 0;
  let lastLead = 0;
  let index = 0;
  while (index < 2 && isContinuation(bytes[index])) index++;
  const isCutAtStart = index > 0;

  while (index < bytes.length) {
    const start = index;
    const lead = bytes[index++] as number;
    if (lead < 0x80) continue;
    const length = sequenceLength(lead);
    while (index < start + length && isContinuation(bytes[index])) index++;
    if (index === start + length) {
      if (lastLead === 0 || isSameScript(lead, lastLead)) wholeBytes += length;
      lastLead = lead;
      continue;
    }
    // What shortens a value often adds an ellipsis, or keeps a file's extension.
    const isLast = length > 0 && (index === bytes.length || bytes[index] === DOT);
    if (isLast && wholeBytes > 0 && strayBytes === 0 && !isCutAtStart) return true;
    strayBytes += index - start;
  }
  return wholeBytes >= CONVINCING_BYTES && wholeBytes >= 4 * strayBytes;
}

export type Script = 'latin' | 'other-alphabet' | 'east-asian';

/** Latin script has no word of this many letters that are all outside ASCII. */
const NON_LATIN_WORD_BYTES = 6;
/** Up to this many high bytes beside an ASCII letter are accented letters, not a Greek word. */
const ACCENT_BYTES = 2;

/** A script that the runs of high bytes rule out, which saves scoring half of the charsets. */
export function scriptRuledOut(bytes: Uint8Array): Script | undefined {
  let hasOnlyAccents = true;
  for (let start = 0, end = 1; start < bytes.length; start = end++) {
    if ((bytes[start] as number) < 0x80) continue;
    while (end < bytes.length && (bytes[end] as number) >= 0x80) end++;
    const followsLetter = start > 0 && isAsciiLetter(bytes[start - 1]);
    const touchesLetter = followsLetter || (end < bytes.length && isAsciiLetter(bytes[end]));
    if (!touchesLetter && end - start >= NON_LATIN_WORD_BYTES) return 'latin';
    if (!touchesLetter || end - start > ACCENT_BYTES) hasOnlyAccents = false;
  }
  return hasOnlyAccents ? 'other-alphabet' : undefined;
}
