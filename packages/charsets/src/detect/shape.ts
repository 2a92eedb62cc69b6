/** What the bytes of a value show before any charset is tried. */

/** Whole characters of more than one byte, weighted by their length, that are no coincidence. */
const CONVINCING_BYTES = 6;

const isContinuation = (byte: number): boolean => byte >= 0x80 && byte < 0xc0;

function sequenceLength(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/**
 * Whether the bytes are UTF-8 that was cut inside a character, or that has a bad byte among many
 * good characters. Such bytes often spell common ideographs in GBK, so no model would reject them.
 */
export function isDamagedUtf8(bytes: Uint8Array): boolean {
  let wholeBytes = 0;
  let strayBytes = 0;
  for (let index = 0; index < bytes.length; ) {
    const lead = bytes[index] as number;
    let end = index + 1;
    if (lead >= 0x80) {
      const length = sequenceLength(lead);
      while (end < index + length && end < bytes.length && isContinuation(bytes[end] as number)) {
        end++;
      }
      if (end === index + length) wholeBytes += length;
      else if (length > 0 && end === bytes.length && strayBytes === 0) return wholeBytes > 0;
      else strayBytes += end - index;
    }
    index = end;
  }
  return wholeBytes >= CONVINCING_BYTES && wholeBytes >= 4 * strayBytes;
}

export type Script = 'latin' | 'other-alphabet' | 'east-asian';

/** Latin script has no word of this many letters that are all outside ASCII. */
const NON_LATIN_WORD_BYTES = 5;
/** Up to this many high bytes beside an ASCII letter are accented letters, not a Greek word. */
const ACCENT_BYTES = 2;

const isAsciiLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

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
